"""What each tap and command does. Each class lists in `routes` the controls that it handles."""

from collections.abc import Awaitable, Callable, Mapping
from typing import TypeAlias

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.reply import Reply

Routes: TypeAlias = Mapping[Verb, Callable[[Reply, Action], Awaitable[None]]]

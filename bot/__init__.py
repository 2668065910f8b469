"""The bot: tables, pictures and the chat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bot.settings import Settings

if TYPE_CHECKING:
    from bot.chat.client import Swietlica

__all__ = ["Settings", "create_bot"]


def create_bot(settings: Settings | None = None) -> Swietlica:
    """A Discord client, not yet connected."""
    # Imported late, so that worker processes and `bot.render` do not load discord.py.
    from bot.chat.client import build_client

    return build_client(settings or Settings())

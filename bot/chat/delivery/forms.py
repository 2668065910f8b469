"""Forms as Discord's modals, and what comes back from them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import discord
from discord import ui

from bot.chat.custom_id import Action
from bot.chat.delivery.messages import clipped
from bot.chat.markdown import MarkdownFormatter
from bot.tables.snapshot import Refusal
from games.engine import Form, Text
from games.engine.notation import LONGEST_MOVE

YOU_WROTE = Text("{why}\nYou wrote: {typed}", "{why}\nTwój tekst: {typed}")


def modal(form: Form, action: Action, fmt: MarkdownFormatter, opened_by: discord.Interaction) -> ui.Modal:
    # Phones keep a form under its id, and would reopen that one, with its old text, if the id came again.
    custom_id = action.pack(place=opened_by.id)
    shown = ui.Modal(title=clipped(fmt.label(form.title), 45), custom_id=custom_id, timeout=None)
    if note := fmt.format(form.note):
        shown.add_item(ui.TextDisplay(clipped(note, 4000)))
    for field in form.fields:
        longest = LONGEST_MOVE - len(field.verb) - 1
        box: ui.TextInput[Any] = ui.TextInput(
            custom_id=field.verb,
            style=discord.TextStyle.short if field.one_line else discord.TextStyle.paragraph,
            default=clipped(field.value, longest) or None,
            placeholder=clipped(fmt.label(field.hint), 100) or None,
            required=False,
            max_length=longest,
        )
        shown.add_item(ui.Label(text=clipped(fmt.label(field.label), 45), component=box))
    # discord.py does not store a stopped modal. The router takes its answer, even after a restart.
    shown.stop()
    return shown


def answers(interaction: discord.Interaction) -> dict[str, str]:
    return dict(_fields(dict(interaction.data or {})))


@contextmanager
def echo_on_refusal(typed: dict[str, str]) -> Iterator[None]:
    """Add what was typed to a refusal. The form has closed by then, so the player could not otherwise get it back."""
    try:
        yield
    except Refusal as refusal:
        written = " · ".join(filter(None, typed.values()))
        raise Refusal(YOU_WROTE(why=refusal.why, typed=written) if written else refusal.why) from None


def _fields(component: dict[str, Any]) -> Iterator[tuple[str, str]]:
    if "value" in component:
        yield component["custom_id"], component["value"] or ""
    for child in (*component.get("components", ()), *filter(None, [component.get("component")])):
        yield from _fields(child)

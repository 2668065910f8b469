"""Forms as Discord's modals, and what comes back from them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import discord
from discord import ui

from bot.chat.actions import Action
from bot.chat.components import clipped
from bot.chat.voice import ChatVoice
from bot.tables.sitting import Refusal
from games.engine import Form, Text
from games.engine.notation import LONGEST_MOVE

YOU_WROTE = Text("{why}\nYou wrote: {typed}", "{why}\nTwój tekst: {typed}")


def modal(form: Form, action: Action, voice: ChatVoice) -> ui.Modal:
    shown = ui.Modal(title=clipped(voice.label(form.title), 45), custom_id=action.packed(0), timeout=None)
    if note := voice.say(form.note):
        shown.add_item(ui.TextDisplay(clipped(note, 4000)))
    for field in form.fields:
        longest = LONGEST_MOVE - len(field.verb) - 1
        box: ui.TextInput[Any] = ui.TextInput(
            custom_id=field.verb,
            style=discord.TextStyle.paragraph,
            default=clipped(field.value, longest) or None,
            placeholder=clipped(voice.label(field.hint), 100) or None,
            required=False,
            max_length=longest,
        )
        shown.add_item(ui.Label(text=clipped(voice.label(field.label), 45), component=box))
    # Stopped, so that the router gets the answer even after a restart.
    shown.stop()
    return shown


def answers(interaction: discord.Interaction) -> dict[str, str]:
    return dict(_fields(dict(interaction.data or {})))


@contextmanager
def echoing(typed: dict[str, str]) -> Iterator[None]:
    """A refused form has closed, so the refusal gives its text back."""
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

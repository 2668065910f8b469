"""The bot: tables, pictures and the chat.

Imports here are late, so that worker processes load neither discord.py nor the settings.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.chat.client import Swietlica
    from bot.settings import Settings

__all__ = ["Settings", "create_bot"]


def create_bot(settings: Settings | None = None) -> Swietlica:
    """A Discord client, not yet connected."""
    from bot.app import App
    from bot.settings import Settings

    return App(settings or Settings()).client


def __getattr__(name: str) -> type[Settings]:
    if name != "Settings":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from bot.settings import Settings

    return Settings

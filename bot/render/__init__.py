"""Screens as pictures and as rows of controls. Nothing here knows Discord or any game's name.

Pillow and NumPy take 25 MB, and so does the engine. Imports here are late, so that a bot that has a painting process
never loads the former, and that process never loads the latter.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games import Match
    from games.engine import Language

__all__ = ["picture"]


def picture(match: Match, seat: int | None = None, language: Language = "pl") -> bytes:
    """A PNG of what this seat sees, or of what a spectator does."""
    from bot.render.files import png

    panel = None if seat is None else match.panel(seat)
    return png((panel or match.board()).scene, language)

"""Scenes as pictures. Nothing here knows Discord or any game's name.

Imports here are late to save memory. A bot that has a render worker never loads Pillow and NumPy, and the worker
never loads the engine: 25 MB each.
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

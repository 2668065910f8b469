"""The rules of every game: no Discord, no wall clock, no drawing.

The engine is imported on first use, because the painting process needs only `games.shapes`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["AmbiguousMove", "BadRecord", "GameInfo", "IllegalMove", "Match", "Outcome", "UnknownGame", "catalog"]

if TYPE_CHECKING:
    from games.engine import AmbiguousMove, BadRecord, IllegalMove, Outcome, UnknownGame, catalog
    from games.engine.catalog import GameInfo
    from games.engine.match import Match
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        import_module("games.engine.catalog")
        home = {"GameInfo": "games.engine.catalog", "Match": "games.engine.match"}.get(name, "games.engine")
        globals()[name] = found = getattr(import_module(home), name)
        return found

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

"""The rules of every game: no Discord, no wall clock, no drawing."""

from games.engine import AmbiguousMove, BadRecord, IllegalMove, Outcome, catalog
from games.engine.catalog import GameInfo
from games.engine.match import Match

__all__ = ["AmbiguousMove", "BadRecord", "GameInfo", "IllegalMove", "Match", "Outcome", "catalog"]

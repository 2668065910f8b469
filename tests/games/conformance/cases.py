"""The cases that the suite runs, and random play for other tests."""

from games import catalog
from games.testing.cases import Case, advance, cases_of, random_play

__all__ = ["ALL_CASES", "Case", "advance", "random_play"]

ALL_CASES = [case for info in catalog.all() for case in cases_of(info)]

"""The conformance suite: what the engine and the chat rely on in every game. It needs no test framework."""

from collections.abc import Iterable

from games.engine import catalog
from games.testing.cases import cases_of
from games.testing.definition import check_backdrop, check_description, check_pickling
from games.testing.errors import ConformanceError, reported_as
from games.testing.noninterference import check_noninterference
from games.testing.panels import check_panels
from games.testing.play import check_computers, check_hidden_flag, check_joining, check_leaving, check_random_play

__all__ = ["ConformanceError", "check"]


def check(game_id: str, seeds: Iterable[int] = (1, 2, 3)) -> None:
    """Play the game at every player count and with every option, once for each seed.

    Raises ConformanceError on the first breach, and ValueError if the catalogue has no such game.
    """
    info = catalog.get(game_id)
    with reported_as(game_id):
        check_description(info)
        check_backdrop(info)
        check_pickling(info)
        cases = list(cases_of(info))
    for seed in seeds:
        for case in cases:
            with reported_as(f"{case}, seed {seed}"):
                check_random_play(case, seed)
                check_noninterference(case, seed)
                check_panels(case, seed)
        with reported_as(f"{game_id}, with players leaving, seed {seed}"):
            check_leaving(info, seed)
        with reported_as(f"{game_id}, with players joining, seed {seed}"):
            check_joining(info, seed)
    with reported_as(game_id):
        check_hidden_flag(info)
        check_computers(info)

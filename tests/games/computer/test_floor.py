"""With no time to think, every level still does its floor of work, and plays like itself."""

from itertools import count

import pytest

from games import Match, catalog
from games.computer import choose
from games.computer.montecarlo import monte_carlo
from games.engine import Mind
from games.engine.mind import LEVELS
from tests.benchmarks.floor import with_no_time
from tests.games.test_computers import moments


def work_done(mind):
    return next(done for done in count() if mind.tired())


def test_each_level_works_harder_than_the_last_with_no_time():
    easy, normal, hard = (work_done(Mind(level, seconds=0)) for level in LEVELS)
    assert 0 < easy < normal < hard


def test_being_hurried_ends_a_search_at_the_floor():
    assert work_done(Mind("hard", seconds=5, hurried=lambda: True)) == work_done(Mind("hard", seconds=0))


def test_time_that_is_left_is_used_beyond_the_floor():
    assert not Mind("easy", seconds=600).tired(10**9)


@pytest.mark.parametrize("effort", [0, 7, 5000])
def test_effort_is_exact_whatever_the_floor_and_the_time(effort):
    mind = Mind("hard", seconds=0, effort=effort, hurried=lambda: True)
    mind.set_floor(50, 50, 50)
    assert work_done(mind) == effort


def test_a_floor_of_a_searchs_own_counts_from_where_it_begins():
    mind = Mind("normal", seconds=0)
    mind.tired(1000)
    mind.set_floor(1, 2, 3)
    assert work_done(mind) == 2


@pytest.mark.parametrize(
    ("number", "effort"), [(9, 600), (15, 300), (31, 1500), (35, 100), (39, 4000), (56, 600), (96, 48), (101, 600)]
)
def test_each_search_with_no_time_plays_as_with_the_effort_of_its_floor(number, effort):
    for match, seat in moments(catalog.find(str(number)), 1):
        assert choose(match, seat, "hard", 1, seconds=0) == choose(match, seat, "hard", 1, effort=effort)


@pytest.mark.parametrize("seed", range(5))
def test_monte_carlo_with_no_favourite_tries_every_move_before_it_stops(seed):
    match = Match("kolko-i-krzyzyk")
    for turn, move in enumerate(("a1", "a2", "b1", "b2")):
        match.play(turn % 2, move)
    mind = Mind("hard", seed, effort=0)
    assert monte_carlo(match.game, match.state, 0, mind, horizon=1, evaluate=lambda state, seat: 0.5) == "c1"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "level", "rival", "games", "score"),
    [
        *(("warcaby", level, "random", 10, 0.9) for level in LEVELS),
        ("warcaby", "normal", "easy", 10, 0.7),
        ("warcaby", "hard", "normal", 10, 0.6),
        ("mlynek", "normal", "easy", 6, 0.75),
        ("boule", "hard", "random", 2, 1),
    ],
)
def test_with_no_time_a_level_beats_those_below_it(game, level, rival, games, score):
    assert with_no_time(catalog.get(game), level, rival, games).score >= score

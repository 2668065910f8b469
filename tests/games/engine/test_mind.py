"""A computer player's budget, and how long it waits before it moves."""

import time

import pytest

from games import Match
from games.engine import Mind, Text
from games.engine.mind import FLOOR


def test_each_level_has_its_own_value():
    assert [Mind(level).by_level(1, 2, 3) for level in ("easy", "normal", "hard")] == [1, 2, 3]


def test_effort_is_counted_in_units_of_work_whatever_the_time():
    mind = Mind("hard", seconds=0, effort=7)
    assert [mind.tired(5), mind.tired(), mind.tired(), mind.tired(), mind.tired()] == [False] * 3 + [True] * 2


@pytest.mark.parametrize(("budget", "seconds"), [({}, 1), ({"seconds": 2.5}, 2.5)])
def test_without_an_effort_a_mind_tires_when_its_time_is_up(monkeypatch, budget, seconds):
    monkeypatch.setattr(time, "perf_counter", lambda: 101.0)
    mind = Mind("hard", **budget)
    for passed, tired in ((0, False), (seconds - 0.1, False), (seconds, True), (seconds + 5, True)):
        monkeypatch.setattr(time, "perf_counter", lambda passed=passed: 101 + passed)
        assert mind.tired(FLOOR[-1] + 1) == tired


def test_a_move_that_is_only_imagined_leaves_no_trace():
    step = Mind("easy").step
    step.tell(Text.same("imagined"))
    assert (step.once(lambda: 7), step.events, step.results) == (7, [], [])


def test_moves_are_imagined_at_the_matchs_time():
    assert (Mind("easy").step.now, Mind("easy", now=12.5).step.now) == (0, 12.5)


def test_a_computer_makes_a_move_that_it_owes_sooner_than_an_optional_one():
    match = Match("warcaby")
    owed, optional = ([match.game.reaction(match.state, seat, Mind("hard", n)) for n in range(30)] for seat in (0, 1))
    assert min(owed) > 0
    assert max(owed) < min(optional)

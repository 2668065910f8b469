"""Joining a match that is under way."""

import json

import pytest

from games import BadRecord, IllegalMove, Match, catalog
from games.testing import ConformanceError, play
from games.testing.cases import cases_of
from tests.games.crowd import GAME, crowd_game  # noqa: F401
from tests.games.outside import install  # noqa: F401

pytestmark = pytest.mark.usefixtures("crowd_game")


def a_round(match, *numbers):
    for seat, n in zip(match.waiting_for(), numbers, strict=True):
        match.play(seat, f"say {n}")


def test_a_newcomer_plays_is_ranked_and_is_in_the_record():
    match = Match(GAME, 2, seed=1)
    a_round(match, 1, 2)
    before = match.copy()
    assert match.join() == 2
    assert (before.players, before.game.players) == (2, 2)
    match = Match.load(match.dump())
    a_round(match, 1, 2, 12)
    assert (match.outcome.ranking, match.newcomers) == (((2,), (1,), (0,)), range(2, 3))
    *_, replayed = match.replay()
    assert replayed.dump() == match.dump()


def test_nobody_joins_in_mid_round_at_a_full_table_or_in_other_games():
    busy = Match(GAME, 2)
    busy.play(0, "say 1")
    for match in (busy, Match(GAME, 30), Match("chinczyk", 2)):
        saved = match.dump()
        with pytest.raises(IllegalMove, match="Nobody can join"):
            match.join()
        assert match.dump() == saved


def test_a_newcomer_who_leaves_does_not_end_a_game_for_one():
    match = Match(GAME, 1)
    match.leave(match.join())
    assert match.waiting_for() == [0]
    match.join()
    match.leave(0)
    assert match.outcome.winners == (2,)


def test_a_record_with_impossible_seats_is_refused():
    saved = json.loads(Match(GAME, 2).dump())
    for joined in (-1, 29):
        with pytest.raises(BadRecord):
            Match.load(json.dumps(saved | {"joined": joined}))


def test_conformance_samples_the_player_counts_and_checks_joining(monkeypatch):
    info = catalog.get(GAME)
    assert [case.players for case in cases_of(info)] == [1, 2, 3, 16, 30]
    play.check_joining(info, seed=1)
    monkeypatch.setattr(info.game_class, "join", lambda game, state, seat, step: state)
    with pytest.raises(ConformanceError, match="one entry for each seat"):
        play.check_joining(info, seed=1)

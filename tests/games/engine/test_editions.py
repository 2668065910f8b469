"""A match keeps the rules with which it began."""

import json
import pickle

import pytest

from games import Match
from games.engine.errors import BadRecord


def saved_in(edition, game, position):
    """Release 1.0.0 saved no edition."""
    saved = json.loads(Match(game, 2, seed=1, position=position).dump())
    del saved["beginning"]["edition"]
    saved["beginning"] |= {"edition": edition} if edition else {}
    return Match.load(json.dumps(saved))


SERIES = {"hands": ["QH 5H 6H 7C 8C", "5D 6D"], "top": "9S", "stock": "7D"}


def test_an_old_match_with_a_move_that_is_now_illegal_replays():
    match = saved_in(None, "makao-seryjne", SERIES)
    match.play(0, "QH 5H 6H")
    loaded = Match.load(match.dump())
    assert list(loaded.replay())[-1].state == match.state
    assert "QH +" not in saved_in(2, "makao-seryjne", SERIES).moves(0)


def test_a_worker_gets_the_same_edition():
    assert pickle.loads(pickle.dumps(saved_in(None, "makao-seryjne", SERIES).game)).edition == 1


def test_a_later_edition_is_refused():
    with pytest.raises(BadRecord, match="newer version"):
        saved_in(99, "makao-seryjne", SERIES)

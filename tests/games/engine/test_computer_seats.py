"""The engine tells a game which seats computers play."""

import copy
import json
import pickle

import pytest

from games import Match, catalog
from games.engine import Options
from games.engine.game import new_game
from games.words.rules import Slowka


def test_no_seat_is_a_computer_by_default():
    assert Match("warcaby").game.computers == ()


@pytest.mark.parametrize("game", ["chinczyk", "slowka"])
def test_the_seats_survive_every_way_of_copying_a_match(game):
    match = Match(game, 3, seed=1, computers=[2, 0])
    match.play(match.to_act()[0], match.moves(match.to_act()[0])[0])
    *_, replayed = Match.load(match.dump()).replay()
    games = [one.game for one in (match, match.copy(), Match.load(match.dump()), replayed)]
    games += [pickle.loads(pickle.dumps(match.game)), copy.deepcopy(match.game)]
    assert [one.computers for one in games] == [(0, 2)] * 6
    assert replayed.dump() == match.dump()
    assert json.loads(match.dump())["version"] == 1


@pytest.mark.parametrize("seats", [[2], [-1], [0, "1"]])
def test_a_seat_that_is_not_at_the_table_is_refused(seats):
    with pytest.raises(ValueError, match="seat"):
        Match("warcaby", computers=seats)


def test_the_old_option_still_names_the_seats():
    match = Match("slowka", 3, seed=1, options={"computers": [2, 1]})
    *_, replayed = match.replay()
    assert match.game.computers == replayed.game.computers == (1, 2)
    assert replayed.dump() == match.dump()


def test_a_save_that_has_only_the_old_option_keeps_its_computers():
    saved = json.loads(Match("slowka", 3, options={"computers": [1]}).dump())
    del saved["beginning"]["computers"]
    assert Match.load(json.dumps(saved)).game.computers == (1,)


def test_a_game_that_declares_the_old_option_has_it_filled_in():
    assert Match("slowka", 3, computers=[1]).game.options.computers == (1,)
    assert Match("slowka", 3, options={"computers": [0]}, computers=[1]).game.options.computers == (1,)


def test_a_game_that_keeps_its_own_attribute_of_that_name_is_left_alone():
    class Old(Slowka):
        def __init__(self, players, options):
            self.computers = {1}

    assert new_game(Old, 2, Options(), (1,)).computers == {1}


def test_people_are_not_offered_the_old_option():
    offered = catalog.get("slowka").offers
    assert "seconds" in offered
    assert "computers" not in offered

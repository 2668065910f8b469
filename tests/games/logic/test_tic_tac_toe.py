from collections import Counter
from functools import cache

import pytest

from games import IllegalMove, Match
from games.engine import Mind


def played(*moves):
    match = Match("kolko-i-krzyzyk", seed=1)
    for turn, move in enumerate(moves):
        match.play(turn % 2, move)
    return match


def test_a_diagonal_wins():
    assert played("a1", "a2", "b2", "a3", "c3").outcome.winners == (0,)


def test_a_taken_field_is_refused_by_name():
    with pytest.raises(IllegalMove, match="b2 is taken"):
        played("b2", "B 2")


def test_the_game_tree_has_the_published_size():
    game, step, boards = played().game, Mind("easy").step, set()

    @cache
    def results(state):
        boards.add(state.cells)
        if outcome := game.outcome(state):
            return Counter([outcome.winners])
        return sum((results(game.apply(state, state.turn, m, step)) for m in game.moves(state, state.turn)), Counter())

    assert results(played().state) == {(0,): 131184, (1,): 77904, (): 46080}
    assert len(boards) == 5478

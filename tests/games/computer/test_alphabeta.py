import random

import pytest

from games import Match
from games.computer.alphabeta import WIN, alphabeta
from games.engine import Mind
from games.logic.in_a_row.board import after
from games.logic.in_a_row.rules import values


def wandered(game, seed, moves):
    match, dice = Match(game, seed=seed), random.Random(seed)
    while len(match.inputs) < moves and not match.outcome:
        seat = match.to_act()[0]
        match.play(seat, dice.choice(match.moves(seat)))
    return match


def nothing(state, seat):
    return 0


@pytest.mark.parametrize("key", [None, lambda state: state.cells])
@pytest.mark.parametrize("seed", range(12))
def test_a_full_search_agrees_with_the_solver(seed, key):
    match = wandered("kolko-i-krzyzyk", seed, 2 + seed % 3)
    game, state, worth = match.game, match.state, values(match.game.rules)
    results = {move: -worth[after(state.cells, state.turn, move), 1 - state.turn] for move in match.moves(state.turn)}
    move = alphabeta(game, state, state.turn, Mind("hard", seed, effort=10**6), nothing, key=key)
    assert results[move] == max(results.values())


@pytest.mark.parametrize("name", ["warcaby", "warcaby-celtyckie"])
@pytest.mark.parametrize("seed", range(10))
def test_pruning_and_memory_find_what_plain_minimax_does(name, seed):
    match, mind = wandered(name, seed, 9), Mind("normal", seed, effort=10**6)
    game, seat = match.game, match.to_act()[0]

    def minimax(state, move, depth):
        state = game.apply(state, state.turn, move, mind.step)
        if outcome := game.outcome(state):
            return WIN * (2 * outcome.share(seat) - 1)
        if not depth:
            return game.evaluate(state, seat)
        worths = [minimax(state, reply, depth - 1) for reply in game.moves(state, state.turn)]
        return max(worths) if state.turn == seat else min(worths)

    results = {move: minimax(match.state, move, 2) for move in match.moves(seat)}
    assert results[alphabeta(game, match.state, seat, mind, game.evaluate, key=game.key)] == max(results.values())


def test_a_fixed_effort_repeats_exactly():
    match = wandered("mlynek", 1, 6)
    assert len({match.game.think(match.state, 0, Mind("hard", 5, effort=400)) for _ in range(3)}) == 1


def test_a_win_in_one_is_found_with_no_time_at_all():
    match = Match("warcaby-rosyjskie", position={"white": "c3 a1 g1", "black": "d4"})
    assert alphabeta(match.game, match.state, 0, Mind("hard", 1, seconds=0), nothing) == "c3xe5"


def test_optional_captures_are_followed_past_the_horizon():
    match, depths = wandered("warcaby-rosyjskie", 2, 8), set()

    def evaluate(state, seat):
        depths.add(state.played - match.state.played)
        return match.game.evaluate(state, seat)

    alphabeta(match.game, match.state, 0, Mind("normal", 1, effort=10**6), evaluate)
    assert max(depths) == 3
    alphabeta(match.game, match.state, 0, Mind("normal", 1, effort=10**6), evaluate, captures=match.game.captures)
    assert max(depths) > 3

"""`hard` against OpenSpiel's MCTS bot at equal processor time a move, both keeping to moves legal in both engines.

    python -m tests.benchmarks.versus_mcts [--seconds 0.1] [--games 20] [module:Bridge ...]

Any game can be measured by naming a subclass of `Bridge` for it. A game that either engine calls drawn, or in which
no move is shared, counts half.
"""

import argparse
import copy
import math
import pkgutil
import time

import pyspiel

from games.computer import decide
from games.engine import Mind
from tests.benchmarks.duels import wilson
from tests.games.board.spiel_bridges import play_in_both

BRIDGES = [
    "tests.games.board.spiel_bridges:Checkers",
    "tests.games.board.spiel_bridges:Morris",
    "tests.games.board.star_spiel:Trylma",
    "tests.games.board.spiel_bridges:FourInARow",
    "tests.games.board.spiel_bridges:Reversi",
]
EXPLORATION = 2.0
"""The constant of OpenSpiel's own MCTS example."""


def our_move(match, seat, shared, seconds, seed):
    game, view = copy.copy(match.game), match.seen_by(seat)
    game.moves = lambda state, mover: list(shared) if state is view else match.game.moves(state, mover)
    until = time.process_time() + seconds
    return decide(game, view, seat, Mind("hard", seed, math.inf, hurried=lambda: time.process_time() >= until))


class TreeSearch:
    """OpenSpiel's time limit is by the wall clock, so it gets a number of simulations, from its last search's speed."""

    def __init__(self, seconds, first_state):
        self._seconds, self._simulations = seconds, 200
        self.search(first_state, 0)

    def search(self, state, seed):
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(state.get_game(), evaluator, EXPLORATION, self._simulations, 1000, True, seed, False)
        began = time.process_time()
        root = bot.mcts_search(state)
        # A search that solves its position stops early, and says little about speed.
        if root.explore_count >= self._simulations:
            self._simulations = math.ceil(self._simulations * self._seconds / (time.process_time() - began))
        return root


def their_move(state, shared, rival, seed):
    """One search, then the best shared action at each step of the move, in the bot's own order of merit."""
    moves = list(shared)
    if len(moves) == 1:
        return moves[0]
    node, depth = rival.search(state, seed), 0
    while len(moves) > 1:
        allowed = {shared[move][depth] for move in moves}
        children = [child for child in node.children if child.action in allowed]
        if not children:
            break
        node = max(children, key=lambda c: (c.outcome[c.player] if c.outcome else 0, c.explore_count, c.total_reward))
        moves = [move for move in moves if shared[move][depth] == node.action]
        depth += 1
    return moves[0]


def play(bridge, our_seat, seconds, seed, thinking):
    """Our score in one game. `thinking` gathers the processor time of each real choice, ours and then theirs."""
    match, state = bridge.start(pyspiel, seed)
    rival = TreeSearch(seconds, state)
    while not match.outcome and not state.is_terminal() and (shared := bridge.shared_moves(match, state)):
        ours, began, luck = match.to_act() == [our_seat], time.process_time(), seed * 1000 + len(match.inputs)
        move = our_move(match, our_seat, shared, seconds, luck) if ours else their_move(state, shared, rival, luck)
        if len(shared) > 1:
            thinking[not ours].append(time.process_time() - began)
        play_in_both(match, state, move, shared[move])
    return match.outcome.share(our_seat) if match.outcome else 0.5


def measure(bridge, games, seconds):
    thinking = ([], [])
    scores = [play(bridge, seed % 2, seconds, seed, thinking) for seed in range(games)]
    mean = sum(scores) / games
    low, high = wilson(mean, games)
    ours, theirs = (1000 * sum(times) / len(times) for times in thinking)
    print(
        f"{bridge.game}: hard scores {mean:.0%} ({low:.0%} to {high:.0%}),",
        f"+{scores.count(1)} ={scores.count(0.5)} -{scores.count(0)}, at {ours:.0f} ms a move against {theirs:.0f} ms",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bridges", nargs="*", default=BRIDGES)
    parser.add_argument("--seconds", type=float, default=0.1, help="processor time a move, for each side")
    parser.add_argument("--games", type=int, default=20)
    args = parser.parse_args()
    for name in args.bridges:
        measure(pkgutil.resolve_name(name)(), args.games, args.seconds)


if __name__ == "__main__":
    main()

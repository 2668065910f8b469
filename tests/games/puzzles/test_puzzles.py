import os
import pickle
import subprocess
import sys
from datetime import date
from functools import cache

import pytest

from games import Match
from games.puzzles import KINDS, MOST_MISTAKES, Attempt, puzzle_for
from games.puzzles.kryptos import HiddenHand
from games.puzzles.win_in import WinIn
from tests.games.puzzles import brute_force

PINNED = {
    date(2027, 1, 1): ("kryptos", "7 11 14 27"),
    date(2027, 2, 1): ("warcaby", "h2-g3 e3-d4 f4xd6xf8xh6"),
    date(2027, 2, 20): ("reversi", "a3 g1 h1 d1"),
    date(2027, 2, 28): ("cztery-w-rzedzie", "6 3 7 7"),
    date(2027, 5, 10): ("szachy", "g5d8 f2f4 d8g5"),
    date(2029, 1, 19): ("szachy", "h7g7 f2g2"),
}
"""A day of each kind. A release that changes a day's puzzle would spoil the tries of those who have begun it."""
made_on = cache(puzzle_for)


def tapped_moves(attempt):
    first = attempt.screen().buttons
    second = [button for one in first if one.draft for button in attempt.screen(one.draft).buttons]
    return {button.move for button in (*first, *second)} - {None}


def test_every_kind_is_pinned():
    assert len({day.toordinal() % len(KINDS) for day in PINNED}) == len(KINDS)


@pytest.mark.parametrize("day", PINNED, ids=str)
def test_a_date_always_gives_the_same_puzzle_which_taps_solve(day):
    puzzle = pickle.loads(pickle.dumps(made_on(day)))
    assert (puzzle.game, " ".join(puzzle.solution)) == PINNED[day]
    attempt = Attempt(puzzle)
    for move in puzzle.solution:
        assert not attempt.is_over and move in tapped_moves(attempt)
        attempt = attempt.then(move)
    assert attempt.is_solved and not attempt.mistakes and not attempt.screen().controls


@pytest.mark.parametrize("day", PINNED, ids=str)
def test_a_wrong_move_counts_once_and_three_end_the_attempt(day):
    attempt = Attempt(puzzle := made_on(day))
    wrong = [move for move in puzzle.moves(()) if not puzzle.is_right((), move)][:MOST_MISTAKES]
    assert attempt.then("nonsense") is attempt
    for count, move in enumerate(wrong, 1):
        assert not attempt.is_over
        attempt = attempt.then(move).then(move)
        assert attempt.mistakes == count and move not in tapped_moves(attempt)
    assert attempt.is_over and not attempt.is_solved
    assert attempt.then(puzzle.solution[0]) is attempt
    assert attempt.screen().status == (puzzle.answer(),)


def test_a_hidden_hand_may_be_named_in_any_order_and_a_miss_stays_out():
    puzzle = next(made_on(day) for day, (game, _) in PINNED.items() if game == "kryptos")
    last, *others = reversed(puzzle.solution)
    miss = next(card for card in puzzle.moves([last]) if card not in puzzle.solution)
    assert Attempt.after(puzzle, [miss, last, miss, last, *others]).marks == (False, True, True, True, True)


def test_the_brute_force_refuses_a_puzzle_with_two_solutions():
    match = Match("cztery-w-rzedzie")
    for move in "3344":
        match.play(match.to_act()[0], move)
    for unsound in (WinIn("cztery-w-rzedzie", "", match.state, "251"), HiddenHand((1, 2, 3, 4), (":2", "<=12"))):
        with pytest.raises(AssertionError):
            brute_force.check(unsound)


@pytest.mark.slow
@pytest.mark.parametrize("day", PINNED, ids=str)
def test_an_independent_brute_force_finds_one_solution(day):
    pytest.importorskip("chess")
    brute_force.check(made_on(day))


@pytest.mark.slow
def test_another_process_makes_the_same_puzzles():
    script = f"import datetime, games.puzzles as p\nfor day in {list(PINNED)}: print(*p.puzzle_for(day).solution)"
    env = os.environ | {"PYTHONHASHSEED": "12345"}
    made = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True, check=True)
    assert made.stdout.splitlines() == [solution for _, solution in PINNED.values()]

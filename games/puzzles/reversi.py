"""Reversi: the last seven squares of a game, where the greediest move loses and only one wins."""

from games import Match
from games.board.reversi.board import SIZE, State
from games.board.reversi.rules import PASS
from games.engine import Chance, Text
from games.puzzles.proof import RulesSearch
from games.puzzles.win_in import BLACK, WHITE, WinIn

GAME, FREE_SQUARES, MOVES = "reversi", 7, 4
TASK = Text(
    "{side} to play and win: have more discs when the last {n} squares are filled.",
    "{side} zaczynają i wygrywają: miej więcej pionków po zapełnieniu ostatnich {n} pól.",
)
_GAMES = 8
_FEWEST_CHOICES = (5, 3)
"""For the first move, and the second."""


def endgame(chance: Chance) -> WinIn | None:
    search = RulesSearch(Match(GAME).game)
    for _ in range(_GAMES):
        state = State()
        while sum(state.discs).bit_count() < SIZE * SIZE - FREE_SQUARES and search.result(state) is None:
            state = search.after(state, chance.pick(search.moves(state)))
        if len(search.moves(state)) < _FEWEST_CHOICES[0] or not (line := search.only_line(state, MOVES)):
            continue
        if PASS not in line and _is_worth_solving(search, state, line):
            return WinIn(GAME, TASK(side=(BLACK, WHITE)[state.turn], n=FREE_SQUARES), state, line)
    return None


def _is_worth_solving(search: RulesSearch, start: State, line: tuple[str, ...]) -> bool:
    turns = search.along(start, line)[::2]
    turned = {move: search.after(start, move).turned.bit_count() for move in search.moves(start)}
    return (
        len(search.moves(turns[1])) >= _FEWEST_CHOICES[1]
        and turned[line[0]] < max(turned.values())
        # With passes a win may take more moves. The task allows that, so there must be no such other win.
        and all(len(search.winning_moves(state, 2 * FREE_SQUARES)) == 1 for state in turns)
    )

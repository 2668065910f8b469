"""Draughts: a combination, which gives up pieces and then takes or blocks all of the other side's."""

from games import Match
from games.board.draughts.board import NAMES
from games.board.draughts.state import State
from games.engine import Chance
from games.engine.step import SILENT
from games.puzzles.proof import RulesSearch
from games.puzzles.win_in import WHITE, WIN_IN, WinIn

GAME, MOVES = "warcaby", (3, 4)
_POSITIONS = 200
_WHITE_SQUARES, _BLACK_SQUARES = NAMES[:16], NAMES[12:28]
"""With the sides this close, a combination turns up several times as often."""
_FEWEST_CHOICES = 5


class _Search(RulesSearch):
    def is_forcing(self, node: State) -> bool:
        return "x" in self.moves(node)[0]


def combination(chance: Chance) -> WinIn | None:
    search = _Search(Match(GAME).game)
    for _ in range(_POSITIONS):
        men = 4 + chance.below(2)
        white = chance.shuffled(_WHITE_SQUARES)[:men]
        black = [square for square in chance.shuffled(_BLACK_SQUARES) if square not in white][: men - 1]
        state = search.rules.arrange({"white": " ".join(white), "black": " ".join(black)}, SILENT)
        if len(search.moves(state)) < _FEWEST_CHOICES or search.is_forcing(state):
            continue
        if search.wins(state, MOVES[-1], forcing=True):
            for n in MOVES:
                if line := search.only_line(state, n):
                    return WinIn(GAME, WIN_IN(side=WHITE, n=n), state, line)
    return None

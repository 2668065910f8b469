"""Four in a row: win in four, from a game in which neither side has yet blundered into an immediate loss."""

from games import Match
from games.engine import Chance, Text
from games.logic.four_in_a_row.board import BOTTOM, State, threats
from games.puzzles.proof import RulesSearch
from games.puzzles.win_in import WHITE, WIN_IN, WinIn

GAME, MOVES = "cztery-w-rzedzie", 4
SIDES = (WHITE, Text("🔴 Red", "🔴 Czerwone"))
_DISCS = range(14, 30)
_FEWEST_CHOICES = 5


class _Search(RulesSearch):
    def is_forcing(self, node: State) -> bool:
        return _can_win(node, 1 - node.turn)

    def wins(self, node: State, n: int, forcing: bool = False) -> bool:
        if self.result(node) is None and n and ((at_once := _can_win(node, node.turn)) or n == 1):
            return at_once
        return super().wins(node, n, forcing)


def win_in_four(chance: Chance) -> WinIn | None:
    search, state = _Search(Match(GAME).game), State()
    for discs in range(_DISCS.stop):
        safe = [move for move in search.moves(state) if not _can_win(search.after(state, move), 1 - state.turn)]
        if not safe or _can_win(state, state.turn):
            return None
        # A forced block is not safe in most columns, so it is never the first move.
        is_open = discs in _DISCS and len(safe) >= _FEWEST_CHOICES
        if is_open and search.wins(state, MOVES, forcing=True) and (line := search.only_line(state, MOVES)):
            return WinIn(GAME, WIN_IN(side=SIDES[state.turn], n=MOVES), state, line)
        state = search.after(state, chance.pick(safe))
    return None


def _can_win(state: State, seat: int) -> bool:
    """With one disc."""
    return bool(threats(state.discs[seat], state.taken) & state.taken + BOTTOM)

"""The games that change a few rules of nine men's morris."""

import math
from collections.abc import Sequence
from dataclasses import replace

from games.board.mills import texts
from games.board.mills.board import BLACK, WHITE, laid_out, mills_through
from games.board.mills.moves import TAKE
from games.board.mills.rules import Mills
from games.board.mills.state import State
from games.engine import Outcome, Seat, Step, Text
from games.engine.step import SILENT

CAPTURES_TO_WIN = 7


class RookMills(Mills):
    """Pieces slide any distance along a line, and between the corners too."""

    rules = replace(Mills.rules, rooks=True)


class LaskerMills(Mills):
    """A tenth piece, and the choice to move instead of placing."""

    rules = replace(Mills.rules, pieces=10, move_while_placing=True)
    edition = 2

    def outcome(self, state: State) -> Outcome | None:
        """Seven captures still win, although they leave three pieces."""
        for side in (WHITE, BLACK):
            if self.edition > 1 and state.lost[side] and state.left(side) <= self.rules.pieces - CAPTURES_TO_WIN:
                return Outcome.lost(side, 2, texts.SEVEN_LOST(who=Seat(side)))
        return super().outcome(state)


class FirstMillWins(Mills):
    decisive_lead = math.inf

    def reward(self, before: State, mills: int, step: Step) -> int:
        return 0

    def outcome(self, state: State) -> Outcome | None:
        if state.last and mills_through(state.cells, state.last[-1]):
            return Outcome.won(1 - state.turn, 2, texts.WINNING_MILL(who=Seat(1 - state.turn)))
        return super().outcome(state)

    def status(self, view: State) -> Sequence[Text]:
        return (*super().status(view), texts.FIRST_MILL_WINS)


class JumpingMills(FirstMillWins):
    """Three pieces a side, which jump anywhere. From nearly any other start, one side has a forced win."""

    rules = replace(Mills.rules, pieces=3, start=laid_out(white="d6 e4 g4", black="d5 d7 f4"))


class CrossMills(FirstMillWins):
    """Six pieces a side, set out on the four lines of the cross."""

    rules = replace(Mills.rules, pieces=6, start=laid_out(white="d1 d3 d5 d7 b4 f4", black="a4 c4 e4 g4 d2 d6"))
    # No position looks better than the opening one, so a computer would go back to it until the game was drawn.
    will_to_win = 200


class Shax(Mills):
    """Nothing is taken until all are placed, a blocked player must be let out, and nobody flies."""

    rules = replace(Mills.rules, flying_with=0)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        moves = super().moves(state, seat)
        if not state.freeing:
            return moves
        tried = {move: Mills.apply(self, state, seat, move, SILENT) for move in moves}
        return [move for move, after in tried.items() if self.can_move(after, 1 - seat)] or moves

    def reward(self, before: State, mills: int, step: Step) -> int:
        if not before.freeing and not any(before.in_hand):
            return super().reward(before, mills, step)
        first = not before.freeing and before.first_mill is None
        step.tell(texts.FIRST_MILL(who=Seat(before.turn)) if first else texts.IDLE_MILL)
        return 0

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        after = super().apply(state, seat, move, step)
        if any(state.in_hand):
            after = self._after_placing(after, seat, step)
        elif move.startswith(TAKE) and state.first_mill is not None:
            after = replace(after, owed=1)
        if self.can_move(after, after.turn):
            return after
        step.tell(texts.MUST_FREE(who=Seat(after.turn)))
        return replace(after, turn=1 - after.turn, freeing=True)

    def _after_placing(self, state: State, seat: int, step: Step) -> State:
        if state.first_mill is None and mills_through(state.cells, state.last[-1]):
            state = replace(state, first_mill=seat)
        if any(state.in_hand):
            return state
        if state.first_mill is not None:
            return replace(state, turn=state.first_mill, owed=1)
        step.tell(texts.NO_MILL(who=Seat(BLACK)))
        return replace(state, turn=BLACK)

    def status(self, view: State) -> Sequence[Text]:
        return (texts.FREE_THEM,) if view.freeing else super().status(view)

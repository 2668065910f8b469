"""A game of backgammon in progress."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce

from games.board.backgammon.board import OFF, Board, Dice, Side, Stride, legal_strides, less


@dataclass(frozen=True, slots=True)
class State:
    sides: tuple[Side, Side]
    same_way: bool = False
    turn: int = 0
    unplayed: Dice = ()
    thrower: int = 0
    dice: tuple[int, ...] = ()
    """The last throw, as it fell."""
    played: tuple[Stride, ...] = ()
    """What the thrower has done with it so far."""
    previous: tuple[Stride, ...] = ()
    """What the other side did with the throw before."""

    @property
    def board(self) -> Board:
        return Board(self.sides[self.turn], self.sides[1 - self.turn], self.same_way)

    @property
    def winner(self) -> int | None:
        return next((seat for seat, side in enumerate(self.sides) if side[OFF] == sum(side)), None)

    @property
    def may_undo(self) -> bool:
        """A throw's last step can be taken back too, until the rival has rolled."""
        return bool(self.played) and self.winner is None

    @property
    def has_choice(self) -> bool:
        return len(legal_strides(self.board, self.unplayed)) > 1

    def undone(self, worth: Dice) -> State:
        """Back to the last choice. A forced step alone would only be played again by the table.

        `worth` is all the moves that the throw gave.
        """
        *kept, stride = self.played
        unplayed = reduce(less, (each.die for each in kept), worth)
        before = replace(self, turn=self.thrower, unplayed=unplayed, played=tuple(kept))
        before = replace(before, sides=before.seated(before.board.before(stride)))
        return before.undone(worth) if before.played and not before.has_choice else before

    def seated(self, board: Board) -> tuple[Side, Side]:
        return (board.theirs, board.mine) if self.turn else (board.mine, board.theirs)

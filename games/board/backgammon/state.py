"""A game of backgammon in progress."""

from __future__ import annotations

from dataclasses import dataclass, replace

from games.board.backgammon.board import OFF, Board, Dice, Side, Stride, legal_strides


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
        return bool(self.unplayed and self.played)

    @property
    def has_choice(self) -> bool:
        return len(legal_strides(self.board, self.unplayed)) > 1

    def undone(self) -> State:
        """Back to the last choice. A forced step alone would only be played again by the table."""
        stride = self.played[-1]
        unplayed = tuple(sorted((*self.unplayed, stride.die), reverse=True))
        before = replace(self, sides=self.seated(self.board.before(stride)), unplayed=unplayed, played=self.played[:-1])
        return before.undone() if before.played and not before.has_choice else before

    def seated(self, board: Board) -> tuple[Side, Side]:
        return (board.theirs, board.mine) if self.turn else (board.mine, board.theirs)

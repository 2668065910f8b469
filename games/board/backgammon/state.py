"""A game of backgammon in progress."""

from dataclasses import dataclass

from games.board.backgammon.board import OFF, Board, Dice, Side, Stride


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

    def seated(self, board: Board) -> tuple[Side, Side]:
        return (board.theirs, board.mine) if self.turn else (board.mine, board.theirs)

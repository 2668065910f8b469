"""The computer at reversi: alpha-beta, which plays for corners and for having more moves than its rival."""

from games.board.reversi.board import BITS, BOARD, INNER_FILES, each, playable, trapped
from games.computer.deepening import WIN, OutOfTime, best_move
from games.engine import Mind


def _bits(squares: str) -> int:
    return sum(BITS[name] for name in squares.split())


_CORNERS = _bits("a1 h1 a8 h8")
_BY_CORNER = tuple(
    (BITS[corner], BITS[diagonal], _bits(beside))
    for corner, diagonal, beside in (
        ("a1", "b2", "b1 a2"),
        ("h1", "g2", "g1 h2"),
        ("a8", "b7", "b8 a7"),
        ("h8", "g7", "g8 h7"),
    )
)
_RISKY = sum(diagonal | beside for _, diagonal, beside in _BY_CORNER)
_BEST_FIRST = (_CORNERS, BOARD ^ _CORNERS ^ _RISKY, _RISKY)


def choose(mine: int, theirs: int, mind: Mind) -> int:
    """A square's bit, for a side that has a move."""
    mind.set_floor(0, 400, 1200)
    discs = mind.chance.shuffled(each(playable(mine, theirs)))
    if mind.chance.uniform() < mind.by_level(0.35, 0.0, 0.0):
        return discs[0]
    search = _Search(mind)

    def value(disc: int, depth: int, alpha: int) -> int:
        search.may_stop = depth > 0
        turned = trapped(mine, theirs, disc)
        return -search.value(theirs ^ turned, mine | disc | turned, depth, -2 * WIN, -alpha)

    return best_move(discs, value, mind.by_level(1, 3, (BOARD ^ mine ^ theirs).bit_count()), mind)


class _Search:
    def __init__(self, mind: Mind) -> None:
        self.may_stop = False
        self._tired = mind.tired
        self._favourites: dict[tuple[int, int], int] = {}
        """The best move that each position has shown so far, which is tried first."""

    def value(self, mine: int, theirs: int, depth: int, alpha: int, beta: int) -> int:
        """For the side to move."""
        if self._tired() and self.may_stop:
            raise OutOfTime
        if not (squares := playable(mine, theirs)):
            if playable(theirs, mine):
                return -self.value(theirs, mine, depth, -beta, -alpha)
            lead = mine.bit_count() - theirs.bit_count()
            return lead and lead + (WIN if lead > 0 else -WIN)
        if depth <= 0:
            return _evaluate(mine, theirs, squares)
        favourite, best = self._favourites.get((mine, theirs), 0), -2 * WIN
        for group in (favourite, *((squares ^ favourite) & kind for kind in _BEST_FIRST)):
            for disc in each(group):
                turned = trapped(mine, theirs, disc)
                found = -self.value(theirs ^ turned, mine | disc | turned, depth - 1, -beta, -max(alpha, best))
                if found > best:
                    best, self._favourites[mine, theirs] = found, disc
                    if best >= beta:
                        return best
        return best


def _evaluate(mine: int, theirs: int, squares: int) -> int:
    free = BOARD ^ mine ^ theirs
    beside_free = free | (free >> 1 | free << 1) & INNER_FILES
    frontier = beside_free | beside_free << 8 | beside_free >> 8
    own_moves, other_moves = squares.bit_count(), playable(theirs, mine).bit_count()
    value = 300 * (own_moves - other_moves) // (own_moves + other_moves + 2) + (60 if squares & _CORNERS else 0)
    value += 8 * ((theirs & frontier).bit_count() - (mine & frontier).bit_count())
    for corner, diagonal, beside in _BY_CORNER:
        # The squares round a corner give it away while it is free, and are safe for whoever holds it.
        if corner & free:
            value += 70 * (bool(theirs & diagonal) - bool(mine & diagonal))
            value += 20 * ((theirs & beside).bit_count() - (mine & beside).bit_count())
        elif corner & mine:
            value += 180 + 35 * (mine & beside).bit_count()
        else:
            value -= 180 + 35 * (theirs & beside).bit_count()
    return value + max(0, 14 - free.bit_count()) * (mine.bit_count() - theirs.bit_count())

"""A backgammon player. It values positions in pips, and at its best also weighs every reply to its likeliest plays."""

from games.board.backgammon.board import BAR, CHECKERS, HOME, OFF, POINTS, Board, Dice, Stride, pips, plays, rearmost
from games.engine import Mind, Text

WIN = 1000.0
SHORTLIST = 4
_FLOOR = (0, 0, 1500)
"""A candidate has some 500 replies, and weighing only one would decide nothing."""
THROWS = tuple(
    ((high,) * 4, 1) if high == low else ((high, low), 2) for high in range(1, 7) for low in range(1, high + 1)
)
"""Each throw of two dice, and the ways in which it can fall."""

_WALL = (0, 2, 2.5, 3.5, 5, 5.5, 4, 4, 2, 2, 2, 2, 3, 2, 2.5, 3, 4.5, 6, 7, 9, 9, 7, 5, 3, 2)
"""What holding a point is worth, by the rival's number for it."""
_SHOTS = tuple(
    sum(
        1 << (6 * a + b - 7)
        for a in range(1, 7)
        for b in range(1, 7)
        if distance in (a, b, a + b) or (a == b and distance in (3 * a, 4 * a))
    )
    for distance in range(BAR)
)
"""For each distance, the throws that cover it, as 36 bits."""

SHAPE = Text(
    "It is part of the play that best weighs points held against lone checkers left open.",
    "To część zagrania, które najlepiej waży zajęte pola z ryzykiem zbicia samotnych pionków.",
)
RACE = Text(
    "It is a pure race now, and this wastes least of the throw.",
    "To już czysty wyścig, a tak marnujesz najmniej oczek.",
)


def think(board: Board, dice: Dice, mind: Mind, look_ahead: bool) -> Stride:
    ends, mind.reason = plays(board, dice), SHAPE if _in_contact(board) else RACE
    blur = mind.by_level(70.0, 2.0, 0.0)
    ranked = sorted(ends, key=lambda end: -value(end) - mind.chance.tremor(blur))[:SHORTLIST]
    if look_ahead and mind.level == "hard" and len({ends[end] for end in ranked}) > 1 and _in_contact(ranked[0]):
        return ends[_safest(ranked, mind)]
    return ends[ranked[0]]


def _safest(candidates: list[Board], mind: Mind) -> Board:
    """The one that leaves the rival least, on average, of those that there is time to weigh."""
    mind.set_floor(*_FLOOR)
    left_to_rival: dict[Board, float] = {}
    for candidate in candidates:
        total, theirs = 0.0, candidate.turned()
        for dice, ways in THROWS:
            replies = list(plays(theirs, dice)) or [theirs]
            if mind.tired(len(replies)):
                return min(left_to_rival, key=left_to_rival.__getitem__, default=candidates[0])
            total += ways * max(map(value, replies))
        left_to_rival[candidate] = total
    return min(left_to_rival, key=left_to_rival.__getitem__)


def value(board: Board) -> float:
    """How good the position is for the side that has just moved."""
    if board.mine[OFF] == CHECKERS:
        return WIN
    lead = pips(board.theirs) - pips(board.mine) + 2 * (board.mine[OFF] - board.theirs[OFF])
    if not _in_contact(board):
        return lead - _waste(board) + _waste(board.turned())
    return lead + _shape(board, exposure=1.0) - _shape(board.turned(), exposure=0.3)


def _in_contact(board: Board) -> bool:
    return board.same_way or rearmost(board.mine) + rearmost(board.theirs) > BAR


def _waste(board: Board) -> float:
    """In a pure race, checkers should cross into the home and go no deeper."""
    return sum(board.mine[point] * (1 + (point - HOME) / 8) for point in range(HOME + 1, BAR))


def _shape(board: Board, exposure: float) -> float:
    """Points and walls, less what the lone checkers stand to lose."""
    mine, theirs = board.mine, board.theirs
    shooters = [place for place in range(1, BAR + 1) if theirs[place]]
    rear = rearmost(theirs)
    entries_closed = sum(theirs[board.theirs_for(BAR - die)] > 1 for die in range(1, 7))
    setback = 4 + 0.7 * entries_closed**2
    worth, wall = -setback * min(mine[BAR], 2), 0
    for point in POINTS:
        count = mine[point]
        wall = wall + 1 if count > 1 else 0
        if not count or (target := board.theirs_for(point)) > rear:
            continue
        if count > 1:
            worth += _WALL[target] + 1.2 * (wall - 1) - 0.5 * max(0, count - 3)
            continue
        throws = 0
        for shooter in shooters:
            if shooter > target and (theirs[BAR] < 2 or shooter == BAR):
                throws |= _SHOTS[shooter - target]
        worth -= exposure * throws.bit_count() / 36 * (BAR - point + setback + 2)
    return worth

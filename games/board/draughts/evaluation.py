"""How good a position of draughts is, in hundredths of a man."""

from operator import getitem

from games.board.draughts.board import BLACK, EMPTY, KINGS, MEN, PLACES, SIZE, WHITE, advance

# The home row is worth keeping, since it stops the opponent from crowning.
_MAN_BY_ROW = (108, 100, 101, 103, 107, 114, 124, 124)
_CENTRE = (SIZE - 1) / 2


def _worth(king: int) -> tuple[dict[str, float], ...]:
    """For each square, what each cell is worth to White."""
    table = []
    for square, (file, rank) in enumerate(PLACES):
        off_file, off_rank = abs(file - _CENTRE), abs(rank - _CENTRE)
        worth = {EMPTY: 0.0}
        for side, sign in ((WHITE, 1), (BLACK, -1)):
            worth[MEN[side]] = sign * (_MAN_BY_ROW[advance(square, side)] - 2 * off_file)
            worth[KINGS[side]] = sign * (king - 2 * (off_file + off_rank))
        table.append(worth)
    return tuple(table)


_WITH_SHORT_KINGS, _WITH_FLYING_KINGS = _worth(155), _worth(290)


def material(cells: str, side: int, flying_kings: bool) -> float:
    lead: float = sum(map(getitem, _WITH_FLYING_KINGS if flying_kings else _WITH_SHORT_KINGS, cells))
    # The same lead counts for more on an emptier board, so whoever is ahead exchanges.
    lead *= 1 + cells.count(EMPTY) / 32
    return lead if side == WHITE else -lead


def gap(cells: str, side: int) -> float:
    """How far this side's kings are from their nearest prey, in all. Short kings only win by closing in."""
    prey = [place for place, cell in zip(PLACES, cells, strict=True) if cell.lower() == MEN[1 - side]]
    hunters = (place for place, cell in zip(PLACES, cells, strict=True) if cell == KINGS[side])
    return sum(min((max(abs(x - file), abs(y - rank)) for x, y in prey), default=0) for file, rank in hunters)

"""The computer at four in a row: alpha-beta on bitboards, which values threats by the row that they are in."""

from games.computer.deepening import WIN, OutOfTime, best_move
from games.engine import Mind, Text
from games.logic.four_in_a_row.board import BOTTOM, COLUMN_BITS, COLUMNS, FRAME, ROWS, State, threats

_MIDDLE_FIRST = tuple(COLUMN_BITS[column] for column in (3, 2, 4, 1, 5, 0, 6))
_OWN_ROWS = (BOTTOM * 0b010101, BOTTOM * 0b101010)
"""As the columns fill, the first player gets the first, third and fifth rows, and the second player the others."""
_MIDDLE, _INNER = COLUMN_BITS[3], COLUMN_BITS[2] | COLUMN_BITS[3] | COLUMN_BITS[4]
_HEART = BOTTOM * 0b011110 & ~COLUMN_BITS[0] & ~COLUMN_BITS[6]
"""Away from the edges, where a disc lies on the most lines."""

BLOCKS = Text("It blocks a four.", "Blokuje czwórkę.")


def choose(state: State, mind: Mind) -> int:
    """A column, from 0."""
    mind.set_floor(0, 500, 2000)
    mine, theirs = state.discs[state.turn], state.discs[1 - state.turn]
    discs = {column: state.landing(column) for column in mind.chance.shuffled(range(COLUMNS)) if state.landing(column)}
    wins, dangers = threats(mine, state.taken), threats(theirs, state.taken)
    for urgent in (wins, dangers):
        if columns := [column for column, disc in discs.items() if disc & urgent]:
            return mind.because(BLOCKS, columns[0]) if urgent != wins else columns[0]
    if mind.chance.uniform() < mind.by_level(0.35, 0.0, 0.0):
        return next(iter(discs))
    search = _Search(mind)

    def value(column: int, depth: int, alpha: int) -> int:
        disc = discs[column]
        if disc << 1 & dangers:
            return -WIN
        search.may_stop = depth > 0
        made = threats(mine | disc, state.taken | disc)
        return -search.value(theirs, mine | disc, dangers, made, depth, -2 * WIN, -alpha)

    return best_move(list(discs), value, mind.by_level(1, 4, COLUMNS * ROWS - state.taken.bit_count()), mind)


class _Search:
    def __init__(self, mind: Mind) -> None:
        self.may_stop = False
        self._tired = mind.tired
        self._table: dict[int, tuple[int, int, int, int]] = {}
        """By position: the depth searched, a lower and an upper bound on its value, and its best disc."""

    def value(self, mine: int, theirs: int, wins: int, dangers: int, depth: int, alpha: int, beta: int) -> int:
        """For the side to move, which cannot win at once. `wins` are its threats, and `dangers` the other side's."""
        taken = mine | theirs
        if taken == FRAME:
            return 0
        playable = (taken + BOTTOM) & FRAME
        if forced := playable & dangers:
            playable = 0 if forced & (forced - 1) else forced
        playable &= ~(dangers >> 1)
        if not playable:
            return taken.bit_count() - WIN
        if playable & (playable - 1):
            if depth <= 0:
                return _evaluate(mine, theirs, wins, dangers)
        else:
            depth += 1  # The only move that does not lose costs nothing to follow.
        if self._tired() and self.may_stop:
            raise OutOfTime

        key = taken + mine
        searched, least, most, favourite = self._table.get(key, (-1, 0, 0, 0))
        if searched >= depth and (least >= beta or most <= alpha or least == most):
            return least if least >= beta else most
        discs = [favourite] if favourite else []
        discs += [disc for column in _MIDDLE_FIRST if (disc := playable & column) and disc != favourite]
        best, first_alpha = -2 * WIN, alpha
        for disc in discs:
            made = threats(mine | disc, taken | disc)
            found = -self.value(theirs, mine | disc, dangers & ~disc, made, depth - 1, -beta, -alpha)
            if found > best:
                best = found
                if found > alpha:
                    alpha, favourite = found, disc
                    if alpha >= beta:
                        break
        self._table[key] = (
            depth,
            best if best > first_alpha else -2 * WIN,
            best if best < beta else 2 * WIN,
            favourite,
        )
        return best


def _evaluate(mine: int, theirs: int, wins: int, dangers: int) -> int:
    seat = (mine | theirs).bit_count() % 2
    return _side(mine, wins, dangers, seat) - _side(theirs, dangers, wins, 1 - seat)


def _side(discs: int, own: int, other: int, seat: int) -> int:
    # A threat above one of the other side's is seldom reached.
    live = own & ~(other << 1) & ~((other & _OWN_ROWS[1 - seat]) << 3 & FRAME & ~(BOTTOM * 0b111))
    return (
        10 * live.bit_count()
        + (24 if live & _OWN_ROWS[seat] else 0)
        + 30 * (live & live << 1).bit_count()
        + 3 * (discs & _MIDDLE).bit_count()
        + 2 * (discs & _INNER).bit_count()
        + 3 * (discs & _HEART).bit_count()
        + (discs & _INNER & _OWN_ROWS[seat]).bit_count()
    )

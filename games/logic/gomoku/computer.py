"""The computer at gomoku: alpha-beta over the likeliest points, with forced moves followed to their end."""

import math

from games.computer.deepening import WIN, OutOfTime, best_move
from games.engine import Mind, Text
from games.logic.gomoku.board import BLACK, EMPTY, NAMES, POINTS, SIZE, STONES, WHITE, State
from games.logic.gomoku.threats import Threats

_FIRST_WIDTH, _WIDTH = 14, 7
"""How many points are tried for the move itself, and for each later one."""
_FOURS_PAST_THE_HORIZON = 3
_LONGEST_RUN_OF_FOURS = 4
_NEAR_THE_MIDDLE = [point for point in range(len(NAMES)) if all(4 <= at <= 10 for at in divmod(point, SIZE))]

MIDDLE = Text("The middle has most room for lines.", "Na środku jest najwięcej miejsca na linie.")
KEEP_IT_EVEN = Text(
    "Your rival will choose a colour, so keep the position even.",
    "Kolor wybierze rywal, więc pozycja powinna być równa.",
)
BLOCKS = Text(
    "It answers a threat of a four that could not be stopped.",
    "Odpowiada na groźbę czwórki, której nie dałoby się zatrzymać.",
)
BLOCKS_FIVE = Text("It blocks a five.", "Blokuje piątkę.")


def choose(state: State, mind: Mind) -> int:
    """Wins in one or two moves, and blocks of the same, are found before any search, so no budget can miss them."""
    mind.set_floor(0, 100, 300)
    board, colour = Threats(state.cells), state.colour
    if urgent := board.wins(colour) or board.wins(1 - colour):
        return min(urgent) if board.wins(colour) else mind.because(BLOCKS_FIVE, min(urgent))
    fours = board.fours(colour)
    if (winning := _double_fours(fours)) and mind.level != "easy":
        mind.value = math.inf
        return winning[0]
    gains = board.gains(colour)
    if not gains:
        return mind.because(MIDDLE, POINTS["h8"]) if not state.stones else state.cells.index(EMPTY)
    likeliest = sorted(mind.chance.shuffled(gains), key=lambda point: -gains[point])
    if mind.level == "easy":
        return mind.chance.pick(likeliest[:3])
    blocks = _blocks(board.fours(1 - colour))
    if blocks and (finisher := _win_by_fours(board, colour, _LONGEST_RUN_OF_FOURS)) is not None:
        mind.value = math.inf
        return finisher
    sound = [point for point in likeliest if point in blocks] if blocks else likeliest[:_FIRST_WIDTH]
    # The search is narrow, so a win that it sees is too unsure to put off a block for.
    others = [] if blocks else [point for point in fours if point not in sound]
    search = _Search(board, mind)

    def value(point: int, depth: int, alpha: int) -> int:
        search.may_stop = depth > 0
        found = search.after(point, colour, depth, alpha, 2 * WIN, 0)
        # Other fours are played only to win. They would merely put off a block, or use up a threat for nothing.
        return found if point in sound or found > WIN // 2 else -2 * WIN

    best = best_move([*sound, *others], value, mind.by_level(1, 2, 12), mind)
    return mind.because(BLOCKS, best) if blocks and best in blocks else best


def better_colour(state: State) -> int:
    """For the swap2 opening, where White moves next."""
    return WHITE if _evaluate(Threats(state.cells), WHITE) >= 0 else BLACK


def even_opening(state: State, mind: Mind) -> int:
    """A stone for the swap2 opening. The rival will choose a colour, so a black one evens out the position."""
    board = Threats(state.cells)
    free = mind.chance.shuffled(point for point in _NEAR_THE_MIDDLE if state.cells[point] == EMPTY)

    def imbalance(point: int) -> int:
        board.put(point, STONES[BLACK])
        value = _evaluate(board, WHITE)
        board.put(point, EMPTY)
        return abs(value)

    mind.reason = KEEP_IT_EVEN
    return min(free, key=imbalance) if state.colour == BLACK else free[0]


def _double_fours(fours: dict[int, set[int]]) -> list[int]:
    """The points that win in two: an open four, or two fours at once."""
    return [point for point, winning in fours.items() if len(winning) > 1]


def _win_by_fours(board: Threats, colour: int, most: int) -> int | None:
    """The first of at most this many fours, each forcing its reply, of which the last cannot be blocked."""
    fours = board.fours(colour)
    if winning := _double_fours(fours):
        return winning[0]
    for point, (reply,) in fours.items() if most > 1 else ():
        board.put(point, STONES[colour])
        board.put(reply, STONES[1 - colour])
        wins = not board.wins(1 - colour) and _win_by_fours(board, colour, most - 1) is not None
        board.put(point, EMPTY)
        board.put(reply, EMPTY)
        if wins:
            return point
    return None


def _blocks(fours: dict[int, set[int]]) -> set[int] | None:
    """The points that stop every win in two by the owner of these fours, or None if it has no such win."""
    stops = [{point, *(fours[point] if len(fours[point]) == 2 else ())} for point in _double_fours(fours)]
    return set.intersection(*stops) if stops else None


def _evaluate(board: Threats, colour: int) -> int:
    """For the colour to move, whose lines count for more because it extends them first."""
    return 3 * board.worth(colour) - 2 * board.worth(1 - colour)


class _Search:
    def __init__(self, board: Threats, mind: Mind) -> None:
        self.may_stop = False
        self._board, self._tired = board, mind.tired

    def after(self, point: int, colour: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        """The value of a stone for its owner."""
        self._board.put(point, STONES[colour])
        value = -self._value(1 - colour, depth, -beta, -alpha, ply + 1)
        self._board.put(point, EMPTY)
        return value

    def _value(self, colour: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        """For the colour to move, which has no five to make, since every four is blocked at once."""
        board = self._board
        if self._tired() and self.may_stop:
            raise OutOfTime
        if forced := board.wins(1 - colour):
            return ply + 1 - WIN if len(forced) > 1 else self.after(min(forced), colour, depth, alpha, beta, ply)
        fours = board.fours(colour)
        if _double_fours(fours):
            return WIN - ply - 2
        blocks, best = _blocks(board.fours(1 - colour)), ply + 3 - WIN
        if blocks is not None and depth > -_FOURS_PAST_THE_HORIZON - 1:
            points = [*sorted(blocks), *(point for point in fours if point not in blocks and depth >= 0)]
        elif depth > 0 and (gains := board.gains(colour)):
            points = [point for point, _ in gains.most_common(_WIDTH)]
        else:
            best = _evaluate(board, colour)
            # Past the horizon, a four counts only if it leads to a win.
            for point in fours if best < beta and depth > -_FOURS_PAST_THE_HORIZON else ():
                if (found := self.after(point, colour, depth - 1, WIN // 2, WIN // 2 + 1, ply)) > WIN // 2:
                    return found
            return best
        for point in points:
            best = max(best, self.after(point, colour, depth - 1, max(alpha, best), beta, ply))
            if best >= beta:
                break
        return best

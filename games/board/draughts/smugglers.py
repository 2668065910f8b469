"""Smugglers: a race across the draughts board, in which a jump takes nothing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from operator import getitem

from games.board.draughts import screens
from games.board.draughts.board import (
    BLACK,
    EMPTY,
    HOMES,
    MEN,
    NAMES,
    RAYS,
    SIDES,
    SIZE,
    START,
    WHITE,
    advance,
    arranged,
    placed,
)
from games.board.draughts.moves import Move, Moves
from games.board.draughts.notation import ChequeredGame, typed_squares, wrong_squares
from games.computer.alphabeta import alphabeta
from games.engine import Code, Mind, Outcome, Position, Screen, Seat, Step, Text
from games.engine.scene import Colour, Disc
from games.kit.repetition import History
from games.kit.travel import MOVES, NO_MOVE, moves_of_piece

MOVES_TO_LEAVE_HOME = 40

ACROSS = Text("{who} has every piece across.", "{who} ma wszystkie pionki po drugiej stronie.")
STAYED_HOME = Text(
    "Pieces still at home after 40 moves: White {white}, Black {black}.",
    "Pionki, które po 40 ruchach zostały w domu: białe {white}, czarne {black}.",
)
FILLS = Text(
    "{who} fills every free square on the other side.", "{who} zajmuje wszystkie wolne pola po drugiej stronie."
)
STALLED = Text(
    "Play has stalled, with pieces kept at home that could move on: White {white}, Black {black}.",
    "Gra utknęła, a w domu stoją pionki, które mogły iść dalej: białe {white}, czarne {black}.",
)
NO_WAY_BACK = Text("After 40 moves no piece may go back home.", "Po 40 ruchach nie wolno już wracać do domu.")
AIM = Text("Bring all your pieces across.", "Przerzuć pionki na drugą stronę.")
LEAVE_HOME = Text(
    "You have {n:# move|# moves} left to empty your three home rows, or you lose.",
    "Masz jeszcze {n:# ruch|# ruchy|# ruchów}, by opuścić swoje trzy rzędy. Inaczej przegrasz.",
)
ARRIVED = Text("{n} of {all} across", "u celu: {n} z {all}")

_GOAL_DOTS = tuple(
    Disc(screens.GRID.place(NAMES[square]), 9, colour)
    for home, colour in zip(HOMES, (Colour.INK, Colour.WHITE), strict=True)
    for square in home
)
# Stragglers are the most urgent: they lose the game at home, and are left with nothing to jump.
_LAG_BY_ROW = (150, 125, 103, 64, 49, 36, 25, 16)
_LAG = tuple(
    {EMPTY: 0, MEN[WHITE]: -_LAG_BY_ROW[advance(at, WHITE)], MEN[BLACK]: _LAG_BY_ROW[advance(at, BLACK)]}
    for at in range(len(NAMES))
)
_ENOUGH_CHOICE = 5
# A draw counts as a setback, or whoever is a step behind when the two sides jam would repeat moves until it came.
_WILL_TO_WIN = 25


@dataclass(frozen=True, slots=True)
class State:
    cells: str
    turn: int
    history: History
    nearest: tuple[int, int]
    """The lowest distance to its goal that each side has reached."""
    played: int = 0
    last: tuple[Move, ...] = ()

    @property
    def homes_closed(self) -> bool:
        return self.played >= 2 * MOVES_TO_LEAVE_HOME


class Smugglers(ChequeredGame[State]):
    edition = 2
    """In edition 1 a piece at home after move 40 lost at once. One is so easily shut in that no race was finished."""

    def setup(self, step: Step) -> State:
        return _opening(START)

    def arrange(self, position: Position, step: Step) -> State:
        cells = arranged(position, kings=False)
        if not all(1 <= cells.count(man) <= len(HOMES[WHITE]) for man in MEN):
            raise ValueError(f"{' and '.join(SIDES)} have 1 to 12 pieces each")
        return _opening(cells)

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turn,)

    def _legal(self, state: State, seat: int) -> Moves:
        legal = _steps_and_jumps(state.cells, seat)
        if not state.homes_closed:
            return legal
        home, may_move_within = HOMES[seat], self.edition > 1
        return {
            name: move
            for name, move in legal.items()
            if move.path[-1] not in home or (may_move_within and move.path[0] in home)
        }

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return list(self._legal(state, seat))

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        step.tell(MOVES(who=Seat(seat), move=Code(move)))
        made = self._legal(state, seat)[move]
        cells = placed(placed(state.cells, made.path[0], EMPTY), made.path[-1], MEN[seat])
        white, black = state.nearest
        distance = _distance(cells, seat)
        nearest = (min(white, distance), black) if seat == WHITE else (white, min(black, distance))
        history = state.history.then(f"{cells}{1 - seat}", progress=nearest != state.nearest)
        return State(cells, 1 - seat, history, nearest, state.played + 1, (made,))

    def outcome(self, state: State) -> Outcome | None:
        cells, mover = state.cells, 1 - state.turn
        if _standing_in(cells, mover, HOMES[state.turn]) == cells.count(MEN[mover]):
            return Outcome.won(mover, 2, ACROSS(who=Seat(mover)))
        if state.homes_closed and (outcome := self._with_stragglers(state)):
            return outcome
        if not _can_step(state) and not self.moves(state, state.turn):
            return Outcome.lost(state.turn, 2, NO_MOVE(who=Seat(state.turn)))
        return state.history.draw()

    def _with_stragglers(self, state: State) -> Outcome | None:
        """How pieces that are still at home after move 40 end the game, if they do."""
        late = [_standing_in(state.cells, side, HOMES[side]) for side in (WHITE, BLACK)]
        if not any(late):
            return None
        if self.edition == 1:
            return Outcome.ranked([-n for n in late], STAYED_HOME(white=late[WHITE], black=late[BLACK]))
        for side in (1 - state.turn, state.turn):
            across = _standing_in(state.cells, side, HOMES[1 - side])
            if across and across + late[1 - side] == len(HOMES[side]):
                return Outcome.won(side, 2, FILLS(who=Seat(side)))
        if state.history.draw() and any(idle := [_free_to_leave(state.cells, side) for side in (WHITE, BLACK)]):
            return Outcome.ranked([-n for n in idle], STALLED(white=idle[WHITE], black=idle[BLACK]))
        return None

    def pieces(self, state: State) -> Counter[str]:
        return Counter(state.cells)

    def parse(self, state: State, seat: int, typed: str) -> str:
        # Only the shortest way to each square is listed, but any true chain of jumps names the same move.
        names = typed_squares(self.read(typed))
        if len(names) > 2 and not wrong_squares(state.cells, seat, names):
            path = [NAMES.index(name) for name in names]
            cells = placed(state.cells, path[0], EMPTY)
            if all(end in _landings(cells, start) for start, end in pairwise(path)):
                typed = names[0] + names[-1]
        return super().parse(state, seat, typed)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if not (names := typed_squares(words)):
            return None
        home = [NAMES[square] for square in HOMES[seat]]
        if view.homes_closed and names[-1] in home and not (self.edition > 1 and names[0] in home):
            return NO_WAY_BACK
        return wrong_squares(view.cells, seat, names) or moves_of_piece(names[0], self.moves(view, seat))

    def board(self, view: State, draft: str) -> Screen:
        cells = view.cells
        notes = [
            ARRIVED(n=_standing_in(cells, side, HOMES[1 - side]), all=cells.count(MEN[side])) for side in (WHITE, BLACK)
        ]
        if self.outcome(view):
            return screens.board(cells, view.last, (), "", notes=notes, under=_GOAL_DOTS)
        left = MOVES_TO_LEAVE_HOME - view.played // 2
        warned = self.edition == 1 and _standing_in(cells, view.turn, HOMES[view.turn])
        status = [AIM, LEAVE_HOME(n=left)] if warned else [AIM]
        moves = self.moves(view, view.turn)
        return screens.board(cells, view.last, moves, draft, status=status, notes=notes, under=_GOAL_DOTS)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return alphabeta(
            self, view, seat, mind, _evaluate, candidates=self._onward, key=lambda state: (state.cells, state.played)
        )

    def _onward(self, state: State, seat: int) -> Sequence[str]:
        """The moves that gain most ground, and retreats too when the way ahead is jammed."""
        legal = self._legal(state, seat)
        gains = {name: advance(move.path[-1], seat) - advance(move.path[0], seat) for name, move in legal.items()}
        best_first = sorted(gains, key=gains.__getitem__, reverse=True)
        onward = [name for name in best_first if gains[name] > 0]
        return onward if len(onward) >= _ENOUGH_CHOICE else best_first


def _opening(cells: str) -> State:
    return State(cells, WHITE, History().then(f"{cells}{WHITE}"), (_distance(cells, WHITE), _distance(cells, BLACK)))


@lru_cache(maxsize=256)
def _steps_and_jumps(cells: str, side: int) -> Moves:
    """Steps, and the shortest chain of jumps to each square that can be reached."""
    paths: list[tuple[int, ...]] = []
    for start, cell in enumerate(cells):
        if cell == MEN[side]:
            paths += [(start, ray[0]) for ray in RAYS[start] if cells[ray[0]] == EMPTY]
            chains: list[tuple[int, ...]] = [(start,)]
            reached = {start}
            for chain in chains:
                for end in _landings(cells, chain[-1]):
                    if end not in reached:
                        reached.add(end)
                        chains.append((*chain, end))
            paths += chains[1:]
    return dict(map(_named, paths))


@lru_cache(maxsize=1024)
def _named(path: tuple[int, ...]) -> tuple[str, Move]:
    move = Move(path)
    return str(move), move


def _landings(cells: str, start: int) -> list[int]:
    return [ray[1] for ray in RAYS[start] if len(ray) > 1 and cells[ray[0]] != EMPTY and cells[ray[1]] == EMPTY]


def _can_step(state: State) -> bool:
    """Nearly always true, and much quicker to find out than all the moves."""
    closed = HOMES[state.turn] if state.homes_closed else ()
    own = (rays for rays, cell in zip(RAYS, state.cells, strict=True) if cell == MEN[state.turn])
    return any(state.cells[ray[0]] == EMPTY and ray[0] not in closed for rays in own for ray in rays)


def _free_to_leave(cells: str, side: int) -> int:
    """How many pieces at home could move forwards."""
    paths = (move.path for move in _steps_and_jumps(cells, side).values())
    return len(
        {path[0] for path in paths if path[0] in HOMES[side] and advance(path[-1], side) > advance(path[0], side)}
    )


def _standing_in(cells: str, side: int, squares: range) -> int:
    return cells.count(MEN[side], squares.start, squares.stop)


def _distance(cells: str, side: int) -> int:
    return sum(SIZE - 1 - advance(square, side) for square, cell in enumerate(cells) if cell == MEN[side])


def _evaluate(state: State, seat: int) -> float:
    lead: int = sum(map(getitem, _LAG, state.cells))
    return _WILL_TO_WIN + (lead if seat == WHITE else -lead)

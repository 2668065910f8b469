"""Kercheck: two pieces stand by an enemy, and one of them captures it by stepping away."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from games.board.draughts import screens
from games.board.draughts.board import BLACK, EMPTY, MEN, SIZE, WHITE, arranged, placed
from games.board.draughts.notation import ChequeredGame, squares_in, typed_squares
from games.board.draughts.state import PASS
from games.computer.alphabeta import alphabeta
from games.engine import Button, Buttons, Code, Control, Mind, Outcome, Pick, Position, Screen, Seat, Step, Text, Tone
from games.engine.scene import Colour, Shape
from games.kit import travel
from games.kit.choosing import BACK, WHERE_TO, WHICH_PIECE, movable, ring, target
from games.kit.grid import square_name
from games.kit.travel import NOT_YOURS, OCCUPIED, moves_of_piece

LEGS = 2
_PLACES = tuple((file, rank) for rank in range(SIZE) for file in range(SIZE))
NAMES = tuple(square_name(*place) for place in _PLACES)
START = "".join(MEN[(file + rank) % 2] if 2 <= file <= 5 and 2 <= rank <= 5 else EMPTY for file, rank in _PLACES)
AROUND = tuple(
    tuple(square for square, (x, y) in enumerate(_PLACES) if max(abs(x - file), abs(y - rank)) == 1)
    for file, rank in _PLACES
)

TAKES = Text(
    "{who} steps from {start} to {end} and takes {victim}",
    "{who} odchodzi z {start} na {end} i bije pionek na {victim}",
)
SECOND_LEG = Text(
    "The first leg ends {white}:{black}. The pieces are set up again, and {who} starts",
    "Pierwsza partia kończy się wynikiem {white}:{black}. Pionki wracają na miejsca i zaczyna {who}",
)
RESULT = Text("Captures over both legs: {white}:{black}.", "Zbite pionki w obu partiach: {white}:{black}.")
STATUS = Text(
    "Leg {leg} of 2. Where two of your pieces touch an enemy, step one away to take it.",
    "Partia {leg} z 2. Gdy dwa twoje pionki sąsiadują z obcym, odsuń jeden z nich, by go zbić.",
)
CAPTURE_COUNT = Text("{n:# capture|# captures}", "{n:# bicie|# bicia|# bić}")
ONE_STEP = Text("A piece steps one square, in any direction.", "Pionek idzie o jedno pole w dowolną stronę.")
NO_CAPTURE = Text(
    "Every move must capture: step out of touch with an enemy that another of your pieces touches too.",
    "Każdy ruch musi bić: odsuń się od pionka rywala, z którym sąsiaduje też inny twój pionek.",
)
NO_PASSING = Text("You may pass only when you cannot capture.", "Pasować wolno tylko wtedy, gdy nie masz bicia.")


@dataclass(frozen=True, slots=True)
class State:
    cells: str = START
    turn: int = WHITE
    leg: int = 1
    passed: bool = False
    captures: tuple[int, int] = (0, 0)
    off_board: int = 0
    last: str = ""
    over: bool = False


class Kercheck(ChequeredGame[State]):
    """A move names the piece, its step and its victim: "c3-b2xd3"."""

    decisive_lead = 2.5

    def setup(self, step: Step) -> State:
        return State()

    def arrange(self, position: Position, step: Step) -> State:
        cells = arranged(position, NAMES, kings=False)
        if not all(1 <= cells.count(man) <= START.count(man) for man in MEN):
            raise ValueError("each side has 1 to 8 pieces")
        return State(cells, off_board=cells.count(EMPTY) - START.count(EMPTY))

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turn,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return list(_captures(state.cells, seat)) or [PASS]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == PASS:
            step.tell(travel.PASSES(who=Seat(seat)))
            return _end_leg(state, step) if state.passed else replace(state, turn=1 - seat, passed=True)
        step.tell(TAKES(who=Seat(seat), start=Code(move[:2]), end=Code(move[3:5]), victim=Code(move[-2:])))
        start, end, victim = _captures(state.cells, seat)[move]
        cells = placed(placed(placed(state.cells, start, EMPTY), victim, EMPTY), end, MEN[seat])
        white, black = state.captures
        captures = (white + 1, black) if seat == WHITE else (white, black + 1)
        state = State(cells, 1 - seat, state.leg, False, captures, state.off_board + 1, move)
        return state if MEN[1 - seat] in cells else _end_leg(state, step)

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        return Outcome.ranked(state.captures, RESULT(white=state.captures[WHITE], black=state.captures[BLACK]))

    def scores(self, state: State) -> Sequence[float]:
        return state.captures

    def pieces(self, state: State) -> Counter[str]:
        return Counter(piece=len(NAMES) - state.cells.count(EMPTY) + state.off_board)

    def spellings(self, move: str) -> Iterable[str]:
        return () if move == PASS else (move[:5], move[:2] + move[-2:])

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if words == (PASS,):
            return NO_PASSING
        if not (names := typed_squares(words)):
            return None
        start, *rest = map(NAMES.index, names)
        if view.cells[start] != MEN[seat]:
            return NOT_YOURS(field=Code(names[0]))
        if not rest:
            return moves_of_piece(names[0], self.moves(view, seat))
        if view.cells[rest[0]] == MEN[seat]:
            return OCCUPIED(field=Code(names[1]))
        return NO_CAPTURE if rest[0] in AROUND[start] else ONE_STEP

    def board(self, view: State, draft: str) -> Screen:
        controls, marks = ((), []) if view.over else _choices(self.moves(view, view.turn), draft)
        names = squares_in(view.last)
        scene = screens.scene(screens.standing(view.cells, NAMES), [names[:2]] if names else [], names[2:], over=marks)
        status = () if view.over else (STATUS(leg=view.leg),)
        return Screen(scene, status, controls, tuple(CAPTURE_COUNT(n=n) for n in view.captures))

    def think(self, view: State, seat: int, mind: Mind) -> str:
        def evaluate(state: State, seat: int) -> float:
            lead = state.captures[seat] - state.captures[1 - seat]
            if state.leg != view.leg:
                return lead
            return lead + 0.4 * (_victims(state.cells, seat) - _victims(state.cells, 1 - seat))

        def candidates(state: State, seat: int) -> Sequence[str]:
            # Nothing played in this leg changes the next, so one line through it is enough.
            return self.moves(state, seat)[: None if state.leg == view.leg else 1]

        def key(state: State) -> tuple[object, ...]:
            return state.cells, state.turn, state.passed, state.captures

        return alphabeta(self, view, seat, mind, evaluate, candidates=candidates, key=key)


def _end_leg(state: State, step: Step) -> State:
    if state.leg == LEGS:
        return replace(state, over=True)
    step.tell(SECOND_LEG(white=state.captures[WHITE], black=state.captures[BLACK], who=Seat(BLACK)))
    return State(turn=BLACK, leg=state.leg + 1, captures=state.captures)


@lru_cache(maxsize=256)
def _captures(cells: str, side: int) -> Mapping[str, tuple[int, int, int]]:
    found = {}
    for victim, cell in enumerate(cells):
        if cell == MEN[1 - side] and len(guards := [at for at in AROUND[victim] if cells[at] == MEN[side]]) > 1:
            for start in guards:
                for end in AROUND[start]:
                    if cells[end] == EMPTY and end not in AROUND[victim]:
                        found[f"{NAMES[start]}-{NAMES[end]}x{NAMES[victim]}"] = start, end, victim
    return found


def _victims(cells: str, side: int) -> int:
    return len({victim for _, _, victim in _captures(cells, side).values()})


def _choices(moves: Sequence[str], draft: str) -> tuple[tuple[Control, ...], list[Shape]]:
    """The controls for a piece and then its step and victim, with the marks that go with them."""
    if PASS in moves:
        return (travel.PASS,), []
    place, radius = screens.GRID.place, screens.RADIUS
    starts = sorted({move[:2] for move in moves})
    if draft not in starts:
        pieces = Pick(WHICH_PIECE, tuple(Button(start, draft=start) for start in starts))
        return (pieces,), [shape for start in starts for shape in movable(place(start), radius, start)]
    own = sorted(move for move in moves if move.startswith(draft))
    marks: list[Shape] = [ring(place(draft), radius)]
    marks += [ring(place(victim), radius, Colour.RED) for victim in sorted({move[-2:] for move in own})]
    marks += [shape for end in sorted({move[3:5] for move in own}) for shape in target(place(end), radius, end)]
    buttons = tuple(Button(f"→ {move[3:5]} ✕ {move[-2:]}", move, tone=Tone.MAIN) for move in own)
    return (Pick(WHERE_TO, buttons), Buttons((BACK,))), marks

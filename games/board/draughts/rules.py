"""Draughts as the book has it: men capture both ways, kings fly, and only a king must take the most."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import ClassVar

from games.board.draughts import screens, texts
from games.board.draughts.board import EMPTY, FAR_ROWS, KINGS, MEN, NAMES, START, WHITE, arranged, count, placed
from games.board.draughts.evaluation import material
from games.board.draughts.moves import Move, Moves, Rules, legal_moves
from games.board.draughts.notation import ChequeredGame, typed_squares, written_as_capture
from games.board.draughts.refusals import refusal
from games.board.draughts.state import PASS, State
from games.computer.alphabeta import alphabeta
from games.engine import AmbiguousMove, Code, LegsOptions, Mind, Options, Outcome, Position, Screen, Seat, Step, Text
from games.kit.repetition import History
from games.kit.travel import MOVES, NO_MOVE


class Draughts(ChequeredGame[State]):
    """An option changes the rule of the same name."""

    good_events: ClassVar[tuple[Text, ...]] = (texts.CAPTURES, texts.CROWNED)
    decisive_lead = 100.0
    rules = Rules()
    edition = 2
    binding: ClassVar[str] = ""
    """The move that a tap on a piece makes, where that cannot be taken back."""
    moves_at_one_tap: ClassVar[int] = 0
    """With no more moves than this, each has a button of its own."""

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.rules = _changed(self.rules, options)

    def setup(self, step: Step) -> State:
        return _opening(START)

    def arrange(self, position: Position, step: Step) -> State:
        cells = arranged(position)
        if any(cells[square] == man for man, row in zip(MEN, FAR_ROWS, strict=True) for square in row):
            raise ValueError("a man on the far row would be a king")
        if not cells.strip(EMPTY):
            raise ValueError("the board is empty")
        return _opening(cells)

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turn,)

    def legal(self, state: State) -> Moves:
        return legal_moves(state.cells, state.turn, self.rules)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return list(self.legal(state))

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == PASS:
            step.tell(texts.PASSES(who=Seat(seat)))
            history = state.history.then(f"{state.cells}{1 - seat}")
            return replace(state, turn=1 - seat, again=False, history=history, played=state.played + 1)
        legal = self.legal(state)
        made = legal[move]
        step.tell(_told(seat, move, len(made.taken)))
        if self.rules.huffing and not made.taken:
            made = _huffed(made, legal, seat, step)
        start, end = made.path[0], made.path[-1]
        piece = state.cells[start]
        cells = placed(placed(state.cells, start, EMPTY), end, piece)
        for square in made.taken:
            cells = placed(cells, square, EMPTY)
        crowned = end in FAR_ROWS[seat] and cells[end] == MEN[seat]
        if crowned:
            cells = placed(cells, end, self.crown(seat, NAMES[end], step))
        again = not state.again and self.moves_again(cells, seat, crowned)
        turn = seat if again else 1 - seat
        history = state.history
        progress = piece in MEN or bool(made.taken)
        if not again:
            history = history.then(f"{cells}{turn}", progress)
        elif progress:
            # The history holds one position a turn, so this turn's is added when the turn ends.
            history = History((f"{cells}{turn}+",) if self.edition == 1 else ())
        last = (*state.last, made) if state.again else (made,)
        return State(cells, turn, history, again, last, state.played + 1, state.captured + len(made.taken))

    def crown(self, seat: int, square: str, step: Step) -> str:
        """What a man turns into on the far row."""
        step.tell(texts.CROWNED(who=Seat(seat), square=Code(square)))
        return KINGS[seat]

    def moves_again(self, cells: str, seat: int, crowned: bool) -> bool:
        """Whether the first move of a turn is followed by a second."""
        return False

    def outcome(self, state: State) -> Outcome | None:
        if not count(state.cells, 1 - state.turn):
            return self.stranded(1 - state.turn, texts.ALL_TAKEN)
        if not self.legal(state) and not state.again:
            return self.stranded(state.turn, NO_MOVE if count(state.cells, state.turn) else texts.ALL_TAKEN)
        return state.history.draw()

    def stranded(self, seat: int, why: Text) -> Outcome:
        """The result when a side has no piece or no move."""
        return Outcome.lost(seat, 2, why(who=Seat(seat)))

    def pieces(self, state: State) -> Counter[str]:
        return Counter(piece=len(state.cells) - state.cells.count(EMPTY) + state.captured)

    def parse(self, state: State, seat: int, typed: str) -> str:
        try:
            found: Sequence[str] = (super().parse(state, seat, typed),)
        except AmbiguousMove as doubt:
            found = doubt.candidates
        if "-" in (quiet := found[0]) and written_as_capture(typed):
            # A piece may reach one square both by a step and by a round of captures.
            found = [move for move in self.captures(state) if f"{move[:2]}-{move[-2:]}" == quiet] or found
        # Ways that take the same pieces and end on the same square differ in nothing that matters.
        if len(found) > 1 and len({frozenset(self.legal(state)[move].taken) for move in found}) > 1:
            raise AmbiguousMove(found)
        return found[0]

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        names = typed_squares(words)
        return refusal(view.cells, seat, self.rules, self.legal(view), names) if names else None

    def board(self, view: State, draft: str) -> Screen:
        if self.outcome(view):
            return screens.board(view.cells, view.last, (), "")
        status = [*self.status(view), *([texts.MUST_CAPTURE] if self.must_capture(view) else [])]
        moves = self.moves(view, view.turn)
        one_tap = len(moves) <= self.moves_at_one_tap
        return screens.board(view.cells, view.last, moves, draft, status=status, binding=self.binding, one_tap=one_tap)

    def status(self, view: State) -> Sequence[Text]:
        return ()

    def captures(self, state: State) -> Sequence[str]:
        return [name for name, move in self.legal(state).items() if move.taken]

    def must_capture(self, state: State) -> bool:
        return self.rules.must_capture and not self.rules.huffing and bool(self.captures(state))

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return alphabeta(
            self, view, seat, mind, self.evaluate, unsettled=self.must_capture, captures=self.captures, key=self.key
        )

    def key(self, state: State) -> Hashable:
        return state.cells, state.turn, state.again

    def evaluate(self, state: State, seat: int) -> float:
        return material(state.cells, seat, self.rules.flying_kings)


def _opening(cells: str) -> State:
    return State(cells, WHITE, History().then(f"{cells}{WHITE}"))


@lru_cache(maxsize=512)
def _told(seat: int, move: str, taken: int) -> Text:
    if taken:
        return texts.CAPTURES(who=Seat(seat), move=Code(move), n=taken)
    return MOVES(who=Seat(seat), move=Code(move))


def _huffed(made: Move, legal: Moves, seat: int, step: Step) -> Move:
    """The quiet move, now costing the piece that could have captured: the mover itself, or else the greediest."""
    start, end = made.path
    missed = [move for move in legal.values() if move.taken]
    if not missed:
        return made
    culprit = max(missed, key=lambda move: (move.path[0] == start, len(move.taken))).path[0]
    lost = end if culprit == start else culprit
    step.tell(texts.HUFFED(who=Seat(seat), square=Code(NAMES[lost])))
    return Move(made.path, (lost,))


@cache
def _changed(rules: Rules, options: Options) -> Rules:
    """Rules are known by their identity, so tables with the same options share one object."""
    return replace(rules, **options.model_dump(exclude=set(LegsOptions.model_fields)))

"""Surakarta, which the rulebook calls Solo."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from games.board.surakarta import screens
from games.board.surakarta.board import CIRCUITS, EMPTY, INDEX, NAMES, NEIGHBOURS, SIGNS, State, captures
from games.computer.alphabeta import alphabeta
from games.engine import Code, Mind, Offer, Options, Outcome, Position, Screen, Seat, Step, Text
from games.kit.repetition import History
from games.kit.travel import MOVES, NOT_YOURS, OCCUPIED, PASSES, WHITE_AND_BLACK, TravelGame, moves_of_piece
from games.kit.turns import put

CAPTURES = Text("{who} goes round the loop and captures: {move}", "{who} przejeżdża pętlę i bije: {move}")
ALL_TAKEN = Text("The last piece is taken.", "Ostatni pionek został zbity.")
NEEDS_LOOP = Text(
    "A capture follows one coloured circuit over free points and must pass a loop.",
    "Bicie prowadzi po wolnych polach jednego kolorowego toru i musi minąć pętlę.",
)
ONE_STEP = Text("Without a capture a piece moves only one point.", "Bez bicia pionek przesuwa się tylko o jedno pole.")
MOST_PIECES = Text("More pieces win a stalled game (our option)", "W impasie wygrywa więcej pionków (nasza opcja)")
STALLED = Text("Play has stalled, and {who} has more pieces.", "Gra utknęła, a więcej pionków ma {who}.")

_PIECE_WORTH = 100
# A corner is safe but useless; a crossing of two lines attacks the most.
_POINT_WORTH = tuple(2 * sum(circuit.count(point) for circuit in CIRCUITS) for point in range(len(NAMES)))


class SurakartaOptions(Options):
    """Capturing is never compulsory, so the weaker side can often keep out of reach until the game is drawn."""

    when_rated: ClassVar[Mapping[str, Any]] = {"most_pieces": True}
    most_pieces: Annotated[bool, Offer(MOST_PIECES)] = False


class Surakarta(TravelGame[State]):
    options: SurakartaOptions
    good_events = (CAPTURES,)
    decisive_lead = 80.0

    def setup(self, step: Step) -> State:
        return _begun(State().cells)

    def arrange(self, position: Position, step: Step) -> State:
        white, black = ({INDEX[name] for name in position[side].split()} for side in ("white", "black"))
        if not white or not black or white & black:
            raise ValueError("each side needs pieces, on points of its own")
        return _begun("".join("w" if p in white else "b" if p in black else EMPTY for p in range(len(NAMES))))

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turn,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        cells = state.cells
        own = [point for point, cell in enumerate(cells) if cell == SIGNS[seat]]
        steps = [f"{NAMES[start]}-{NAMES[end]}" for start in own for end in NEIGHBOURS[start] if cells[end] == EMPTY]
        return _takes(state) + steps or ["pass"]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        rival = 1 - seat
        if move == "pass":
            step.tell(PASSES(who=Seat(seat)))
            return replace(state, turn=rival, history=state.history.then(f"{state.cells}{rival}"))
        start, end, captured = INDEX[move[:2]], INDEX[move[3:]], "x" in move
        step.tell((CAPTURES if captured else MOVES)(who=Seat(seat), move=Code(move)))
        board = list(state.cells)
        board[start], board[end] = EMPTY, SIGNS[seat]
        cells = "".join(board)
        way = captures(state.cells, start)[end] if captured else (start, end)
        taken = put(state.taken, rival, state.taken[rival] + 1) if captured else state.taken
        return State(cells, rival, taken, way, captured, state.history.then(f"{cells}{rival}", captured))

    def outcome(self, state: State) -> Outcome | None:
        if SIGNS[state.turn] not in state.cells:
            return Outcome.lost(state.turn, 2, ALL_TAKEN)
        draw = state.history.draw()
        if draw and self.options.most_pieces:
            white, black = map(state.cells.count, SIGNS)
            if white != black:
                leader = int(black > white)
                return Outcome.won(leader, 2, STALLED(who=Seat(leader)))
        return draw

    def pieces(self, state: State) -> Counter[str]:
        return Counter({sign: state.cells.count(sign) + lost for sign, lost in zip(SIGNS, state.taken, strict=True)})

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if len(words) not in (1, 2) or not all(word in INDEX for word in words):
            return None
        mover, target = view.cells[INDEX[words[0]]], view.cells[INDEX[words[-1]]]
        if mover != SIGNS[seat]:
            return NOT_YOURS(field=Code(words[0]))
        if len(words) == 1:
            return moves_of_piece(words[0], self.moves(view, seat))
        if target == mover:
            return OCCUPIED(field=Code(words[1]))
        return ONE_STEP if target == EMPTY else NEEDS_LOOP

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view, () if self.outcome(view) else self.moves(view, view.turn), draft)

    def marker(self, seat: int) -> str:
        return WHITE_AND_BLACK[seat]

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return alphabeta(
            self, view, seat, mind, _evaluate, captures=_takes, key=lambda state: (state.cells, state.turn)
        )


def _begun(cells: str) -> State:
    return State(cells, history=History().then(f"{cells}0"))


def _takes(state: State) -> list[str]:
    own = (point for point, cell in enumerate(state.cells) if cell == SIGNS[state.turn])
    return [f"{NAMES[start]}x{NAMES[end]}" for start in own for end in captures(state.cells, start)]


def _evaluate(state: State, seat: int) -> float:
    worth = dict.fromkeys((*SIGNS, EMPTY), 0)
    for cell, point_worth in zip(state.cells, _POINT_WORTH, strict=True):
        worth[cell] += _PIECE_WORTH + point_worth
    own, other = worth[SIGNS[seat]], worth[SIGNS[1 - seat]]
    # As a share of what is left, a lead grows with every even exchange.
    return 1000 * (own - other) / (own + other)

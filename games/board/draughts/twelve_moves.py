"""Twelve moves: White has that many in which to feed all twelve men to one black man."""

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from math import inf

from games.board.draughts import screens, texts
from games.board.draughts.board import BLACK, EMPTY, HOMES, KINGS, MEN, NAMES, SQUARES, START, WHITE, count, placed
from games.board.draughts.moves import Move, Moves, legal_moves
from games.board.draughts.proof import Prover
from games.board.draughts.rules import Draughts
from games.board.draughts.state import PASS, State
from games.engine import Button, Code, LegsOptions, Mind, Outcome, Pick, Position, Screen, Seat, Step, Text
from games.kit.choosing import target
from games.kit.repetition import History

ALLOWED_MOVES = 12
BLACK_HOME = sorted(NAMES[square] for square in HOMES[BLACK])

PLACES = Text("{who} puts the black man on {square}", "{who} stawia czarny pionek na {square}")
OUT_OF_MOVES = Text(
    "After twelve moves White still has {n:a piece|# pieces}.",
    "Po dwunastu ruchach białe mają jeszcze {n:jeden pionek|# pionki|# pionków}.",
)
PLACE_YOUR_MAN = Text(
    "Put the black man on a dark square of rows 6-8.", "Postaw czarny pionek na ciemnym polu w rzędach 6-8."
)
MOVES_LEFT = Text(
    "White has {n:# move|# moves} left to lose every piece.",
    "Białe mają jeszcze {n:# ruch|# ruchy|# ruchów}, by stracić wszystkie pionki.",
)
UNTOUCHABLE = Text("The black piece cannot be captured.", "Czarnego pionka nie można zbić.")
NEAREST_A_PROOF = Text(
    "From there it came nearest to a sure way to give up every man.",
    "Po nim był najbliżej pewnego sposobu na oddanie wszystkich pionków.",
)
ANYWHERE = Text(
    "With perfect play White wins from any square, so take your pick.",
    "Przy bezbłędnej grze białe wygrywają z każdego pola, więc wybór jest dowolny.",
)
HARDEST_TO_BEAT = Text("It found that reply the hardest to beat.", "Tę odpowiedź najtrudniej było mu pokonać.")

_WHITE_RULES = replace(Draughts.rules, must_capture=False)


class TwelveMoves(Draughts):
    options: LegsOptions
    decisive_lead = math.inf
    rules = replace(Draughts.rules, longest_man_capture=True)

    def setup(self, step: Step) -> State:
        return State(START.replace(MEN[BLACK], EMPTY), BLACK, History())

    def arrange(self, position: Position, step: Step) -> State:
        state = super().arrange(position, step)
        if count(state.cells, BLACK) != 1:
            raise ValueError("Black has exactly one piece")
        return state

    def legal(self, state: State) -> Moves:
        if state.turn == BLACK:
            return super().legal(state)
        return {name: move for name, move in legal_moves(state.cells, WHITE, _WHITE_RULES).items() if not move.taken}

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return BLACK_HOME if _placing(state) else super().moves(state, seat) or [PASS]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if not _placing(state):
            return super().apply(state, seat, move, step)
        step.tell(PLACES(who=Seat(seat), square=Code(move)))
        square = SQUARES[move]
        return State(placed(state.cells, square, MEN[BLACK]), WHITE, History(), last=(Move((square,)),))

    def outcome(self, state: State) -> Outcome | None:
        if not (left := count(state.cells, WHITE)):
            return Outcome.won(WHITE, 2, texts.ALL_TAKEN(who=Seat(WHITE)))
        return Outcome.won(BLACK, 2, OUT_OF_MOVES(n=left)) if state.played == 2 * ALLOWED_MOVES else None

    def pieces(self, state: State) -> Counter[str]:
        return super().pieces(state) + Counter(piece=_placing(state))

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if _placing(view):
            return PLACE_YOUR_MAN
        jumps = (name for name, move in legal_moves(view.cells, seat, _WHITE_RULES).items() if move.taken)
        if seat == WHITE and words in map(self.read, jumps):
            return UNTOUCHABLE
        return super().why_not(view, seat, words)

    def board(self, view: State, draft: str) -> Screen:
        if not _placing(view):
            return super().board(view, draft)
        marks = (shape for name in BLACK_HOME for shape in target(screens.GRID.place(name), screens.RADIUS, name))
        squares = Pick(PLACE_YOUR_MAN, tuple(Button(name, name) for name in BLACK_HOME))
        return Screen(screens.scene(screens.standing(view.cells), over=marks), (PLACE_YOUR_MAN,), (squares,))

    def status(self, view: State) -> Sequence[Text]:
        return (MOVES_LEFT(n=ALLOWED_MOVES - (view.played + 1) // 2),)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        if mind.level != "hard":
            return super().think(view, seat, mind)

        def replies(state: State) -> dict[str, State]:
            moves = mind.chance.shuffled(self.moves(state, BLACK))
            return {move: _bare(self.apply(state, BLACK, move, mind.step)) for move in moves}

        def options(state: State) -> dict[str, list[State]]:
            moves = mind.chance.shuffled(self.moves(state, WHITE))
            return {move: list(replies(self.apply(state, WHITE, move, mind.step)).values()) for move in moves}

        # A step of the proof tries about ten positions.
        mind.set_floor(0, 0, 300)
        prover = Prover(options, _difficulty, mind)
        if seat == WHITE:
            return mind.because(NEAREST_A_PROOF, prover.attack(view))
        # White can win wherever the man is put, so variety is worth more than search.
        if _placing(view):
            return mind.because(ANYWHERE, mind.chance.pick(BLACK_HOME))
        return mind.because(HARDEST_TO_BEAT, prover.defend(replies(view)))

    def key(self, state: State) -> Hashable:
        return state.cells, state.played

    def evaluate(self, state: State, seat: int) -> float:
        # A black king has so many places to land that White can hardly steer it.
        for_black = count(state.cells, WHITE) + 2 * (KINGS[BLACK] in state.cells)
        return for_black if seat == BLACK else -for_black


def _placing(state: State) -> bool:
    return not count(state.cells, BLACK)


def _bare(state: State) -> State:
    """Without its past, so that two ways to one position meet."""
    return State(state.cells, state.turn, History(), played=state.played)


def _difficulty(state: State) -> float:
    pieces, moves_left = count(state.cells, WHITE), ALLOWED_MOVES - state.played // 2
    return pieces * 2.5 ** (pieces - moves_left) if moves_left or not pieces else inf

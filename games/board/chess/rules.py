"""Chess by the FIDE rules, except that a third repetition and fifty quiet moves draw without a claim."""

from collections.abc import Sequence
from dataclasses import replace

from games.board.chess import computer, notation, pgn, screens
from games.board.chess.position import BLACK, START, WHITE, from_fen
from games.board.chess.state import ChessOptions, State
from games.engine import (
    AmbiguousMove,
    Code,
    IllegalMove,
    Mind,
    OpenGame,
    Outcome,
    Position,
    Screen,
    Seat,
    Step,
    Tempo,
    Text,
    Transcript,
)
from games.engine.errors import listed
from games.engine.game import NOT_LEGAL
from games.kit.repetition import REPEATED

PLAYS = Text("{who} plays {number} {move}", "{who} gra {number} {move}")
CHECKMATE = Text("Checkmate.", "Szach-mat.")
STALEMATE = Text("Stalemate: no legal move, and no check.", "Pat: nie ma żadnego ruchu, a król nie jest szachowany.")
NO_MATERIAL = Text("Neither side has the pieces to mate.", "Żadna ze stron nie ma czym dać mata.")
FIFTY_MOVES = Text(
    "Fifty moves each with no capture and no pawn move.", "Po pięćdziesiąt ruchów bez bicia i bez ruchu pionem."
)
OUT_OF_TIME = Text("{who} runs out of time.", "{who} przekracza czas.")
OUT_OF_TIME_DRAWN = Text(
    "{who} runs out of time, but the other side has too little to mate.",
    "{who} przekracza czas, ale druga strona nie ma czym dać mata.",
)
IN_CHECK = Text("Your king is in check. You can play {moves}.", "Twój król jest szachowany. Możliwe: {moves}.")
PIECE_CAN = Text("The piece on {square} can play {moves}.", "Bierka z {square} może zagrać: {moves}.")
PIECE_CANNOT = Text("The piece on {square} has no legal move.", "Bierka z {square} nie ma żadnego dozwolonego ruchu.")
TAKES = Text("It takes a {piece}.", "Ginie {piece} rywala.")
PROMOTES = Text("The pawn is promoted.", "Pion dochodzi do promocji.")
CASTLES = Text("It castles.", "To roszada.")
CHECKS = Text("It gives check.", "Daje szacha.")
DEVELOPS = Text("It brings a piece into play.", "Wprowadza figurę do gry.")
TAKES_CENTRE = Text("It puts a pawn in the centre.", "Stawia piona w centrum.")

QUIET_MOVES_EACH = 50
WARNING_SECONDS = 30.0
_HOMES = {"N": ("b1", "g1"), "B": ("c1", "f1"), "n": ("b8", "g8"), "b": ("c8", "f8")}


class Chess(OpenGame[State]):
    options: ChessOptions
    decisive_lead = 200.0
    export_format = "PGN"
    replay_draft = screens.FROM_WHITE
    status_at_the_end = False

    def setup(self, step: Step) -> State:
        return self.arrange({"fen": START}, step)

    def arrange(self, position: Position, step: Step) -> State:
        """`{"fen": ...}`. Seat 0 is the side to move."""
        if set(position) != {"fen"}:
            raise ValueError('a chess position is {"fen": "..."}')
        start, control = from_fen(position["fen"]), self.options.time_control
        return State(start.fen, white=start.side, clocks=(float(control[0]),) * 2 if control else ())

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turn,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return state.position.moves

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        before = state.position
        after = before.after(move)
        number = Text.same(f"{before.number}{'.' if before.side == WHITE else '…'}")
        step.tell(PLAYS(who=Seat(seat), number=number, move=notation.in_both_languages(notation.san(before, move))))
        if control := self.options.time_control:
            state = _with_clock(state, state.clocks[seat] - (step.now - state.turn_began) + control[1], step)
        return replace(state, fen=after.fen, earlier=(*state.earlier, before.key) if after.quiet else (), last=move)

    def outcome(self, state: State) -> Outcome | None:
        position = state.position
        if not position.moves:
            return Outcome.lost(state.turn, 2, CHECKMATE) if position.in_check else Outcome.drawn(2, STALEMATE)
        if not (position.can_mate(WHITE) or position.can_mate(BLACK)):
            return Outcome.drawn(2, NO_MATERIAL)
        if state.earlier.count(position.key) >= 2:
            return Outcome.drawn(2, REPEATED)
        if position.quiet >= 2 * QUIET_MOVES_EACH:
            return Outcome.drawn(2, FIFTY_MOVES)
        if state.clocks and state.clocks[state.turn] <= 0:
            if position.can_mate(1 - position.side):
                return Outcome.lost(state.turn, 2, OUT_OF_TIME(who=Seat(state.turn)))
            return Outcome.drawn(2, OUT_OF_TIME_DRAWN(who=Seat(state.turn)))
        return None

    def export(self, transcript: Transcript[State]) -> str:
        return pgn.write(transcript, self.options.time_control)

    @property
    def timed(self) -> bool:
        return self.options.time_control is not None

    def alarm(self, state: State) -> float | None:
        return state.turn_began + state.clocks[state.turn] if state.clocks else None

    def ring(self, state: State, step: Step) -> State:
        return _with_clock(state, 0.0, step)

    def tempo(self, state: State) -> Tempo:
        if not state.clocks:
            return super().tempo(state)
        # A player who is already short of time would be pinged at every move.
        warning = WARNING_SECONDS if state.clocks[state.turn] > 2 * WARNING_SECONDS else 0.0
        return Tempo(own_clock=True, time_bank=True, grace=1.0, warning=warning)

    def parse(self, state: State, seat: int, typed: str) -> str:
        found = notation.meanings(state.position, typed)
        if len(found) > 1:
            raise AmbiguousMove(found)
        if not found:
            raise IllegalMove(self.why_not(state, seat, self.read(typed)))
        return found[0]

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text:
        position, square = view.position, "".join(words[:2])
        if position.in_check:
            return IN_CHECK(moves=listed(position.moves))
        if square not in position.army(position.side):
            return NOT_LEGAL(moves=listed(position.moves))
        moves = [move for move in position.moves if move.startswith(square)]
        return PIECE_CAN(square=Code(square), moves=listed(moves)) if moves else PIECE_CANNOT(square=Code(square))

    def board(self, view: State, draft: str) -> Screen:
        # One person against a computer keeps their own side, or the board would spin twice for each of their moves.
        viewer = 1 - self.computers[0] if len(self.computers) == 1 else view.turn
        return screens.board(view, draft, view.side_of(viewer), over=self.outcome(view) is not None)

    def marker(self, seat: int) -> str:
        return "⚪⚫"[seat]

    def side(self, view: State, seat: int) -> int:
        return view.side_of(seat)

    def explain(self, view: State, seat: int, move: str) -> Text | None:
        position = view.position
        piece = position.pieces[move[:2]].upper()
        deeds = (
            (TAKES(piece=screens.NAMES[position.pieces.get(move[2:4], "P").upper()]), position.is_capture(move)),
            (PROMOTES, move[4:]),
            (CASTLES, position.is_castling(move)),
            (CHECKS, position.after(move).in_check),
            (DEVELOPS, piece in "NB" and move[:2] in _HOMES[position.pieces[move[:2]]] and move[3] not in "18"),
            (TAKES_CENTRE, piece == "P" and move[2:4] in ("d4", "e4", "d5", "e5")),
        )
        said = [text for text, holds in deeds if holds]
        return Text.joined(" ", *said) if said else None

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return computer.choose(view.position, view.earlier, mind)


def _with_clock(state: State, seconds: float, step: Step) -> State:
    """Stop the clock of the seat on turn at this reading."""
    clocks = tuple(round(seconds, 3) if seat == state.turn else left for seat, left in enumerate(state.clocks))
    return replace(state, clocks=clocks, turn_began=step.now)

"""Nine men's morris as the book has it: any piece may be taken, and a double mill takes two."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar

from games.board.mills import screens, texts
from games.board.mills.board import BLACK, EMPTY, INDEX, MEN, SIDES, WHITE, laid_out, mills_through, placed
from games.board.mills.evaluation import evaluate, open_mills
from games.board.mills.moves import TAKE, flies, legal_moves, refusal
from games.board.mills.state import Rules, State, plus
from games.computer.alphabeta import alphabeta
from games.engine import ENDED, Code, Mind, OpenGame, Outcome, Position, Screen, Seat, Step, Text
from games.kit.repetition import History
from games.kit.travel import MOVES, NO_MOVE, WHITE_AND_BLACK, without_prepositions

FEWEST = 3
"""A side with fewer pieces can never make a mill, and has lost."""
_POINT = re.compile("[a-z][0-9]")
_FILLERS = frozenset({"place", "put", "on", "postaw", "stawiam", "pionek"})


class Mills(OpenGame[State]):
    good_events = (texts.MAKES_MILL, texts.REMOVES)
    decisive_lead = 150.0
    rules: ClassVar[Rules] = Rules()
    will_to_win: ClassVar[int] = 0
    """How much worse a computer will stand rather than draw, where a piece is worth 100."""
    synonyms: ClassVar[Mapping[str, str]] = dict.fromkeys(("zbij", "bij", "bije", "usun", "take", "remove"), TAKE)

    def setup(self, step: Step) -> State:
        in_hand = self.rules.pieces - self.rules.start.count(MEN[WHITE])
        return _opening(self.rules.start, (in_hand, in_hand))

    def arrange(self, position: Position, step: Step) -> State:
        """A position reads {"white": "a1 d1", "black": "b2 d2", "in_hand": [7, 7]}. Hands are empty unless given."""
        match {"in_hand": (0, 0), **position}:
            case {"white": str(white), "black": str(black), "in_hand": [int(first), int(second)], **rest} if not rest:
                state = _opening(laid_out(white, black), (first, second))
            case _:
                raise ValueError('a position reads {"white": "a1 d1", "black": "b2 d2", "in_hand": [7, 7]}')
        if min(state.in_hand) < 0 or not all(FEWEST <= state.left(side) <= self.rules.pieces for side in (0, 1)):
            raise ValueError(f"each side has {FEWEST} to {self.rules.pieces} pieces")
        return state

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turn,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return list(legal_moves(state, seat, self.rules))

    def can_move(self, state: State, seat: int) -> bool:
        return any(legal_moves(state, seat, self.rules))

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        step.tell(_told(seat, move))
        end = INDEX[move[-2:]]
        if move.startswith(TAKE):
            return self.remove(state, end, step)
        cells, in_hand, path = placed(state.cells, end, MEN[seat]), state.in_hand, (INDEX[move[:2]], end)
        if placing := path[0] == end:
            in_hand = plus(in_hand, seat, -1)
        else:
            cells = placed(cells, path[0], EMPTY)
        owed = self.reward(state, mills, step) if (mills := len(mills_through(cells, end))) else 0
        owed = min(owed, cells.count(MEN[1 - seat]))
        turn = seat if owed else 1 - seat
        history = state.history.then(f"{cells}{turn}", progress=placing or bool(owed))
        return State(cells, in_hand, turn, history, owed, path[placing:], (), state.lost, state.first_mill)

    def reward(self, before: State, mills: int, step: Step) -> int:
        """How many pieces these new mills take."""
        step.tell(texts.MAKES_MILL(who=Seat(before.turn), n=mills))
        return mills

    def remove(self, state: State, point: int, step: Step) -> State:
        cells, victim = placed(state.cells, point, EMPTY), 1 - state.turn
        turn = state.turn if state.owed > 1 else victim
        history, removed, lost = History((f"{cells}{turn}",)), (*state.removed, point), plus(state.lost, victim, 1)
        return State(cells, state.in_hand, turn, history, state.owed - 1, state.last, removed, lost)

    def outcome(self, state: State) -> Outcome | None:
        for side in (WHITE, BLACK):
            if state.left(side) < FEWEST:
                return Outcome.lost(side, 2, texts.TWO_LEFT(who=Seat(side)))
        if not self.can_move(state, state.turn):
            return Outcome.lost(state.turn, 2, NO_MOVE(who=Seat(state.turn)))
        return state.history.draw()

    def pieces(self, state: State) -> Counter[str]:
        return Counter({colour: state.left(side) + state.lost[side] for side, colour in enumerate(SIDES)})

    def read(self, typed: str) -> tuple[str, ...]:
        words = super().read(re.sub("[x×]", f" {TAKE} ", without_prepositions(typed)))
        return tuple(word for word in words if word not in _FILLERS)

    def spellings(self, move: str) -> Iterable[str]:
        return (move.removeprefix(TAKE),)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        names = _POINT.findall("".join(words))
        if not names or 2 * len(names) != len(words) - words.count(TAKE):
            return None
        return refusal(view, self.rules, self.moves(view, seat), names, taking=TAKE in words)

    def board(self, view: State, draft: str) -> Screen:
        if draft == ENDED or self.outcome(view):
            return screens.board(view, self.rules, (), "", ())
        return screens.board(view, self.rules, self.moves(view, view.turn), draft, self.status(view))

    def status(self, view: State) -> Sequence[Text]:
        if view.owed:
            return (texts.REMOVE(n=view.owed),)
        if view.in_hand[view.turn]:
            return (texts.PLACE_OR_MOVE if self.rules.move_while_placing else texts.PLACE,)
        return (texts.FLY if flies(view, view.turn, self.rules) else texts.MOVE,)

    def marker(self, seat: int) -> str:
        return WHITE_AND_BLACK[seat]

    def think(self, view: State, seat: int, mind: Mind) -> str:
        def hopes(state: State, seat: int) -> float:
            return evaluate(state, seat) + self.will_to_win

        return alphabeta(self, view, seat, mind, hopes, captures=self.closing_moves, key=_key)

    def closing_moves(self, state: State) -> Sequence[str]:
        """The moves that make a mill."""
        if state.owed or not (gaps := open_mills(state.cells, state.turn)):
            return ()
        legal = self.moves(state, state.turn)
        return [move for gap, pair in gaps for move in legal if move.endswith(gap) and move[:2] not in pair]


def _opening(cells: str, in_hand: tuple[int, int]) -> State:
    return State(cells, in_hand, WHITE, History((f"{cells}{WHITE}",)))


def _key(state: State) -> tuple[object, ...]:
    return state.cells, state.in_hand, state.turn, state.owed, state.first_mill, state.freeing


@lru_cache(maxsize=256)
def _told(seat: int, move: str) -> Text:
    if move.startswith(TAKE):
        return texts.REMOVES(who=Seat(seat), point=Code(move[1:]))
    if move in INDEX:
        return texts.PLACES(who=Seat(seat), point=Code(move))
    return MOVES(who=Seat(seat), move=Code(move))

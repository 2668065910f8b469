"""Backgammon without the cube or gammons, played one die a move, and three variants."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from games.board.backgammon import computer, notation, screens, texts
from games.board.backgammon.board import BAR, CHECKERS, OFF, POINTS, Dice, Side, Stride, legal_strides, less, side
from games.board.backgammon.state import State
from games.engine import Code, IllegalMove, Mind, OpenGame, Outcome, Position, Screen, Seat, Step, Text
from games.kit.dice import ROLLS, faces
from games.kit.travel import MOVES, WHITE_AND_BLACK, without_prepositions

SECONDS_TO_UNDO = 3.0
_FILLERS = (screens.PLAY, "and", "i")


class Backgammon(OpenGame[State]):
    good_events = (texts.HITS, texts.BEARS_OFF, texts.ENTERS)
    opening: ClassVar[Side] = side({24: 2, 13: 5, 8: 3, 6: 5})
    same_way: ClassVar[bool] = False
    dice_count: ClassVar[int] = 2
    key_events = (texts.HITS,)
    synonyms: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("banda", "bandy", "b"), "bar"),
        **dict.fromkeys(("zdejmij", "poza", "out"), "off"),
        "zagraj": screens.PLAY,
    }

    def worth(self, dice: tuple[int, ...]) -> Dice:
        """The moves that a throw gives, highest first."""
        return dice * 2 if dice[0] == dice[1] else (max(dice), min(dice))

    def setup(self, step: Step) -> State:
        return State((self.opening, self.opening), self.same_way)

    def arrange(self, position: Position, step: Step) -> State:
        """`white` and `black` read like "bar 13:5 6:2", each counted from its own side. The rest are off."""
        state = State((_read_side(position["white"]), _read_side(position["black"])), self.same_way)
        board = state.board
        if any(board.mine[point] and board.theirs[board.theirs_for(point)] for point in POINTS):
            raise ValueError("a point holds checkers of one colour")
        if not any(legal_strides(view, (die,)) for view in (board, board.turned()) for die in range(1, 7)):
            raise ValueError("neither side could ever move")
        return state

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turn,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        """`undo` is taken but not listed: it is no play, and a game of listed moves always goes forwards."""
        return [stride.move for stride in legal_strides(state.board, state.unplayed)] if state.unplayed else ["roll"]

    def read(self, typed: str) -> tuple[str, ...]:
        return tuple(word for word in super().read(without_prepositions(typed)) if word not in _FILLERS)

    def parse(self, state: State, seat: int, typed: str) -> str:
        words = self.read(typed)
        if words == ("undo",):
            if not state.may_undo or seat != state.thrower:
                raise IllegalMove(texts.NOTHING_TO_UNDO)
            return "undo"
        if state.unplayed and (legs := notation.legs(notation.without_throw(typed, state.dice), self.read)):
            return notation.spelled_out(state.board, state.unplayed, legs, stars=typed.count("*"))
        return super().parse(state, seat, typed)

    def parse_out_of_turn(self, state: State, seat: int, typed: str) -> str:
        if self.read(typed) == ("undo",):
            return self.parse(state, seat, typed)
        return super().parse_out_of_turn(state, seat, typed)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        return texts.ROLL_FIRST if not view.unplayed else texts.ALREADY_ROLLED if words == ("roll",) else None

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == "undo":
            step.tell(texts.TAKES_BACK(who=Seat(seat)))
            return state.undone(self.worth(state.dice))
        if move == "roll":
            return self._roll(state, step)
        for part in move.split():
            state = self._stride(state, part, step)
        return state

    def _roll(self, state: State, step: Step) -> State:
        dice = step.chance.dice(self.dice_count)
        state = replace(
            state, dice=dice, unplayed=self.worth(dice), thrower=state.turn, played=(), previous=state.played
        )
        can_move = bool(legal_strides(state.board, state.unplayed))
        step.tell((ROLLS if can_move else texts.CANNOT_MOVE)(who=Seat(state.turn), dice=faces(dice)))
        return state if can_move else _handed_over(state)

    def _stride(self, state: State, move: str, step: Step) -> State:
        stride = next(each for each in legal_strides(state.board, state.unplayed) if each.move == move)
        step.tell(_told(state.turn, stride))
        board, unplayed = state.board.after(stride), less(state.unplayed, stride.die)
        state = replace(state, sides=state.seated(board), unplayed=unplayed, played=(*state.played, stride))
        if legal_strides(board, unplayed):
            return state
        if unplayed and state.winner is None:
            step.tell(texts.FORFEITS(who=Seat(state.turn), dice=faces(unplayed)))
        return _handed_over(state)

    def outcome(self, state: State) -> Outcome | None:
        return None if state.winner is None else Outcome.won(state.winner, 2, texts.ALL_OFF)

    def pieces(self, state: State) -> Counter[str]:
        return Counter(white=sum(state.sides[0]), black=sum(state.sides[1]))

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view, self.dice_count, self._offers_undo(view))

    def _offers_undo(self, view: State) -> bool:
        by_a_person = view.thrower not in self.computers
        return by_a_person and view.may_undo and view.undone(self.worth(view.dice)).has_choice

    def reaction(self, view: State, seat: int, mind: Mind) -> float:
        """A computer's roll would end a person's chance to take the last step back, so it waits a little."""
        if seat != view.thrower and self._offers_undo(view):
            return SECONDS_TO_UNDO
        return super().reaction(view, seat, mind)

    def marker(self, seat: int) -> str:
        return WHITE_AND_BLACK[seat]

    def think(self, view: State, seat: int, mind: Mind) -> str:
        if not view.unplayed:
            return "roll"
        return computer.think(view.board, view.unplayed, mind, look_ahead=self.dice_count == 2).move


class DutchBackgammon(Backgammon):
    """All the checkers have to enter first."""

    opening = side({BAR: CHECKERS})


class RussianBackgammon(DutchBackgammon):
    """Both sides enter in one quarter and run the same way to one home."""

    same_way = True


class Garanguet(Backgammon):
    """Three dice. A pair counts double only above the third die, and a triple is played six times."""

    dice_count = 3

    def worth(self, dice: tuple[int, ...]) -> Dice:
        high, middle, low = sorted(dice, reverse=True)
        if high == low:
            return (high,) * 6
        return (*(high,) * 4, low) if high == middle else (high, middle, low)


def _told(seat: int, stride: Stride) -> Text:
    # Each side counts the points its own way, so the numbers carry the colour of their strip in the picture.
    numbers = Text.same(WHITE_AND_BLACK[seat] + "{numbers}")
    if stride.start == BAR:
        played = texts.ENTERS(who=Seat(seat), end=numbers(numbers=Code(str(stride.end))))
    elif stride.end == OFF:
        played = texts.BEARS_OFF(who=Seat(seat), start=numbers(numbers=Code(str(stride.start))))
    else:
        played = MOVES(who=Seat(seat), move=numbers(numbers=Code(stride.move)))
    return texts.HITS(played=played) if stride.hits else played


def _handed_over(state: State) -> State:
    return replace(state, turn=1 - state.turn, unplayed=())


def _read_side(text: str) -> Side:
    checkers: Counter[int] = Counter()
    for stack in text.split():
        name, _, count = stack.partition(":")
        checkers[notation.PLACES[name]] += int(count or 1)
    del checkers[OFF]
    if not 0 < checkers.total() <= CHECKERS or min(checkers.values()) < 1:
        raise ValueError(f"a side has from 1 to {CHECKERS} checkers in play")
    return side(checkers)

"""Draughts, and the games that change only a few of its rules."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, ClassVar

from games.board.draughts import texts
from games.board.draughts.board import KINGS, count
from games.board.draughts.evaluation import gap
from games.board.draughts.moves import Moves, legal_moves
from games.board.draughts.notation import typed_squares
from games.board.draughts.rules import Draughts
from games.board.draughts.state import PASS, State
from games.engine import Code, IllegalMove, Offer, Options, Outcome, Seat, Step, Text
from games.engine.errors import listed


class HuffingOptions(Options):
    huffing: Annotated[bool, Offer(texts.HUFFING)] = False


class AmericanOptions(HuffingOptions):
    longest_king_capture: Annotated[bool, Offer(texts.LONGEST_KING_CAPTURE)] = True


class ClassicDraughts(Draughts):
    options: HuffingOptions


class GiveawayDraughts(Draughts):
    """Whoever runs out of pieces wins, and a new king goes over to the opponent."""

    good_events = ()
    decisive_lead = math.inf

    def crown(self, seat: int, square: str, step: Step) -> str:
        step.tell(texts.DEFECTS(square=Code(square)))
        return KINGS[1 - seat]

    def stranded(self, seat: int, why: Text) -> Outcome:
        return Outcome.won(seat, 2, why(who=Seat(seat)))

    def status(self, view: State) -> Sequence[Text]:
        return (texts.GIVE_AWAY,)

    def evaluate(self, state: State, seat: int) -> float:
        # A king is easily led round the board from one capture to the next, so it weighs as much as four men.
        own, other = (count(state.cells, side) + 3 * state.cells.count(KINGS[side]) for side in (seat, 1 - seat))
        return other - own


class CelticDraughts(ClassicDraughts):
    """Two moves a turn, and men capture forwards only."""

    rules = replace(Draughts.rules, men_capture_backwards=False)
    moves_at_one_tap = 15

    def moves_again(self, cells: str, seat: int, crowned: bool) -> bool:
        return bool(legal_moves(cells, seat, self.rules))

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        begun = (move for move in self.legal(view) if words[: len(own := self.read(move))] == own)
        if not view.again and (first := next(begun, None)):
            return texts.ONE_AT_A_TIME(move=Code(first))
        return super().why_not(view, seat, words)

    def status(self, view: State) -> Sequence[Text]:
        return (texts.SECOND_OF_TWO if view.again else texts.FIRST_OF_TWO,)


class AmericanDraughts(ClassicDraughts):
    """Men capture forwards only, kings step one square, and a touched piece must move."""

    options: AmericanOptions
    rules = replace(Draughts.rules, men_capture_backwards=False, flying_kings=False)
    binding = "touch"
    synonyms: ClassVar[Mapping[str, str]] = dict.fromkeys(("dotknij", "dotykam"), binding)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        """`touch c3` is taken but not listed: it only narrows the choice."""
        return [move for move in self.legal(state) if move.startswith(state.touched)]

    def parse(self, state: State, seat: int, typed: str) -> str:
        words = self.read(typed)
        if words[:1] != (self.binding,) or len(names := typed_squares(words[1:])) != 1:
            return super().parse(state, seat, typed)
        if state.touched or not any(move.startswith(names[0]) for move in self.legal(state)):
            raise IllegalMove(self.why_not(state, seat, words[1:]) or texts.TOUCH_MOVE)
        return f"{self.binding} {names[0]}"

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if not move.startswith(self.binding):
            return super().apply(state, seat, move, step)
        step.tell(texts.TOUCHES(who=Seat(seat), square=Code(move[-2:])))
        return replace(state, touched=move[-2:])

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if view.touched:
            return texts.TOUCHED(square=Code(view.touched), moves=listed(self.moves(view, seat)))
        return super().why_not(view, seat, words)

    def status(self, view: State) -> Sequence[Text]:
        return () if view.touched else (texts.TOUCH_MOVE,)

    def evaluate(self, state: State, seat: int) -> float:
        lead = super().evaluate(state, seat)
        leader = seat if lead > 0 else 1 - seat
        if abs(lead) < 80 or KINGS[leader] not in state.cells:
            return lead
        return lead - 4 * gap(state.cells, leader) * (1 if leader == seat else -1)


class RussianDraughts(Draughts):
    """Capturing is optional, and a new king may move again at once."""

    rules = replace(Draughts.rules, must_capture=False)

    def moves_again(self, cells: str, seat: int, crowned: bool) -> bool:
        return crowned

    def legal(self, state: State) -> Moves:
        legal = super().legal(state)
        if not state.again:
            return legal
        return {name: move for name, move in legal.items() if move.path[0] == state.last[-1].path[-1]}

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return [*self.legal(state), PASS] if state.again else super().moves(state, seat)

    def status(self, view: State) -> Sequence[Text]:
        return (texts.BONUS_MOVE,) if view.again else ()

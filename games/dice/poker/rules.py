"""Dice Poker and Indian Poker: one turn each, and the best hand wins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from games.dice.holding import KEEP_WORDS, MOST_THROWS, Cup, keep_move, read_keep
from games.dice.odds import HANDFUL, Worth, prospects
from games.dice.poker import screens
from games.dice.poker.hands import NAMES, Hand, chance_to_hold, hand_of, sets_in
from games.dice.table import STAND_WORDS
from games.engine import Mind, OpenGame, Outcome, Screen, Seat, Step, Text
from games.kit.dice import faces
from games.kit.turns import Turns, put

ENDS_WITH = Text("{who} ends with {dice}: {hand}", "{who} kończy z układem {dice}: {hand}")
SETS_LIMIT = Text("The others get only {n:one throw|# throws}", "Pozostali mają tylko {n:jeden rzut|# rzuty|# rzutów}")
BEST_HAND = Text("The best hand is {hand}: {dice}.", "Najlepszy układ to {hand}: {dice}.")
WHY = Text(
    "It puts your chances at {stand}% if you stand, and {roll}% if you roll.",
    "Twoje szanse ocenia na {stand}%, jeśli zostaniesz, i {roll}%, jeśli rzucisz.",
)


@dataclass(frozen=True, slots=True)
class State:
    turns: Turns
    shown: tuple[Hand | None, ...]
    """Each seat's final hand, once it has one."""
    cup: Cup


class DicePoker(OpenGame[State]):
    straights: ClassVar[bool] = True
    synonyms: ClassVar[Mapping[str, str]] = KEEP_WORDS | STAND_WORDS

    def throws_for_next(self, state: State, used: int) -> int:
        """How many throws the next player gets, if the current one stops after this many."""
        return MOST_THROWS

    def setup(self, step: Step) -> State:
        return State(Turns.of(self.players), (None,) * self.players, Cup())

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return [*state.cup.moves(), "stand"] if state.cup.dice else ["roll"]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        cup = state.cup if move == "stand" else state.cup.after(seat, move, step)
        if move != "stand" and cup.throws_left:
            return replace(state, cup=cup)
        hand, allowed = hand_of(cup.hand, self.straights), self.throws_for_next(state, cup.thrown)
        step.tell(ENDS_WITH(who=Seat(seat), dice=faces(hand.dice), hand=NAMES[hand.kind]))
        if allowed < cup.most:
            step.tell(SETS_LIMIT(n=allowed))
        return State(state.turns.next(), put(state.shown, seat, hand), Cup(most=allowed))

    def leave(self, state: State, seat: int, step: Step) -> State:
        cup = Cup(most=state.cup.most) if seat == state.turns.current else state.cup
        return State(state.turns.without(seat), state.shown, cup)

    def outcome(self, state: State) -> Outcome | None:
        if state.shown[state.turns.current] is None or (best := _best(state)) is None:
            return None
        merits = [(hand.kind, hand.dice) if hand else () for hand in state.shown]
        return Outcome.ranked(merits, BEST_HAND(hand=NAMES[best.kind], dice=faces(best.dice)))

    def parse(self, state: State, seat: int, typed: str) -> str:
        return state.cup.check_range(typed, super().parse(state, seat, typed))

    def read(self, typed: str) -> tuple[str, ...]:
        return read_keep(super().read(typed))

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        return view.cup.why_not(words)

    def board(self, view: State, draft: str) -> Screen:
        seat = None if self.outcome(view) else view.turns.current
        now = hand_of(view.cup.hand, self.straights) if view.cup.dice else None
        return screens.board(view.shown, _best(view), seat, view.cup, now, draft)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        cup = view.cup
        if mind.level != "hard":
            kept = sets_in(cup.hand, self.straights)
            content = len(kept) >= mind.by_level(3, HANDFUL, HANDFUL)
            return "stand" if content else keep_move(kept)
        stop_now, *later = (self._chances_to_win(view, used) for used in range(cup.thrown, cup.most + 1))
        ahead = prospects(later)
        kept = max(cup.keeps(), key=ahead.__getitem__)
        mind.reason = WHY(stand=round(100 * stop_now[cup.hand]), roll=round(100 * ahead[kept]))
        return "stand" if stop_now[cup.hand] >= ahead[kept] else keep_move(kept)

    def _chances_to_win(self, view: State, used: int) -> Worth:
        """By the dice on which the current player stops, after this many throws."""
        best, to_come = _best(view), sum(view.shown[seat] is None for seat in view.turns.seats) - 1
        chances = {}
        for dice, holds in chance_to_hold(self.throws_for_next(view, used), self.straights).items():
            hand = hand_of(dice, self.straights)
            leads = 1 if best is None else (hand > best) + (hand == best) / 2
            # The small last term prefers the better hand where the win is out of reach or certain.
            chances[dice] = leads * holds**to_come + holds / 1000
        return chances


class IndianPoker(DicePoker):
    """There are no straights, and nobody throws more often than the first player did."""

    straights = False

    def throws_for_next(self, state: State, used: int) -> int:
        return state.cup.most if any(state.shown) else used


def _best(state: State) -> Hand | None:
    return max(filter(None, (state.shown[seat] for seat in state.turns.seats)), default=None)

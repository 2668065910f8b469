"""Games in which a player with no card that fits can only pass."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, TypeVar

from games.engine import Button, Offer, Options, Step, Text
from games.kit.card_games.hand_game import HandGame
from games.kit.card_games.hands import PASS, Holding

State = TypeVar("State", bound=Holding)
AUTO_PASS = Text("Pass automatically", "Automatyczny pas")


class PassingOptions(Options):
    auto_pass: Annotated[bool, Offer(AUTO_PASS)] = False


class PlayOrPass(HandGame[State]):
    options: PassingOptions

    @abstractmethod
    def fits(self, state: State, card: str) -> bool: ...

    @abstractmethod
    def take_turn(self, state: State, seat: int, move: str, step: Step) -> State: ...

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return [card for card in state.hands[seat] if self.fits(state, card)] or ["pass"]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        state = self.take_turn(state, seat, move, step)
        while self.options.auto_pass and not self.outcome(state) and "pass" in self.moves(state, state.turns.current):
            state = self.take_turn(state, state.turns.current, "pass", step)
        return state

    def actions(self, view: State) -> tuple[Button, ...]:
        return () if all(self.fits(view, card) for card in self.deck()) else (PASS,)

"""What the races share: throwing in turn, losing turns, and winning by reaching the goal."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from games.board.races.state import State, without
from games.engine import Buttons, Mind, OpenGame, Outcome, Position, Screen, Seat, Step, Text
from games.engine.scene import Scene
from games.kit.dice import ROLL, faces
from games.kit.turns import Turns

GOES = Text("{who} rolls {dice} and goes to {n}", "{who} wyrzuca {dice} i idzie na pole {n}")
RESTS = Text("{who} sits this turn out", "{who} czeka jedną kolejkę")
FIRST_HOME = Text("The race is over.", "Koniec wyścigu.")
ONLY_ROLL = Text("There is nothing to choose here: just roll.", "Tu nie ma czego wybierać: po prostu rzuć.")
AT = Text("field {n}{signs}", "pole {n}{signs}")
AT_START = Text("at the start", "na starcie")
AT_FINISH = Text("🏁 finished", "🏁 na mecie")


class Race(OpenGame[State]):
    dice_count: ClassVar[int] = 2
    start: ClassVar[int] = 0
    goal: ClassVar[int]

    @abstractmethod
    def run(self, state: State, step: Step) -> State:
        """Move the thrower by the dice, and let the field act."""

    @abstractmethod
    def scene(self, state: State) -> Scene: ...

    def throws_again(self, state: State) -> bool:
        return False

    def setup(self, step: Step) -> State:
        return State((self.start,) * self.players, Turns.of(self.players))

    def arrange(self, position: Position, step: Step) -> State:
        """`places` gives each seat's field. No field has acted yet."""
        places = tuple(position["places"])
        if len(places) != self.players or not all(place in range(self.start, self.goal) for place in places):
            raise ValueError(f"each seat needs a field from {self.start} to {self.goal - 1}")
        return replace(self.setup(step), places=places)

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return ("roll",)

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        thrown = replace(state, dice=step.chance.dice(self.dice_count), thrower=seat, stops=(state.places[seat],))
        state = self.run(thrown, step)
        if state.here == self.goal or self.throws_again(state):
            return state
        return self.hand_over(replace(state, turns=state.turns.next()), step)

    def go(self, state: State, place: int, step: Step, line: Text = GOES) -> State:
        step.tell(line(who=Seat(state.thrower), dice=faces(state.dice), n=place))
        return state.to(place)

    def rest(self, state: State, step: Step, line: Text) -> State:
        step.tell(line(who=Seat(state.thrower)))
        return replace(state, resting=(*state.resting, state.thrower))

    def hand_over(self, state: State, step: Step) -> State:
        """Pass the turn on until it reaches somebody who may throw."""
        while (seat := state.turns.current) in state.resting + state.held:
            if seat in state.resting:
                step.tell(RESTS(who=Seat(seat)))
            state = replace(state, turns=state.turns.next(), resting=without(state.resting, seat))
        return state

    def leave(self, state: State, seat: int, step: Step) -> State:
        return self.hand_over(replace(state, turns=state.turns.without(seat), held=without(state.held, seat)), step)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome.ranked(state.places, FIRST_HOME) if self.goal in state.places else None

    def pieces(self, state: State) -> Counter[str]:
        return Counter(pawn=sum(self.start <= place <= self.goal for place in state.places))

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text:
        return ONLY_ROLL

    def board(self, view: State, draft: str) -> Screen:
        notes = tuple(self._note(view, seat) for seat in range(self.players))
        return Screen(self.scene(view), controls=() if self.outcome(view) else (Buttons((ROLL,)),), notes=notes)

    def _note(self, state: State, seat: int) -> Text:
        signs = " 💤" * (seat in state.resting) + " 🔒" * (seat in state.held) + " ⏩" * (seat in state.spurred)
        place = state.places[seat]
        return AT_FINISH if place == self.goal else AT(n=place, signs=signs) if place else AT_START

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return "roll"

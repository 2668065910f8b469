"""What both tossing games share: the toss, the reaching, the catch and their clock."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from games.dexterity.rota import Rota
from games.dexterity.tossing.flight import HEIGHTS, LETTERS, Flight, drop_risk
from games.engine import Mind, OpenGame, Seat, Step, Tempo, Text
from games.kit.physics import Spot

TOSSES = Text("{who} tosses the die: {height}, {n} s", "{who} podrzuca kość: {height}, {n} s")
TOO_SLOW = Text("{who} does not catch the die in time", "{who} nie łapie kości na czas")
TOO_FAR = Text("{who} is still reaching for {thing} when the die lands", "{who} wciąż sięga po {thing}, gdy kość spada")
FUMBLES = Text("{who} fumbles the catch", "{who} wypuszcza kość z palców")
AGAIN = Text("The toss was interrupted, and does not count", "Podrzut został przerwany i się nie liczy")
TOSS_FIRST = Text("Toss the die first.", "Najpierw podrzuć kość.")
IN_THE_AIR = Text("The die is already in the air.", "Kość jest już w powietrzu.")
NOT_THERE = Text("{thing} is not on the table.", "{thing} nie leży na stole.")

TAKES = frozenset(f"take {letter}" for letter in LETTERS)
GRACE = 1.0
NOTICE = 1.2
"""Seconds that a person needs, after the toss, to see the board and tap."""


@dataclass(frozen=True, slots=True)
class Tossing:
    rota: Rota
    spots: tuple[Spot, ...]
    lying: tuple[int, ...]
    """What was on the table before this toss."""
    flight: Flight | None
    tosses: int

    @property
    def within_reach(self) -> list[int]:
        return [thing for thing in self.lying if not self.flight or thing not in self.flight.taken]


State = TypeVar("State", bound=Tossing)


class TossGame(OpenGame[State]):
    ceremonies = TAKES | {"catch"}
    synonyms = {  # noqa: RUF012
        **dict.fromkeys(("podrzuc", "podrzucam"), "toss"),
        **dict.fromkeys(("wez", "zbierz", "biore"), "take"),
        **dict.fromkeys(("lap", "zlap", "lapie"), "catch"),
        **{"nisko": "low", "srednio": "medium", "wysoko": "high", "wybierz": "pick"},
    }

    @abstractmethod
    def caught(self, state: State, flight: Flight, step: Step) -> State: ...

    @abstractmethod
    def failed(self, state: State, step: Step) -> State:
        """End the turn with nothing gained."""

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.rota.seat,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        if state.flight is None:
            return [f"toss {height}" for height in HEIGHTS]
        return [*(f"take {LETTERS[thing]}" for thing in state.within_reach), "catch"]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        what = move.split()[-1]
        if state.flight is None:
            step.tell(TOSSES(who=Seat(seat), height=HEIGHTS[what].name, n=HEIGHTS[what].seconds))
            return replace(state, flight=Flight.begin(what, step.now), tosses=state.tosses + 1)
        if move != "catch":
            return self.take(state, state.flight, LETTERS.index(what), step)
        if step.chance.uniform() < drop_risk(state.flight.height, max(0.0, state.flight.spare(step.now))):
            return self.fail(state, FUMBLES, step)
        return self.caught(state, state.flight, step)

    def take(self, state: State, flight: Flight, thing: int, step: Step) -> State:
        flight = flight.taking(thing, state.spots, step.now)
        if flight.spare() < 0:
            return self.fail(state, TOO_FAR(thing=LETTERS[thing].upper()), step)
        return replace(state, flight=flight)

    def fail(self, state: State, why: Text, step: Step) -> State:
        step.tell(why(who=Seat(state.rota.seat)))
        return self.failed(state, step)

    def alarm(self, state: State) -> float | None:
        return state.flight.lands if state.flight else None

    def ring(self, state: State, step: Step) -> State:
        return self.fail(state, TOO_SLOW, step)

    def interrupt(self, state: State, step: Step) -> State:
        if state.flight:
            step.tell(AGAIN)
        return replace(state, flight=None)

    def tempo(self, state: State) -> Tempo:
        return Tempo(own_clock=True, grace=GRACE) if state.flight else Tempo()

    def decision(self, view: State, move: str) -> str | None:
        # Taps during one toss come faster than the board is redrawn. They share a decision, so that none is stale.
        return f"t{view.tosses}" if move == "catch" or move.startswith("take") else None

    def spellings(self, move: str) -> Sequence[str]:
        return move.split()[1:]

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        names_a_thing = bool(words) and words[-1] in tuple(LETTERS[: len(view.spots)])
        if view.flight is None:
            return TOSS_FIRST if names_a_thing or words == ("catch",) else None
        if words[:1] == ("toss",):
            return IN_THE_AIR
        return NOT_THERE(thing=words[-1].upper()) if names_a_thing else None

    def reaction(self, view: State, seat: int, mind: Mind) -> float:
        if view.flight is None:
            return 2.0
        return (0.6 if view.flight.taken else NOTICE) * mind.by_level(1.5, 1.15, 1.0) * mind.chance.uniform(0.85, 1.15)

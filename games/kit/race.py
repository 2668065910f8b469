"""The timing of a race: a countdown, a cool-down after each move, and a cap so that it ends.

A race's state extends `Racing`, and its rules extend `RaceGame`:

    def setup(self, step): return State(Race.begin(self.players, step), ...)
    def apply(self, state, seat, move, step): return State(state.race.cooling(seat, step), ...)
    def outcome(self, state): ... if state.race.expired: rank by progress, with TIME_IS_UP
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from games.engine import Game, Mind, Moment, Step, Tempo, Text
from games.kit.turns import put

COUNTDOWN = 5.0
COOL_DOWN = 1.5
"""Seconds between one seat's moves: enough that a fast connection or a macro gains little, and the board keeps up."""
CAP = 300.0

GET_READY = Text("Get ready! The start is {when}.", "Uwaga! Start {when}.")
GO = Text("Go!", "Start!")
ENDS = Text("Time runs out {when}.", "Czas skończy się {when}.")
TIME_IS_UP = Text("Time is up.", "Czas minął.")
RESTARTS = Text("The race was interrupted, and goes on after a countdown", "Wyścig przerwany, wróci po odliczaniu")
TOO_EARLY = Text("Not yet! Wait for the start.", "Jeszcze nie! Poczekaj na start.")
TOO_FAST = Text("Not so fast! You can go again in a moment.", "Nie tak szybko! Za moment możesz znowu.")
OUT_OF_THE_RACE = Text("Your race is over.", "Twój wyścig już się skończył.")


@dataclass(frozen=True, slots=True)
class Race:
    """Times are on the match's clock. One that has passed is None."""

    seats: tuple[int, ...]
    """Those still racing."""
    starts: float | None
    ends: float | None
    cools: tuple[float | None, ...]
    """By seat, when its cool-down ends."""

    @staticmethod
    def begin(players: int, step: Step, cap: float = CAP) -> Race:
        starts = _after(step, COUNTDOWN)
        return Race(tuple(range(players)), starts, round(starts + cap, 3), (None,) * players)

    @property
    def expired(self) -> bool:
        return self.ends is None

    @property
    def ready(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if self.starts is None and self.cools[seat] is None)

    @property
    def alarm(self) -> float | None:
        return min((time for time in (self.starts, self.ends, *self.cools) if time is not None), default=None)

    def cooling(self, seat: int, step: Step, seconds: float = COOL_DOWN) -> Race:
        return replace(self, cools=put(self.cools, seat, _after(step, seconds)))

    def paused(self, step: Step, seconds: float = COUNTDOWN) -> Race:
        """Everyone starts level after a new countdown, which does not count against the cap."""
        starts = _after(step, seconds)
        stopped = step.now if self.starts is None else self.starts
        ends = None if self.ends is None else round(self.ends + starts - stopped, 3)
        return Race(self.seats, starts, ends, (None,) * len(self.cools))

    def without(self, seat: int) -> Race:
        return replace(self, seats=tuple(s for s in self.seats if s != seat), cools=put(self.cools, seat, None))

    def ticked(self, step: Step) -> Race:
        """The race with every deadline that is due set to None. Others are kept, so any alarm may call this."""

        def pending(time: float | None) -> float | None:
            return time if time is not None and time > step.now else None

        if self.starts is not None and pending(self.starts) is None:
            step.tell(GO)
        return Race(self.seats, pending(self.starts), pending(self.ends), tuple(map(pending, self.cools)))

    def status(self, task: Text) -> tuple[Text, ...]:
        """Lines for the board: the countdown or the cap, and what to do."""
        if self.starts is not None:
            return GET_READY(when=Moment(self.starts)), task
        return () if self.ends is None else (task, ENDS(when=Moment(self.ends)))


def _after(step: Step, seconds: float) -> float:
    return round(step.now + seconds, 3)


@dataclass(frozen=True, slots=True)
class Racing:
    race: Race


State = TypeVar("State", bound=Racing)


class RaceGame(Game[State]):
    """Everyone plays at once. Add `OpenGame` as a second base if there are no secrets."""

    def waiting_for(self, state: State) -> Sequence[int]:
        return state.race.ready

    def leave(self, state: State, seat: int, step: Step) -> State:
        return replace(state, race=state.race.without(seat))

    def alarm(self, state: State) -> float | None:
        return state.race.alarm

    def ring(self, state: State, step: Step) -> State:
        return replace(state, race=state.race.ticked(step))

    def interrupt(self, state: State, step: Step) -> State:
        step.tell(RESTARTS)
        return replace(state, race=state.race.paused(step))

    def tempo(self, state: State) -> Tempo:
        return Tempo(contested=True, own_clock=True)

    def decision(self, view: State, move: str) -> str | None:
        # The board message is edited less often than players move. One name for the whole race means that a tap on an
        # outdated board is never refused as stale.
        return "race"

    def why_not_now(self, view: State, seat: int) -> Text:
        if seat not in view.race.seats:
            return OUT_OF_THE_RACE
        return TOO_FAST if view.race.starts is None else TOO_EARLY

    def reaction(self, view: State, seat: int, mind: Mind) -> float:
        """Shorter than the usual reaction, since it counts from the end of the cool-down, which people anticipate."""
        return mind.by_level(1.6, 0.9, 0.45) * mind.chance.uniform(0.7, 1.4)

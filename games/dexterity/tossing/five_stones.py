"""Hamesh avanim: four tasks with five dice, gathered in ones, twos, three and one, and all at once."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import permutations
from statistics import NormalDist

from games.dexterity.rota import Rota
from games.dexterity.tossing import screens, sweeps
from games.dexterity.tossing.flight import HAND, HEIGHTS, LETTERS, Flight, drop_risk, scatter
from games.dexterity.tossing.game import NOTICE, TAKES, TossGame, Tossing
from games.engine import ENDED, Button, Buttons, Mind, Outcome, Screen, Seat, Step, Text
from games.engine.scene import SEAT_COLOURS, Box, Colour, Disc, Icon, Label, Piece, Point, Scene, Shape, Symbol
from games.kit.choosing import BACK
from games.kit.physics import Spot, between
from games.kit.turns import put

PICKS = Text("{who} picks up {die} to toss", "{who} bierze do podrzucania kość {die}")
TOUCHES = Text("{who} reaches for {die} and brushes {other}", "{who} sięga po {die} i trąca {other}")
CATCHES = Text("{who} gathers {dice} and catches", "{who} zbiera {dice} i łapie kość")
COMPLETES = Text("{who} completes task {n} of 4", "{who} zalicza zadanie {n} z 4")
ALL_DONE = Text("All four tasks are done.", "Wszystkie cztery zadania wykonane.")
OUT_OF_ROUNDS = Text("The rounds are over: most tasks done wins.", "Koniec rund: decyduje liczba wykonanych zadań.")
TASK = Text("Task {n}: {groups}", "Zadanie {n}: {groups}")
PICK = Text(
    "Pick the die to toss: best the one that is most in the way.",
    "Wybierz kość do podrzucania, najlepiej tę, która najbardziej zawadza.",
)
SWEEP = Text(
    "Tap the die to toss. The hand gathers the way of the arrow, and must not cross a ring.",
    "Wybierz kość do podrzucania. Ręka zbiera według strzałki i nie może przeciąć kręgu.",
)
GATHER = Text(
    "Gather **{n:# die|# dice}**, keeping out of the others' rings.",
    "Zbierz **{n:# kość|# kości|# kości}**, omijając kręgi innych.",
)
PLAN = Text(
    "Toss (time in the air · risk of a fumble), then tap letters. A full hand catches by itself.",
    "Podrzuć kość (czas lotu · ryzyko upuszczenia) i zbieraj literami. Pełna ręka łapie sama.",
)
PICK_FIRST = Text("First pick the die to toss.", "Najpierw wybierz kość do podrzucania.")
GATHER_FIRST = Text("Gather {n} more before you catch.", "Zanim złapiesz, zbierz jeszcze {n}.")
HAND_IS_FULL = Text("That is enough for this toss: catch!", "W tym podrzucie już wystarczy: łap!")
WHY = Text(
    "That gives the best odds of doing the figure and still making the catch.",
    "To daje największą szansę, by wykonać figurę i zdążyć złapać.",
)

TASKS = ((1, 1, 1, 1), (2, 2), (3, 1), (4,))
DICE = tuple(range(5))
ROUNDS = 8
RING = 64
"""A hand that passes nearer than this to the middle of a die touches it."""
TREMOR = 9
_ROW = 100


@dataclass(frozen=True, slots=True)
class State(Tossing):
    done: tuple[int, ...]
    """How many tasks each seat has behind it."""
    airtime: tuple[int, ...]
    """The seconds of all the tosses that each seat has caught."""
    swept: sweeps.Sweep | None = None

    @property
    def picking(self) -> bool:
        return self.lying == DICE

    @property
    def task(self) -> tuple[int, ...]:
        return TASKS[min(self.done[self.rota.seat], len(TASKS) - 1)]

    @property
    def owed(self) -> int:
        """How many more dice must be gathered in this toss."""
        return min(self.task[0], len(self.lying)) - (len(self.flight.taken) if self.flight else 0)


class FiveStones(TossGame[State]):
    ceremonies = TAKES
    """A full hand has no choice left, so the table catches for it."""
    synonyms = TossGame.synonyms | {"zgarnij": "sweep", "lewa": "left", "prawa": "right"}

    def setup(self, step: Step) -> State:
        return State(Rota.of(self.players), _thrown(step), DICE, None, 0, (0,) * self.players, (0,) * self.players)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        if state.picking:
            return [*(f"pick {LETTERS[die]}" for die in DICE), *sweeps.MOVES]
        return [move for move in super().moves(state, seat) if (move == "catch") != bool(state.owed)]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if not state.picking:
            return super().apply(state, seat, move, step)
        letter = move.split()[1]
        step.tell(PICKS(who=Seat(seat), die=letter.upper()))
        state = replace(state, lying=_all_but(letter), swept=None)
        return self._sweep(state, move, step) if move in sweeps.MOVES else state

    def _sweep(self, state: State, move: str, step: Step) -> State:
        """Plays the task's tosses by the same rules as one at a time, until it is done or the turn is lost."""
        seat, spots, done = state.rota.seat, state.spots, state.done
        reaches: list[tuple[int, ...]] = []
        for planned in sweeps.tosses(move, state.task, spots):
            state = replace(state, flight=Flight.begin(planned.height, step.now), tosses=state.tosses + 1)
            reaches.append(())
            for die in planned.taken:
                if state.flight:
                    reaches[-1] += (die,)
                    state = self.take(state, state.flight, die, step)
            if state.flight:
                state = super().apply(state, seat, "catch", step)
            if state.picking:
                break
        tossed = LETTERS.index(move.split()[1])
        return replace(state, swept=sweeps.Sweep(seat, spots, tossed, tuple(reaches), failed=state.done == done))

    def spellings(self, move: str) -> Sequence[str]:
        return (move.removeprefix("sweep "),) if move in sweeps.MOVES else super().spellings(move)

    def take(self, state: State, flight: Flight, thing: int, step: Step) -> State:
        gap, other = _closest_call(state.spots, state.within_reach, flight.hand(state.spots), thing)
        if gap + step.chance.tremor(TREMOR) < RING:
            return self.fail(state, TOUCHES(die=LETTERS[thing].upper(), other=LETTERS[other].upper()), step)
        return super().take(state, flight, thing, step)

    def caught(self, state: State, flight: Flight, step: Step) -> State:
        seat = state.rota.seat
        step.tell(CATCHES(who=Seat(seat), dice=tuple(LETTERS[die].upper() for die in flight.taken)))
        airtime = put(state.airtime, seat, state.airtime[seat] + HEIGHTS[flight.height].seconds)
        state = replace(state, lying=tuple(state.within_reach), flight=None, airtime=airtime)
        if state.lying:
            return state
        state = replace(state, done=put(state.done, seat, state.done[seat] + 1))
        step.tell(COMPLETES(who=Seat(seat), n=state.done[seat]))
        return _thrown_for(state, state.rota.next() if state.done[seat] == len(TASKS) else state.rota, step)

    def failed(self, state: State, step: Step) -> State:
        return _thrown_for(state, state.rota.next(), step)

    def leave(self, state: State, seat: int, step: Step) -> State:
        state, rota = replace(state, done=put(state.done, seat, 0)), state.rota.without(seat)
        return _thrown_for(state, rota, step) if seat == state.rota.seat else replace(state, rota=rota)

    def scores(self, state: State) -> Sequence[int]:
        return state.done

    def outcome(self, state: State) -> Outcome | None:
        # The round is played out, so the game ends when the turn would begin a new one.
        finishers = [seat for seat in state.rota.seats if state.done[seat] == len(TASKS)]
        finished = bool(finishers) and state.rota.seat <= min(finishers)
        if not finished and state.rota.round <= ROUNDS:
            return None
        merits = [
            (done, -seconds * (done == len(TASKS))) for done, seconds in zip(state.done, state.airtime, strict=True)
        ]
        return Outcome.ranked(merits, ALL_DONE if finished else OUT_OF_ROUNDS)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if view.picking:
            return PICK_FIRST
        if view.flight and words == ("catch",):
            return GATHER_FIRST(n=view.owed)
        return HAND_IS_FULL if view.flight and not view.owed else super().why_not(view, seat, words)

    def board(self, view: State, draft: str) -> Screen:
        task = TASK(n=TASKS.index(view.task) + 1, groups=" + ".join(map(str, view.task)))
        notes = tuple(f"{done}/{len(TASKS)}" for done in view.done)
        frames = sweeps.film(view.swept, _die) if view.swept and draft != sweeps.BY_HAND else ()
        if (outcome := self.outcome(view)) or draft == ENDED:
            said = outcome.why if outcome else task
            scene = Scene((), tuple(_standings(view.done)), said, said, 40 + _ROW * self.players, Colour.FELT)
            return Screen(scene, notes=notes)
        scene = replace(screens.scene(view, _die, task), frames=frames)
        heading = Text.joined(" ", view.rota.told(ROUNDS), Text.same("{task}.")(task=task))
        if view.picking and draft == sweeps.BY_HAND:
            picks = tuple(Button(LETTERS[die].upper(), f"pick {LETTERS[die]}") for die in DICE)
            return Screen(scene, (heading, PICK), (Buttons((BACK,)), Buttons(picks)), notes)
        if view.picking:
            return Screen(scene, (heading, SWEEP), sweeps.CONTROLS, notes)
        status = heading, GATHER(n=view.owed) if view.owed else HAND_IS_FULL, screens.status(view.flight, PLAN)
        return Screen(scene, status, screens.controls(view, may_catch=not view.owed), notes)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        mind.reason = WHY

        def judged(state: State, flight: Flight, now: float) -> float:
            return _odds(state, flight, now) * mind.chance.uniform(mind.by_level(0.3, 0.85, 1.0), 1.0)

        if view.picking:
            blur = mind.by_level(6.0, 1.0, 0.0)
            return max(sweeps.MOVES, key=lambda move: _odds_of_sweep(view, move) + blur * mind.chance.uniform())
        if view.flight is None:
            return f"toss {max(HEIGHTS, key=lambda height: judged(view, Flight.begin(height, 0), NOTICE))}"
        if not view.owed:
            return "catch"
        flight, now = view.flight, mind.step.now
        best = max(view.within_reach, key=lambda die: _odds(view, flight, now, first=die))
        return f"take {LETTERS[best]}"

    def reaction(self, view: State, seat: int, mind: Mind) -> float:
        """Long enough for the last sweep's animation to be seen."""
        return 3.0 if view.picking else super().reaction(view, seat, mind)


def _all_but(letter: str) -> tuple[int, ...]:
    return tuple(die for die in DICE if LETTERS[die] != letter)


def _thrown(step: Step) -> tuple[Spot, ...]:
    return scatter(len(DICE), 80, 210, step.chance)


def _thrown_for(state: State, rota: Rota, step: Step) -> State:
    return replace(state, rota=rota, spots=_thrown(step), lying=DICE, flight=None)


def _closest_call(spots: Sequence[Spot], lying: Sequence[int], hand: Spot, die: int) -> tuple[float, int]:
    """How near the hand's way to a die comes to another, and to which."""
    (x, y), (to_x, to_y) = hand, spots[die]

    def gap(spot: Spot) -> float:
        share = ((spot[0] - x) * (to_x - x) + (spot[1] - y) * (to_y - y)) / math.dist(hand, spots[die]) ** 2
        return math.dist(spot, between(hand, spots[die], min(max(share, 0), 1)))

    return min(((gap(spots[other]), other) for other in lying if other != die), default=(math.inf, die))


def _odds_of_sweep(state: State, move: str) -> float:
    odds, lying = 1.0, list(_all_but(move.split()[1]))
    for flight in sweeps.tosses(move, state.task, state.spots):
        hands = (HAND, *(state.spots[die] for die in flight.taken))
        for hand, die in zip(hands, flight.taken, strict=False):
            odds *= NormalDist(RING, TREMOR).cdf(_closest_call(state.spots, lying, hand, die)[0])
            lying.remove(die)
        odds *= 1 - drop_risk(flight.height, flight.spare())
    return odds


def _odds(state: State, flight: Flight | None, now: float, first: int | None = None) -> float:
    """The chance of finishing the task with the best play from here."""
    if flight is None:
        return _odds_before_toss(state)
    state, best = replace(state, flight=flight), 0.0
    for order in permutations(state.within_reach, state.owed):
        if first not in (None, order[0]):
            continue
        odds, route, lying = 1.0, flight, state.within_reach
        for die in order:
            gap, _ = _closest_call(state.spots, lying, route.hand(state.spots), die)
            odds *= NormalDist(RING, TREMOR).cdf(gap)
            route = route.taking(die, state.spots, now)
            lying.remove(die)
        odds *= 1 - drop_risk(route.height, route.spare())
        if odds > best:
            best = max(best, odds * _odds(replace(state, lying=tuple(lying), flight=None), None, 0))
    return best


@lru_cache(maxsize=256)
def _odds_before_toss(state: State) -> float:
    return max(_odds(state, Flight.begin(height, 0), NOTICE) for height in HEIGHTS) if state.lying else 1.0


def _standings(done: Sequence[int]) -> Iterator[Shape]:
    """A row for each seat, with a star for each task done."""
    for seat, count in enumerate(done):
        y = 20 + (seat + 0.5) * _ROW
        yield Piece((160, y), 38, SEAT_COLOURS[seat], str(seat + 1))
        for task in range(len(TASKS)):
            yield Icon((290 + 116 * task, y), Symbol.STAR, 40, Colour.YELLOW if task < count else Colour.DEEP_FELT)


def _die(die: int, at: Point) -> Iterator[Shape]:
    yield Disc(at, RING, None, Colour.PALE_GREEN, 3)
    yield Box((at[0], at[1] + 4), (60, 60), Colour.DEEP_FELT, rounding=13)
    yield Box(at, (60, 60), Colour.WHITE, Colour.GREY, 2, rounding=13)
    yield Label(at, LETTERS[die].upper(), 44)

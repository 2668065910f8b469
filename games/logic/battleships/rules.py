"""Battleships: both fleets are placed at once and in secret, and then the shots alternate."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from games.engine import Chance, Code, Form, Game, IllegalMove, Mind, Outcome, Position, Screen, Seat, Step, Text
from games.engine.notation import tokens
from games.kit.travel import read_fields
from games.kit.turns import put
from games.logic.battleships import computer, screens, shipyard, texts
from games.logic.battleships.notation import without_ranges
from games.logic.battleships.sea import (
    CLEARED,
    FLEET,
    HIT,
    INDEX,
    MISS,
    SUNK,
    UNKNOWN,
    State,
    berth,
    fields,
    marked,
    mask,
    missing,
    names,
    random_fleet,
    ships,
)


class Battleships(Game[State]):
    free_input = True
    panel_label = texts.MY_FLEET
    synonyms: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("gotowe", "gotowy", "gotowa", "done"), "ready"),
        **dict.fromkeys(("losuj", "tasuj", "random"), "shuffle"),
        **dict.fromkeys(("postaw", "ustaw", "ship", "statek"), "place"),
        **dict.fromkeys(("zdejmij", "usun"), "remove"),
        **dict.fromkeys(("strzal", "strzel", "strzelam", "shoot"), "fire"),
        "wyczysc": "clear",
        "flota": "fleet",
    }

    def setup(self, step: Step) -> State:
        return State((random_fleet(step.chance), random_fleet(step.chance)))

    def arrange(self, position: Position, step: Step) -> State:
        """`fleets` gives each seat's masts, and firing begins at once."""
        first, second = (mask(fleet.split()) for fleet in position["fleets"])
        for masts in (first, second):
            if fault := _fault(masts) or _incomplete(masts):
                raise ValueError(str(fault))
        return State((names(first), names(second)), ready=(True, True))

    def waiting_for(self, state: State) -> Sequence[int]:
        return [seat for seat, ready in enumerate(state.ready) if not ready] or [state.turn]

    def moves(self, state: State, seat: int) -> Sequence[str]:
        if all(state.ready):
            return names(marked(state.charts[1 - seat], UNKNOWN))
        return ["shuffle"] if missing(mask(state.fleets[seat])) else ["ready", "shuffle", "clear"]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if all(state.ready):
            return _fire(state, seat, move, step)
        if move == "ready":
            step.tell(texts.IS_READY(who=Seat(seat)))
            return replace(state, ready=put(state.ready, seat, True))
        verb, *given = move.split()
        fleet = random_fleet(step.chance) if verb == "shuffle" else names(_changed(state.fleets[seat], verb, given))
        return replace(state, fleets=put(state.fleets, seat, fleet))

    def outcome(self, state: State) -> Outcome | None:
        return None if state.loser is None else Outcome.lost(state.loser, 2, texts.FLEET_SUNK)

    def pieces(self, state: State) -> Counter[str]:
        """Ships on the water and in dock, by size."""
        placed = [mask(fleet) for fleet in state.fleets]
        return Counter(str(size) for masts in placed for size in (*map(int.bit_count, ships(masts)), *missing(masts)))

    def read(self, typed: str) -> tuple[str, ...]:
        return read_fields(tokens(typed, self.synonyms))

    def parse(self, state: State, seat: int, typed: str) -> str:
        if all(state.ready):
            return _aimed(state.charts[1 - seat], self.read(typed))
        return _ordered(state.fleets[seat], self.read(without_ranges(typed)))

    def why_not_now(self, view: State, seat: int) -> Text:
        return super().why_not_now(view, seat) if all(view.ready) else texts.WAIT

    def decision(self, view: State, move: str) -> str | None:
        """The public Ready button stays good however often its tapper has shuffled in private."""
        return "fleets" if move == "ready" else None

    def view(self, state: State, seat: int | None) -> State:
        if state.loser is not None:
            return state
        return replace(state, fleets=tuple(fleet if owner == seat else () for owner, fleet in enumerate(state.fleets)))

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        fleets = (view.fleets[s] if s == seat else random_fleet(chance, view.charts[s]) for s in range(self.players))
        return view if view.loser is not None else replace(view, fleets=tuple(fleets))

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view, draft)

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        return screens.panel(view, seat, draft) if all(view.ready) else shipyard.panel(view, seat, draft)

    def form(self, view: State, seat: int) -> Form | None:
        return None if view.ready[seat] else shipyard.form(view.fleets[seat])

    def explain(self, view: State, seat: int, move: str) -> Text | None:
        return computer.why(view.charts[1 - seat], move) if all(view.ready) else None

    def think(self, view: State, seat: int, mind: Mind) -> str:
        if all(view.ready):
            return computer.aim(view.charts[1 - seat], mind)
        return mind.because(texts.ANY_FLEET, self.moves(view, seat)[0])


def _fire(state: State, seat: int, field: str, step: Step) -> State:
    rival, shot = 1 - seat, 1 << INDEX[field]
    chart = list(state.charts[rival])
    ship = next((ship for ship in ships(mask(state.fleets[rival])) if ship & shot), 0)
    chart[INDEX[field]], told = (HIT, texts.HITS) if ship else (MISS, texts.MISSES)
    if ship and all(chart[mast] == HIT for mast in fields(ship)):
        told = texts.SINKS(ship=texts.SHIPS[ship.bit_count()])
        for near in fields(berth(ship)):
            chart[near] = {HIT: SUNK, UNKNOWN: CLEARED}.get(chart[near], chart[near])
    step.tell(told(who=Seat(seat), field=Code(field)))
    charts = put(state.charts, rival, "".join(chart))
    return replace(state, charts=charts, turn=seat if ship else rival, last=put(state.last, rival, field))


def _aimed(chart: str, words: tuple[str, ...]) -> str:
    field = " ".join(word for word in words if word not in ("fire", "at", "w", "na"))
    if field not in INDEX:
        raise IllegalMove(texts.NAME_A_TARGET)
    if (sign := chart[INDEX[field]]) != UNKNOWN:
        raise IllegalMove((texts.ONLY_WATER if sign == CLEARED else texts.ALREADY_SHOT)(field=Code(field)))
    return field


def _ordered(fleet: Sequence[str], words: tuple[str, ...]) -> str:
    """The move that these words make while ships are being placed."""
    verb, *given = words or ("",)
    if words == ("ready",) and (fault := _incomplete(mask(fleet))):
        raise IllegalMove(fault)
    if verb in ("ready", "shuffle", "clear") and not given:
        return verb
    if verb == "fire" or (verb in INDEX and not given):
        raise IllegalMove(texts.NOT_YET)
    if verb not in ("place", "remove", "fleet") or not given or not all(name in INDEX for name in given):
        raise IllegalMove(texts.NAME_FIELDS)
    if verb == "remove" and (water := [name for name in given if name not in fleet]):
        raise IllegalMove(texts.NO_SHIP(field=Code(water[0])))
    if verb == "place" and (touching := mask(given) & berth(mask(fleet))):
        raise IllegalMove(texts.TOUCHING(field=Code(names(touching)[0])))
    if fault := _fault(_changed(fleet, verb, given)):
        raise IllegalMove(fault)
    return " ".join((verb, *names(mask(given))))


def _changed(fleet: Sequence[str], verb: str, given: Sequence[str]) -> int:
    """The masts after `place`, `remove`, `fleet` or `clear`."""
    masts, named = mask(fleet), mask(given)
    if verb == "remove":
        return sum(ship for ship in ships(masts) if not ship & named)
    return masts | named if verb == "place" else named


def _fault(masts: int) -> Text | None:
    """Why these masts cannot be part of a fleet."""
    sizes: Counter[int] = Counter()
    for ship in ships(masts):
        size = ship.bit_count()
        sizes[size] += 1
        if size > max(FLEET):
            return texts.TOO_LARGE(fields=Code(" ".join(names(ship))))
        if touching := berth(ship) & ~ship & masts:
            return texts.TOUCHING(field=Code(names(touching)[0]))
        if sizes[size] > FLEET.count(size):
            return texts.TOO_MANY(ship=texts.SHIPS[size], n=FLEET.count(size))
    return None


def _incomplete(masts: int) -> Text | None:
    lacking = tuple(texts.SHIPS[size] for size in missing(masts))
    return texts.INCOMPLETE(ships=lacking) if lacking else None

"""Wyścig w pokoju: a race of caps over ten cards on the floor."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import accumulate

from games.dexterity.emoji_map import KEYCAPS, emoji_map
from games.dexterity.flicking import art, starting
from games.dexterity.flicking.aim import Aim, Dial
from games.dexterity.flicking.game import told
from games.dexterity.rota import Rota
from games.engine import Outcome, Position, Screen, Seat, Step, Text
from games.engine.scene import WIDTH, Box, Card, Colour, Disc, Line, Point, Scene, Shape
from games.kit.physics import Spot, Trail, Wall, ahead, rim, settled, slide, whole
from games.kit.turns import put

PASSES = Text(
    "{who} flicks {aim} and passes {n:the card|the cards} {cards}",
    "{who} pstryka {aim} i zalicza {n:kartę|karty|karty} {cards}",
)
MISSES = Text("{who} flicks {aim} and still needs the {card}", "{who} pstryka {aim} i nie trafia w kartę {card}")
PUSHES = Text("The cap pushes the {card} along", "Kapsel przesuwa kartę {card}")
FINISHES = Text("{who} reaches the 10.", "{who} dociera do dziesiątki.")
OUT_OF_ROUNDS = Text("The rounds are over: most cards passed wins.", "Koniec rund: decyduje liczba zaliczonych kart.")
NEXT = Text("next: {card}", "cel: {card}")
ALT = Text(
    "Ten cards on a floor. Each cap's last card: {cards}.", "Dziesięć kart na podłodze. Zaliczone karty: {cards}."
)

RANKS = ("A", *map(str, range(2, 11)))
ROUNDS = 30
CARD = (72, 101)
DRAG = 0.4
"""A cap that stops on a card has pushed it by this share of its slide over it."""
_APART = 212
_FIRST = (105, 690)
_COURSES = (
    (78, 104, 45, -52, -104, -62, 25, 104, 72),
    (10, -12, 38, 138, 195, 140, 38, -18, 55),
    (98, 35, -68, -38, 55, 110, 62, 172, 178),
)
"""The direction from each card to the next."""
_POTS = (((92, 92), (690, 300)), ((450, 100), (660, 690)), ((110, 90), (510, 700)))
_POT = 44
_WALLS = rim(art.EDGE, art.EDGE, WIDTH - art.EDGE, WIDTH - art.EDGE)


@dataclass(frozen=True, slots=True)
class State:
    rota: Rota
    cards: tuple[Spot, ...]
    pots: tuple[Spot, ...]
    caps: tuple[Spot, ...]
    passed: tuple[int, ...]
    """How many cards each seat has behind it, the ace included."""
    trails: tuple[Trail, ...] = ()


class RoomRace(starting.Race[State]):
    dial = Dial(fine=2, coarse=10, wide=30, first_strength=30)

    def setup(self, step: Step) -> State:
        room = step.chance.below(len(_COURSES))
        cards = accumulate(_COURSES[room], lambda at, heading: whole(ahead(at, heading, _APART)), initial=_FIRST)
        return State(Rota.of(self.players), tuple(cards), _POTS[room], (_FIRST,) * self.players, (1,) * self.players)

    def arrange(self, position: Position, step: Step) -> State:
        cards, caps = starting.spots_in(position, "cards", 10), starting.spots_in(position, "caps", self.players)
        return replace(self.setup(step), cards=cards, caps=caps, pots=())

    def flick(self, state: State, aim: Aim, step: Step) -> State:
        seat, real = state.rota.seat, aim.shaken(step.chance)
        walls = (*_WALLS, *(Wall(pot, pot, _POT) for pot in state.pots))
        trails = slide(step, starting.in_play(state.caps, _FIRST, state.rota), walls, seat, real.direction, real.reach)
        way = [at for _, at in trails[0].walk(stride=4)]
        passed = before = state.passed[seat]
        for at in way:
            passed += passed < len(RANKS) and _covers(state.cards[passed], at)
        event = PASSES(n=passed - before, cards=RANKS[before:passed]) if passed > before else MISSES(card=RANKS[before])
        step.tell(event(who=Seat(seat), aim=told(aim)))
        cards = tuple(_pushed(card, way) for card in state.cards)
        for rank, old, new in zip(RANKS, state.cards, cards, strict=True):
            if old != new:
                step.tell(PUSHES(card=rank))
        caps = starting.apart(
            settled(state.caps, trails), state.caps, state.rota, _FIRST, partial(_is_clear, state.pots)
        )
        after = State(state.rota, cards, state.pots, caps, put(state.passed, seat, passed), trails)
        return replace(after, rota=self.next_turn(state.rota, partial(self.merit, after)))

    def outcome(self, state: State) -> Outcome | None:
        if len(RANKS) in state.passed:
            return Outcome.ranked(state.passed, FINISHES(who=Seat(state.passed.index(len(RANKS)))))
        return Outcome.ranked(state.passed, OUT_OF_ROUNDS) if state.rota.round > ROUNDS else None

    def leave(self, state: State, seat: int, step: Step) -> State:
        return replace(state, rota=self.without(state.rota, seat, partial(self.merit, state)), trails=())

    def hunch(self, view: State) -> Aim:
        return Aim.at(view.caps[view.rota.seat], view.cards[view.passed[view.rota.seat]], beyond=20)

    def merit(self, after: State, seat: int) -> float:
        passed = after.passed[seat]
        return passed + 1 if passed == len(RANKS) else passed - math.dist(after.caps[seat], after.cards[passed]) / 600

    def show(self, view: State, aim: Aim | None, filmed: bool) -> Screen:
        seat = view.rota.seat
        cards = tuple(Card(at, f"{rank}H", CARD[0]) for rank, at in zip(RANKS, view.cards, strict=True))
        glow = [Box(view.cards[view.passed[seat]], (94, 123), Colour.CHOICE, rounding=16)] if aim else []
        route = Line(view.cards, Colour.WHITE, 9)

        def caps(spots: Sequence[Spot]) -> Iterable[Shape]:
            return starting.drawn(spots, _FIRST, view.rota)

        shapes = (route, *glow, *cards, *art.streak(view.trails), *art.aiming_line(view.caps[seat], aim))
        marks = [*zip(view.cards, ("🅰️", *KEYCAPS[2:]), strict=True), *((pot, "🪴") for pot in view.pots)]
        scene = Scene(
            _backdrop(view.pots),
            (*shapes, *caps(view.caps)),
            ALT(cards=tuple(RANKS[passed - 1] for passed in view.passed)),
            emoji_map([*marks, *starting.marks(view.caps, view.rota)], lambda at: "🟫"),
            ground=Colour.WALNUT,
            frames=art.film(view.caps, view.trails, lambda spots: (*cards, *caps(spots))) if filmed else (),
        )
        notes = tuple(NEXT(card=RANKS[passed]) if passed < len(RANKS) else "🏁" for passed in view.passed)
        return Screen(scene, (view.rota.told(ROUNDS),), notes=notes)


def _is_clear(pots: Sequence[Spot], at: Point) -> bool:
    margin = art.EDGE + art.CAP
    return all(margin <= part <= WIDTH - margin for part in at) and all(
        math.dist(at, pot) >= _POT + art.CAP for pot in pots
    )


def _covers(card: Spot, at: Point) -> bool:
    return abs(at[0] - card[0]) <= CARD[0] / 2 and abs(at[1] - card[1]) <= CARD[1] / 2


def _pushed(card: Spot, way: Sequence[Point]) -> Spot:
    """A cap that flies across a card leaves it be. One that slides onto it and stops takes it along."""
    end = way[-1]
    entry = next((at for at in reversed(way) if not _covers(card, at)), end)

    def moved(axis: int) -> float:
        margin = art.EDGE + CARD[axis] / 2
        return min(max(card[axis] + DRAG * (end[axis] - entry[axis]), margin), WIDTH - margin)

    return card if entry == end else whole((moved(0), moved(1)))


@lru_cache(maxsize=32)
def _backdrop(pots: tuple[Spot, ...]) -> tuple[Shape, ...]:
    return *_FLOOR, *(shape for pot in pots for shape in _plant(pot))


def _plant(at: Spot) -> Iterable[Shape]:
    yield Disc(at, _POT, Colour.BROWN, Colour.WALNUT, 6)
    for angle in range(0, 360, 60):
        yield Disc(ahead(at, angle, 21), 15, Colour.GREEN, Colour.FELT, 2)
    yield Disc(at, 11, Colour.YELLOW)


def _floor() -> Iterable[Shape]:
    yield art.surface(Colour.SAND)
    plank = (WIDTH - 2 * art.EDGE) / 8
    for row in range(8):
        top = art.EDGE + row * plank
        if row:
            yield Box((WIDTH / 2, top), (WIDTH - 2 * art.EDGE, 2), Colour.OAK)
        for x in range(150 + row % 2 * 170, WIDTH - 60, 340):
            yield Box((x, top + plank / 2), (2, plank), Colour.OAK)


_FLOOR = tuple(_floor())

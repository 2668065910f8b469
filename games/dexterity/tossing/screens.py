"""The table from above, the hand's route over it, and the time that the die has left."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

from games.dexterity.emoji_map import emoji_map
from games.dexterity.tossing.flight import GRASP, HAND, HAND_SPEED, HEIGHTS, LETTERS, SNATCH, Flight
from games.dexterity.tossing.game import Tossing
from games.engine import Button, Buttons, Moment, Text, Tone
from games.engine.scene import SEAT_COLOURS, Box, Colour, Die, Disc, Label, Line, Point, Scene, Shape
from games.kit.physics import ahead

CATCH = Button(Text("Catch!", "Łap!"), "catch", tone=Tone.GOOD, emoji="🫴")
TOSS = Text.same("{n} s · {risk}%")
PLAN = Text(
    "Toss (time in the air · risk of a fumble), tap letters to gather, then **Catch!**",
    "Podrzuć kość (czas lotu · ryzyko upuszczenia), zbieraj literami, potem **Łap!**",
)
FALLS = Text(
    "The die lands {when}! Your hand has **{n} s** to spare.", "Kość spadnie {when}! Ręka ma **{n} s** zapasu."
)
SECONDS = Text.same("{n} s")
ONE_SECOND = Text("1 s of reach", "1 s ruchu ręki")
ALT = Text("On the table: {lying}. In the hand: {taken}.", "Na stole: {lying}. W ręce: {taken}.")

_BACKDROP = (
    Box((400, 448), (752, 656), Colour.FELT, rounding=14),
    Line(
        ((56, 738), (56, 748), (56 + HAND_SPEED * (1 - GRASP), 748), (56 + HAND_SPEED * (1 - GRASP), 738)), Colour.SAND
    ),
    Label((52, 712), ONE_SECOND, 28, Colour.SAND, align=0),
)
_BAR_START, _PER_SECOND = 118, 42


def scene(view: Tossing, draw: Callable[[int, Point], Iterator[Shape]], heading: Text) -> Scene:
    """`draw` paints one of the things that lie on the table."""
    taken = view.flight.taken if view.flight else ()
    route = (HAND, *(view.spots[thing] for thing in taken))
    shapes = [
        Line(route, Colour.TRAIL, 7),
        *(Disc(spot, 12, Colour.TRAIL) for spot in route),
        *hand(route[-1], view.rota.seat),
    ]
    shapes += (shape for thing in view.within_reach for shape in draw(thing, view.spots[thing]))
    shapes += _time(view.flight) if view.flight else [Label((400, 62), heading, 40, Colour.PAPER, max_width=740)]
    # The invisible space keeps two neighbouring letters from joining into a flag.
    marks = [(view.spots[thing], f"{chr(ord('🇦') + thing)}\u200b") for thing in view.within_reach]
    lying, held = (tuple(LETTERS[thing].upper() for thing in things) or "—" for things in (view.within_reach, taken))
    text = emoji_map([((x, y - 150), mark) for (x, y), mark in (*marks, (route[-1], "✋"))], lambda at: "🟩", 580)
    return Scene(_BACKDROP, tuple(shapes), ALT(lying=lying, taken=held), text, ground=Colour.WALNUT)


def status(flight: Flight | None, plan: Text = PLAN) -> Text:
    return plan if flight is None else FALLS(when=Moment(flight.lands), n=math.floor(10 * flight.spare()) / 10)


def controls(view: Tossing, may_catch: bool = True) -> tuple[Buttons, ...]:
    """The letters keep their places before and during a toss, so that a thumb can wait over them."""
    letters = tuple(
        Button(letter.upper(), f"take {letter}" if view.flight and thing in view.within_reach else None)
        for thing, letter in enumerate(LETTERS[: len(view.spots)])
    )
    tosses = tuple(
        Button(TOSS(n=height.seconds, risk=round(100 * height.risk)), f"toss {key}", tone=Tone.MAIN)
        for key, height in HEIGHTS.items()
    )
    catch = CATCH if may_catch else replace(CATCH, move=None)
    return Buttons(letters), Buttons((catch,) if view.flight else tosses)


def hand(at: Point, seat: int) -> Iterator[Shape]:
    for finger, length in ((-75, 42), (-27, 52), (-5, 56), (17, 53), (40, 45)):
        yield Line((ahead(at, finger, 14), ahead(at, finger, length)), Colour.PALE_ORANGE, 14)
    yield Disc(at, 29, Colour.PALE_ORANGE)
    yield Disc(at, 19, SEAT_COLOURS[seat], Colour.INK, 2)


def _time(flight: Flight) -> Iterator[Shape]:
    """The whole flight as a bar, filled as far as the hand is already busy."""
    seconds = HEIGHTS[flight.height].seconds

    def stretch(start: float, end: float, colour: Colour) -> Shape:
        return Box((_BAR_START + _PER_SECOND * (start + end) / 2, 62), (_PER_SECOND * (end - start), 44), colour)

    yield Die((62, 60), 5, 64)
    yield stretch(0, seconds, Colour.PAPER)
    yield stretch(seconds - SNATCH, seconds, Colour.PALE_RED)
    yield stretch(0, seconds - flight.spare(), Colour.TRAIL)
    yield from (stretch(second - 0.03, second + 0.03, Colour.WALNUT) for second in range(1, seconds))
    spare = SECONDS(n=math.floor(10 * flight.spare()) / 10)
    yield Label((_BAR_START + _PER_SECOND * seconds + 12, 62), spare, 38, Colour.PAPER, align=0)

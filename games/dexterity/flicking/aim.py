"""A flick's direction and strength: typed, tapped, and shaken by the hand."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from games.dexterity.amounts import Span, nearest, numbers
from games.engine import Button, Buttons, Chance, Code, IllegalMove, Text, Tone
from games.engine.scene import Point
from games.kit.physics import bearing

FLICK = Text("Flick", "Pstryknij")
STRENGTH_STEP = Text("Power {change}", "Siła {change}")
BAD_DIRECTION = Text(
    "The direction must be a number from {low} to {high}.", "Kierunek musi być liczbą od {low} do {high}."
)
BAD_STRENGTH = Text("The power must be a number from {low} to {high}.", "Siła musi być liczbą od {low} do {high}.")
TWO_NUMBERS = Text(
    "Give a direction from {low} to {high} and a power from 1 to 100, such as {example}.",
    "Podaj kierunek od {low} do {high} i siłę od 1 do 100, na przykład {example}.",
)(example=Code("35 80"))

VERBS = ("flick", "pstryk", "pstryknij")
STRENGTH = Span(1, 100, BAD_STRENGTH)
ALL_AROUND = Span(-180, 360, BAD_DIRECTION)
REACH = 8
"""How many pixels a cap slides for each point of strength."""


@dataclass(frozen=True, slots=True)
class Aim:
    direction: float
    strength: float

    @staticmethod
    def at(start: Point, target: Point, beyond: float = 0) -> Aim:
        return Aim(bearing(start, target), (math.dist(start, target) + beyond) / REACH)

    @staticmethod
    def of(move: str) -> Aim:
        return Aim(*map(float, move.split()))

    def __str__(self) -> str:
        return f"{self.direction:g} {self.strength:g}"

    @property
    def reach(self) -> float:
        return self.strength * REACH

    def shaken(self, chance: Chance) -> Aim:
        """What the finger really does. The harder the flick, the less straight."""
        return self.blurred(chance, 0.9 + 1.6 * (self.strength / 100) ** 2, 0.035)

    def blurred(self, chance: Chance, degrees: float, share: float) -> Aim:
        return Aim(self.direction + chance.tremor(degrees), self.strength * (1 + chance.tremor(share)))


@dataclass(frozen=True, slots=True)
class Dial:
    """The directions that a game allows, and how far each button turns the aim."""

    fine: int = 1
    coarse: int = 5
    wide: int = 20
    span: Span = ALL_AROUND
    signs: str = "↺↻"
    first_strength: int = 50

    def fitted(self, direction: float, strength: float) -> Aim:
        """The nearest aim that is allowed, in the one form in which moves spell it."""
        direction = round(direction, 1)
        direction = 180 - (180 - direction) % 360 if self.span is ALL_AROUND else self.span.clamped(direction)
        return Aim(round(direction, 1) + 0.0, round(float(STRENGTH.clamped(strength)), 1))

    def parse(self, typed: str) -> Aim:
        return self.checked(numbers(typed, VERBS))

    def checked(self, given: list[float]) -> Aim:
        if len(given) != 2:
            raise IllegalMove(TWO_NUMBERS(low=self.span.low, high=self.span.high))
        return self.fitted(self.span.checked(given[0]), STRENGTH.checked(given[1]))

    def drafted(self, draft: str) -> Aim | None:
        try:
            return self.parse(draft)
        except IllegalMove:
            return None

    def rough(self, aim: Aim) -> Aim:
        """Where aiming starts: only about the right way."""
        return self.fitted(nearest(aim.direction, self.wide), self.first_strength)

    def sample(self, around: Aim) -> list[Aim]:
        directions = [around.direction + turn * self.coarse for turn in (0, -1, 1, -2, 2)]
        return list(dict.fromkeys(self.fitted(d, strength) for d in directions for strength in (50, 20, 35, 70, 90)))

    def controls(self, aim: Aim, spell: Callable[[Aim], str] = str, may_flick: bool = True) -> tuple[Buttons, ...]:
        def draft(turn: int, push: int) -> str | None:
            changed = self.fitted(aim.direction + turn, aim.strength + push)
            return None if changed == aim else spell(changed)

        def turning(by: int) -> Button:
            return Button(f"{self.signs[by > 0]} {abs(by)}°", draft=draft(by, 0), role=f"turn {by}")

        def pushing(by: int) -> Button:
            change = f"{by:+}".replace("-", "−")
            label = STRENGTH_STEP(change=change) if abs(by) == 10 else change
            return Button(label, draft=draft(0, by), role=f"power {by}")

        flick = Button(FLICK, spell(aim) if may_flick else None, tone=Tone.MAIN, emoji="👉", role="flick")
        return (
            Buttons(tuple(map(turning, (-self.coarse, -self.fine, self.fine, self.coarse)))),
            Buttons(tuple(map(pushing, (-10, -2, 2, 10)))),
            Buttons((turning(-self.wide), flick, turning(self.wide))),
        )

"""Choosing a piece and then where it goes, with the same marks on the picture as on the buttons."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.engine import Button, Buttons, Code, Control, Pick, Text, Tone, Words
from games.engine.scene import Box, Colour, Disc, Label, Point, Shape

WHICH_PIECE = Text("Which piece?", "Który pionek?")
WHERE_TO = Text("Where to?", "Dokąd?")
CHOOSE = Text("Choose a piece.", "Wybierz pionek.")
CHOSEN = Text("Where does {field} go?", "Dokąd idzie pionek z {field}?")
BACK = Button(Text("Back", "Wróć"), draft="", emoji="↩️")


@dataclass(frozen=True, slots=True)
class Route:
    move: str
    start: str
    end: str
    arrow: str | None = None
    """An emoji that points the way of a step, which is quicker to read than the name of a place."""

    def button(self, label: str, tone: Tone) -> Button:
        """A capture stands out from the steps beside it, and says how many it takes."""
        if not (takes := self.move.count("x")):
            return Button(label.removeprefix("→ ") if self.arrow else label, self.move, tone=tone, emoji=self.arrow)
        return Button(f"{label} (×{takes})" if takes > 1 else label, self.move, tone=Tone.RISKY, emoji="💥")


class FromTo:
    """The draft is the chosen piece's place. A piece with only one move makes it at the first tap.

    Under a touch-move rule, choosing a piece commits the player, so that tap is a move: `binding`, then the place.
    """

    def __init__(self, routes: Sequence[Route], draft: str, *, binding: str = "") -> None:
        self._by_start: dict[str, list[Route]] = {}
        for route in sorted(routes, key=lambda route: (route.start, len(route.end), route.end)):
            self._by_start.setdefault(route.start, []).append(route)
        if len(self._by_start) == 1:
            draft = next(iter(self._by_start))
        self.chosen = draft if draft in self._by_start else None
        self._binding = binding

    @property
    def places(self) -> list[str]:
        """What can be tapped now: the movable pieces, or the chosen one's destinations."""
        if self.chosen is None:
            return list(self._by_start)
        return list(dict.fromkeys(route.end for route in self._by_start[self.chosen]))

    def controls(self) -> tuple[Control, ...]:
        if not self._by_start:
            return ()
        if self.chosen is None:
            return (Pick(WHICH_PIECE, tuple(map(self._piece_button, self._by_start))),)
        routes = self._by_start[self.chosen]
        ends = Counter(route.end for route in routes)
        buttons = tuple(
            route.button(f"→ {route.end}" if ends[route.end] == 1 else route.move, Tone.MAIN) for route in routes
        )
        return (Pick(WHERE_TO, buttons), *((Buttons((BACK,)),) if len(self._by_start) > 1 else ()))

    def status(self, *lines: Words) -> tuple[Words, ...]:
        """The game's own lines, and what to tap unless they say so."""
        if self.chosen:
            return (*lines, CHOSEN(field=Code(self.chosen)))
        return lines or ((CHOOSE,) if self._by_start else ())

    def marks(self, place: Callable[[str], Point], radius: float) -> tuple[Shape, ...]:
        """Draw these over the pieces."""
        if self.chosen is None:
            return tuple(shape for name in self.places for shape in movable(place(name), radius, name))
        targets = (shape for name in self.places for shape in target(place(name), radius, name))
        return (ring(place(self.chosen), radius), *targets)

    def _piece_button(self, start: str) -> Button:
        only, *others = self._by_start[start]
        if not others:
            return only.button(start if only.arrow else f"{start} → {only.end}", Tone.PLAIN)
        return Button(start, f"{self._binding} {start}") if self._binding else Button(start, draft=start)


def ring(at: Point, radius: float, colour: Colour = Colour.CHOICE) -> Disc:
    """A ring round a piece of this radius."""
    return Disc(at, radius * 1.14, None, colour, max(4, radius * 0.16))


def movable(at: Point, radius: float, name: str) -> tuple[Shape, ...]:
    """A piece that can be chosen. Its name sits low, so that its own mark still shows."""
    below = (at[0], at[1] + radius * 0.8)
    size = max(28, round(radius * 0.8))
    tag = Box(below, (size * 1.5, size * 1.02), Colour.CHOICE, rounding=size * 0.36)
    return ring(at, radius), tag, Label(below, name, size, max_width=size * 1.4)


def alarm(at: Point, radius: float) -> tuple[Shape, ...]:
    """A badge on a place that the opponent threatens."""
    badge = at[0] + radius * 0.75, at[1] - radius * 0.75
    return Disc(badge, 19, Colour.RED, Colour.WHITE), Label(badge, "!", 34, Colour.WHITE)


def target(at: Point, radius: float, name: str) -> tuple[Shape, ...]:
    """An empty place that can be chosen."""
    size = max(28, round(radius * 0.95))
    return Disc(at, max(radius * 0.85, 23), Colour.CHOICE), Label(at, name, size, max_width=max(radius * 1.5, 43))

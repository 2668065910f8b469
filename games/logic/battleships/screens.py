"""The battle: two charts side by side, and a shot in two taps."""

from collections.abc import Iterator
from functools import cache

from games.engine import Button, Buttons, Control, Screen, Text, Tone, Words
from games.engine.scene import SEAT_COLOURS, Colour, Scene, Shape, monospace
from games.kit.choosing import BACK
from games.logic.battleships import texts
from games.logic.battleships.art import Chart
from games.logic.battleships.sea import (
    CLEARED,
    COLUMNS,
    HIT,
    INDEX,
    MISS,
    NAMES,
    SIZE,
    SUNK,
    UNKNOWN,
    State,
    beside,
    marked,
    mask,
    missing,
    names,
)

READY = Button(texts.READY_BUTTON, "ready", tone=Tone.GOOD, emoji="⚓")

_CHARTS = (Chart(14, 112, 36), Chart(426, 112, 36))
_HEIGHT = 572
_PALE = (Colour.PALE_RED, Colour.PALE_BLUE)
_SIGNS = {UNKNOWN: "·", MISS: "o", CLEARED: "~", HIT: "X", SUNK: "#"}
_SHORTCUTS = 5


def board(view: State, draft: str) -> Screen:
    if not all(view.ready):
        notes = tuple(texts.READY if ready else texts.PLACING for ready in view.ready)
        return Screen(_scene(view, None, ""), (texts.PLACE_FLEETS,), (Buttons((READY,)),), notes)
    afloat = tuple(texts.AFLOAT(n=len(_afloat(chart))) for chart in view.charts)
    if view.loser is not None:
        return Screen(_scene(view, None, ""), notes=afloat)
    return Screen(_scene(view, None, draft), (texts.AIM,), _aiming(view.charts[1 - view.turn], draft), afloat)


def panel(view: State, seat: int, draft: str) -> Screen:
    if view.loser is not None or seat != view.turn:
        return Screen(_scene(view, seat, ""))
    return Screen(_scene(view, seat, draft), controls=_aiming(view.charts[1 - seat], draft))


def column(draft: str) -> int:
    """The fields of the column that the draft names, if it names one."""
    return mask(name for name in NAMES if name[0] == draft)


def column_buttons(area: int) -> Buttons:
    return Buttons(tuple(Button(letter, draft=letter if area & column(letter) else None) for letter in COLUMNS))


def _aiming(chart: str, draft: str) -> tuple[Control, ...]:
    unknown = marked(chart, UNKNOWN)
    if unknown & column(draft):
        rows = (Button(n, n, tone=Tone.MAIN) if chart[INDEX[n]] == UNKNOWN else Button(n) for n in names(column(draft)))
        return Buttons(tuple(rows)), Buttons((BACK,))
    finishing = names(beside(marked(chart, HIT)) & unknown)[: 2 * _SHORTCUTS]
    shortcuts = tuple(Button(name, name, tone=Tone.RISKY, emoji="🎯") for name in finishing)
    return column_buttons(unknown), *([Buttons(shortcuts)] if shortcuts else [])


def _afloat(chart: str) -> list[int]:
    return missing(marked(chart, SUNK))


def _title(owner: int, viewer: int | None) -> Text:
    if viewer is None:
        return texts.FLEET_OF(n=owner + 1)
    return texts.YOUR_FLEET if owner == viewer else texts.ENEMY_FLEET


@cache
def _backdrop(viewer: int | None) -> tuple[Shape, ...]:
    shapes = list(_CHARTS[0].row_numbers(400))
    for owner, chart in enumerate(_CHARTS):
        shapes += [*chart.water(), *chart.title(_title(owner, viewer), SEAT_COLOURS[owner])]
    return tuple(shapes)


def _waters(view: State, owner: int, viewer: int | None, draft: str) -> Iterator[Shape]:
    chart, signs = _CHARTS[owner], view.charts[owner]
    under_fire = all(view.ready) and view.loser is None and owner != view.turn
    wrecks = marked(signs, SUNK)
    if under_fire:
        yield chart.outline(Colour.CHOICE)
    if draft and (under_fire if viewer is None else owner != viewer):
        yield from chart.choices(column(draft) & marked(signs, UNKNOWN), by_row=True)
    yield from chart.tiles(marked(signs, MISS + CLEARED + SUNK), Colour.WHITE)
    yield from chart.ships(mask(view.fleets[owner]) & ~wrecks, SEAT_COLOURS[owner])
    yield from chart.hulls(wrecks, Colour.INK)
    yield from chart.shots(signs, view.last[owner])
    yield from chart.roster(missing(wrecks), _PALE[owner])


def _scene(view: State, viewer: int | None, draft: str) -> Scene:
    shapes: list[Shape] = []
    alts: list[Text] = []
    written: list[Words] = []
    for owner, chart in enumerate(view.charts):
        title, hits = _title(owner, viewer), names(marked(chart, HIT)) or "—"
        shapes += _waters(view, owner, viewer, draft)
        alts.append(texts.ALT_WATERS(title=title, afloat=len(_afloat(chart)), hits=hits, last=view.last[owner] or "—"))
        written += [title, Text.same(text_chart(chart, mask(view.fleets[owner])))]
    alt, text = Text.joined(" ", *alts), Text.joined("\n", *written, texts.KEY)
    return Scene(_backdrop(viewer), tuple(shapes), alt, text, _HEIGHT, Colour.NAVY)


def text_chart(chart: str, masts: int) -> str:
    signs = ["■" if sign == UNKNOWN and masts >> field & 1 else _SIGNS[sign] for field, sign in enumerate(chart)]
    rows = (f"{row + 1:>2} {' '.join(signs[row * SIZE : (row + 1) * SIZE])}" for row in range(SIZE))
    return monospace("   " + " ".join(COLUMNS), *rows)

"""The web with its pieces, and the choice of a way across it."""

import math
from collections.abc import Mapping, Sequence

from games.board.spider import art
from games.board.spider.web import CENTRE, INDEX, INNER, MIDDLE, NAMES, OUTER, State
from games.engine import Button, Buttons, Control, Pick, Screen, Text, Tone, Words
from games.engine.scene import Colour, Die, Point, Scene, Shape, monospace
from games.kit.choosing import BACK, WHERE_TO, FromTo, Route, movable, ring, target
from games.kit.dice import ROLL, faces
from games.kit.travel import stops, taken, trail

MARKERS = ("🔴", "🕸️", "🟢", "🟡")
GO = Text("{die} Go exactly {n:# field|# fields}.", "{die} Przejdź dokładnie {n:# pole|# pola|# pól}.")
SAFE_FLIES = Text("Flies on the inner ring: {n}/8.", "Muchy w wewnętrznym kręgu: {n}/8.")
WHICH_WAY = Text("Which way?", "Którędy?")
EATEN = Text("eaten: {n}/{needed}", "zjedzone: {n}/{needed}")
FLIES = Text("{n:# fly|# flies}", "{n:# mucha|# muchy|# much}")
ALT = Text(
    "A web of three rings. Spider: {spider}. Flies: {flies}.",
    "Pajęczyna o trzech kręgach. Pająk: {spider}. Muchy: {flies}.",
)

KEY = Text(
    "{web}\n`#` is the spider, and a number a fly of that player.", "{web}\n`#` to pająk, a cyfra to mucha tego gracza."
)

_MOST_MARKS = 20
_MOST_FEASTS = 4


def board(state: State, spider_seat: int, moves: Sequence[str], draft: str) -> Screen:
    controls: tuple[Control, ...]
    marks: tuple[Shape, ...]
    if not state.die:
        controls, marks = (Buttons((ROLL,)),) if moves else (), ()
    elif state.turn == spider_seat:
        controls, marks = _hunting(state, moves, draft)
    else:
        controls, marks = _flying(state, moves, draft)
    status: list[Words] = [SAFE_FLIES(n=sum(fly in INNER for flies in state.flies for fly in flies))]
    if state.die and moves:
        status.append(GO(die=faces([state.die]), n=state.die))
    eaten = EATEN(n=state.eaten, needed=state.eaten + state.swarm.bit_count() - len(INNER) + 1)
    notes = tuple(eaten if seat == spider_seat else FLIES(n=len(flies)) for seat, flies in enumerate(state.flies))
    return Screen(_scene(state, marks), tuple(status), controls, notes)


def _at(name: str) -> Point:
    return art.PLACES[INDEX[name]]


def _flying(state: State, moves: Sequence[str], draft: str) -> tuple[tuple[Control, ...], tuple[Shape, ...]]:
    """A fly and then its field. Above them, one tap lands a fly on each inner field in reach."""
    routes = [Route(move, *stops(move)) for move in moves]
    choice = FromTo(routes, draft)
    if choice.chosen:
        return choice.controls(), choice.marks(_at, art.RADIUS)
    # Of the flies that reach one field, the one nearest to the spider needs it most.
    safest_first = sorted(routes, key=lambda route: -math.dist(_at(route.start), art.PLACES[state.spider]))
    landings = {route.end: route for route in safest_first if INDEX[route.end] in INNER}
    rescues = tuple(route.button(f"{route.start} → {end}", Tone.GOOD) for end, route in sorted(landings.items()))
    marks = [shape for end in landings for shape in target(_at(end), art.RADIUS, end)]
    for name in choice.places:
        # An outer field's name already stands beside it.
        marks += [ring(_at(name), art.RADIUS)] if INDEX[name] in OUTER else movable(_at(name), art.RADIUS, name)
    return (*([Buttons(rescues, columns=3)] if rescues else []), *choice.controls()), tuple(marks)


def _hunting(state: State, moves: Sequence[str], draft: str) -> tuple[tuple[Control, ...], tuple[Shape, ...]]:
    """First where to stop, the best meals first; then, if it makes a difference, which way to go."""
    by_end: dict[str, list[str]] = {}
    for move in sorted(moves, key=lambda move: (-move.count("x"), INDEX[stops(move)[-1]])):
        by_end.setdefault(stops(move)[-1], []).append(move)
    controls: tuple[Control, ...]
    if draft in by_end:
        shown = [draft]
        controls = (
            Pick(WHICH_WAY, tuple(Button(move, move, tone=Tone.MAIN) for move in by_end[draft])),
            Buttons((BACK,)),
        )
    else:
        # A high throw reaches most of the web, where marks would only hide it. Every field bears its name anyway.
        shown = [end for end, ways in by_end.items() if len(by_end) <= _MOST_MARKS or "x" in ways[0]]
        controls = (*_feasts(by_end), Pick(WHERE_TO, tuple(_end_button(end, ways) for end, ways in by_end.items())))
    marks = ((movable if state.swarm >> INDEX[end] & 1 else target)(_at(end), art.RADIUS, end) for end in shown)
    return controls, tuple(shape for mark in marks for shape in mark)


def _feasts(by_end: Mapping[str, list[str]]) -> tuple[Control, ...]:
    """The largest meals at one tap, where choosing the field would still leave the way to be chosen."""
    most = max((ways[0].count("x") for ways in by_end.values()), default=0)
    best = [move for ways in by_end.values() if len(ways) > 1 for move in ways if move.count("x") == most]
    buttons = tuple(Button(move, move, tone=Tone.RISKY, emoji="💥") for move in best[:_MOST_FEASTS])
    return (Buttons(buttons, columns=2),) if most and buttons else ()


def _end_button(end: str, moves: list[str]) -> Button:
    meal = moves[0].count("x")
    label, tone = f"→ {end} {'🪰' * meal}".strip(), Tone.MAIN if meal else Tone.PLAIN
    return Button(label, moves[0], tone=tone) if len(moves) == 1 else Button(label, draft=end, tone=tone)


def _scene(state: State, marks: tuple[Shape, ...]) -> Scene:
    shapes = list(trail([art.PLACES[field] for field in state.last], art.RADIUS + 4))
    shapes += [shape for field in state.last[:-1] for shape in art.field(field, Colour.TRAIL)]
    shapes += [shape for field in state.last_eaten for shape in taken(art.PLACES[field], art.RADIUS)]
    for seat, flies in enumerate(state.flies):
        shapes += [shape for fly in flies for shape in art.fly(art.PLACES[fly], seat, len(state.flies) > 2)]
    shapes += [*art.spider(art.PLACES[state.spider]), *marks, Die(art.DIE_AT, state.die, 88)]
    flies_at = tuple(NAMES[fly] for fly in sorted(fly for flies in state.flies for fly in flies))
    alt = ALT(spider=NAMES[state.spider], flies=flies_at)
    return Scene(art.BACKDROP, tuple(shapes), alt, _text(state), ground=Colour.WALNUT)


def _text(state: State) -> Text:
    """The web unrolled: rings run down and spokes across."""
    signs = {fly: str(seat + 1) for seat, flies in enumerate(state.flies) for fly in flies} | {state.spider: "#"}
    shown = [f"{name:>3}[{signs.get(field, ' ')}]" for field, name in enumerate(NAMES)]
    lines = [shown[CENTRE]]
    for spoke in range(len(INNER)):
        (straight, fork), (tip, *pair) = MIDDLE[2 * spoke : 2 * spoke + 2], OUTER[3 * spoke : 3 * spoke + 3]
        lines.append(f"{shown[INNER[spoke]]}─{shown[straight]}─{shown[tip]}┤")
        lines.append(f"    │  {shown[fork]}┬{shown[pair[0]]}┘")
        lines.append(f"    │      │ └{shown[pair[1]]}┐")
    return KEY(web=Text.same(monospace(*lines)))

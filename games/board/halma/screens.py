"""Choosing a move on a crowded board. Field names would not fit on the pieces, so choices are numbered."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from string import ascii_lowercase

from games.board.halma.art import MARKS, Drawing
from games.board.halma.boards import Board, Way, star
from games.board.halma.state import MOVES_TO_LEAVE_HOME, State
from games.engine import Button, Buttons, Control, Pick, Screen, Seat, Text, Tone, Words
from games.engine.scene import SEAT_COLOURS, SEAT_EMOJI, Colour, Disc, Label, Line, Piece, Scene, Shape, monospace
from games.kit.choosing import BACK, CHOOSE, WHERE_TO, ring
from games.kit.travel import PASS, trail

IN_GOAL = Text("{n}/{all} across", "na mecie {n}/{all}")
OUT = Text("out", "poza grą")
HURRY = Text(
    "⚠️ {who} has {moves:# move|# moves} left to bring {n:# piece|# pieces} out of home.",
    "⚠️ {who} ma jeszcze {moves:# ruch|# ruchy|# ruchów}, by wyprowadzić z obozu {n:# pionek|# pionki|# pionków}.",
)
FURTHEST_FIRST = Text(
    "From {field}. The lowest number gets furthest.", "Z pola {field}. Najniższy numer prowadzi najdalej."
)
ALT = Text("Pieces racing for opposite corners. {armies}.", "Pionki w drodze do przeciwległych rogów. {armies}.")
ARMY = Text("Seat {seat}: {fields}", "Miejsce {seat}: {fields}")

SHORTCUTS = Text("Choose a piece, or tap one of the longest moves.", "Wybierz pionek albo jeden z najdłuższych ruchów.")

_WARNING_MOVES = 15
_MOST_SHORTCUTS = 3
_MOST_BUTTONS = 16


def board(drawing: Drawing, state: State, ways: Sequence[Way] | None, draft: str) -> Screen:
    """`ways` are those of the seat to move, or None once the game is over."""
    layout, seat, players = drawing.board, state.turns.current, len(state.armies)
    rows = layout.distances[layout.goal(seat, players)]
    starts = sorted({way[0] for way in ways or ()})
    chosen = layout.index[draft] if layout.index.get(draft) in starts else None
    ends = sorted((way[-1] for way in ways or () if way[0] == chosen), key=lambda end: (rows[end], end))
    status: list[Words] = [] if ways is None else _warnings(layout, state)
    controls: tuple[Control, ...] = ()
    shortcuts: Sequence[Way] = ()
    if chosen is not None:
        drawing = drawing.close_up((chosen, *ends))
        status.append(FURTHEST_FIRST(field=draft))
        buttons = (
            Button(
                f"{number} → {layout.names[end]}",
                f"{draft}-{layout.names[end]}",
                tone=Tone.MAIN if rows[end] < rows[chosen] else Tone.PLAIN,
            )
            for number, end in enumerate(ends, 1)
        )
        controls = (Pick(WHERE_TO, tuple(buttons), _MOST_BUTTONS), Buttons((BACK,)))
    elif starts:
        shortcuts = _longest(ways or (), rows)
        status.append(SHORTCUTS if shortcuts else CHOOSE)
        quick = tuple(
            Button(
                f"{starts.index(way[0]) + 1} → {layout.names[way[-1]]}",
                f"{layout.names[way[0]]}-{layout.names[way[-1]]}",
                tone=Tone.MAIN,
            )
            for way in shortcuts
        )
        pieces = Buttons(tuple(Button(str(n), draft=layout.names[start]) for n, start in enumerate(starts, 1)))
        controls = (Buttons(quick), pieces) if quick else (pieces,)
    elif ways is not None:
        controls = (PASS,)
    scene = _scene(drawing, state, _shapes(drawing, state, starts, chosen, ends, shortcuts))
    return Screen(scene, tuple(status), controls, tuple(_note(layout, state, other) for other in range(players)))


def _longest(ways: Sequence[Way], rows: Way) -> list[Way]:
    """The best advance of a few pieces. Of equal advances, that of the piece furthest behind comes first."""
    forward = (way for way in ways if rows[way[-1]] < rows[way[0]])
    best: dict[int, Way] = {}
    for way in sorted(forward, key=lambda way: (rows[way[-1]] - rows[way[0]], -rows[way[0]])):
        best.setdefault(way[0], way)
    return list(best.values())[:_MOST_SHORTCUTS]


def _warnings(layout: Board, state: State) -> list[Words]:
    seat = state.turns.current
    at_home = len(layout.camps[layout.home(seat, len(state.armies))].intersection(state.armies[seat]))
    left = MOVES_TO_LEAVE_HOME - state.made[seat]
    pressing = at_home and 0 < left <= max(_WARNING_MOVES, 2 * at_home)
    return [HURRY(who=Seat(seat), moves=left, n=at_home)] if pressing else []


def _note(layout: Board, state: State, seat: int) -> Text:
    army, goal = state.armies[seat], layout.camps[layout.goal(seat, len(state.armies))]
    return IN_GOAL(n=len(goal.intersection(army)), all=len(army)) if seat in state.turns.seats else OUT


def _shapes(
    drawing: Drawing, state: State, starts: list[int], chosen: int | None, ends: list[int], shortcuts: Sequence[Way]
) -> list[Shape]:
    places, radius = drawing.places, drawing.radius
    numbered = starts if chosen is None else ends
    shapes = [*drawing.ground(), *trail([places[field] for field in state.last], radius)]
    shapes += [Disc(places[field], radius * 0.4, Colour.TRAIL) for field in state.last[1:-1]]
    shapes += [Disc(places[field], radius * 1.16, Colour.CHOICE) for field in starts if chosen is None]
    for way in shortcuts:
        shapes += [Line((places[start], places[end]), Colour.CHOICE, 7) for start, end in pairwise(way)]
        shapes.append(Disc(places[way[-1]], radius * 0.6, Colour.CHOICE, Colour.INK, 2))
    shapes += [Disc(places[end], radius, Colour.CHOICE) for end in ends]
    for seat in _on_board(state):
        marks = ((field, " " if field in numbered else MARKS[seat]) for field in state.armies[seat])
        shapes += [Piece(places[field], radius, SEAT_COLOURS[seat], mark) for field, mark in marks]
    shapes += [] if chosen is None else [ring(places[chosen], radius * 1.08, Colour.INK), ring(places[chosen], radius)]
    on_dark = chosen is None and SEAT_COLOURS[state.turns.current] not in (Colour.YELLOW, Colour.ORANGE)
    for number, field in enumerate(numbered, 1):
        ink = Colour.WHITE if on_dark else Colour.INK
        shapes.append(Label(places[field], str(number), round(radius * 1.8), ink, max_width=radius * 1.7))
    return shapes


def _on_board(state: State) -> tuple[int, ...]:
    """If dropping out ended the game, the last picture still shows why."""
    seats = state.turns.seats
    return (*seats, *state.out[-1:]) if len(seats) == 1 and state.last else seats


def _scene(drawing: Drawing, state: State, shapes: list[Shape]) -> Scene:
    names = drawing.board.names
    armies = (ARMY(seat=s + 1, fields=" ".join(names[f] for f in state.armies[s])) for s in _on_board(state))
    key = " · ".join(f"{SEAT_EMOJI[seat]} = {seat + 1}" for seat in _on_board(state))
    alt, text = ALT(armies=Text.joined(". ", *armies)), f"{_text(drawing.board, state)}\n{key}"
    return Scene(
        drawing.backdrop, tuple(shapes), alt, text, drawing.height, Colour.WALNUT if drawing.backdrop else Colour.OAK
    )


def _text(layout: Board, state: State) -> str:
    """Each piece shows its seat's number."""
    signs = {field: str(seat + 1) for seat in _on_board(state) for field in state.armies[seat]}
    rows = [list(row) for _, row in groupby(range(len(layout.names)), key=lambda field: layout.places[field][1])]
    drawn = [" ".join(signs.get(field, "·") for field in row) for row in rows]
    if layout is star():
        return monospace(*(f"{letter} {row:^25}".rstrip() for letter, row in zip(ascii_lowercase, drawn, strict=False)))
    lines = (f"{len(rows) - index:>2} {row}" for index, row in enumerate(drawn))
    return monospace(*lines, "   " + " ".join(ascii_lowercase[: len(rows)]))

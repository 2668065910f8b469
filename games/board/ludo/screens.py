"""The ludo board with its pawns, dice and buttons. A pawn that can move shows its letter, and so does its goal."""

from collections.abc import Iterator, Sequence

from games.board.ludo import cross, texts
from games.board.ludo.cross import EMOJI, RADIUS, Cell, Look, centre
from games.board.ludo.state import BASE, LETTERS, QUARTER, SET, TRACK, Advance, State
from games.engine import Button, Buttons, Pick, Screen, Text, Tone, Words
from games.engine.scene import Box, Colour, Disc, Icon, Label, Line, Piece, Point, Scene, Shape, Symbol
from games.kit.choosing import WHICH_PIECE, ring
from games.kit.dice import ROLL, dice_row, faces

Looks = tuple[Look, ...]
_LETTER_EMOJI = tuple(f"{letter}\u200b" for letter in "🇦🇧🇨🇩🇪🇫🇬🇭")
"""Two of these side by side would melt into a flag."""


def throwing(state: State, looks: Looks, legend: tuple[Text, ...]) -> Screen:
    again = (texts.ROLL_AGAIN,) if state.dice and state.thrower == state.turns.current else ()
    return Screen(_scene(state, looks, to_throw=True), (*again, *legend), (Buttons((ROLL,)),), _notes(state))


def choosing(
    state: State, looks: Looks, legend: tuple[Text, ...], advances: Sequence[Advance], may_pass: bool
) -> Screen:
    buttons = [_button(state, advance) for advance in advances] + [Button(texts.PASS, "pass")] * may_pass
    status = (texts.CHOOSE(dice=faces(state.unplayed)), *legend)
    return Screen(_scene(state, looks, advances), status, (Pick(WHICH_PIECE, tuple(buttons)),), _notes(state))


def marking(state: State, looks: Looks) -> Screen:
    free = (field + 1 for field in range(TRACK) if field not in state.taxi_ranks)
    buttons = tuple(Button(str(number), f"mark {number}") for number in free)
    return Screen(_scene(state, looks), (texts.MARK_FIRST, texts.NUMBERING), (Pick(texts.WHICH_FIELD, buttons),))


def finished(state: State, looks: Looks) -> Screen:
    return Screen(_scene(state, looks), notes=_notes(state))


def _notes(state: State) -> tuple[Words, ...]:
    return tuple(
        f"🏠 {state.at_home(seat)}/{len(places)}"
        + (f" 🏆 {state.trophies[seat]}/{SET}" if state.trophies else "")
        + (" 💤" if seat in state.resting else "")
        for seat, places in enumerate(state.pawns)
    )


def _button(state: State, advance: Advance) -> Button:
    name = advance.letters.upper()
    label = texts.ENTER(pawn=name) if advance.start == BASE else f"{name} +{sum(advance.dice)}"
    if state.victims(advance):
        return Button(label, advance.move, tone=Tone.RISKY, emoji="💥")
    if advance.start < TRACK <= advance.end:
        return Button(label, advance.move, tone=Tone.GOOD, emoji="🏠")
    return Button(label, advance.move, tone=Tone.MAIN)


def _scene(state: State, looks: Looks, advances: Sequence[Advance] = (), to_throw: bool = False) -> Scene:
    movable = {(advance.seat, pawn) for advance in advances for pawn in advance.pawns}
    shapes = (
        *_taxi_ranks(state),
        *_trail(state),
        *_dice(state, to_throw),
        *_pawns(state, looks, movable),
        *_goals(state, advances),
    )
    sides = (
        texts.ALT_SIDE(
            n=seat + 1, base=own.count(BASE), track=sum(BASE < at < TRACK for at in own), home=state.at_home(seat)
        )
        for seat, own in enumerate(state.pawns)
    )
    alt = texts.ALT(sides=Text.joined(". ", *sides))
    return Scene(cross.backdrop(looks), shapes, alt, _emoji(state, looks, movable), ground=Colour.WALNUT)


def _taxi_ranks(state: State) -> Iterator[Shape]:
    for field in range(TRACK if state.to_mark else 0):
        yield Disc(centre(field), RADIUS - 3, Colour.WHITE)
        yield Label(centre(field), str(field + 1), 34)
    for field in state.taxi_ranks:
        yield Box(centre(field), (68, 68), Colour.INK, Colour.YELLOW, 4, 10)
        yield Label(centre(field), "TAXI", 28, Colour.YELLOW, max_width=56)


def _trail(state: State) -> Iterator[Shape]:
    if last := state.last:
        path = [centre(state.field(last.seat, last.pawns[0], at)) for at in range(max(0, last.start), last.end + 1)]
        if last.start == BASE:
            path.insert(0, cross.nest(state.corner(last.seat, last.pawns[0]), last.pawns[0]))
        yield Line(tuple(path), Colour.TRAIL, 10)
        yield Disc(path[0], 13, Colour.TRAIL)
        if state.captured:
            yield Icon(path[-1], Symbol.STAR, RADIUS * 2, Colour.ORANGE)
        yield ring(path[-1], RADIUS + 3, Colour.TRAIL)


def _dice(state: State, to_throw: bool) -> Iterator[Shape]:
    """The last throw lies in its thrower's yard, and an unthrown die in that of the next player."""
    throws: dict[int, tuple[int, ...]] = {state.turns.current: (0,)} if to_throw else {}
    if state.dice:
        throws[state.thrower] = state.dice
    for seat, dice in throws.items():
        at = cross.yard(state.corners[seat][0])
        held = [i for i, die in enumerate(dice) if state.unplayed and die in state.unplayed]
        if len(dice) > 1:
            yield Box(at, (184, 90), Colour.PAPER, rounding=22)
        yield from dice_row(dice, at, 84 if len(dice) == 1 else 70, held[: len(state.unplayed)])


def _pawns(state: State, looks: Looks, movable: set[tuple[int, int]]) -> Iterator[Shape]:
    crowd = state.crowd()
    for seat in state.turns.seats:
        for pawn, place in enumerate(state.pawns[seat]):
            corner, radius = state.corner(seat, pawn), RADIUS
            x, y = cross.nest(corner, pawn) if place == BASE else centre(state.field(seat, pawn, place))
            if place != BASE and len(pair := crowd[state.field(seat, pawn, place)]) > 1:
                shift = 12 if pair.index((seat, pawn)) else -12
                x, y, radius = x + shift, y + shift, 23
            colour, symbol = looks[corner]
            if (seat, pawn) in movable:
                yield Disc((x, y), radius + 7, Colour.CHOICE)
            yield Piece((x, y), radius, colour, LETTERS[pawn].upper() if (seat, pawn) in movable else symbol)


def _goals(state: State, advances: Sequence[Advance]) -> Iterator[Shape]:
    goals: dict[int, set[str]] = {}
    for advance in advances:
        goals.setdefault(state.field(advance.seat, advance.pawns[0], advance.end), set()).update(
            advance.letters.upper()
        )
    crowd = state.crowd()
    for field, letters in goals.items():
        at: Point = centre(field)
        radius = 23
        if field in crowd or field in state.taxi_ranks:
            yield ring(at, RADIUS + 2)
            at, radius = (at[0] + 19, at[1] + 19), 18
        yield Disc(at, radius, Colour.CHOICE)
        yield Label(at, "".join(sorted(letters)), 30, max_width=radius * 1.7)


def _emoji(state: State, looks: Looks, movable: set[tuple[int, int]]) -> str:
    cells: dict[Cell, str] = dict.fromkeys(cross.CELLS, "⬜")
    for corner, look in enumerate(looks):
        for field in (corner * QUARTER, *range(TRACK + corner * SET, TRACK + (corner + 1) * SET)):
            cells[cross.CELLS[field]] = EMOJI[look.colour].field
    cells.update((cross.CELLS[field], "🚕") for field in state.taxi_ranks)
    for seat in state.turns.seats:
        for pawn, place in enumerate(state.pawns[seat]):
            corner = state.corner(seat, pawn)
            in_yard = cross.turned((-5 + pawn % 2, -5 + pawn % SET // 2), corner)
            cell = in_yard if place == BASE else cross.CELLS[state.field(seat, pawn, place)]
            emoji = EMOJI[looks[corner].colour]
            paired = place != BASE and state.pawns[seat][pawn - pawn % SET :][:SET].count(place) > 1
            cells[cell] = _LETTER_EMOJI[pawn] if (seat, pawn) in movable else emoji.pair if paired else emoji.pawn
    return "\n".join("".join(cells.get((x, y), "⬛") for x in range(-5, 6)) for y in range(-5, 6))

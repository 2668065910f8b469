"""The board as a picture and in emoji, with a button for each square that can be played."""

from games.board.reversi.board import BITS, NAMES, SIZE, State, names, playable
from games.engine import Button, Pick, Screen, Text, Tone
from games.engine.scene import Box, Colour, Disc, Piece, Scene, Shape
from games.kit import travel
from games.kit.choosing import ring, target
from games.kit.grid import Grid, square_name

CHOOSE = Text("Choose a square.", "Wybierz pole.")
NO_MOVE = Text("No move turns a disc.", "Żaden ruch nie odwraca pionka.")
DISCS = Text("{n:# disc|# discs}", "{n:# pionek|# pionki|# pionków}")
ALT = Text("Black: {black}. White: {white}.", "Czarne: {black}. Białe: {white}.")
MARKERS = ("⚫", "⚪")

_GRID = Grid(SIZE, SIZE, ranks_reversed=True)
_RADIUS = _GRID.cell * 0.41
_BACKDROP = (
    *_GRID.frame(Colour.DEEP_FELT),
    *(Box(_GRID.place(name), (_GRID.cell - 4,) * 2, Colour.FELT) for name in BITS),
)
_MOST_BUTTONS = 25
# A zero-width space keeps neighbouring letters from joining into flags.
_FILE_LETTERS = "⬛" + "\u200b".join("🇦🇧🇨🇩🇪🇫🇬🇭")


def board(view: State) -> Screen:
    squares = names(playable(*view.sides))
    choices = Pick(CHOOSE, tuple(Button(name, name, tone=Tone.MAIN) for name in squares), _MOST_BUTTONS)
    notes = tuple(DISCS(n=discs.bit_count()) for discs in view.discs)
    return Screen(
        _scene(view, squares), (CHOOSE if squares else NO_MOVE,), (choices if squares else travel.PASS,), notes
    )


def _scene(view: State, squares: list[str]) -> Scene:
    black, white = map(names, view.discs)
    shapes: list[Shape] = [Piece(_GRID.place(name), _RADIUS, Colour.INK) for name in black]
    shapes += [Piece(_GRID.place(name), _RADIUS, Colour.WHITE) for name in white]
    shapes += [Disc(_GRID.place(name), 8, Colour.TRAIL) for name in names(view.turned)]
    if view.last:
        shapes.append(ring(_GRID.place(NAMES[view.last]), _RADIUS, Colour.TRAIL))
    shapes += [shape for name in squares for shape in target(_GRID.place(name), _RADIUS * 0.9, name)]
    emoji = dict.fromkeys(black, MARKERS[0]) | dict.fromkeys(white, MARKERS[1]) | dict.fromkeys(squares, "🟦")
    rows = (
        f"{rank + 1}\ufe0f\u20e3" + "".join(emoji.get(square_name(file, rank), "🟩") for file in range(SIZE))
        for rank in range(SIZE)
    )
    alt = ALT(black=tuple(black) or "—", white=tuple(white) or "—")
    return Scene(_BACKDROP, tuple(shapes), alt, "\n".join((_FILE_LETTERS, *rows)), ground=Colour.WALNUT)

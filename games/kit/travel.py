"""Moves that name the fields on a piece's way, such as c3-d4 and c3xe5xg7: reading them and drawing them."""

import math
import re
from collections.abc import Iterable, Sequence

from games.engine import Button, Buttons, Code, OpenGame, Text
from games.engine.errors import listed
from games.engine.game import State
from games.engine.notation import fold, tokens
from games.engine.scene import Colour, Disc, Icon, Line, Point, Shape, Symbol

MOVES = Text("{who} plays {move}", "{who} gra {move}")
PASSES = Text("{who} has no move and passes", "{who} nie ma ruchu i traci kolejkę")
NOT_YOURS = Text("You have no piece on {field}.", "Na polu {field} nie ma twojego pionka.")
OCCUPIED = Text("{field} is not free.", "Pole {field} jest zajęte.")
CANNOT_MOVE = Text("The piece on {field} cannot move now.", "Pionek z {field} nie może się teraz ruszyć.")
CAN_ONLY = Text("The piece on {field} can play {moves}.", "Pionek z {field} może zagrać {moves}.")
NO_MOVE = Text("{who} has no move.", "{who} nie ma ruchu.")
PIECE_COUNT = Text("{n:# piece|# pieces}", "{n:# pionek|# pionki|# pionków}")
WHITE_AND_BLACK = ("⚪", "⚫")
PASS = Buttons((Button(Text("Pass", "Pas"), "pass"),))

_TAKING_SIGN = re.compile(r"(?<=\d)\s*(?:[x×*]|bije\b|takes\b)")
_VERB = "move|play|place|put|ruch|gram|zagraj|przesun|postaw|stawiam|pionek"
_PREPOSITION = re.compile(rf"\b(?:z|na|do|from|to)\b|^\s*(?:(?:{_VERB})\s+)+(?=\S)")
_SPLIT_FIELD = re.compile(r"\b([a-z]) (\d+)")


def read_fields(words: Iterable[str]) -> tuple[str, ...]:
    """The words of a move, with each field's letter and number put back together."""
    return tuple(_SPLIT_FIELD.sub(r"\1\2", " ".join(words)).split())


def without_prepositions(typed: str) -> str:
    """So that "z c3 na d4" and "move from c3 to d4" read as "c3 d4"."""
    return _PREPOSITION.sub(" ", fold(typed))


def without_links(typed: str) -> str:
    """Without the signs and words for taking, too."""
    return _TAKING_SIGN.sub(" ", without_prepositions(typed))


def moves_of_piece(field: str, legal: Iterable[str]) -> Text:
    """What a piece could do instead of a refused move."""
    own = [move for move in legal if stops(move)[0] == field]
    return CAN_ONLY(field=Code(field), moves=listed(own)) if own else CANNOT_MOVE(field=Code(field))


def stops(move: str) -> list[str]:
    return move.replace("x", "-").split("-")


class TravelGame(OpenGame[State]):
    """A move may be typed with any signs between its fields, or by its two ends alone."""

    def read(self, typed: str) -> tuple[str, ...]:
        return read_fields(tokens(without_links(typed), self.synonyms))

    def spellings(self, move: str) -> Iterable[str]:
        fields = stops(move)
        return (f"{fields[0]} {fields[-1]}",)


def trail(way: Sequence[Point], radius: float) -> tuple[Shape, ...]:
    """The last move of a piece of this radius. Draw it under the pieces."""
    if not way:
        return ()
    return (
        # One line for each step, because the renderer caches shapes and single steps recur far more than whole paths.
        *(Line((way[i - 1], way[i]), Colour.TRAIL, max(7, radius * 0.34)) for i in range(1, len(way))),
        Disc(way[0], radius * 0.5, Colour.TRAIL),
        Disc(way[-1], radius * 1.28, Colour.TRAIL),
    )


def taken(at: Point, radius: float) -> tuple[Shape, ...]:
    """Where a piece of this radius has just been taken."""
    return Disc(at, radius * 0.72, Colour.PAPER, Colour.TRAIL, 4), Icon(at, Symbol.CROSS, radius * 0.4, Colour.RED)


def around(centre: Point, radius: float, degrees: float) -> Point:
    """A point of a circle, clockwise from its top."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)

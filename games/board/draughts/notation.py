"""Reading moves as people type them, and saying what is wrong with one."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from games.board.draughts import texts
from games.board.draughts.board import EMPTY, PIECES, SQUARES
from games.engine import Code, OpenGame, Text
from games.kit.travel import NOT_YOURS, OCCUPIED, WHITE_AND_BLACK, without_links, without_prepositions

State = TypeVar("State")

_SQUARE = re.compile("[a-h][1-8]")


class ChequeredGame(OpenGame[State]):
    """White against Black. A move is the squares that it names, whatever stands between them."""

    def read(self, typed: str) -> tuple[str, ...]:
        return super().read(without_links(typed))

    def spellings(self, move: str) -> Iterable[str]:
        return (move[:2] + move[-2:],) if len(squares_in(move)) > 2 else ()

    def marker(self, seat: int) -> str:
        return WHITE_AND_BLACK[seat]


def squares_in(move: str) -> list[str]:
    return _SQUARE.findall(move)


def written_as_capture(typed: str) -> bool:
    return ":" in typed or without_links(typed) != without_prepositions(typed)


def typed_squares(words: Sequence[str]) -> list[str]:
    """The squares that the words name, or none if there is anything else among them."""
    names = squares_in("".join(words))
    return names if 2 * len(names) == len(words) else []


def wrong_squares(cells: str, side: int, names: Sequence[str]) -> Text | None:
    """What rules out a path before asking how the piece moves."""
    if light := [name for name in names if name not in SQUARES]:
        return texts.LIGHT_SQUARE(square=Code(light[0]))
    if cells[SQUARES[names[0]]] not in PIECES[side]:
        return NOT_YOURS(field=Code(names[0]))
    if names[-1] != names[0] and cells[SQUARES[names[-1]]] != EMPTY:
        return OCCUPIED(field=Code(names[-1]))
    return None

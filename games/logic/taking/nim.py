"""Nim: take any number of pieces from one of three heaps. The last piece loses."""

import re
from collections.abc import Sequence
from functools import reduce
from operator import xor
from typing import Annotated

from pydantic import BeforeValidator

from games.engine import LegsOptions, Offer, Position, Screen, Step, Text
from games.kit.turns import put
from games.logic.taking import nim_screens
from games.logic.taking.game import State, TakingGame

HEAPS = 3
FEWEST_PIECES = 15
LARGEST_HEAP = 20

HEAPS_OPTION = Text("Three heaps, 15 or more pieces in all", "Trzy kupki, razem co najmniej 15 pionków")
TAKES = Text(
    "{who} takes {n:a piece|# pieces} from heap {heap}", "{who} bierze {n:pionek|# pionki|# pionków} z kupki {heap}"
)
NO_SUCH_HEAP = Text("The heaps are numbered 1, 2 and 3.", "Kupki mają numery 1, 2 i 3.")
EMPTY_HEAP = Text("Heap {heap} is empty.", "Kupka {heap} jest pusta.")
TOO_FEW = Text(
    "Heap {heap} has only {n:one piece|# pieces}.", "Kupka {heap} ma tylko {n:jeden pionek|# pionki|# pionków}."
)
HEAP_THEN_COUNT = Text(
    "Name the heap and then how many: `2:3` takes three from heap 2.",
    "Podaj kupkę, a potem liczbę pionków: `2:3` zabiera trzy z kupki 2.",
)
AT_LEAST_ONE = Text("Take at least one piece.", "Weź co najmniej jeden pionek.")

_NOUNS = {
    **dict.fromkeys(("kupka", "kupki"), "heap"),
    **dict.fromkeys(("piece", "pionek", "pionki", "pionkow"), "pieces"),
}


def _three_heaps(given: object) -> str:
    """The sizes as the lobby shows them, from a list or from what the host typed."""
    sizes = [int(size) for size in re.findall(r"-?[0-9]+(?:\.[0-9]+)?", re.sub(r"(?<=[0-9])-", " ", str(given)))]
    if len(sizes) != HEAPS or not all(1 <= size <= LARGEST_HEAP for size in sizes) or sum(sizes) < FEWEST_PIECES:
        raise ValueError(f"give three heaps of 1 to {LARGEST_HEAP} pieces, {FEWEST_PIECES} or more in all")
    return ", ".join(map(str, sizes))


class NimOptions(LegsOptions):
    heaps: Annotated[str, BeforeValidator(_three_heaps), Offer(HEAPS_OPTION)] = "3, 5, 7"

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(map(int, self.heaps.split(",")))


class Nim(TakingGame):
    options: NimOptions
    synonyms = _NOUNS | {"z": "from"}

    def setup(self, step: Step) -> State:
        return State(self.options.sizes)

    def arrange(self, position: Position, step: Step) -> State:
        """`heaps` lists what is left of each."""
        left = tuple(position["heaps"])
        if len(left) != HEAPS or not any(left) or not all(size in range(LARGEST_HEAP + 1) for size in left):
            raise ValueError(f"a position has three heaps of up to {LARGEST_HEAP} pieces, not all empty")
        return State(left)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return [f"{heap}:{count}" for heap, size in enumerate(state.left, 1) for count in range(1, size + 1)]

    def after(self, left: tuple[int, ...], move: str) -> tuple[int, ...]:
        heap, count = _taken(move)
        return put(left, heap - 1, left[heap - 1] - count)

    def mover_wins(self, left: tuple[int, ...]) -> bool:
        """Bouton's rule, which turns round once only single pieces are left."""
        return (reduce(xor, left) != 0) == (max(left) > 1)

    def told(self, move: str) -> Text:
        heap, count = _taken(move)
        return TAKES(heap=heap, n=count)

    def read(self, typed: str) -> tuple[str, ...]:
        """In words, as the log has it, the count comes first: "3 from heap 2"."""
        words = super().read(typed)
        match tuple(word for word in words if word not in _NOUNS.values()):
            case (count, "from", heap) | ("from", heap, count):
                return heap, count
            case (first, second):
                if words[:2] != (first, "pieces") and words[-2:] != ("heap", second):
                    return first, second
                # Nouns that name both numbers alike leave it unclear which is the heap.
                return words if words[0] == "heap" or words[-1] == "pieces" else (second, first)
            case _:
                return words

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if not re.fullmatch("[0-9]+:[0-9]+", move := ":".join(words)):
            return HEAP_THEN_COUNT
        heap, count = _taken(move)
        if not 1 <= heap <= HEAPS:
            return NO_SUCH_HEAP
        if count > (size := view.left[heap - 1]):
            return (TOO_FEW if size else EMPTY_HEAP)(heap=heap, n=size)
        return None if count else AT_LEAST_ONE

    def board(self, view: State, draft: str) -> Screen:
        last = _taken(view.last) if view.last else None
        return nim_screens.board(view.left, self.options.sizes, last, self.aim, draft)


def _taken(move: str) -> tuple[int, int]:
    """The heap's number and how many pieces leave it."""
    heap, count = move.split(":")
    return int(heap), int(count)

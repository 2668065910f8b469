"""TacTix and Kayles: take pieces that lie side by side."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar

from games.engine import Code, IllegalMove, Position, Screen, Step, Text
from games.engine.scene import Scene
from games.kit.travel import read_fields
from games.logic.taking import run_screens
from games.logic.taking.game import State, TakingGame
from games.logic.taking.layout import Layout, solution
from games.logic.taking.run_screens import Showing

TAKES_ONE = Text("{who} takes the piece on {move}", "{who} bierze pionek z pola {move}")
TAKES_RUN = Text("{who} takes the pieces on {move}", "{who} bierze pionki z pól {move}")
GONE = Text("There is no piece left on {field}.", "Na polu {field} nie ma już pionka.")
IN_ONE_LINE = Text(
    "Take pieces that lie side by side in one row or column.",
    "Weź pionki, które leżą obok siebie w jednym rzędzie albo kolumnie.",
)
ONE_OR_TWO = Text("Take one piece, or two that stand side by side.", "Weź jeden pionek albo dwa stojące obok siebie.")

_FILLERS = frozenset({"from", "to", "and", "od", "do", "i", "piece", "pieces", "pionek", "pionki"})
_LISTING = re.compile(r"[0-9]\s*(?:[,;]|\b(?:and|i)\b)\s*\w", re.IGNORECASE)
_SHORT_RANGE = re.compile(r"\b([a-d])([1-4])\s*[–-]\s*(?=[1-4]\b)", re.IGNORECASE)


class RunGame(TakingGame):
    layout: ClassVar[Layout]
    what_to_take: ClassVar[Text]

    @abstractmethod
    def scene(self, showing: Showing) -> Scene: ...

    def setup(self, step: Step) -> State:
        return State((1,) * len(self.layout.fields))

    def arrange(self, position: Position, step: Step) -> State:
        """`pieces` names the fields that still hold one."""
        pieces = set(position["pieces"].split())
        if not pieces or not pieces.issubset(self.layout.fields):
            raise ValueError(f"a position has pieces on some of {' '.join(self.layout.fields)}")
        return State(tuple(int(field in pieces) for field in self.layout.fields))

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return self.layout.moves(state.left)

    def after(self, left: tuple[int, ...], move: str) -> tuple[int, ...]:
        run = self.layout.runs[move]
        return tuple(0 if field in run else there for field, there in zip(self.layout.fields, left, strict=True))

    def mover_wins(self, left: tuple[int, ...]) -> bool:
        return bool(solution(self.layout, self.last_wins)[self.layout.bits(self.layout.standing(left))])

    def told(self, move: str) -> Text:
        return (TAKES_RUN if "-" in move else TAKES_ONE)(move=Code(move))

    def read(self, typed: str) -> tuple[str, ...]:
        return tuple(word for word in super().read(_SHORT_RANGE.sub(r"\1\2 \1", typed)) if word not in _FILLERS)

    def parse(self, state: State, seat: int, typed: str) -> str:
        """A list names every piece, in any order: "a1 and a3" is not the run from a1 to a3."""
        if not _LISTING.search(typed):
            return super().parse(state, seat, typed)
        words = self.read(typed)
        named = sorted(read_fields(words))
        for move in self.moves(state, seat):
            if sorted(self.layout.runs[move]) == named:
                return move
        raise IllegalMove(self.why_not(state, seat, words) or self.what_to_take)

    def spellings(self, move: str) -> Iterable[str]:
        """From either end, or piece by piece."""
        run = self.layout.runs[move]
        return f"{run[-1]} {run[0]}", " ".join(run), " ".join(reversed(run))

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        named = [field.replace(" ", "") for field in re.findall("(?:[a-z] )?[0-9]+", " ".join(words))]
        if not named or not set(named).issubset(self.layout.fields):
            return None
        run = next((run for run in self.layout.runs.values() if {run[0], run[-1]} == {named[0], named[-1]}), named)
        gone = [field for field in run if field not in self.layout.standing(view.left)]
        return GONE(field=Code(gone[0])) if gone else self.what_to_take

    def board(self, view: State, draft: str) -> Screen:
        showing = Showing.of(self.layout, view, draft)
        if not showing.standing:
            return Screen(self.scene(showing))
        return Screen(self.scene(showing), (self.aim, showing.prompt), showing.controls())


class TacTix(RunGame):
    layout = Layout(
        [[file + rank for file in "abcd"] for rank in "4321"] + [[file + rank for rank in "1234"] for file in "abcd"],
        longest=4,
    )
    what_to_take = IN_ONE_LINE

    def scene(self, showing: Showing) -> Scene:
        return run_screens.square(showing)


class Kayles(RunGame):
    layout = Layout([[str(number) for number in range(1, 13)]], longest=2)
    what_to_take = ONE_OR_TWO
    last_wins = True

    def scene(self, showing: Showing) -> Scene:
        return run_screens.alley(showing)

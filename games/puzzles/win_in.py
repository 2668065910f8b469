"""A puzzle that is played on its game's own board: find each move of a forced win, against the longest defence."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from games import Match
from games.engine import ENDED, Code, Screen, Text
from games.engine.scene import without_choices
from games.puzzles.proof import RulesSearch
from games.puzzles.puzzle import Puzzle

WIN_IN = Text("{side} to play and win in {n} moves.", "{side} zaczynają i wygrywają w {n} ruchach.")
REPLY = Text("The reply is {move}.", "Odpowiedź: {move}.")
SOLUTION = Text(
    "The solution, with the replies in brackets: {line}.", "Rozwiązanie, z odpowiedziami w nawiasach: {line}."
)
WHITE, BLACK = Text("⚪ White", "⚪ Białe"), Text("⚫ Black", "⚫ Czarne")


class WinIn(Puzzle):
    def __init__(self, game: str, task: Text, start: Any, line: Sequence[str]) -> None:
        """`line` holds both sides' moves."""
        self.game, self.task, self.line, self.solution = game, task, tuple(line), tuple(line[::2])
        self.seat = Match(game).game.waiting_for(start)[0]
        # Against a computer, a board that can be turned round stays with the person's side at the bottom.
        self._rules = Match(game, computers=[1 - self.seat]).game
        self.states = RulesSearch(self._rules).along(start, line)

    def moves(self, made: Sequence[str]) -> Sequence[str]:
        return self._rules.moves(self.states[2 * len(made)], self.seat)

    def is_right(self, made: Sequence[str], move: str) -> bool:
        return move == self.solution[len(made)]

    def screen(self, made: Sequence[str], draft: str) -> Screen:
        if len(made) == len(self.solution):
            return Screen(without_choices(self._rules.board(self.states[-1], ENDED).scene))
        screen = self._rules.board(self.states[2 * len(made)], draft)
        return replace(screen, status=(REPLY(move=self.written(2 * len(made) - 1)), *screen.status)) if made else screen

    def answer(self) -> Text:
        moves = (Text.same("({move})" if at % 2 else "{move}")(move=self.written(at)) for at in range(len(self.line)))
        return SOLUTION(line=Text.joined(" ", *moves))

    def written(self, at: int) -> Text | Code:
        """A move of the line, as players read it."""
        return Code(self.line[at])

"""The rules of 10,000."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from games.dice.holding import KEEP_WORDS, keep_move, kept_by, read_keep, throw_others, why_not_keep
from games.dice.odds import HANDFUL
from games.dice.table import BANK_WORDS, POINTS
from games.dice.ten_thousand import screens
from games.dice.ten_thousand.scoring import FIRST_ENTRY, GOAL, LAST_STRETCH, going_on, keeps, points, to_throw
from games.dice.ten_thousand.state import Run, State
from games.engine import Mind, OpenGame, Outcome, Position, Screen, Seat, Step, Text
from games.kit.turns import Turns, put

MOST_ROUNDS = 100
PLENTY = 4000
"""No throw is worth risking this much."""

BANKS = Text("{who} banks {points} and has {n}", "{who} zapisuje {points} i ma {n}")
MISSES = Text("Nothing scores", "Nic nie punktuje")
LOSES = Text("Nothing scores, so {who} loses {points}", "Nic nie punktuje, więc {who} traci {points}")
FALLS_SHORT = Text("Not enough: {who} needs {n} in one throw", "Za mało: {who} potrzebuje {n} w jednym rzucie")
MUST_SCORE = Text(
    "To throw again, set aside at least one die, and only dice that score.",
    "Żeby rzucać dalej, odłóż co najmniej jedną kość, i to tylko spośród punktujących.",
)
REACHES_GOAL = Text("{who} reaches 10,000.", "{who} zdobywa 10 000 punktów.")
OUT_OF_ROUNDS = Text("After {n} rounds the highest score wins.", "Po {n} rundach wygrywa najwyższy wynik.")
ENOUGH = Text("That reaches the goal.", "To wystarcza do celu.")
WHY = Text(
    "You have {stake} at stake, and rolling on brings {n} on average.",
    "Masz {stake} do zapisania, a dalsze rzuty dają średnio {n}.",
)
TOO_LITTLE = Text(
    "You cannot bank yet, and these dice promise most.",
    "Nie możesz jeszcze zapisać punktów, a te kości obiecują najwięcej.",
)


class TenThousand(OpenGame[State]):
    synonyms: ClassVar[Mapping[str, str]] = KEEP_WORDS | BANK_WORDS

    def setup(self, step: Step) -> State:
        return State(Turns.of(self.players), (0,) * self.players, Run())

    def arrange(self, position: Position, step: Step) -> State:
        """`{"scores": [9550, 0]}`"""
        scores = position["scores"]
        fitting = isinstance(scores, list) and all(type(score) is int and 0 <= score < GOAL for score in scores)
        if not fitting or len(scores) != self.players:
            raise ValueError(f"give each player a score from 0 to below {GOAL}")
        return replace(self.setup(step), banked=tuple(scores))

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        if not state.run.live:
            return ("roll",)
        return [*map(keep_move, keeps(state.run.dice)), *(["bank"] if state.stake >= state.least else [])]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == "bank":
            return _bank(state, step)
        run, kept = state.run if state.run.live else Run(), kept_by(move)
        count = to_throw(len(run.dice), len(kept))
        aside = run.aside + kept if count < HANDFUL else ()
        run = Run(seat, throw_others(seat, kept, count, step), aside, run.earlier + points(kept), live=True)
        state = replace(state, run=run)
        if state.score > LAST_STRETCH:
            if state.score + run.total >= GOAL:
                return _bank(state, step)
            step.tell(FALLS_SHORT(who=Seat(seat), n=GOAL - state.score))
        elif points(run.dice):
            return state
        else:
            step.tell(LOSES(who=Seat(seat), points=POINTS(n=run.earlier)) if run.earlier else MISSES)
        return _end_turn(state, state.turns.next(), lost=True)

    def leave(self, state: State, seat: int, step: Step) -> State:
        turns = state.turns.without(seat)
        if seat != state.turns.current:
            return replace(state, turns=turns)
        return _end_turn(state, turns, lost=state.run.live or state.run.lost)

    def scores(self, state: State) -> Sequence[int]:
        return state.banked

    def outcome(self, state: State) -> Outcome | None:
        if max(state.banked) >= GOAL:
            return Outcome.ranked(state.banked, REACHES_GOAL(who=Seat(state.run.seat)))
        return Outcome.ranked(state.banked, OUT_OF_ROUNDS(n=MOST_ROUNDS)) if state.round > MOST_ROUNDS else None

    def read(self, typed: str) -> tuple[str, ...]:
        return read_keep(super().read(typed))

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if reason := why_not_keep(view.run.dice if view.run.live else (), words):
            return reason
        if words == ("bank",):
            return screens.NEEDS_ENTRY(n=FIRST_ENTRY)
        return MUST_SCORE if words[:1] in (("keep",), ("roll",)) else None

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view, over=self.outcome(view) is not None, draft=draft)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        run, needed = view.run, GOAL - view.score
        offered = keeps(run.dice)
        if view.stake >= needed:
            return mind.because(ENOUGH, "bank")
        if mind.level == "hard":
            worth = {
                kept: going_on(run.earlier + gain, to_throw(len(run.dice), len(kept)), view.least, min(PLENTY, needed))
                for kept, gain in offered.items()
            }
            kept = max(worth, key=worth.__getitem__)
            content = view.stake >= worth[kept]
            mind.reason = WHY(stake=view.stake, n=round(worth[kept])) if view.stake >= view.least else TOO_LITTLE
        else:
            kept = next(iter(offered))
            timid = mind.level == "easy"
            content = view.stake >= 150 if timid else view.stake >= 300 and len(kept) < len(run.dice)
        return "bank" if content and view.stake >= view.least else keep_move(kept)


def _bank(state: State, step: Step) -> State:
    seat, score = state.turns.current, state.score + state.stake
    step.tell(BANKS(who=Seat(seat), points=POINTS(n=state.stake), n=score))
    return _end_turn(replace(state, banked=put(state.banked, seat, score)), state.turns.next(), lost=False)


def _end_turn(state: State, turns: Turns, lost: bool) -> State:
    run = replace(state.run, live=False, lost=lost)
    return State(turns, state.banked, run, state.round + (turns.current < state.turns.current))

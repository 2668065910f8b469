"""Risk: add up throws of one die for as long as you dare, since a 1 loses them all."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

from pydantic import Field

from games.dice.push_your_luck.streak import ADDS, BELOW_TRAY, ROLL_FIRST, STREAK_TRAY, Streak
from games.dice.table import BANK, BANK_WORDS, POINTS, ROUND, score_lanes, seat_lines
from games.engine import Button, Buttons, Mind, Offer, OpenGame, Options, Outcome, Screen, Seat, Step, Text, Tone
from games.engine.scene import Colour, Scene
from games.kit.dice import ROLL, faces
from games.kit.turns import Turns, put

LOSING_FACE = 1
BREAK_EVEN = 20
"""With this much at stake, one more throw loses on average as much as it gains."""

LOSES = Text("{who} rolls {die} and scores nothing this round", "{who} wyrzuca {die} i kończy rundę bez punktów")
BANKS = Text("{who} banks {points}", "{who} zapisuje {points}")
AT_STAKE = Text("At stake: **{n}**. A 1 loses it all.", "Do stracenia: **{n}**. Jedynka zabiera wszystko.")
LAST_ROUND_OVER = Text("The last round is over.", "Ostatnia runda dobiegła końca.")
ALT = Text("Scores: {scores}. At stake: {n}.", "Wyniki: {scores}. Do stracenia: {n}.")
WHY = Text(
    "At these scores it would bank {n} or more, and risk anything less.",
    "Przy tym stanie gry zapisałby {n} lub więcej, a mniej by zaryzykował.",
)


class RiskOptions(Options):
    rounds: Annotated[int, Field(ge=1, le=20), Offer(Text("Rounds", "Rundy"), (3, 5, 10))] = 5


@dataclass(frozen=True, slots=True)
class State:
    turns: Turns
    banked: tuple[int, ...]
    streak: Streak
    round: int = 1

    @property
    def stake(self) -> int:
        return sum(self.streak.of(self.turns.current))


class Risk(OpenGame[State]):
    options: RiskOptions
    synonyms: ClassVar[Mapping[str, str]] = BANK_WORDS

    def setup(self, step: Step) -> State:
        return State(Turns.of(self.players), (0,) * self.players, Streak())

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return ("roll", "bank") if state.stake else ("roll",)

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == "bank":
            step.tell(BANKS(who=Seat(seat), points=POINTS(n=state.stake)))
            banked = put(state.banked, seat, state.banked[seat] + state.stake)
            return _handed_to(state.turns.next(), replace(state, banked=banked))
        die = step.chance.die()
        state = replace(state, streak=Streak(seat, (*state.streak.of(seat), die), lost=die == LOSING_FACE))
        if state.streak.lost:
            step.tell(LOSES(who=Seat(seat), die=faces([die])))
            return _handed_to(state.turns.next(), state)
        step.tell(ADDS(who=Seat(seat), die=faces([die]), n=state.stake))
        return state

    def leave(self, state: State, seat: int, step: Step) -> State:
        return _handed_to(state.turns.without(seat), state)

    def scores(self, state: State) -> Sequence[int]:
        return state.banked

    def outcome(self, state: State) -> Outcome | None:
        return Outcome.ranked(state.banked, LAST_ROUND_OVER) if state.round > self.options.rounds else None

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        return ROLL_FIRST if words == ("bank",) else None

    def board(self, view: State, draft: str) -> Screen:
        seat = None if self.outcome(view) else view.turns.current
        goal = max(BREAK_EVEN * 2, max(view.banked), view.banked[view.turns.current] + view.stake)
        lanes, height = score_lanes(view.banked, goal, BELOW_TRAY, view.turns.seats, seat, view.stake)
        notes = tuple(POINTS(n=points) for points in view.banked)
        text = Text.joined("\n", view.streak.in_words(), seat_lines(notes))
        alt = ALT(scores=view.banked, n=view.stake)
        scene = Scene(STREAK_TRAY, (*view.streak.shapes(), *lanes), alt, text, height, Colour.FELT)
        if seat is None:
            return Screen(scene, notes=notes)
        status = (ROUND(n=view.round, most=self.options.rounds), *([AT_STAKE(n=view.stake)] if view.stake else []))
        bank = Button(BANK(n=view.stake), "bank" if view.stake else None, tone=Tone.GOOD, emoji="✋")
        return Screen(scene, status, (Buttons((ROLL, bank)),), notes)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        enough = mind.by_level(5 + mind.chance.below(6), 15, self._worth_banking(view, seat))
        mind.reason = WHY(n=math.ceil(enough))
        return "bank" if view.stake >= enough else "roll"

    def _worth_banking(self, view: State, seat: int) -> float:
        """Break even, but bolder when behind and more careful when ahead, the more so as the end nears."""
        behind = max(view.banked[other] for other in view.turns.seats if other != seat) - view.banked[seat]
        rounds_after = self.options.rounds - view.round
        if rounds_after:
            return max(BREAK_EVEN / 2, BREAK_EVEN + behind / (2 * rounds_after + 1))
        chasers = [view.banked[other] - view.banked[seat] for other in view.turns.seats if other > seat]
        return max(behind + 1, max(chasers) / 2 + BREAK_EVEN) if chasers else behind + 1


def _handed_to(turns: Turns, state: State) -> State:
    streak = state.streak
    if turns.current != state.turns.current and turns.current == streak.seat:
        # Someone left without throwing, so the turn is back with this seat. Its finished streak must not resume.
        streak = Streak(turns.current)
    return State(turns, state.banked, streak, state.round + (turns.current < state.turns.current))

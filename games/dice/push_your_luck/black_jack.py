"""Black Jack with one die: one turn each, to come as near to 21 as you dare."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import ClassVar

from games.dice.odds import FACES
from games.dice.push_your_luck.streak import ADDS, BELOW_TRAY, ROLL_FIRST, STREAK_TRAY, Streak
from games.dice.table import STAND_WORDS, score_lanes, seat_lines
from games.engine import Button, Buttons, Mind, OpenGame, Outcome, Screen, Seat, Step, Text, Tone, Words
from games.engine.scene import Colour, Scene
from games.kit.dice import ROLL, faces
from games.kit.turns import Turns, put

LIMIT = 21

GOES_OVER = Text("{who} rolls {die}, which makes {n}, and is out", "{who} wyrzuca {die}, razem {n}, i odpada")
STANDS = Text("{who} stands on {n}", "{who} kończy z wynikiem {n}")
STAND = Text("Stand on {n}", "Pas: {n}")
OUT = Text("out ({n})", "odpada ({n})")
AIM = Text("Come near 21, but not over it.", "Zbliż się do 21, ale nie przekrocz.")
TO_BEAT = Text("To beat: **{n}**.", "Do pobicia: **{n}**.")
DANGER = Text("{n} of the 6 faces would put you out.", "Ryzyko odpadnięcia: {n} na 6.")
NEAREST = Text("The best result is {n}.", "Najlepszy wynik to {n}.")
ALL_OVER = Text("Everyone is over 21.", "Wszyscy przekroczyli 21.")
ALT = Text("Results: {scores}. The latest sum: {n}.", "Wyniki: {scores}. Ostatnia suma: {n}.")
WHY = Text(
    "It puts your chances at {stand}% if you stand, and {roll}% if you roll.",
    "Twoje szanse ocenia na {stand}%, jeśli zostaniesz, i {roll}%, jeśli rzucisz.",
)


@dataclass(frozen=True, slots=True)
class State:
    turns: Turns
    totals: tuple[int | None, ...]
    """Each seat's final sum, once it has one."""
    streak: Streak

    @property
    def running(self) -> int:
        return sum(self.streak.of(self.turns.current))


class BlackJack(OpenGame[State]):
    synonyms: ClassVar[Mapping[str, str]] = {**STAND_WORDS, **dict.fromkeys(("hit", "dobieram", "dobierz"), "roll")}

    def setup(self, step: Step) -> State:
        return State(Turns.of(self.players), (None,) * self.players, Streak())

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return ("roll", "stand") if state.running else ("roll",)

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == "roll":
            dice = (*state.streak.of(seat), step.chance.die())
            state = replace(state, streak=Streak(seat, dice, lost=sum(dice) > LIMIT))
            step.tell((GOES_OVER if state.streak.lost else ADDS)(who=Seat(seat), die=faces(dice[-1:]), n=sum(dice)))
            if state.running < LIMIT:
                return state
        if not state.streak.lost:
            step.tell(STANDS(who=Seat(seat), n=state.running))
        return State(state.turns.next(), put(state.totals, seat, state.running), state.streak)

    def leave(self, state: State, seat: int, step: Step) -> State:
        return replace(state, turns=state.turns.without(seat))

    def scores(self, state: State) -> Sequence[int]:
        return [total if total and total <= LIMIT else 0 for total in state.totals]

    def outcome(self, state: State) -> Outcome | None:
        if state.totals[state.turns.current] is None:
            return None
        best = self._best(state)
        return Outcome.ranked(self.scores(state), NEAREST(n=best) if best else ALL_OVER)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        return ROLL_FIRST if words == ("stand",) else None

    def board(self, view: State, draft: str) -> Screen:
        seat = None if self.outcome(view) else view.turns.current
        still_in = [other for other in view.turns.seats if (view.totals[other] or 0) <= LIMIT]
        lanes, height = score_lanes(
            [total or 0 for total in view.totals], LIMIT, BELOW_TRAY, still_in, seat, view.running
        )
        notes = tuple(map(_note, view.totals))
        text = Text.joined("\n", view.streak.in_words(), seat_lines([note or "…" for note in notes]))
        alt = ALT(scores=tuple(note or "—" for note in notes), n=sum(view.streak.dice))
        scene = Scene(STREAK_TRAY, (*view.streak.shapes(), *lanes), alt, text, height, Colour.FELT)
        if seat is None:
            return Screen(scene, notes=notes)
        best, fatal = self._best(view), sum(view.running + face > LIMIT for face in FACES)
        status = (TO_BEAT(n=best) if best else AIM, *([DANGER(n=fatal)] if fatal else []))
        stand = Button(STAND(n=view.running), "stand" if view.running else None, tone=Tone.GOOD, emoji="✋")
        return Screen(scene, status, (Buttons((ROLL, stand)),), notes)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        best, total = self._best(view), view.running
        if mind.level != "hard":
            enough = mind.by_level(14 + mind.chance.below(4), max(17, best), 0)
            return "stand" if total >= enough else "roll"
        to_come = sum(view.totals[other] is None for other in view.turns.seats) - 1
        standing, rolling = _standing(total, best, to_come), _rolling(total, best, to_come)
        mind.reason = WHY(stand=round(100 * standing), roll=round(100 * rolling))
        return "stand" if standing > rolling else "roll"

    def _best(self, state: State) -> int:
        scores = self.scores(state)
        return max(scores[seat] for seat in state.turns.seats)


def _note(total: int | None) -> Words:
    if total is None:
        return ""
    return OUT(n=total) if total > LIMIT else str(total)


def _standing(total: int, best: int, to_come: int) -> float:
    """The chance to win by stopping on this total. A tie counts half."""
    if not best <= total <= LIMIT:
        return 0.0
    unbeaten = (1 - _rolling(0, total, 0)) ** to_come if to_come else 1.0
    return unbeaten / 2 if total == best else unbeaten


@cache
def _rolling(total: int, best: int, to_come: int) -> float:
    """The chance to win by throwing again, and choosing well afterwards."""
    reached = [total + face for face in FACES if total + face <= LIMIT]
    return sum(max(_standing(n, best, to_come), _rolling(n, best, to_come)) for n in reached) / len(FACES)

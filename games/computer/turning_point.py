"""The move on which a two-player game of pure skill turned: the loser's last chance, as far as the computer can see."""

import math
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from games.computer import decide
from games.computer.tactics import Dangers, has_won
from games.engine import Game, Mind
from games.engine.legs import TwoLegs
from games.engine.match import Match
from games.engine.scene import Scene, without_choices
from games.engine.screen import ENDED
from games.engine.step import SILENT

_FEW_MOVES = 7
"""With no more moves than this, each is searched in turn if the computer's own choice does not hold."""
_DOUBTS = 2
"""A search may miss a loss. So the game counts as still open only after this many moves in a row that look sound."""
_LONGEST_FORCED_LINE = 12


class Decision(NamedTuple):
    """One of the loser's moves, in the rules of one leg. `number` counts their turns from 1."""

    rules: Game[Any]
    state: Any
    side: int
    move: str
    number: int

    def after(self, move: str) -> Any:
        return self.rules.apply(self.state, self.side, move, SILENT)


class Assessment(NamedTuple):
    move: str | None
    value: float
    """For the side that was asked about. It is 0 where the computer cannot tell."""
    is_rated: bool = True
    """False where it cannot tell."""


Assess: TypeAlias = Callable[[Game[Any], Any, int, bool], Awaitable[Assessment]]
"""Runs `assess` on a state for a side, thoroughly or not. Each search is a job of its own, so others can go between."""


@dataclass(frozen=True, slots=True)
class TurningPoint:
    number: int
    played: str
    better: str
    is_forced_loss: bool
    """Otherwise the move only gave the other side a decisive lead."""
    missed_win: bool
    scene: Scene
    """The board after the better move."""


def is_pure_skill(match: Match) -> bool:
    return match.players == 2 and not (match.info.chance or match.info.hidden or match.game.free_input)


def decisions_of(match: Match, loser: int) -> list[Decision]:
    """This replays the match. Of two legs, it gives the second unless the loser lost only the first."""
    legs: list[list[Decision]] = [[], []]
    lost, last_mover = [False, False], None
    for past in match.replay():
        rules, state, leg, side = past.game, past.state, 0, loser
        if isinstance(rules, TwoLegs):
            rules, state, leg, side = rules.rules, state.leg, int(state.first is not None), state.side(loser)
        lost[leg] = has_won(rules, state, 1 - side)
        given = match.inputs[len(past.inputs)] if len(past.inputs) < len(match.inputs) else None
        if given and given.kind == "move" and not rules.outcome(state):
            if given.seat == loser:
                number = legs[leg][-1].number + (last_mover != loser) if legs[leg] else 1
                legs[leg].append(Decision(rules, state, side, given.move, number))
            last_mover = given.seat
    return legs[0] if lost == [True, False] else legs[1] or legs[0]


def assess(rules: Game[Any], state: Any, side: int, new_mind: Callable[[], Mind]) -> Assessment:
    """The computer's move, and what the state is worth. A forced move is played without a search, so it is followed."""
    first = None
    for _ in range(_LONGEST_FORCED_LINE):
        if outcome := rules.outcome(state):
            return Assessment(first, (math.inf if side in outcome.winners else -math.inf) if outcome.winners else 0)
        mover, mind = rules.waiting_for(state)[0], new_mind()
        move = decide(rules, state, mover, mind)
        assert move is not None
        first, following = first or move, rules.apply(state, mover, move, SILENT)
        if mind.value is not None:
            return Assessment(first, mind.value if mover == side else -mind.value)
        if not has_won(rules, following, mover) and Dangers(rules, state, mover).share_of_others(move) < 1:
            break
        state = following
    return Assessment(first, 0, is_rated=False)


async def find(decisions: Sequence[Decision], search: Assess) -> TurningPoint | None:
    """Go back from the end, to the latest move that lost a game which another would have kept open."""
    sound_in_a_row, later = 0, 0.0
    for decision in reversed(decisions):
        rules, side, lead = decision.rules, decision.side, decision.rules.decisive_lead
        before = await search(rules, decision.state, side, False)
        if before.value <= -lead:
            sound_in_a_row, later = 0, before.value
            continue
        # If the loser's next position was lost by force then so was this move, however far off the end is.
        played = later if later == -math.inf else (await search(rules, decision.after(decision.move), side, True)).value
        if played > -lead:
            sound_in_a_row, later = (sound_in_a_row + 1 if played > -lead / 2 else 0), 0.0
            if sound_in_a_row == _DOUBTS:
                return None
            continue
        better, value, _ = await _best_other(decision, search)
        if better and value > -lead and value - played >= lead / 2:
            scene = without_choices(rules.board(decision.after(better), rules.replay_draft or ENDED).scene)
            return TurningPoint(decision.number, decision.move, better, played == -math.inf, value == math.inf, scene)
        sound_in_a_row, later = 0, max(value, played)
    return None


async def _best_other(decision: Decision, search: Assess) -> Assessment:
    """A move that holds. Failing that no move, and the most that any other is worth, or 0 if that is not known."""
    rules, side = decision.rules, decision.side
    favourite = await search(rules, decision.state, side, True)
    if favourite.value <= -rules.decisive_lead:
        return Assessment(None, favourite.value)
    others = sorted(set(rules.moves(decision.state, side)) - {decision.move}, key=lambda m: (m != favourite.move, m))
    are_few, most = len(others) < _FEW_MOVES, -math.inf
    for move in others if are_few else [move for move in others if move == favourite.move]:
        _, value, is_rated = await search(rules, decision.after(move), side, True)
        if is_rated and value > -rules.decisive_lead:
            return Assessment(move, value)
        most = max(most, value)
    return Assessment(None, most if are_few else 0)

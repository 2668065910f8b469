"""A Halma player. Pieces barely interfere, so it plans several moves of its own and looks at one reply."""

import math
from dataclasses import dataclass
from functools import cache

from games.board.halma.boards import Board
from games.board.halma.state import MOVES_TO_LEAVE_HOME, State
from games.engine import Mind

_STRAGGLING = 1.35
"""Distance counts for more than its length, so that the rearmost pieces are brought along."""
_OUTSIDE = 1.5
_LAST_FEW = 3
_TO_A_HOLE = 2.5
_SPARE_MOVES = 10
_ALARM = 40.0
"""What a piece at home costs once few moves are left to bring it out."""
_PATIENCE = 0.75
"""What a gain is worth for each move that it is put off, since others may spoil it meanwhile."""
_SPITE = 0.45
_BEAMS = ((2, 12), (3, 24), (3, 80), (4, 120), (4, 400))
"""How many moves to plan and how many plans to keep, in ever wider searches."""
_FLOOR = (0, 2000, 4000)
"""A plan is cheap, and a search counts only once it is finished: this is about one for `normal` and two for `hard`."""


@dataclass(frozen=True, slots=True)
class _Plan:
    worth: float
    first: tuple[int, int]
    army: frozenset[int]
    cost: float


@cache
def _costs(board: Board, goal: int) -> tuple[float, ...]:
    tip = board.places[board.tips[goal]]
    span = max(math.dist(place, tip) for place in board.places)
    return tuple(
        span * (math.dist(place, tip) / span) ** _STRAGGLING + _OUTSIDE * (field not in board.camps[goal])
        for field, place in enumerate(board.places)
    )


class Planner:
    def __init__(self, board: Board, state: State, seat: int, long_jumps: bool, squatters_count: bool) -> None:
        self._board, self._long_jumps, self._state, self._seat = board, long_jumps, state, seat
        players = len(state.armies)
        self._goal = board.camps[board.goal(seat, players)]
        self._army = frozenset(state.armies[seat])
        self._others = frozenset(state.taken - self._army)
        self._needed = self._goal - self._others if squatters_count else self._goal
        home, made = board.camps[board.home(seat, players)], state.made[seat]
        spare = MOVES_TO_LEAVE_HOME - made - 2 * len(home & self._army)
        self._pressed = made < MOVES_TO_LEAVE_HOME and spare < _SPARE_MOVES and not home.isdisjoint(self._army)
        hurry = _ALARM if self._pressed else made / 12 if made < MOVES_TO_LEAVE_HOME else 0.0
        depth = board.distances[board.home(seat, players)]
        costs = _costs(board, board.goal(seat, players))
        self._costs = [cost + hurry * (2 - depth[field] / 4) * (field in home) for field, cost in enumerate(costs)]

    def choose(self, mind: Mind) -> tuple[int, int] | None:
        """The two ends of a move, if there is any."""
        plans = list(mind.chance.shuffled(self._extend(_Plan(0, (0, 0), self._army, self._cost(self._army)), 0)))
        plans.sort(key=lambda plan: -plan.worth)
        if not plans:
            return None
        if mind.level == "easy" and not self._pressed:
            forwards = [plan for plan in plans if plan.worth > 0.4]
            return mind.chance.pick(forwards[:10] or plans[:2]).first
        if mind.level == "hard" and len(self._state.turns.seats) == 2:
            plans = [_Plan(p.worth - _SPITE * self._best_reply(p.army), p.first, p.army, p.cost) for p in plans[:25]]
        best = max(plans, key=lambda plan: plan.worth)
        mind.set_floor(*_FLOOR)
        for depth, width in _BEAMS[: mind.by_level(1, 1, len(_BEAMS))]:
            if (deeper := self._search(plans, depth, width, mind)) is None:
                break
            best = deeper
        return best.first

    def _search(self, plans: list[_Plan], depth: int, width: int, mind: Mind) -> _Plan | None:
        for ply in range(1, depth):
            kept: dict[frozenset[int], _Plan] = {}
            for plan in sorted(plans, key=lambda plan: -plan.worth)[:width]:
                if self._has_won(plan.army):
                    return plan
                longer = self._extend(plan, ply)
                if mind.tired(len(longer)):
                    return None
                kept.update((new.army, new) for new in longer if new.worth > kept.get(new.army, _NO_PLAN).worth)
            plans = list(kept.values()) or plans
        return max(plans, key=lambda plan: plan.worth)

    def _extend(self, plan: _Plan, ply: int) -> list[_Plan]:
        """The plan with each move that could come next. Only the first may be a retreat."""
        taken, costs, longer = plan.army | self._others, self._costs, []
        closing_in = len(plan.army - self._goal) <= _LAST_FEW + 1
        for start in sorted(plan.army):
            for end in self._board.ways(start, taken, self._goal, self._long_jumps):
                if not ply or costs[end] < costs[start] + closing_in:
                    army = plan.army ^ {start, end}
                    cost = self._cost(army) if closing_in else plan.cost + costs[end] - costs[start]
                    worth = plan.worth + (plan.cost - cost) * _PATIENCE**ply
                    longer.append(_Plan(worth, plan.first if ply else (start, end), army, cost))
        return longer

    def _has_won(self, army: frozenset[int]) -> bool:
        return self._needed <= army and not self._goal.isdisjoint(army)

    def _cost(self, army: frozenset[int]) -> float:
        """At the very end, what counts is less the corner than the holes still open in it."""
        if self._has_won(army):
            return -1000.0
        places, outside = self._board.places, army - self._goal
        holes = self._goal - army - self._others
        cost = sum(self._costs[field] for field in army)
        if len(outside) > _LAST_FEW or not holes:
            return cost
        gaps = (min((math.dist(places[field], places[hole]) for field in outside), default=0) for hole in holes)
        return cost + _TO_A_HOLE * (sum(gaps) / len(holes) - math.dist(places[0], places[-1]))

    def _best_reply(self, army: frozenset[int]) -> float:
        """The most that the one rival could gain at once."""
        board, state = self._board, self._state
        rival = state.turns.after(self._seat)
        goal = board.goal(rival, len(state.armies))
        costs, taken = _costs(board, goal), army | self._others
        reach = ((s, board.ways(s, taken, board.camps[goal], self._long_jumps)) for s in state.armies[rival])
        return max((costs[start] - costs[end] for start, ends in reach for end in ends), default=0.0)


_NO_PLAN = _Plan(-math.inf, (0, 0), frozenset(), 0)

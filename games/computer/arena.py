"""Whole matches between computer players, in imagined time, paced as a table would pace them."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from games.computer import choose
from games.engine import Level, Mind
from games.engine.chance import QuickChance
from games.engine.match import Match

Player: TypeAlias = Level | Callable[[Match, int], str | None]
"""A level, or any function from a match and a seat to a move."""
LONGEST_MATCH = 100_000


def at_random(seed: int) -> Player:
    """A player that makes any legal move, and lets most optional ones go."""
    chance = QuickChance(seed)

    def pick(match: Match, seat: int) -> str | None:
        return chance.pick(match.moves(seat)) if seat in match.waiting_for() or not chance.below(4) else None

    return pick


def play_out(
    match: Match, players: Sequence[Player], seed: int = 0, seconds: float = 0.05, effort: int | None = None
) -> Match:
    """Play to the end. Where seats race, the one that reacts first moves first."""
    chance = QuickChance(seed)
    due: dict[int, float] = {}
    passed: set[int] = set()
    for _ in range(LONGEST_MATCH):
        if match.outcome:
            return match
        due = {
            seat: due.get(seat) or match.now + _reaction(match, seat, players[seat], chance.below(2**32))
            for seat in match.to_act()
            if seat not in passed
        }
        seat, timer = min(due, key=due.__getitem__, default=None), match.timer()
        if timer is not None and (seat is None or match.now + timer <= due[seat]):
            match.wait(timer)
            passed.clear()
        elif seat is None:
            raise RuntimeError(f"no player of {match.info.id} will move, and it has no timer")
        else:
            match.wait(max(0.0, due.pop(seat) - match.now))
            player = players[seat]
            if seat not in match.to_act():
                continue
            if callable(player):
                move = player(match, seat)
            else:
                move = choose(match, seat, player, chance.below(2**32), seconds, effort)
            if move is None:
                passed.add(seat)
            else:
                match.play(seat, move)
                passed.clear()
    raise RuntimeError(f"{match.info.id} did not end")


def _reaction(match: Match, seat: int, player: Player, seed: int) -> float:
    mind = Mind("normal" if callable(player) else player, seed, now=match.now)
    return match.game.reaction(match.seen_by(seat), seat, mind)

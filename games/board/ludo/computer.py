"""A ludo player that weighs the ground each pawn has covered against its risk of being sent back."""

from collections.abc import Callable

from games.board.ludo.state import BASE, QUARTER, TRACK, State
from games.engine import Game, Mind, Text

OUT_OF_BASE = 9
SAFE_AT_HOME = 14
TROPHY = 32
A_THROW = 5
"""Like the rest, in fields."""

WHY = Text("It gains most ground for the risk of being sent back.", "Daje najwięcej drogi w stosunku do ryzyka zbicia.")


def think(game: Game[State], state: State, seat: int, mind: Mind, peril: Callable[[int], float]) -> str:
    moves = mind.chance.shuffled(game.moves(state, seat))
    if mind.chance.uniform() < mind.by_level(0.6, 0.1, 0.0):
        return mind.chance.pick([move for move in moves if move != "pass"])
    caution = mind.by_level(0.0, 0.3, 1.0)

    def value(before: State, move: str) -> float:
        after = game.apply(before, seat, move, mind.step)
        if after.unplayed:
            return max(value(after, second) for second in game.moves(after, seat))
        if outcome := game.outcome(after):
            return 1000 * outcome.share(seat)
        rivals = [_worth(after, other, peril, caution / 2) for other in after.turns.seats if other != seat]
        return _worth(after, seat, peril, caution) - (max(rivals) + sum(rivals) / len(rivals)) / 2

    return mind.because(WHY, max(moves, key=lambda move: value(state, move)))


def _worth(state: State, seat: int, peril: Callable[[int], float], caution: float) -> float:
    worth: float = TROPHY * state.trophies[seat] if state.trophies else 0
    worth -= A_THROW * (seat in state.resting)
    for pawn, place in enumerate(state.pawns[seat]):
        if place >= TRACK:
            worth += OUT_OF_BASE + TRACK * 1.5 + SAFE_AT_HOME + place - TRACK
        elif place != BASE:
            ground = OUT_OF_BASE + place * (1 + place / (2 * TRACK))
            worth += ground * (1 - caution * _risk(state, seat, state.field(seat, pawn, place), peril))
    return worth


def _risk(state: State, seat: int, field: int, peril: Callable[[int], float]) -> float:
    own = sum(owner == seat and there == field for owner, _, there in state.standing())
    if own > 1:
        return 0.0
    risks: dict[tuple[int, int], float] = {}
    for rival in state.turns.seats:
        for pawn, place in enumerate(state.pawns[rival] if rival != seat else ()):
            distance = (field - state.corner(rival, pawn) * QUARTER) % TRACK - place
            if distance > 0 and place != BASE:
                risks[rival, distance] = peril(distance)
            elif distance == 1:
                risks[rival, 0] = 2 * peril(1)
    return min(0.9, sum(risks.values()))

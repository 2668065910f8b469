"""Równowaga: one shared stack of pawns. Whoever topples it takes it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist, fmean

from games.dexterity.rota import Rota
from games.dexterity.stacking import balance_screen
from games.dexterity.stacking.tower import Block, placing, read_shift, room_on, shift_label, stands
from games.engine import Chance, IllegalMove, Mind, OpenGame, Outcome, Screen, Seat, Step, Text
from games.kit.turns import put

BEGINS = Text("{who} starts a stack", "{who} zaczyna stos")
ADDS = Text(
    "{who} adds a pawn ({shift}): the stack is {n} high", "{who} dokłada pionek ({shift}): w stosie jest ich {n}"
)
TOPPLES = Text(
    "{who} topples the stack ({shift}) and takes {n:# pawn|# pawns}",
    "{who} przewraca stos ({shift}) i zabiera {n:# pionek|# pionki|# pionków}",
)
RID_OF_ALL = Text("{who} has no pawn left.", "{who} nie ma już żadnego pionka.")
OUT_OF_ROUNDS = Text("The rounds are over: fewest pawns wins.", "Koniec rund: wygrywa, kto ma najmniej pionków.")
HOLDS = Text("{n:# pawn|# pawns}", "{n:# pionek|# pionki|# pionków}")

PAWNS = 4
ROUNDS = 25
MOST_BIAS = 30


@dataclass(frozen=True, slots=True)
class State:
    rota: Rota
    held: tuple[int, ...]
    bias: int
    """That of the pawn which is placed next."""
    stack: tuple[Block, ...] = ()
    fallen: tuple[Block, ...] = ()
    """The stack that the last move toppled."""


def tremor(height: int) -> float:
    return min(5.0 + 4.5 * height, 34)


class Balance(OpenGame[State]):
    free_input = True

    def setup(self, step: Step) -> State:
        return State(Rota.of(self.players), (PAWNS,) * self.players, _bias(step.chance))

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.rota.seat,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return [placing(shift) for shift in (range(-60, 61, 10) if state.stack else [0])]

    def parse(self, state: State, seat: int, typed: str) -> str:
        shift = read_shift(typed)
        return placing(shift if state.stack else 0)

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        shift = read_shift(move)
        x = state.stack[-1].x + shift + round(step.chance.tremor(tremor(len(state.stack)))) if state.stack else 0
        stack, held = (*state.stack, Block(x, state.bias, seat)), state.held[seat] - 1
        if not stands(stack):
            step.tell(TOPPLES(who=Seat(seat), shift=shift_label(shift), n=len(stack)))
            return State(state.rota.next(), put(state.held, seat, held + len(stack)), _bias(step.chance), (), stack)
        step.tell((ADDS(shift=shift_label(shift), n=len(stack)) if state.stack else BEGINS)(who=Seat(seat)))
        return State(state.rota.next(), put(state.held, seat, held), _bias(step.chance), stack)

    def outcome(self, state: State) -> Outcome | None:
        merits = [-count for count in state.held]
        if 0 in state.held:
            return Outcome.ranked(merits, RID_OF_ALL(who=Seat(state.held.index(0))))
        return Outcome.ranked(merits, OUT_OF_ROUNDS) if state.rota.round > ROUNDS else None

    def leave(self, state: State, seat: int, step: Step) -> State:
        return replace(state, rota=state.rota.without(seat))

    def pieces(self, state: State) -> Counter[str]:
        return Counter(pawn=sum(state.held) + len(state.stack))

    def board(self, view: State, draft: str) -> Screen:
        try:
            shift = read_shift(draft) if view.stack else 0
        except IllegalMove:
            shift = 0
        in_hand = None if self.outcome(view) else Block(shift, view.bias, view.rota.seat)
        screen = balance_screen.board(view.stack, view.fallen, in_hand, round(tremor(len(view.stack))))
        return replace(screen, notes=tuple(HOLDS(n=count) for count in view.held))

    def think(self, view: State, seat: int, mind: Mind) -> str:
        if not view.stack:
            return placing(0)
        low, high = room_on(view.stack)
        weight = (low + high) / 2
        if mind.level == "hard" and view.held[seat] > 1:
            weight = max((weight + aside for aside in range(-30, 31, 3)), key=lambda at: _promise(view.stack, at))
        noticed = view.bias * mind.by_level(0, 1, 1)
        return placing(weight - noticed - view.stack[-1].x + mind.chance.tremor(mind.by_level(22, 8, 0)))


def _bias(chance: Chance) -> int:
    return chance.below(2 * MOST_BIAS + 1) - MOST_BIAS


def _promise(stack: Sequence[Block], weight: float) -> float:
    """The chance that the next player topples a stack built so, less the chance of toppling it now."""
    hand, next_hand = NormalDist(weight, tremor(len(stack))), NormalDist(0, tremor(len(stack) + 1))

    def result(lands: float) -> float:
        built = (*stack, Block(round(lands)))
        if not stands(built):
            return -1
        low, high = room_on(built)
        return 2 * next_hand.cdf((low - high) / 2)

    return fmean(map(result, hand.quantiles(60)))

"""Równowaga: one shared stack of pawns. Whoever topples it takes it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist, fmean
from typing import Annotated

from games.dexterity.rota import Rota
from games.dexterity.stacking import balance_screen
from games.dexterity.stacking.tower import Block, placing, read_shift, room_on, shift_label, stands
from games.engine import ENDED, Chance, IllegalMove, Mind, Offer, OpenGame, Options, Outcome, Screen, Seat, Step, Text
from games.kit.turns import put

BEGINS = Text("{who} starts a stack", "{who} zaczyna stos")
ADDS = Text("{who} adds pawn {n} ({shift})", "{who} dokłada {n}. pionek ({shift})")
TOPPLES = Text(
    "{who} topples the stack ({shift}) and takes {n:# pawn|# pawns}",
    "{who} przewraca stos ({shift}) i zabiera {n:# pionek|# pionki|# pionków}",
)
WINS_THE_LEG = Text("The leg goes to {who}", "Partię wygrywa {who}")
DECIDER = Text("It is level at the top, so one more leg is played", "Na czele remis, więc będzie jeszcze jedna partia")
FEWEST_PAWNS = Text("The fewest pawns win.", "Wygrywa, kto ma najmniej pionków.")
MOST_LEGS = Text(
    "Legs won decide, then the pawns left over.", "Decydują wygrane partie, a potem pionki, które zostały w ręku."
)
LAST_PAWN = Text("Your last pawn: nerves double the shaking!", "Ostatni pionek: z nerwów ręka drży podwójnie!")
STANDING = Text("{pawns} · legs: {n}", "{pawns} · partie: {n}")
LEFT_OVER = Text("legs: {n} · pawns left: {pawns}", "partie: {n} · pionki: {pawns}")
HOLDS = Text("{n:# pawn|# pawns}", "{n:# pionek|# pionki|# pionków}")
STEADY = Text("That is where the stack is steadiest.", "Tam wieża stoi najpewniej.")
AWKWARD = Text(
    "It weighs your risk of toppling the stack against the next player's.",
    "To najlepiej waży twoje ryzyko przewrócenia wieży z ryzykiem następnego gracza.",
)

PAWNS = 4
ROUNDS = 25
MOST_BIAS = 30
NERVES = 2
"""How much more the hand shakes over its last pawn."""


class BalanceOptions(Options):
    legs: Annotated[bool, Offer(Text("Everyone starts one leg", "Każdy zaczyna jedną partię"))] = True


@dataclass(frozen=True, slots=True)
class Legs:
    """Whoever starts is a pawn ahead all the way, so everyone starts once."""

    won: tuple[int, ...]
    left: tuple[int, ...]
    """The pawns that each seat was left with, over all legs."""
    starter: int = 0
    decider: bool = False
    over: bool = False

    @property
    def merits(self) -> list[tuple[int, int]]:
        return [(won, -left) for won, left in zip(self.won, self.left, strict=True)]


@dataclass(frozen=True, slots=True)
class State:
    rota: Rota
    held: tuple[int, ...]
    legs: Legs
    bias: int
    """That of the pawn which is placed next."""
    stack: tuple[Block, ...] = ()
    fallen: tuple[Block, ...] = ()
    """The stack that the last move toppled."""
    finished: tuple[Block, ...] = ()
    """The stack with which the last move ended a leg."""


def tremor(height: int, held: int = PAWNS) -> float:
    return min(5.0 + 4.5 * height, 34) * (NERVES if held == 1 else 1)


class Balance(OpenGame[State]):
    options: BalanceOptions
    free_input = True

    def setup(self, step: Step) -> State:
        nothing = (0,) * self.players
        return State(Rota.of(self.players), (PAWNS,) * self.players, Legs(nothing, nothing), _bias(step.chance))

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.rota.seat,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return [placing(shift) for shift in (range(-60, 61, 10) if state.stack else [0])]

    def parse(self, state: State, seat: int, typed: str) -> str:
        shift = read_shift(typed)
        return placing(shift if state.stack else 0)

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        shift, shaking = read_shift(move), tremor(len(state.stack), state.held[seat])
        x = state.stack[-1].x + shift + round(step.chance.tremor(shaking)) if state.stack else 0
        stack, held = (*state.stack, Block(x, state.bias, seat)), put(state.held, seat, state.held[seat] - 1)
        after = State(state.rota.next(), held, state.legs, _bias(step.chance), stack)
        if stands(stack):
            step.tell((ADDS(shift=shift_label(shift), n=len(stack)) if state.stack else BEGINS)(who=Seat(seat)))
        else:
            step.tell(TOPPLES(who=Seat(seat), shift=shift_label(shift), n=len(stack)))
            after = replace(after, held=put(held, seat, held[seat] + len(stack)), stack=(), fallen=stack)
        return self._end_leg(after, step) if 0 in after.held or after.rota.round > ROUNDS else after

    def _end_leg(self, state: State, step: Step) -> State:
        seats = state.rota.seats
        winners = [seat for seat in seats if state.held[seat] == min(state.held[other] for other in seats)]
        step.tell(WINS_THE_LEG(who=tuple(map(Seat, winners))))
        won = tuple(count + (seat in winners) for seat, count in enumerate(state.legs.won))
        legs = replace(state.legs, won=won, left=tuple(map(sum, zip(state.legs.left, state.held, strict=True))))
        best, second, *_ = sorted((legs.merits[seat] for seat in seats), reverse=True)
        all_have_started = legs.starter >= max(seats)
        if not self.options.legs or legs.decider or (all_have_started and best > second):
            return replace(state, legs=replace(legs, over=True))
        if all_have_started:
            step.tell(DECIDER)
        starter = step.chance.pick(seats) if all_have_started else state.rota.turns.after(legs.starter)
        legs = replace(legs, starter=starter, decider=all_have_started)
        return State(
            Rota(state.rota.turns.to(starter)), (PAWNS,) * self.players, legs, state.bias, finished=state.stack
        )

    def outcome(self, state: State) -> Outcome | None:
        why = MOST_LEGS if self.options.legs else FEWEST_PAWNS
        return Outcome.ranked(state.legs.merits, why) if state.legs.over else None

    def leave(self, state: State, seat: int, step: Step) -> State:
        return replace(state, rota=state.rota.without(seat))

    def pieces(self, state: State) -> Counter[str]:
        return Counter(pawn=sum(state.held) + len(state.stack))

    def board(self, view: State, draft: str) -> Screen:
        try:
            shift = read_shift(draft) if view.stack else 0
        except IllegalMove:
            shift = 0
        in_hand = None if draft == ENDED or self.outcome(view) else Block(shift, view.bias, view.rota.seat)
        held = view.held[view.rota.seat]
        shaking = round(tremor(len(view.stack), held))
        screen = balance_screen.board(view.stack, view.fallen, view.finished, in_hand, shaking)
        nerves = (LAST_PAWN,) if in_hand and view.stack and held == 1 else ()
        notes = tuple(self._note(view, seat) for seat in range(self.players))
        return replace(screen, status=(*screen.status, *nerves), notes=notes)

    def _note(self, view: State, seat: int) -> Text:
        pawns, legs = HOLDS(n=view.held[seat]), view.legs
        if not (self.options.legs and any(legs.won)):
            return pawns
        return (LEFT_OVER(pawns=legs.left[seat]) if legs.over else STANDING(pawns=pawns))(n=legs.won[seat])

    def think(self, view: State, seat: int, mind: Mind) -> str:
        if not view.stack:
            return mind.because(STEADY, placing(0))
        low, high = room_on(view.stack)
        weight, mind.reason = (low + high) / 2, STEADY
        if mind.level == "hard" and view.held[seat] > 1:
            weight = max((weight + aside for aside in range(-30, 31, 3)), key=lambda at: _promise(view.stack, at))
            mind.reason = AWKWARD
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

"""Fajtłapa: the highest card takes the trick into the hand, and the first to run out of cards loses."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated

from games.cards.tricks import rank_hand
from games.cards.tricks.trick import HIGHEST, SMALL_TABLE, TAKES_IN_HAND, Trick, leader_by_lot
from games.engine import Mind, Offer, Options, Outcome, Position, Screen, Seat, Step, Text
from games.kit.card_games.hand_game import HandGame
from games.kit.card_games.hands import PLAYS, hands_in, left_out, rivals_line
from games.kit.card_games.table import Pile
from games.kit.cards import Cards, deal, height, in_order, rank, shown, without
from games.kit.turns import Turns, put

TIE = Text("A tie: {players} each play another card", "Remis: {players} dokładają po karcie")
SIX_BEATS_ACE = Text("a 6 beats an ace", "szóstka bije asa")
LAST_IN_TIE = Text("nobody else in the tie has a card left", "reszta remisujących nie ma już kart")
RUNS_OUT = Text("Left with no cards: {players}.", "Bez kart: {players}.")
FEWEST_LOSE = Text(
    "The last trick is over, so the smallest, weakest hand loses.",
    "To była ostatnia lewa: przegrywa ten, kto ma najmniej kart, a przy remisie najsłabsze.",
)
PLAY = Text(
    "Trick {n} of {most}. The highest card takes it, and a 6 beats an ace.",
    "Lewa {n} z {most}. Bierze najwyższa karta, a szóstka bije asa.",
)
GREEN_LEADS = Text("Green buttons beat what is on the table.", "Zielone biją to, co leży na stole.")
TIE_BREAK = Text("Tie-break: only the new cards count.", "Dogrywka: liczą się tylko nowe karty.")
PLAY_ON = Text(
    "Trick {n}. The highest card takes it, and a 6 beats an ace.",
    "Lewa {n}. Bierze najwyższa karta, a szóstka bije asa.",
)
AT_STAKE = Text(
    "The others drop {n:their lowest card|their # lowest cards}.",
    "Pozostali gubią {n:najniższą kartę|# najniższe karty|# najniższych kart}.",
)
DROPS = Text("Everyone else drops {n:a card|# cards}", "Pozostali gubią po {n:jednej karcie|# karty|# kart}")
ORDER = Text("The order of the first trick: {players}", "Kolejność w pierwszej lewie: {players}")
YOU_DROP = Text("You drop {cards}", "Gubisz {cards}")
DROPPING = Text("Dropped cards, and leads by lot (our ruling)", "Gubienie kart i losowanie wyjścia (nasza zasada)")
RULE_OF_THUMB = Text(
    "As a rule, take a trick that looks safe, and otherwise give away the least.",
    "Zwykle warto brać pewną lewę, a poza tym oddawać jak najmniej.",
)

TRICK_LIMIT = 30
"""Only where no cards are dropped."""
FREE_TRICKS, TRICKS_A_STEP = 8, 4
ABOVE_THE_ACE = 15


class ButterfingersOptions(Options):
    """Cards only change hands, so at a small table nobody would ever run out of them."""

    dropping: Annotated[bool, Offer(DROPPING)] = True


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    turns: Turns
    aside: Cards
    to_play: tuple[int, ...]
    """Who has still to add a card before the trick, or its tie-break, is judged."""
    pile: Cards = ()
    trick: Trick = field(default_factory=Trick)
    tie_break_from: int = 0
    """How many of the pile's cards no longer count."""
    tricks_played: int = 0


class Butterfingers(HandGame[State]):
    options: ButterfingersOptions
    rule_of_thumb = RULE_OF_THUMB
    edition = 2
    """Edition 1 had no `dropping`."""
    face_down = ("aside",)
    key_events = (TAKES_IN_HAND,)

    @property
    def most_tricks(self) -> int:
        """The limit, rounded up so that everyone plays last equally often."""
        return math.ceil(TRICK_LIMIT / self.players) * self.players

    @property
    def dropping(self) -> bool:
        return self.edition > 1 and self.options.dropping

    def stake(self, state: State) -> int:
        """How many cards each player who does not take this trick drops."""
        return max(0, (state.tricks_played - FREE_TRICKS) // TRICKS_A_STEP + 1) if self.dropping else 0

    def setup(self, step: Step) -> State:
        hands, aside = deal(step.chance.shuffled(self.deck()), self.players, len(self.deck()) // self.players)
        followers = tuple(range(1, self.players))
        if self.dropping and self.players > SMALL_TABLE:
            followers = step.chance.shuffled(followers)
            step.tell(ORDER(players=tuple(map(Seat, (0, *followers)))))
        return State(hands, Turns.of(self.players), aside, (0, *followers))

    def arrange(self, position: Position, step: Step) -> State:
        hands = hands_in(position, self.players, self.deck())
        return State(hands, Turns.of(self.players), left_out(self.deck(), *hands), tuple(range(self.players)))

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return state.hands[seat]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        step.tell(PLAYS(who=Seat(seat), cards=shown(move)))
        hands, trick = put(state.hands, seat, without(state.hands[seat], move)), state.trick.plus(seat, move)
        state = replace(state, hands=hands, pile=(*state.pile, move), trick=trick, to_play=state.to_play[1:])
        return self._go_on(state, step)

    def _go_on(self, state: State, step: Step) -> State:
        if state.to_play:
            return replace(state, turns=state.turns.to(state.to_play[0]))
        plays = [play for play in state.trick.plays[state.tie_break_from :] if play[0] in state.turns.seats]
        powers = _powers([card for _, card in plays])
        best = [seat for (seat, _), power in zip(plays, powers, strict=True) if power == max(powers)]
        able = tuple(seat for seat in best if state.hands[seat])
        if len(able) > 1:
            step.tell(TIE(players=tuple(map(Seat, able))))
            return replace(state, to_play=able, turns=state.turns.to(able[0]), tie_break_from=len(state.pile))
        if len(best) != 1:
            return self._close(state, next(iter(able), None), LAST_IN_TIE, step)
        why = SIX_BEATS_ACE if max(powers) == ABOVE_THE_ACE else HIGHEST(card=shown(dict(plays)[best[0]]))
        return self._close(state, best[0], why, step)

    def _close(self, state: State, taker: int | None, why: Text, step: Step) -> State:
        """The trick has no taker when all who tied for it have run out of cards or left."""
        hands, aside = state.hands, state.aside
        if taker is None:
            aside += state.pile
        else:
            step.tell(TAKES_IN_HAND(who=Seat(taker), cards=shown(*state.pile), why=why))
            hands = put(hands, taker, in_order(hands[taker] + state.pile))
        if stake := self.stake(state):
            step.tell(DROPS(n=stake))
            for seat in state.turns.seats:
                if seat != taker and (dropped := self.fanned(hands[seat])[:stake]):
                    step.tell(YOU_DROP(cards=shown(*dropped)), to=seat)
                    hands, aside = put(hands, seat, without(hands[seat], *dropped)), aside + dropped
        leader = state.turns.after(state.trick.seats[0])
        # Playing last nearly always takes the trick, so once that is decisive a fixed rota would pick the loser.
        by_lot = stake or (self.dropping and self.players > SMALL_TABLE)
        if by_lot and all(hands[seat] for seat in state.turns.seats):
            leader = leader_by_lot(state.turns.seats, step)
        order = tuple(sorted(state.turns.seats, key=lambda seat: (seat - leader) % self.players))
        trick = state.trick.taken_by(taker)
        return State(hands, state.turns.to(leader), aside, order, trick=trick, tricks_played=state.tricks_played + 1)

    def outcome(self, state: State) -> Outcome | None:
        if state.pile:
            return None
        fewest = min(len(state.hands[seat]) for seat in state.turns.seats)
        if fewest and (self.dropping or state.tricks_played < self.most_tricks):
            return None
        strengths = {seat: (len(state.hands[seat]), sum(map(height, state.hands[seat]))) for seat in state.turns.seats}
        losers = [seat for seat, strength in strengths.items() if strength == min(strengths.values())]
        why = FEWEST_LOSE if fewest else RUNS_OUT(players=tuple(map(Seat, losers)))
        return Outcome.ranked([seat not in losers for seat in range(self.players)], why)

    def leave(self, state: State, seat: int, step: Step) -> State:
        state = replace(
            state,
            hands=put(state.hands, seat, ()),
            aside=state.aside + state.hands[seat],
            turns=state.turns.without(seat),
            to_play=tuple(other for other in state.to_play if other != seat),
        )
        return self._go_on(state, step)

    def asked(self, view: State) -> Text:
        if view.tie_break_from:
            return TIE_BREAK
        if not self.dropping:
            return PLAY(n=min(view.tricks_played + 1, self.most_tricks), most=self.most_tricks)
        play, stake = PLAY_ON(n=view.tricks_played + 1), self.stake(view)
        return Text.joined(" ", play, AT_STAKE(n=stake)) if stake else play

    def public_fields(self, view: State) -> Collection[str]:
        """The order of play is no secret, although a screen names only the next player."""
        return (*super().public_fields(view), "to_play")

    def piles(self, view: State) -> Sequence[Pile]:
        return view.trick.piles()

    def fanned(self, hand: Cards) -> Cards:
        return tuple(sorted(hand, key=height))

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        hand, on_turn = self.fanned(view.hands[seat]), seat == view.turns.current
        rivals = view.pile[view.tie_break_from :]
        leading = {rank(card) for card in hand if on_turn and rivals and _tops(rivals, card)}
        status = rivals_line(seat, view.turns.seats, self.notes(view)), self.asked(view)
        return Screen(
            rank_hand.scene(hand, self.piles(view), leading),
            (*status, GREEN_LEADS) if leading else status,
            rank_hand.controls(hand, leading) if on_turn else (),
        )

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return rank_hand.one_of_each(self.fanned(view.hands[seat]))[rank(super().think(view, seat, mind))]

    def prospects(self, state: State, seat: int) -> float:
        mine = _wealth(state.hands[seat])
        poorest = min(_wealth(state.hands[other]) for other in state.turns.seats if other != seat)
        return mine / max(1, mine + poorest)

    def appeal(self, state: State, seat: int, move: str) -> float:
        """Take the trick when that looks safe, and otherwise give away the least."""
        *others, power = _powers([*state.pile[state.tie_break_from :], move])
        safe = power == ABOVE_THE_ACE or len(state.to_play) == 1 or len(state.hands[seat]) <= 2
        if safe and power > max(others, default=0):
            return power
        return -(10 if rank(move) == "6" else height(move))


def _powers(cards: Sequence[str]) -> list[int]:
    ace_is_down = any(rank(card) == "A" for card in cards)
    return [ABOVE_THE_ACE if ace_is_down and rank(card) == "6" else height(card) for card in cards]


def _tops(rivals: Cards, card: str) -> bool:
    *others, power = _powers([*rivals, card])
    return power > max(others)


def _wealth(hand: Cards) -> int:
    return sum(height(card) ** 2 + 40 for card in hand)

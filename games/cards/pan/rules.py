"""Pan: play a card at least as high as the last, or take three. The last with cards earns a letter."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

from pydantic import Field

from games.engine import Button, Buttons, Mind, Offer, Options, Outcome, Position, Screen, Seat, Step, Text, Tone, Words
from games.kit.card_games.hand_game import HandGame
from games.kit.card_games.hands import (
    DOES_NOT_FIT,
    PILE,
    PLAYS,
    card_counts,
    cards_named,
    cards_of,
    hands_in,
    left_out,
    not_held,
    only_cards,
)
from games.kit.card_games.table import Pile
from games.kit.cards import RANKS, Cards, deal, deck, height, in_order, rank, shown, without
from games.kit.turns import Turns, put

LENGTH = Text("Length", "Długość")
LENGTHS = {1: Text("one deal", "jedno rozdanie"), 3: Text("until PAN", "do napisu PAN")}
TAKES = Text("{who} takes {cards}", "{who} bierze {cards}")
GOES_OUT = Text("🎉 {who} is out of cards", "🎉 {who} nie ma już kart")
TOO_LONG = Text("The deal has reached its limit of turns", "Rozdanie doszło do limitu tur")
EARNS = Text("✍️ {who} earns a letter: **{letters}**", "✍️ {who} dostaje literę: **{letters}**")
LOSES = Text("{who} is left with the cards.", "{who} zostaje z kartami.")
SPELLS = Text("{who} spells PAN.", "{who} ma cały napis PAN.")
START = Text("Play the 9♥.", "Połóż 9♥.")
PLAY_ANY = Text("Play any card.", "Połóż dowolną kartę.")
PLAY_OR_TAKE = Text("Play {rank} or higher, or take.", "Połóż {rank} lub wyżej albo weź karty.")
NO_SET = Text(
    "Play one card, all four of a rank, or three on the fourth.",
    "Kładzie się jedną kartę, cztery jednakowe albo trzy na czwartą taką samą.",
)
NOTHING_TO_TAKE = Text("There is nothing to take: the 9♥ stays.", "Nie ma czego brać: 9♥ zostaje na stole.")
TAKE = Text("Take {n}", "Weź {n}")
BELOW = Text("{n} below", "pod spodem: {n}")
RULE_OF_THUMB = Text(
    "As a rule, spend your lowest cards first, and keep kings and aces for last.",
    "Zwykle najpierw oddaje się najniższe karty, a króle i asy zostawia na koniec.",
)

FIRST_CARD = "9H"
WORD = "PAN"
TAKEN = 3
MOST_TURNS = 200

NUISANCE = {"9": 9, "10": 9, "J": 4, "Q": 3, "K": 1, "A": -3}
"""How glad a computer is to be rid of each rank. An ace fits on anything, so it is worth keeping."""
PATIENT_TURNS = 40
"""For this many turns of a deal, a computer with one rival may spend a king or an ace rather than take."""
MOVES_PER_SLIP = 7
"""`easy` takes without need on one move in this many."""


class PanOptions(Options):
    letters: Annotated[int, Field(ge=1, le=len(WORD)), Offer(LENGTH, (1, 3), LENGTHS)] = 3


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    turns: Turns
    """Of those who still hold cards."""
    letters: tuple[int, ...]
    out: tuple[int, ...] = ()
    """Those who have finished this deal, in order. Once it is over, the loser is last."""
    pile: Cards = ()
    aside: Cards = ()
    turns_played: int = 0

    @property
    def takeable(self) -> Cards:
        return self.pile[1:][-TAKEN:]


class Pan(HandGame[State]):
    options: PanOptions
    rule_of_thumb = RULE_OF_THUMB
    high_score_wins = False
    face_down = ("aside",)
    key_events = (GOES_OUT, EARNS)
    synonyms: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("draw", "wez", "bierz", "biore", "dobierz", "dobieram", "zbierz", "zbieram"), "take"
    )

    def deck(self) -> Cards:
        return deck(RANKS[7:])

    def setup(self, step: Step) -> State:
        return self._deal(tuple(range(self.players)), (0,) * self.players, step)

    def arrange(self, position: Position, step: Step) -> State:
        hands, pile = hands_in(position, self.players, self.deck()), cards_of(position.get("pile", ""), self.deck())
        if FIRST_CARD not in (pile[:1] or sum(hands, ())):
            raise ValueError("the 9H must be in a hand, or at the bottom of the pile")
        turns = Turns.of(self.players).to(0 if pile else _starter(hands))
        return State(hands, turns, (0,) * self.players, pile=pile, aside=left_out(self.deck(), *hands, pile))

    def _deal(self, seats: tuple[int, ...], letters: tuple[int, ...], step: Step) -> State:
        dealt = dict(zip(seats, deal(step.chance.shuffled(self.deck()), len(seats))[0], strict=True))
        hands = tuple(dealt.get(seat, ()) for seat in range(self.players))
        return State(hands, Turns(seats, _starter(hands)), letters)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        hand = self.fanned(state.hands[seat])
        if not state.pile:
            return [move for move in (*hand, *map(" ".join, _sets(hand, ""))) if move.startswith(FIRST_CARD)]
        top = state.pile[-1]
        playable = tuple(card for card in hand if height(card) >= height(top))
        return [*playable, *map(" ".join, _sets(playable, rank(top))), *(["take"] if state.takeable else [])]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == "take":
            step.tell(TAKES(who=Seat(seat), cards=shown(*state.takeable)))
            hand, pile = in_order(state.hands[seat] + state.takeable), state.pile[: -len(state.takeable)]
        else:
            step.tell(PLAYS(who=Seat(seat), cards=shown(*move.split())))
            hand, pile = without(state.hands[seat], *move.split()), (*state.pile, *move.split())
        state = replace(state, hands=put(state.hands, seat, hand), pile=pile, turns_played=state.turns_played + 1)
        if hand:
            return self._settle(replace(state, turns=state.turns.next()), step)
        step.tell(GOES_OUT(who=Seat(seat)))
        return self._settle(replace(state, turns=state.turns.without(seat), out=(*state.out, seat)), step)

    def _settle(self, state: State, step: Step) -> State:
        if len(state.turns.seats) > 1:
            if state.turns_played < MOST_TURNS:
                return state
            step.tell(TOO_LONG)
        hands = state.hands
        *others, loser = sorted(state.turns.seats, key=lambda seat: (len(hands[seat]), -sum(map(height, hands[seat]))))
        letters = put(state.letters, loser, state.letters[loser] + 1)
        step.tell(EARNS(who=Seat(loser), letters=WORD[: letters[loser]]))
        state = replace(state, letters=letters, out=(*state.out, *others, loser))
        return state if self.outcome(state) else self._deal(tuple(sorted(state.out)), letters, step)

    def outcome(self, state: State) -> Outcome | None:
        if self.options.letters not in state.letters:
            return None
        places = {seat: place for place, seat in enumerate(state.out)}
        merits = [(-letters, -places.get(seat, 0)) for seat, letters in enumerate(state.letters)]
        return Outcome.ranked(merits, (SPELLS if self.options.letters == len(WORD) else LOSES)(who=Seat(state.out[-1])))

    def scores(self, state: State) -> Sequence[int]:
        return state.letters

    def leave(self, state: State, seat: int, step: Step) -> State:
        staying = tuple(sorted({*state.turns.seats, *state.out} - {seat}))
        if seat in state.out:
            return replace(state, out=tuple(other for other in state.out if other != seat))
        if not state.pile or len(state.turns.seats) == 2:
            return self._deal(staying, state.letters, step)
        aside = state.aside + state.hands[seat]
        return replace(state, hands=put(state.hands, seat, ()), aside=aside, turns=state.turns.without(seat))

    def parse(self, state: State, seat: int, typed: str) -> str:
        """The cards of a set may come in any order, and their suits may be left out."""
        words = self.read(typed)
        if words in (("take", str(TAKEN)), ("take", str(len(state.takeable)))):
            typed = "take"
        elif words == ("as",) and "AS" in state.hands[seat]:
            # "As" is Polish for an ace, and also spells the ace of spades, which then satisfies both readings.
            typed = "AS"
        elif alike := _of_rank_named(words, self.fanned(state.hands[seat])):
            typed = " ".join(alike)
        elif len(cards_named(words)) > 1:
            typed = " ".join(self.fanned(only_cards(words, "")))
        return super().parse(state, seat, typed)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if not (cards := cards_named(words)):
            return NOTHING_TO_TAKE if words == ("take",) else None
        if refusal := not_held(view.hands[seat], cards):
            return refusal
        if cards[0] not in self.moves(view, seat):
            return DOES_NOT_FIT(card=shown(cards[0]), rule=self.asked(view))
        return NO_SET if len(cards) > 1 else None

    def public_fields(self, view: State) -> Collection[str]:
        return ("pile",)

    def asked(self, view: State) -> Text:
        return PLAY_OR_TAKE(rank=rank(view.pile[-1])) if view.takeable else PLAY_ANY if view.pile else START

    def piles(self, view: State) -> Sequence[Pile]:
        if not view.takeable:
            return [Pile(view.pile, PILE)]
        below = view.pile[: -len(view.takeable)]
        return [Pile(below[-1:], BELOW(n=len(below)), dimmed=True), Pile(view.takeable, PILE)]

    def fanned(self, hand: Cards) -> Cards:
        return tuple(sorted(hand, key=lambda card: (height(card), "HSCD".index(card[-1]))))

    def actions(self, view: State) -> tuple[Button, ...]:
        return (Button(TAKE(n=len(view.takeable)), "take", emoji="📥"),) if view.takeable else ()

    def notes(self, view: State) -> tuple[Words, ...]:
        notes = zip(card_counts(view.hands), view.letters, strict=True)
        return tuple(Text.joined(" · ", cards, WORD[:letters]) if letters else cards for cards, letters in notes)

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        screen = super().panel(view, seat, draft)
        screen = replace(screen, status=(self.own_line(view, seat), *screen.status))
        sets = [move.split() for move in self.moves(view, seat) if " " in move] if seat == view.turns.current else []
        if not sets:
            return screen
        buttons = (Button(f"{len(cards)} × {rank(cards[0])}", " ".join(cards), tone=Tone.GOOD) for cards in sets)
        return replace(screen, controls=(Buttons(tuple(buttons)), *screen.controls))

    def prospects(self, state: State, seat: int) -> float:
        """Low cards are hard to be rid of, so they weigh more than high ones."""
        burdens = [60 * letters + _burden(hand) for letters, hand in zip(state.letters, state.hands, strict=True)]
        rival = max(burden for other, burden in enumerate(burdens) if other != seat)
        return (rival + 1) / (rival + burdens[seat] + 2)

    def appeal(self, state: State, seat: int, move: str) -> float:
        """Play the lowest card if it fits. Otherwise weigh the card that would go against those that would come."""
        if move != "take":
            cards = move.split()
            is_lowest = height(cards[0]) == min(map(height, state.hands[seat]))
            return 100 * is_lowest + NUISANCE[rank(cards[0])] + len(cards) / 10
        if len(state.turns.seats) == 2 and state.turns_played < PATIENT_TURNS:
            return -sum(NUISANCE[rank(card)] for card in state.takeable)
        # Trading kings and aces can go round for ever. Taking instead digs down to where the low cards fit.
        return (NUISANCE["Q"] + NUISANCE["K"]) / 2

    def think(self, view: State, seat: int, mind: Mind) -> str:
        # A search that is losing stalls, and random moves go round for ever. The rule of thumb ends a deal.
        if mind.level == "hard" and view.turns_played < MOST_TURNS // 2:
            return super().think(view, seat, mind)
        if mind.level == "easy" and view.takeable and not mind.chance.below(MOVES_PER_SLIP):
            return "take"
        return mind.because(RULE_OF_THUMB, max(self.moves(view, seat), key=lambda move: self.appeal(view, seat, move)))


def _starter(hands: Sequence[Cards]) -> int:
    return next(seat for seat, hand in enumerate(hands) if FIRST_CARD in hand)


def _of_rank_named(words: tuple[str, ...], hand: Cards) -> Cards:
    """The cards meant by "Q", "Q Q Q" or "3 × Q", if the hand has so many. "As" is Polish for any ace."""
    named = ["A" if word == "as" else word.upper() for word in words if word not in ("x", "×", "*")]
    if len(named) == 2 and named[0] in ("2", "3", "4"):
        named = named[1:] * int(named[0])
    alike = tuple(card for card in hand if {rank(card)} == set(named))
    return alike[: len(named)] if len(alike) >= len(named) else ()


def _sets(cards: Cards, top_rank: str) -> list[Cards]:
    """Every four of a rank among these cards, and three of the top card's."""
    ranks = dict.fromkeys(map(rank, cards))
    alike = (tuple(card for card in cards if rank(card) == one) for one in ranks)
    return [same for same in alike if len(same) + (rank(same[0]) == top_rank) == 4]


def _burden(hand: Cards) -> int:
    return sum(15 - height(card) for card in hand)

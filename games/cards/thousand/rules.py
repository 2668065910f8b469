"""Tysiąc: bid for the talon, declare marriages by leading them, and make the contract."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import Field

from games.cards.thousand import computer, screens, texts
from games.cards.thousand.state import (
    BARRIER,
    CARD_POINTS,
    DECK,
    FORCED_BID,
    GOAL,
    HIGHEST_BID,
    MARRIAGES,
    POINTS,
    State,
    is_married,
    marriages,
)
from games.cards.tricks.drawing import SheetRow
from games.cards.tricks.trick import HIGHEST_LED, HIGHEST_TRUMP, TRICK_FILLER, Trick
from games.engine import IllegalMove, Mind, Offer, Options, Outcome, Position, Screen, Seat, Step, Text, Words
from games.engine.text import Code
from games.kit.card_games.game import CardGame
from games.kit.card_games.hands import DOES_NOT_FIT, PASSES, PLAYS, cards_named, left_out, not_held, stacks_in
from games.kit.cards import SUIT_NAMES, Cards, deal, in_order, rank, shown, suit, without
from games.kit.names import seat_named
from games.kit.turns import Turns, put

MOST_DEALS = 50
FOR_A_BOMB = 60


class ThousandOptions(Options):
    bomb: Annotated[bool, Offer(texts.BOMB_OPTION)] = False
    four_nines: Annotated[bool, Offer(texts.NINES_OPTION)] = False
    target: Annotated[int, Field(ge=100, le=GOAL, multiple_of=10), Offer(texts.TARGET, (300, 500, GOAL))] = GOAL


class Thousand(CardGame[State]):
    options: ThousandOptions
    good_events = (texts.DECLARES, texts.WINS)
    private = ("hands", "buried")
    face_down = ("talons",)
    face_up = ("pile", "discards")
    key_events = (texts.TAKES_TALON, texts.RAISES, texts.DECLARES, texts.MAKES, texts.FAILS, texts.BOMBS)
    revealing_events = (texts.WINS_TALONS, texts.YOU_TAKE, texts.YOU_GIVE)
    filler = CardGame.filler | TRICK_FILLER | {"player", "gracz", "graczowi", "gracza", "dla", "za", "w"}
    synonyms: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("raise", "licytuj", "licytuje", "podnies", "podnosze", "przebijam", "podbijam"), "bid"),
        **dict.fromkeys(("marriage", "meld", "melduj", "melduje", "meldunek"), "declare"),
        **dict.fromkeys(("daj", "dam", "daje", "oddaj", "oddaje"), "give"),
        **dict.fromkeys(("odloz", "odkladam"), "discard"),
        **dict.fromkeys(("talon", "musik", "wez", "biore"), "take"),
        "bomba": "bomb",
    }

    def deck(self) -> Cards:
        return DECK

    def setup(self, step: Step) -> State:
        seats = tuple(range(self.players))
        return self._deal(seats, seats[-1], step)

    def arrange(self, position: Position, step: Step) -> State:
        """Seat 0 is on the forced bid. With four, the last hand is empty. The cards left over are the talons."""
        hands = tuple(map(in_order, stacks_in(position, "hands", self.players, DECK)))
        totals = tuple(position.get("scores", (0,) * self.players))
        state = self.setup(step)
        if list(map(len, hands)) != list(map(len, state.hands)):
            raise ValueError("each hand has 7 cards, or 10 in a game of two, and the dealer of four has none")
        if len(totals) != self.players or not all(isinstance(total, int) for total in totals):
            raise ValueError("scores are a whole number for each seat")
        return replace(state, hands=hands, talons=_talons(left_out(DECK, *hands)), totals=totals)

    def _deal(self, seats: tuple[int, ...], dealer: int, step: Step, before: State | None = None) -> State:
        playing = tuple(seat for seat in seats if len(seats) < 4 or seat != dealer)
        dealt, rest = deal(step.chance.shuffled(DECK), len(playing), 10 if len(playing) == 2 else 7)
        hands = tuple(dealt[playing.index(seat)] if seat in playing else () for seat in range(self.players))
        forced, zeros = Turns(playing).after(dealer), (0,) * self.players
        turns = Turns(playing, forced).next()
        state = State(hands, turns, seats, dealer, _talons(rest), ((),) * self.players, forced, zeros, zeros)
        if before:
            kept = ("totals", "last_trick", "last_taken", "sheet", "bombed")
            state = replace(state, **{name: getattr(before, name) for name in kept})
        step.tell(texts.DEALS(n=len(state.sheet) + 1, who=Seat(forced)))
        return state

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        hand = state.hands[seat]
        match state.phase:
            case "bid":
                moves = [*_bids(state, hand), "pass"]
            case "take":
                moves = ["take 1", "take 2"]
            case "give" if state.of_two:
                moves = [f"discard {card}" for card in hand]
            case "give":
                moves = [f"give {card} {defender + 1}" for defender in state.owed for card in hand]
            case _:
                moves = [*state.playable(seat), *(_bids(state, hand) if state.phase == "raise" else ())]
        if self.options.bomb and state.phase == "give" and len(state.owed) == 2 and seat not in state.bombed:
            moves.append("bomb")
        if self.options.four_nines and not state.discards and sum(rank(card) == "9" for card in hand) == 4:
            moves.append("redeal")
        return moves

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        match move.split():
            case ["bid", points] if state.phase == "raise":
                step.tell(texts.RAISES(who=Seat(seat), n=int(points)))
                return replace(state, bid=int(points), phase="play")
            case ["bid", points]:
                step.tell(texts.BIDS(who=Seat(seat), n=int(points)))
                return _next_bidder(replace(state, bid=int(points), declarer=seat), step)
            case ["pass"]:
                step.tell(PASSES(who=Seat(seat)))
                return _next_bidder(replace(state, passed=(*state.passed, seat)), step)
            case ["take", number]:
                return _take_talon(state, int(number) - 1, step)
            case ["give", card, number]:
                return _give(state, card, int(number) - 1, step)
            case ["discard", card]:
                return _give(state, card, state.owed[0], step)
            case ["bomb"]:
                step.tell(texts.BOMBS(who=Seat(seat)))
                taken = tuple(FOR_A_BOMB * (other in state.defenders) for other in range(self.players))
                return self._end_deal(replace(state, taken=taken, bombed=(*state.bombed, seat)), 0, step)
            case ["redeal"]:
                step.tell(texts.FOUR_NINES(who=Seat(seat)))
                return self._deal(state.seats, state.dealer, step, state)
        state = _play(state, seat, move, step)
        if any(state.hands):
            return state
        made = state.taken[state.declarer]
        is_enough = made >= state.bid
        step.tell((texts.MAKES if is_enough else texts.FAILS)(who=Seat(state.declarer), bid=state.bid, n=made))
        return self._end_deal(state, state.bid if is_enough else -state.bid, step)

    def _end_deal(self, state: State, for_declarer: int, step: Step) -> State:
        rounded = ((points + 5) // 10 * 10 for points in state.taken)
        earned = tuple(points if total < BARRIER else 0 for points, total in zip(rounded, state.totals, strict=True))
        changes = put(earned, state.declarer, for_declarer)
        totals = tuple(map(sum, zip(state.totals, changes, strict=True)))
        sheet = (*state.sheet, SheetRow(totals, changes, state.declarer))
        state = replace(state, totals=totals, sheet=sheet, last_taken=state.taken, taken=(0,) * self.players)
        return (
            state
            if self.outcome(state)
            else self._deal(state.seats, Turns(state.seats).after(state.dealer), step, state)
        )

    def outcome(self, state: State) -> Outcome | None:
        best, worst = (pick(state.seats, key=state.totals.__getitem__) for pick in (max, min))
        if state.totals[best] >= self.options.target:
            return Outcome.ranked(state.totals, texts.REACHES(who=Seat(best), n=self.options.target))
        if state.totals[worst] <= -GOAL:
            return Outcome.ranked(state.totals, texts.SINKS(who=Seat(worst), n=GOAL))
        return Outcome.ranked(state.totals, texts.LAST_DEAL(n=MOST_DEALS)) if len(state.sheet) >= MOST_DEALS else None

    def scores(self, state: State) -> Sequence[int]:
        return state.totals

    def leave(self, state: State, seat: int, step: Step) -> State:
        seats = tuple(other for other in state.seats if other != seat)
        if seat not in state.turns.seats:
            return replace(state, seats=seats)
        return self._deal(seats, state.dealer, step, state)

    def parse(self, state: State, seat: int, typed: str) -> str:
        words = self.read(typed)
        if words == ("+", "10"):
            typed = f"bid {state.bid + 10}"
        elif state.phase in ("raise", "play") and (said := _declaration(words)) is not None:
            for one in () if state.pile else marriages(state.hands[seat]):
                for card in ("Q" + one, "K" + one):
                    if said <= {card.lower(), one.lower(), str(MARRIAGES[one])}:
                        return card
            raise IllegalMove(texts.NO_MARRIAGE)
        return super().parse(state, seat, typed)

    def resolve_names(self, view: State, typed: str, names: Mapping[str, int]) -> str:
        """The defender who is to get a card may be named after it."""
        if view.phase != "give" or "·" in typed:
            return typed.partition("·")[0]
        words = typed.split()
        for cut in range(1, len(words)):
            card, name = " ".join(words[:cut]), " ".join(words[cut:])
            seat = None if name.isdecimal() else seat_named(name, names)
            if seat is not None and cards_named(self.read(card)):
                return f"{card} {seat + 1}"
        return typed

    def with_names(self, move: str) -> Words:
        return texts.WITH_NAME(move=move, who=Seat(int(move[-1]) - 1)) if move.startswith("give") else move

    def spellings(self, move: str) -> Iterable[str]:
        match move.split():
            case ["bid", points]:
                return (points, f"give {points}")
            case ["give", card, number]:
                return (card, f"give {card}", f"{card} {number}", f"give {number} {card}")
            case ["discard", card]:
                return (card, f"give {card}")
            case ["take", number]:
                return (number, f"take take {number}")
        return ()

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        hand = view.hands[seat]
        if cards := cards_named(words):
            if view.phase == "give" and len(cards) > 1:
                move = f"discard {cards[0]}" if view.of_two else f"give {cards[0]} {view.owed[0] + 1}"
                return texts.ONE_BY_ONE(move=Code(move))
            misfit = DOES_NOT_FIT(card=shown(cards[0]), rule=screens.asked(view))
            return not_held(hand, cards) or (misfit if cards[0] not in view.playable(seat) else screens.asked(view))
        if (
            view.phase in ("bid", "raise")
            and words
            and words[:-1] in ((), ("bid",), ("give",))
            and words[-1].isdecimal()
        ):
            if int(words[-1]) > CARD_POINTS and not marriages(hand):
                return texts.NEEDS_MARRIAGE
            return texts.TOO_HIGH(n=HIGHEST_BID) if int(words[-1]) > HIGHEST_BID else texts.BY_TENS(n=view.bid + 10)
        return screens.asked(view)

    def public_fields(self, view: State) -> Collection[str]:
        return ("discards", "last_taken", "talon_shown")

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view)

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        return screens.panel(view, seat, self.moves(view, seat) if seat == view.turns.current else (), draft)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return computer.think(self, view, seat, mind)


def _talons(cards: Cards) -> tuple[Cards, ...]:
    return (cards[:2], cards[2:]) if len(cards) == 4 else (cards,)


def _declaration(words: tuple[str, ...]) -> set[str] | None:
    """The card, suit and points named in "declare hearts" or "QH +100". None if no marriage is spoken of."""
    said = {word for word in words if word not in ("declare", "+")}
    has_points = not said.isdisjoint(map(str, MARRIAGES.values()))
    return said if "declare" in words or (has_points and cards_named(words)) else None


def _bids(state: State, hand: Cards) -> list[str]:
    limit = HIGHEST_BID if marriages(hand) else CARD_POINTS
    return [f"bid {points}" for points in range(state.bid + 10, limit + 1, 10)]


def _next_bidder(state: State, step: Step) -> State:
    bidders = [seat for seat in state.turns.starting_at(state.turns.next().current) if seat not in state.passed]
    state = replace(state, turns=state.turns.to(bidders[0]))
    if len(bidders) > 1:
        return state
    return replace(state, phase="take") if state.of_two else _take_talon(state, 0, step)


def _take_talon(state: State, index: int, step: Step) -> State:
    seat, cards = state.declarer, in_order(state.talons[index])
    is_shown = state.bid > FORCED_BID
    if is_shown:
        step.tell(texts.TAKES_TALON(who=Seat(seat), n=state.bid, cards=shown(*cards)))
    else:
        step.tell(texts.TAKES_TALON_UNSEEN(who=Seat(seat), n=state.bid))
        step.tell(texts.YOU_TAKE(cards=shown(*cards)), to=seat)
    return replace(
        state,
        phase="give",
        hands=put(state.hands, seat, in_order(state.hands[seat] + cards)),
        talons=put(state.talons, index, ()),
        talon_shown=cards if is_shown else (),
        owed=state.defenders * 2 if state.of_two else state.defenders,
        last_trick=Trick(),
    )


def _give(state: State, card: str, defender: int, step: Step) -> State:
    """In a game of two, the card is put away instead."""
    seat, owed = state.declarer, list(state.owed)
    owed.remove(defender)
    hands = put(state.hands, seat, without(state.hands[seat], card))
    state = replace(state, hands=hands, owed=tuple(owed), phase="give" if owed else "raise")
    if not state.of_two:
        step.tell(texts.GIVES(who=Seat(seat), to=Seat(defender)))
    elif not owed:
        step.tell(texts.BURIES(who=Seat(seat)))
    step.tell(texts.YOU_GIVE(card=shown(card)), to=seat)
    if state.of_two:
        return replace(state, buried=put(state.buried, seat, in_order((*state.buried[seat], card))))
    step.tell(texts.YOU_GET(card=shown(card)), to=defender)
    return replace(state, hands=put(hands, defender, in_order((*hands[defender], card))))


def _play(state: State, seat: int, card: str, step: Step) -> State:
    step.tell(PLAYS(who=Seat(seat), cards=shown(card)))
    if not state.pile and is_married(card, state.hands[seat]):
        step.tell(texts.DECLARES(who=Seat(seat), n=MARRIAGES[suit(card)], suit=SUIT_NAMES[suit(card)]))
        state = replace(_earn(state, seat, MARRIAGES[suit(card)]), trumps=suit(card))
    hands, trick = put(state.hands, seat, without(state.hands[seat], card)), state.trick.plus(seat, card)
    state = replace(state, phase="play", hands=hands, pile=trick.cards, trick=trick, turns=state.turns.next())
    if len(state.pile) < len(state.turns.seats):
        return state

    highest = state.highest
    taker, points = trick.seats[state.pile.index(highest)], sum(POINTS[card] for card in state.pile)
    why = HIGHEST_TRUMP if suit(highest) == state.trumps else HIGHEST_LED
    step.tell(texts.WINS(who=Seat(taker), n=points, why=why(card=shown(highest))))
    if state.of_two and not any(hands):
        left_over = sum(POINTS[card] for cards in (*state.talons, *state.buried) for card in cards)
        step.tell(texts.WINS_TALONS(who=Seat(taker), n=left_over))
        points += left_over
    state = replace(state, pile=(), discards=state.discards + state.pile, turns=state.turns.to(taker))
    return replace(_earn(state, taker, points), trick=Trick(), last_trick=trick.taken_by(taker))


def _earn(state: State, seat: int, points: int) -> State:
    return replace(state, taken=put(state.taken, seat, state.taken[seat] + points))

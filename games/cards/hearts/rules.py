"""Hearts: pass three cards, follow suit, and take as few hearts as you can, and not the queen of spades."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import Field

from games.cards.hearts import computer, texts
from games.cards.hearts.state import ALL_POINTS, PASSED, State, penalty
from games.cards.tricks.drawing import SheetRow, last_trick, places, score_sheet, stacked
from games.cards.tricks.trick import HIGHEST_LED, TRICK_FILLER, WINS_TRICK, Trick
from games.computer.appeal import by_appeal
from games.engine import (
    IllegalMove,
    Mind,
    Offer,
    Options,
    Outcome,
    PickSeveral,
    Position,
    Screen,
    Seat,
    Step,
    Text,
    Words,
)
from games.kit.card_games.hand_game import HandGame
from games.kit.card_games.hands import LEAD, PLAYS, cards_named, hands_in, left_out, not_held, only_cards
from games.kit.card_games.ranges import without_ranges
from games.kit.card_games.table import Layout, Pile, hand_scene, table_scene
from games.kit.cards import RANKS, SUIT_NAMES, Cards, deal, deck, height, in_order, shown, suit, without
from games.kit.turns import Turns, put

_LARGEST_HAND = 17
_SPARE = tuple(rank + suit for rank in RANKS for suit in "DCS")
"""The cards that a smaller table does without, in order."""
_PLACES_PASSED = (1, -1, 2, 0)


class HeartsOptions(Options):
    target: Annotated[int, Field(ge=1, le=500), Offer(texts.TARGET, (1, 50, 100), {1: texts.ONE_DEAL})] = 100


class Hearts(HandGame[State]):
    options: HeartsOptions
    high_score_wins = False
    private = ("hands", "given")
    face_down = ()
    face_up = ("aside", "pile", "discards")
    key_events = (texts.WINS_POINTS, texts.MOON, texts.SCORED)
    synonyms: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("pass", "daj", "daje", "oddaj", "oddaje", "przekaz", "przekazuje", "podaj", "podaje"), "give"
    )
    filler = HandGame.filler | TRICK_FILLER

    def setup(self, step: Step) -> State:
        return self._deal(self._empty_table(), step)

    def arrange(self, position: Position, step: Step) -> State:
        """Play begins with these hands, after the passing unless `passing` is true."""
        hands = hands_in(position, self.players, self.deck())
        passing = int(bool(position.get("passing")))
        if len({len(hand) for hand in hands}) > 1 or len(hands[0]) < PASSED * passing:
            raise ValueError("the hands must be of one size, and large enough to pass from")
        state = replace(self._empty_table(), hands=hands, aside=left_out(self.deck(), *hands), passing=passing)
        return state if passing else _begin_play(state)

    def _empty_table(self) -> State:
        no_cards, zeros = ((),) * self.players, (0,) * self.players
        return State(no_cards, Turns.of(self.players), no_cards, zeros, zeros)

    def _deal(self, state: State, step: Step) -> State:
        seats = state.turns.seats
        aside = _SPARE[: len(deck()) - len(seats) * min(_LARGEST_HAND, len(deck()) // len(seats))]
        dealt = dict(zip(seats, deal(step.chance.shuffled(without(deck(), *aside)), len(seats))[0], strict=True))
        passing = _PLACES_PASSED[len(state.sheet) % len(_PLACES_PASSED)] % len(seats)
        step.tell((texts.DEALS if passing else texts.DEALS_NO_PASSING)(n=len(state.sheet) + 1))
        state = replace(
            self._empty_table(),
            hands=tuple(dealt.get(seat, ()) for seat in range(self.players)),
            turns=Turns(seats, seats[0]),
            totals=state.totals,
            passing=passing,
            aside=aside,
            last_trick=state.last_trick,
            sheet=state.sheet,
        )
        return state if passing else _begin_play(state)

    def waiting_for(self, state: State) -> Sequence[int]:
        if state.passing:
            return [seat for seat in state.turns.seats if len(state.given[seat]) < PASSED]
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        hand = state.hands[seat]
        if state.passing:
            return [f"give {card}" for card in hand]
        if state.pile:
            following = [card for card in hand if card[-1] == state.pile[0][-1]]
            return following or [card for card in hand if state.discards or not penalty(card)] or hand
        if not state.discards and (clubs := _clubs(hand)):
            return clubs[:1]
        return hand if state.broken else [card for card in hand if suit(card) != "H"] or hand

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if state.passing:
            return _give(state, seat, tuple(move.split()[1:]), step)
        step.tell(PLAYS(who=Seat(seat), cards=shown(move)))
        hands, trick = put(state.hands, seat, without(state.hands[seat], move)), state.trick.plus(seat, move)
        state = replace(state, hands=hands, pile=trick.cards, trick=trick, turns=state.turns.next())
        if len(state.pile) < len(state.turns.seats):
            return state
        state = _take_trick(state, step)
        if any(state.hands):
            return state
        state = _score(state, step)
        return state if self.outcome(state) else self._deal(state, step)

    def outcome(self, state: State) -> Outcome | None:
        if any(state.hands) or max(state.totals[seat] for seat in state.turns.seats) < self.options.target:
            return None
        return Outcome.ranked([-total for total in state.totals], texts.FEWEST_WIN)

    def scores(self, state: State) -> Sequence[int]:
        return state.totals

    def leave(self, state: State, seat: int, step: Step) -> State:
        return self._deal(replace(state, turns=state.turns.without(seat)), step)

    def parse(self, state: State, seat: int, typed: str) -> str:
        """The cards to pass may be named together, with or without the verb."""
        words = self.read(without_ranges(typed, state.hands[seat]))
        if not (state.passing and cards_named(words)):
            return super().parse(state, seat, typed)
        cards, room = only_cards(words, "give"), PASSED - len(state.given[seat])
        if refusal := not_held(state.hands[seat], cards) or (texts.ONLY_SO_MANY(n=room) if len(cards) > room else None):
            raise IllegalMove(refusal)
        return " ".join(("give", *cards))

    def why_not_now(self, view: State, seat: int) -> Text:
        return texts.ALREADY_CHOSEN if view.passing else super().why_not_now(view, seat)

    def public_fields(self, view: State) -> Collection[str]:
        return ("discards",)

    def asked(self, view: State) -> Text:
        if view.passing:
            where = {len(view.turns.seats) - 1: texts.RIGHT, 1: texts.LEFT}.get(view.passing, texts.ACROSS)
            return texts.CHOOSING(where=where)
        if view.pile:
            return (texts.FOLLOW if view.discards else texts.FOLLOW_FIRST)(suit=SUIT_NAMES[suit(view.pile[0])])
        if not view.discards and (clubs := _clubs(without(deck(), *view.aside))):
            return texts.OPEN(card=shown(clubs[0]))
        return LEAD if view.broken else texts.LEAD_NO_HEARTS

    def piles(self, view: State) -> Sequence[Pile]:
        if view.passing:
            return [Pile(view.given[seat], owner=seat) for seat in view.turns.seats]
        # In the order of the seats, since each place lies under one of their counters.
        return places(view.trick, view.turns.seats)

    def layout(self, view: State) -> Layout | None:
        return last_trick(view.last_trick)

    def counts(self, view: State) -> Sequence[int | str | None]:
        return [f"+{points}" if seat in view.turns.seats else None for seat, points in enumerate(view.taken)]

    def notes(self, view: State) -> tuple[Words, ...]:
        scores = zip(view.totals, view.taken, strict=True)
        return tuple(texts.NOTE(total=total, n=now) if now else texts.TOTAL(total=total) for total, now in scores)

    def board(self, view: State, draft: str) -> Screen:
        layout = stacked(self.layout(view), score_sheet(view.sheet))
        piles = self.piles(view) if any(view.hands) else ()
        scene = table_scene(piles, self.counts(view), self.waiting_for(view), layout)
        return Screen(scene, (self.asked(view),), notes=self.notes(view))

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        own = self.own_line(view, seat)
        if not view.passing:
            screen = super().panel(view, seat, draft)
            return replace(screen, status=(own, *screen.status))
        hand, given = view.hands[seat], view.given[seat]
        scene = hand_scene(hand, None, [Pile(given, texts.PUT_DOWN)] if given else ())
        if not (room := PASSED - len(given)):
            return Screen(scene, (own, texts.ALREADY_CHOSEN))
        menu = PickSeveral(texts.WHICH_CARDS, "give", tuple((shown(card), card) for card in hand), most=room)
        return Screen(scene, (own, texts.CHOOSE(n=room, who=Seat(view.receiver(seat)))), (menu,))

    def appeal(self, state: State, seat: int, move: str) -> float:
        return computer.appeal(state, seat, move)

    def prospects(self, state: State, seat: int) -> float:
        rivals = [state.totals[other] for other in state.turns.seats if other != seat]
        return 0.5 + (sum(rivals) / len(rivals) - state.totals[seat]) / (2 * self.options.target + 2 * ALL_POINTS)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        moves_left = sum(map(len, view.hands)) + PASSED * len(view.turns.seats) * bool(view.passing)
        mind.reason = computer.rule_of_thumb(view, seat)
        return by_appeal(self, view, seat, mind, self.appeal, self.prospects, horizon=moves_left - 1)


def _clubs(hand: Cards) -> list[str]:
    return [card for card in hand if suit(card) == "C"]


def _begin_play(state: State) -> State:
    holders = {height(card): seat for seat, hand in enumerate(state.hands) for card in _clubs(hand)}
    return replace(state, passing=0, turns=state.turns.to(holders[min(holders)] if holders else state.turns.seats[0]))


def _give(state: State, seat: int, cards: Cards, step: Step) -> State:
    step.tell(texts.YOU_GIVE(cards=shown(*cards)), to=seat)
    given = put(state.given, seat, in_order(state.given[seat] + cards))
    hands = put(state.hands, seat, without(state.hands[seat], *cards))
    if len(given[seat]) == PASSED:
        step.tell(texts.READY(who=Seat(seat)))
    if any(len(given[other]) < PASSED for other in state.turns.seats):
        return replace(state, hands=hands, given=given)
    for giver in state.turns.seats:
        receiver = state.receiver(giver)
        step.tell(texts.YOU_GET(who=Seat(giver), cards=shown(*given[giver])), to=receiver)
        hands = put(hands, receiver, in_order(hands[receiver] + given[giver]))
    return _begin_play(replace(state, hands=hands, given=((),) * len(hands)))


def _take_trick(state: State, step: Step) -> State:
    highest = state.highest
    taker, points = state.trick.seats[state.pile.index(highest)], sum(map(penalty, state.pile))
    wins = texts.WINS_POINTS(n=points) if points else WINS_TRICK
    step.tell(wins(who=Seat(taker), why=HIGHEST_LED(card=shown(highest))))
    return replace(
        state,
        turns=state.turns.to(taker),
        taken=put(state.taken, taker, state.taken[taker] + points),
        pile=(),
        discards=state.discards + state.pile,
        trick=Trick(),
        last_trick=state.trick.taken_by(taker),
    )


def _score(state: State, step: Step) -> State:
    seats, changes = state.turns.seats, state.taken
    shooter = changes.index(ALL_POINTS) if ALL_POINTS in changes else None
    if shooter is None:
        step.tell(texts.SCORED(points=tuple(Text.joined(" ", Seat(seat), changes[seat]) for seat in seats)))
    else:
        step.tell(texts.MOON(who=Seat(shooter)))
        changes = tuple(ALL_POINTS * (seat in seats and seat != shooter) for seat in range(len(changes)))
    totals = tuple(map(sum, zip(state.totals, changes, strict=True)))
    sheet = (*state.sheet, SheetRow(totals, changes, shooter))
    return replace(state, totals=totals, taken=(0,) * len(totals), sheet=sheet)

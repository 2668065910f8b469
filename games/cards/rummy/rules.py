"""Remik: draw, meld and add, then discard. A turn is a few small moves, which can be taken back."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import ClassVar

from games.cards.rummy import computer, screens, texts
from games.cards.rummy.joker_melds import with_joker_melds
from games.cards.rummy.melds import extensions, is_meld, is_set, joker_replaced, melds_in, points
from games.cards.rummy.state import HAND_SIZE, MOST_UNDOS, OPENING, State
from games.engine import Mind, Outcome, Position, Screen, Seat, Step, Text
from games.kit.card_games.game import CardGame
from games.kit.card_games.hands import (
    DRAWS,
    RESHUFFLED,
    TOO_LONG,
    YOU_DRAW,
    cards_named,
    cards_of,
    fewest_cards,
    first_out,
    hands_in,
    left_out,
    not_held,
    only_cards,
)
from games.kit.card_games.ranges import without_ranges
from games.kit.cards import JOKER, Cards, deal, deck, in_order, shown, without
from games.kit.turns import Turns, put

MOST_TURNS = 300


class Rummy(CardGame[State]):
    good_events = (texts.MELDS,)
    face_up = ("pile", "melds")
    synonyms: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("wez", "biore"), "take"),
        **dict.fromkeys(("wyloz", "wykladam"), "meld"),
        **dict.fromkeys(("doloz", "dokladam"), "add"),
        **dict.fromkeys(("podmien", "zamien"), "swap"),
        **dict.fromkeys(("odrzuc", "wyrzuc", "wyrzucam", "odrzucam"), "discard"),
        "poczatek": "low",
        "koniec": "high",
        "start": "low",
        "end": "high",
    }
    filler = CardGame.filler | {"uklad", "ukladu", "na"}

    def deck(self) -> Cards:
        return deck(copies=2, jokers=4)

    def setup(self, step: Step) -> State:
        hands, stock = deal(step.chance.shuffled(self.deck()), self.players, HAND_SIZE)
        return State(hands, stock, (), (), (), Turns.of(self.players), (False,) * self.players)

    def arrange(self, position: Position, step: Step) -> State:
        hands = hands_in(position, self.players, self.deck())
        stock, pile = (cards_of(position.get(key, ""), self.deck()) for key in ("stock", "top"))
        given = (cards_of(meld, self.deck()) for meld in position.get("melds", ()))
        melds = tuple(in_order(meld) if is_set(meld) else meld for meld in given)
        left_out(self.deck(), *hands, stock, pile, *melds)
        if not all(map(is_meld, melds)) or not (stock or pile) or max(map(len, hands)) > HAND_SIZE:
            raise ValueError("a position needs true melds, a card to draw, and hands of at most 13")
        opened = tuple(seat in position.get("opened", ()) for seat in range(self.players))
        return State(hands, stock, pile, melds, melds, Turns.of(self.players), opened)

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        hand = state.hands[seat]
        if not state.drawn:
            untouched = state.turns_played < len(state.turns.seats) and len(hand) == HAND_SIZE
            whole = [meld for meld in melds_in(hand) if len(meld) == HAND_SIZE] if untouched else []
            may_draw = bool(state.stock or state.pile[:-1])
            return [*map(_meld_move, whole), *["draw"] * may_draw, *["take"] * bool(state.pile)]
        moves: list[str] = []
        if state.undos < MOST_UNDOS:
            moves += map(_meld_move, melds_in(hand))
            moves += () if state.needed else _additions(state, hand)
        if not state.unfinished:
            moves += (f"discard {card}" for card in dict.fromkeys(hand))
        return [*moves, "undo"] if state.changed else moves

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        who = Seat(seat)
        match move.split():
            case ["draw"]:
                return _draw(state, step)
            case ["take"]:
                step.tell(texts.TAKES(who=who, card=shown(state.pile[-1])))
                return replace(_hand(state, gains=state.pile[-1:]), pile=state.pile[:-1], drawn=True)
            case ["meld", *cards]:
                step.tell(texts.MELDS(who=who, cards=shown(*cards)))
                return replace(_hand(state, loses=tuple(cards)), melds=(*state.melds, tuple(cards)))
            case ["add", card, number, *end]:
                step.tell(texts.ADDS(who=who, card=shown(card), n=int(number)))
                longer = extensions(state.melds[int(number) - 1], card)[-1 if end == ["high"] else 0]
                return replace(_hand(state, loses=(card,)), melds=put(state.melds, int(number) - 1, longer))
            case ["swap", card, number] if meld := joker_replaced(state.melds[int(number) - 1], card):
                step.tell(texts.SWAPS(who=who, card=shown(card), n=int(number)))
                return replace(_hand(state, (JOKER,), (card,)), melds=put(state.melds, int(number) - 1, meld))
            case ["discard", card]:
                step.tell(texts.DISCARDS(who=who, card=shown(card)))
                return _end_turn(replace(_hand(state, loses=(card,)), pile=(*state.pile, card)))
        step.tell(texts.UNDOES(who=who))
        return _undo(state)

    def outcome(self, state: State) -> Outcome | None:
        won = None if all(state.hands) or state.unfinished else first_out(state.hands, state.turns.seats)
        return won or (fewest_cards(state.hands, TOO_LONG) if state.turns_played >= MOST_TURNS else None)

    def leave(self, state: State, seat: int, step: Step) -> State:
        if seat == state.turns.current:
            state = _end_turn(_undo(state) if state.unfinished else state)
        stock = state.stock + step.chance.shuffled(state.hands[seat])
        return replace(state, hands=put(state.hands, seat, ()), stock=stock, turns=state.turns.without(seat))

    def parse(self, state: State, seat: int, typed: str) -> str:
        """A meld's cards may come in any order. Jokers that are then out of place count for as much as they can."""
        words = self.read(without_ranges(typed, state.hands[seat], ask=False))
        cards = cards_named(words)
        if words[:1] == ("take",) and cards and only_cards(words, "take") == state.pile[-1:]:
            typed = "take"
        if len(cards) > 1 and words[0] not in ("add", "swap", "discard"):
            cards = only_cards(words, "meld")
            ways = [meld for meld in melds_in(state.hands[seat]) if in_order(meld) == in_order(cards)]
            typed = _meld_move(cards if cards in ways else max(ways, key=points, default=cards))
            if typed in self.moves(state, seat):
                return typed
        return super().parse(state, seat, typed)

    def spellings(self, move: str) -> Iterable[str]:
        words = move.split()
        if words[0] == "discard":
            return words[1:]
        if words[0] in ("add", "swap"):
            verb, card, number, *end = words
            return f"{verb} {card}", f"{verb} {card} {number}", " ".join((verb, card, "meld", number, *end))
        return ("take back",) if move == "undo" else ()

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        verb, cards = "".join(words[:1]), cards_named(words)
        if not view.drawn or view.undos == MOST_UNDOS:
            return screens.asked(view)
        if verb in ("draw", "take", "undo"):
            return texts.NOTHING_TO_UNDO if verb == "undo" else texts.ALREADY_DRAWN
        if not cards:
            return None
        if refusal := not_held(view.hands[seat], cards):
            return refusal
        if verb not in ("add", "swap"):
            return texts.NOT_A_MELD if verb == "meld" else screens.asked(view)
        if view.needed:
            return texts.OPEN_FIRST(n=OPENING)
        return (texts.NO_ROOM if verb == "add" else texts.NO_SUCH_JOKER)(card=shown(cards[0]))

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view)

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        moves = self.moves(view, seat) if seat == view.turns.current else ()
        return with_joker_melds(screens.panel(view, seat, moves, draft), moves, draft)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return computer.turn(view, self.moves(view, seat), mind)


def _meld_move(meld: Cards) -> str:
    return " ".join(("meld", *meld))


def _additions(state: State, hand: Cards) -> Iterator[str]:
    for card in dict.fromkeys(hand):
        for number, meld in enumerate(state.melds, start=1):
            if joker_replaced(meld, card):
                yield f"swap {card} {number}"
            ways = len(extensions(meld, card))
            yield from (f"add {card} {number}{end}" for end in ((" low", " high") if ways == 2 else ("",) * ways))


def _hand(state: State, gains: Cards = (), loses: Cards = ()) -> State:
    """Change the hand of the player to move."""
    seat = state.turns.current
    return replace(state, hands=put(state.hands, seat, in_order(without(state.hands[seat] + gains, *loses))))


def _draw(state: State, step: Step) -> State:
    if not state.stock:
        step.tell(RESHUFFLED)
        state = replace(state, stock=step.chance.shuffled(state.pile[:-1]), pile=state.pile[-1:])
    step.tell(DRAWS(who=Seat(state.turns.current), n=1))
    step.tell(YOU_DRAW(cards=shown(state.stock[0])), to=state.turns.current)
    return replace(_hand(state, gains=state.stock[:1]), stock=state.stock[1:], drawn=True)


def _undo(state: State) -> State:
    now, before = Counter(chain(*state.melds)), Counter(chain(*state.melds_before))
    state = _hand(state, gains=tuple((now - before).elements()), loses=tuple((before - now).elements()))
    return replace(state, melds=state.melds_before, undos=state.undos + 1)


def _end_turn(state: State) -> State:
    return replace(
        state,
        melds_before=state.melds,
        opened=put(state.opened, state.turns.current, not state.needed),
        turns=state.turns.next(),
        drawn=False,
        undos=0,
        turns_played=state.turns_played + 1,
        last_changed=state.changed,
    )

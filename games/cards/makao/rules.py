"""Makao as a game: moves, calls and catches, leaving and the result."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import ClassVar

from games.cards.makao import computer, play, screens, texts
from games.cards.makao.options import MakaoOptions, with_house_rules
from games.cards.makao.play import MORE
from games.cards.makao.state import Rules, State
from games.computer.appeal import by_appeal
from games.engine import ENDED, IllegalMove, Mind, Options, Outcome, Position, Screen, Seat, Step, Tempo, Text, Words
from games.engine.step import SILENT
from games.kit.card_games.game import CardGame
from games.kit.card_games.hands import (
    DOES_NOT_FIT,
    FEWEST_CARDS,
    MUST_PLAY,
    ONE_AT_A_TIME,
    TOO_LONG,
    cards_named,
    cards_of,
    fewest_cards,
    first_out,
    hands_in,
    lead_in_shedding,
    not_held,
    only_cards,
)
from games.kit.card_games.ranges import without_ranges
from games.kit.cards import SUIT_NAMES, Cards, deal, deck, shown, without
from games.kit.turns import Turns, put

MOST_TURNS = 1000
MOST_REFILLS = 5
"""With nearly every card in the hands, each penalty would take back all that was played, and nobody could go out."""


class Shedding(CardGame[State]):
    """Match the top card by rank or suit, and announce your last cards."""

    rules = Rules(penalties={"2": 2, "3": 3, "KH": 5, "KS": 5}, most_refills=MOST_REFILLS)
    edition = 2
    calls: ClassVar[Mapping[str, Words]] = {"makao": "Makao"}
    """Each call's move, and the label of its button."""
    synonyms: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("macao", "makale"), "makao"),
        **dict.fromkeys(("przylap", "lap", "lapie", "stop"), "catch"),
        **dict.fromkeys(("wait", "czekam", "czekaj", "stoje"), "pass"),
        **dict.fromkeys(("biore", "ciagne", "take"), "draw"),
        "t": "10",
    }
    filler = CardGame.filler | {"ask", "asking", "change", "suit", "na", "zmieniam", "kolor"}

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        if self.edition == 1:
            self.rules = replace(self.rules, most_refills=None, wild_card_opens_series=True, uncaught_call_costs=False)

    def deck(self) -> Cards:
        return deck(self.rules.ranks, copies=1 if self.players <= self.rules.most_players_on_one_deck else 2)

    def setup(self, step: Step) -> State:
        while True:
            hands, stock = deal(step.chance.shuffled(self.deck()), self.players, self.rules.hand_size)
            if top := next(filter(self.rules.is_plain, stock), None):
                return self._start(hands, step.chance.shuffled(without(stock, top)), top)

    def arrange(self, position: Position, step: Step) -> State:
        hands = hands_in(position, self.players, self.deck())
        if len(top := cards_of(position["top"], self.deck())) != 1:
            raise ValueError("the top is one card")
        return self._start(hands, cards_of(position.get("stock", ""), self.deck()), top[0])

    def _start(self, hands: tuple[Cards, ...], stock: Cards, top: str) -> State:
        return State(hands, stock, (top,), Turns.of(self.players), (0,) * self.players, (None,) * self.players)

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,) if state.finisher is None else ()

    def to_act(self, state: State) -> Sequence[int]:
        return state.turns.seats if _silent(state) else self.waiting_for(state)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        moves = self.turn_moves(state, seat)
        if self._may_call(state, seat):
            moves.append(self.call_due(state, seat))
        if any(other != seat for other in _silent(state)):
            moves.append("catch")
        return moves

    def turn_moves(self, state: State, seat: int) -> list[str]:
        """The moves that are not calls or catches."""
        if seat not in self.waiting_for(state):
            return []
        moves = list(self._card_moves(state, state.hands[seat]))
        if state.series:
            return moves
        if state.turns_owed:
            return [*moves, "pass"]
        may_decline = state.cards_owed or (state.rank_asked and seat != state.asker)
        return [*moves, "draw"] if may_decline or not moves else moves

    def _card_moves(self, state: State, hand: Cards) -> Iterator[str]:
        rules = self.rules
        for card in dict.fromkeys(hand):
            if rules.fits(state, card):
                yield from [f"{card} {wish}" for wish in rules.wishes(card)] or [card]
                opens = rules.series != "none" and rules.opens_series(state, card)
                if opens and any(rules.follows(state, card, then) for then in without(hand, card)):
                    yield f"{card} {MORE}"

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move in self.calls:
            return self._call(state, seat, step)
        match move:
            case "catch":
                return self._catch(state, seat, step)
            case "draw":
                return play.draw(self.rules, state, step)
            case "pass":
                return play.wait(self.rules, state, step)
        words, call = self._without_call(tuple(move.split()))
        state = self._lay(state, words, step)
        return self._call(state, seat, step) if call and seat in _silent(state) else state

    def _lay(self, state: State, words: tuple[str, ...], step: Step) -> State:
        *cards, last = words
        if last == MORE or (cards and last in self.rules.wishes(cards[-1])):
            return play.lay(self.rules, state, tuple(cards), last, step)
        return play.lay(self.rules, state, (*cards, last), "", step)

    def outcome(self, state: State) -> Outcome | None:
        if state.finisher is not None:
            return None if state.finisher in _silent(state) else first_out(state.hands, state.turns.seats)
        # Wait for two idle rounds before ending the game: a jack's demand may be all that blocked the first one.
        if state.idle_turns >= 2 * len(state.turns.seats):
            return fewest_cards(state.hands, FEWEST_CARDS)
        return fewest_cards(state.hands, TOO_LONG) if state.turns_played >= MOST_TURNS else None

    def leave(self, state: State, seat: int, step: Step) -> State:
        state = replace(
            state,
            hands=put(state.hands, seat, ()),
            stock=state.stock + step.chance.shuffled(state.hands[seat]),
            silent_until=put(state.silent_until, seat, None),
            turns=replace(state.turns.without(seat), current=state.turns.current),
        )
        if seat == state.asker:
            state = replace(state, rank_asked="", asker=None)
        if seat != state.turns.current:
            return state
        if state.under_attack:
            step.tell(texts.PENALTY_LAPSES)
        return play.pass_on(self.rules, replace(state, cards_owed=0, turns_owed=0), step)

    # Calls

    def call_due(self, state: State, seat: int) -> str:
        return "makao"

    def call_words(self, state: State, seat: int) -> Words:
        return "Po makale" if self.is_last_call(state, seat) else "Makao"

    def is_last_call(self, state: State, seat: int) -> bool:
        """Whether the call is for going out. A call that is not overdue is made one card ahead."""
        return len(state.hands[seat]) == (0 if seat in _silent(state) else 1)

    def _may_call(self, state: State, seat: int) -> bool:
        in_advance = seat in self.waiting_for(state) and len(state.hands[seat]) <= 2 and not state.called
        return in_advance or seat in _silent(state)

    def _call(self, state: State, seat: int, step: Step) -> State:
        step.tell(texts.CALLS(who=Seat(seat), call=self.call_words(state, seat)))
        if seat in _silent(state):
            return replace(state, silent_until=put(state.silent_until, seat, None))
        return replace(state, called=True)

    def _catch(self, state: State, seat: int, step: Step) -> State:
        step.tell(texts.CATCHES(who=Seat(seat)))
        for caught in _silent(state):
            if caught != seat:
                state = play.punish_silence(self.rules, state, caught, step)
        return state

    def alarm(self, state: State) -> float | None:
        return min((until for until in state.silent_until if until is not None), default=None)

    def ring(self, state: State, step: Step) -> State:
        due = self.alarm(state)
        for seat, until in enumerate(state.silent_until):
            if until == due and self.rules.uncaught_call_costs:
                step.tell(texts.FORGETS(who=Seat(seat)))
                state = play.punish_silence(self.rules, state, seat, step)
        return replace(state, silent_until=tuple(None if until == due else until for until in state.silent_until))

    def interrupt(self, state: State, step: Step) -> State:
        afresh = step.now + play.SECONDS_TO_CATCH
        return replace(state, silent_until=tuple(None if until is None else afresh for until in state.silent_until))

    def tempo(self, state: State) -> Tempo:
        return Tempo(contested=bool(_silent(state)), own_clock=state.finisher is not None)

    def decision(self, view: State, move: str) -> str | None:
        # A call is tapped straight after its card, often before the buttons are redrawn. Naming the decision keeps that
        # tap from being refused as stale.
        return "call" if move in self.calls or move == "catch" else None

    # Typed moves

    def parse(self, state: State, seat: int, typed: str) -> str:
        """A play may be typed with its call, before or after it: "10H makao"."""
        typed = without_ranges(typed, state.hands[seat])
        words, call = self._without_call(self.read(typed))
        if not call:
            return self._parse_play(state, seat, typed)
        move = self._parse_play(state, seat, " ".join(words))
        after = self.apply(replace(state, called=False), seat, move, SILENT)
        if seat not in _silent(after):
            raise IllegalMove(texts.NOTHING_TO_CALL)
        if call != self.call_due(after, seat):
            raise IllegalMove(texts.WRONG_CALL)
        return f"{move} {call}"

    def _without_call(self, words: tuple[str, ...]) -> tuple[tuple[str, ...], str]:
        """The words of a play, and the call that came with it, if any."""
        for call in sorted(self.calls, key=len, reverse=True):
            said = tuple(call.split())
            if words[-len(said) :] == said and cards_named(words):
                return words[: -len(said)], call
            if words[: len(said)] == said and cards_named(words):
                return words[len(said) :], call
        return words, ""

    def _parse_play(self, state: State, seat: int, typed: str) -> str:
        """A whole series may be typed at once, although `moves` lists it card by card."""
        words = self.read(typed)
        cards = cards_named(words)
        if words == ("draw", str(state.cards_owed or 1)):
            typed = "draw"
        if len(cards) < 2 or seat not in self.waiting_for(state):
            return super().parse(state, seat, typed)
        unlinked = (*(word for word in words[:-1] if word != MORE), words[-1])
        length = len(self.read(" ".join(cards)))
        only_cards(unlinked[:length], "")
        if refusal := not_held(state.hands[seat], cards) or self._misfit(state, cards):
            raise IllegalMove(refusal)
        opening = " ".join(cards[:-1])
        laid = replace(
            state,
            hands=put(state.hands, seat, without(state.hands[seat], *cards[:-1])),
            pile=state.pile + cards[:-1],
            series=state.series + len(cards) - 1,
        )
        ending = " ".join((cards[-1], *unlinked[length:]))
        return f"{opening} {super().parse(laid, seat, ending)}"

    def spellings(self, move: str) -> Iterable[str]:
        return ("draw",) if move == "pass" else () if move in self.calls else move.split()[:1]

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if words == ("catch",):
            return texts.NOBODY_TO_CATCH
        if " ".join(words) in self.calls:
            return texts.WRONG_CALL if self._may_call(view, seat) else texts.NOTHING_TO_CALL
        if seat not in self.waiting_for(view):
            return super().why_not_now(view, seat)
        if words in (("draw",), ("pass",)) and "draw" not in self.turn_moves(view, seat):
            return MUST_PLAY
        if not (cards := cards_named(words)):
            return None
        if refusal := not_held(view.hands[seat], cards) or self._misfit(view, cards):
            return refusal
        if MORE in words and not self.rules.opens_series(view, cards[0]):
            return texts.NOT_WILD(card=shown(cards[0]))
        if MORE in words:
            return ONE_AT_A_TIME if self.rules.series == "none" else texts.NOTHING_FOLLOWS(card=shown(cards[0]))
        wishes = tuple(SUIT_NAMES.get(wish, wish) for wish in self.rules.wishes(cards[0]))
        return texts.ASK_FOR(card=shown(cards[0]), wishes=wishes) if wishes else None

    def _misfit(self, state: State, cards: Cards) -> Text | None:
        if len(cards) > 1 and self.rules.series == "none":
            return ONE_AT_A_TIME
        if not self.rules.fits(state, cards[0]):
            return DOES_NOT_FIT(card=shown(cards[0]), rule=screens.asked(self.rules, state))
        if len(cards) > 1 and not self.rules.opens_series(state, cards[0]):
            return texts.NOT_WILD(card=shown(cards[0]))
        for previous, card in pairwise(cards):
            if not self.rules.follows(state, previous, card):
                return texts.BREAKS_SERIES(card=shown(card), previous=shown(previous))
        return None

    def why_not_now(self, view: State, seat: int) -> Text:
        return texts.NOT_NOW

    # Screens and computers

    def board(self, view: State, draft: str) -> Screen:
        if draft == ENDED:
            view = replace(view, cards_owed=0, turns_owed=0, rank_asked="", suit_asked="")
        return screens.board(self.rules, view, self.calls)

    @property
    def attention_moves(self) -> Sequence[str]:
        """A button that lit up would remind one player to call, and tell the others whom to catch."""
        return (*self.calls, "catch")

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        return screens.panel(self.rules, view, seat, self.turn_moves(view, seat), self.calls, draft)

    def think(self, view: State, seat: int, mind: Mind) -> str | None:
        if seat in _silent(view):
            return mind.because(computer.CALL_NOW, self.call_due(view, seat))
        if _silent(view) and mind.chance.uniform() < mind.by_level(0.25, 0.7, 1.0):
            return mind.because(computer.MISSED_CALL, "catch")
        if seat not in self.waiting_for(view):
            return None
        mind.reason = computer.RULE_OF_THUMB
        return by_appeal(self, view, seat, mind, self.appeal, lead_in_shedding, moves_of=self.turn_moves)

    def appeal(self, state: State, seat: int, move: str) -> float:
        return computer.appeal_of(self.rules, state, seat, move)

    def reaction(self, view: State, seat: int, mind: Mind) -> float:
        """A slow call gives people their chance to catch a computer, and a slow catch their chance to call."""
        if seat in _silent(view):
            return mind.by_level(3.5, 1.8, 0.8) * mind.chance.uniform(0.5, 1.5)
        return mind.chance.uniform(4.0, 6.0) if _silent(view) else 1.2


class Makao(Shedding):
    options: MakaoOptions
    good_events = (texts.ATTACKS, texts.BLOCKS, texts.CATCHES)

    def __init__(self, players: int, options: MakaoOptions) -> None:
        super().__init__(players, options)
        self.rules = with_house_rules(self.rules, options)


def _silent(state: State) -> list[int]:
    """The seats that owe a call and can be caught."""
    return [seat for seat, until in enumerate(state.silent_until) if until is not None]

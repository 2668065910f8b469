"""No-limit hold'em: blinds that rise, two cards each, five in common, and four rounds of betting."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import Field

from games.cards.holdem import computer, screens
from games.cards.holdem.state import State
from games.cards.poker import betting
from games.cards.poker.game import CANNOT_CHECK, CANNOT_RAISE, PokerGame, chips_in
from games.cards.poker.ranking import HAND_SIZE
from games.engine import Form, IllegalMove, Mind, Offer, Options, Outcome, Position, Screen, Seat, Step, Text
from games.kit.card_games.chips import MOST_CHIPS
from games.kit.card_games.hands import cards_of, hands_in, left_out
from games.kit.cards import deal, shown
from games.kit.turns import Turns, put

DEALS = Text(
    "Deal {n}: {first} posts {small}, {second} posts {big}", "Rozdanie {n}: {first} wnosi {small}, {second} wnosi {big}"
)
BLINDS_RISE = Text("📈 The blinds rise to {small} and {big}", "📈 Ciemne rosną do {small} i {big}")
TURNED = {3: Text.same("🃏 Flop: {cards}"), 4: Text.same("🃏 Turn: {cards}"), 5: Text.same("🃏 River: {cards}")}
RAISE_RANGE = Text("You can raise to between {least} and {most}.", "Możesz podbić do kwoty od {least} do {most}.")
ONLY_ALL_IN = Text("You can raise only by going all in.", "Podbić możesz tylko za wszystko.")
NOT_REOPENED = Text(
    "That all-in was less than a full raise, so you may only call or fold.",
    "To wejście za wszystko nie było pełnym podbiciem, więc możesz tylko sprawdzić albo spasować.",
)
DEALS_OPTION = Text("Deals", "Rozdania")
TO_THE_END = Text("until one is left", "do ostatniego gracza")
RISE_OPTION = Text("Deals before the blinds rise", "Co ile rozdań rosną ciemne")

STARTING_CHIPS = 1000
_THOUSANDS = re.compile(r"(?<![0-9.,])([0-9]{1,3})(?:[ ,.]([0-9]{3})|k)\b", re.IGNORECASE)
_WAYS_TO_RAISE = (("raise",), ("raise", "to"), ("raise", "by"), ("by",))
_BIG_BLINDS = (20, 30, 50, 80, 120)
"""And then the same, ten times as high."""


class HoldemOptions(Options):
    deals: Annotated[int, Field(ge=0, le=200), Offer(DEALS_OPTION, (0, 10, 20), {0: TO_THE_END})] = 0
    rise_every: Annotated[int, Field(ge=1, le=50), Offer(RISE_OPTION, (3, 5, 10))] = 5


class Holdem(PokerGame[State]):
    options: HoldemOptions
    face_up = ("revealed", "common")
    key_events = (*PokerGame.key_events, BLINDS_RISE)
    synonyms: ClassVar = {
        **PokerGame.synonyms,
        **dict.fromkeys(("o", "+"), "by"),
        **dict.fromkeys(("shove", "jam"), "all"),
        **dict.fromkeys(("pula", "pule"), "pot"),
        **dict.fromkeys(("rzucam", "muck"), "fold"),
        "wchodze": "call",
        "czek": "check",
    }
    filler = PokerGame.filler - {"by"} | {"$", "m", "am"}

    def setup(self, step: Step) -> State:
        return self._move_on(self._first_deal((STARTING_CHIPS,) * self.players, step), step)

    def arrange(self, position: Position, step: Step) -> State:
        """Seat 0 has the button, and `stock` begins with the cards that will be common."""
        hands, stock = hands_in(position, self.players, self.deck()), cards_of(position.get("stock", ""), self.deck())
        if any(len(hand) != 2 for hand in hands):
            raise ValueError("every hand has two cards")
        state = self._first_deal(chips_in(position, self.players, STARTING_CHIPS), step)
        return self._move_on(replace(state, hands=hands, stock=stock + left_out(self.deck(), *hands, stock)), step)

    def _first_deal(self, chips: tuple[int, ...], step: Step) -> State:
        seats = tuple(range(self.players))
        return self._deal(chips, seats, min(2, self.players - 1), 1, ((0, 0),) * self.players, step)

    def ring(self, state: State, step: Step) -> State:
        # Moving the big blind, and not the button, means that nobody posts it twice running when a player goes out.
        blind_seat = _solvent(state.chips, state.seats).after(state.blind_seat)
        dealt = self._deal(state.chips, state.seats, blind_seat, state.deal + 1, state.lasted, step)
        if dealt.big_blind > state.big_blind:
            step.tell(BLINDS_RISE(small=dealt.big_blind // 2, big=dealt.big_blind))
        return self._move_on(dealt, step)

    def _deal(
        self,
        chips: tuple[int, ...],
        seats: tuple[int, ...],
        blind_seat: int,
        number: int,
        lasted: tuple[tuple[int, int], ...],
        step: Step,
    ) -> State:
        everyone, solvent = range(self.players), _solvent(chips, seats)
        small_seat = solvent.before(blind_seat)
        button = small_seat if len(solvent.seats) == 2 else solvent.before(small_seat)
        live = solvent.starting_at(solvent.after(button))
        tens, level = divmod((number - 1) // self.options.rise_every, len(_BIG_BLINDS))
        big_blind = _BIG_BLINDS[level] * 10**tens
        blinds = {small_seat: big_blind // 2, blind_seat: big_blind}
        staked = tuple(min(chips[seat], blinds.get(seat, 0)) for seat in everyone)
        posted = {"small": staked[small_seat], "big": staked[blind_seat]}
        step.tell(DEALS(n=number, first=Seat(small_seat), second=Seat(blind_seat), **posted))
        dealt, stock = deal(step.chance.shuffled(self.deck()), len(live), 2)
        state = State(
            hands=tuple(dealt[live.index(seat)] if seat in live else () for seat in everyone),
            stock=stock,
            chips=tuple(held - blind for held, blind in zip(chips, staked, strict=True)),
            staked=staked,
            seats=seats,
            live=live,
            pending=(),
            revealed=((),) * self.players,
            won=(0,) * self.players,
            phase="betting",
            deal=number,
            big_blind=big_blind,
            button=button,
            blind_seat=blind_seat,
            full_raise=big_blind,
            answered=(None,) * self.players,
            lasted=tuple((number, chips[seat]) if seat in live else lasted[seat] for seat in everyone),
        )
        return betting.open_betting(state, live.index(blind_seat) + 1)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return state.bets(seat)

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move.startswith("raise"):
            move = f"raise {int(move.split()[1]) - state.to_match(seat)}"
        after = betting.bet(state, seat, move, step, state.settled)
        raised_by = after.staked[seat] - state.staked[seat] - state.owed(seat)
        answered = put(state.answered, seat, after.staked[seat])
        return self._move_on(replace(after, full_raise=max(state.full_raise, raised_by), answered=answered), step)

    def _move_on(self, state: State, step: Step) -> State:
        while state.phase == "betting" and not state.pending and len(state.live) > 1 and len(state.common) < HAND_SIZE:
            count = 1 if state.common else 3
            step.tell(TURNED[len(state.common) + count](cards=shown(*state.stock[:count])))
            state = replace(
                state,
                common=state.common + state.stock[:count],
                stock=state.stock[count:],
                settled=max(state.staked[seat] for seat in state.live),
                full_raise=state.big_blind,
                answered=(None,) * self.players,
            )
            state = betting.open_betting(state)
        return self._finish(state, self.options.deals or math.inf, step)

    def decision(self, view: State, move: str) -> str | None:
        """A tap on Call must not pay for a later raise, nor a second tap on Check pass the next card."""
        return f"{view.deal}.{len(view.common)}.{max(view.staked)}" if view.phase == "betting" else None

    def outcome(self, state: State) -> Outcome | None:
        merits = [(chips, (0, 0) if chips else lasted) for chips, lasted in zip(state.chips, state.lasted, strict=True)]
        return Outcome.ranked(merits, MOST_CHIPS) if state.phase == "over" else None

    def parse(self, state: State, seat: int, typed: str) -> str:
        prices = (state.price(seat), state.owed(seat), state.to_match(seat))
        match self.read(_THOUSANDS.sub(lambda found: found[1] + (found[2] or "000"), typed)):
            case ("call", *price) if not price or price in [[str(each)] for each in prices]:
                return state.bets(seat)[0]
            case ("all",) | ("all", "in") | ("call", "all") if _why_no_raise(state, seat) is CANNOT_RAISE:
                # Nobody can answer a raise, so a call is all that these chips can do.
                return state.bets(seat)[0]
            case ("pot",) | ("raise", "pot") | ("raise", "by", "pot"):
                return self.parse(state, seat, f"raise by {state.pot + state.owed(seat)}")
            case ("min", "raise") | ("raise", "min") | ("minraise",):
                return self.parse(state, seat, f"raise by {state.full_raise}")
            case (amount,) if amount.isdigit() and typed.isascii():
                return self.parse(state, seat, f"raise {amount}")
            case (*how, amount) if tuple(how) in _WAYS_TO_RAISE and amount.isascii() and amount.isdigit():
                by = int(amount) - (0 if "by" in how else state.to_match(seat))
                if 0 < by == state.most_raise(seat):
                    return "all-in"
                if not state.full_raise <= by < state.most_raise(seat):
                    raise IllegalMove(_why_no_raise(state, seat))
                return f"raise {state.to_match(seat) + by}"
        return super().parse(state, seat, typed)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if words[:1] in (("raise",), ("all",)):
            return _why_no_raise(view, seat)
        return CANNOT_CHECK(n=view.price(seat)) if words == ("check",) else None

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view, self.options.deals)

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        return screens.panel(view, seat, self.options.deals)

    def form(self, view: State, seat: int) -> Form | None:
        return screens.raise_form(view, seat)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return computer.bet(view, seat, mind)


def _solvent(chips: Sequence[int], seats: Sequence[int]) -> Turns:
    return Turns(tuple(seat for seat in seats if chips[seat]))


def _why_no_raise(state: State, seat: int) -> Text:
    bet, most = state.to_match(seat), state.most_raise(seat)
    if most > state.full_raise:
        return RAISE_RANGE(least=bet + state.full_raise, most=bet + most)
    if most:
        return ONLY_ALL_IN
    would_be_open = replace(state, answered=(None,) * len(state.answered)).most_raise(seat)
    return NOT_REOPENED if would_be_open else CANNOT_RAISE

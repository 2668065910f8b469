"""Spit."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from games.cards.spit import screens
from games.cards.spit.state import PLACES, STEPS, State
from games.engine import IllegalMove, Mind, Outcome, Position, Screen, Seat, Step, Text
from games.kit.card_games.game import CardGame
from games.kit.card_games.hands import (
    GOES_OUT,
    NOT_IN_HAND,
    ONE_AT_A_TIME,
    cards_named,
    cards_of,
    only_cards,
    stacks_in,
)
from games.kit.cards import Cards, deck, shown
from games.kit.race import Race, RaceGame
from games.kit.turns import put

LAYS = Text("{who} lays {card} on {beneath}", "{who} kładzie {card} na {beneath}")
OPENS = Text("New piles: {cards}", "Nowe stosy: {cards}")
NO_FIT = Text("{card} is not one rank from any pile.", "{card} nie różni się o jeden od żadnego stosu.")
NOTHING_FITS = Text("None of your cards fits just now.", "Żadna z twoich kart teraz nie pasuje.")
EMPTY_PLACE = Text("That place in your row is empty.", "To miejsce w twoim rzędzie jest puste.")
FEWER_CARDS = Text("Play has stopped, so fewer cards win.", "Gra stanęła, więc wygrywa ten, kto ma mniej kart.")
WHY = Text(
    "As a rule, leave yourself a next card, and your rival none.",
    "Zwykle warto zostawić następny ruch sobie, a nie rywalowi.",
)

COOL_DOWN = 1.0
STUCK_WAIT = 2.5
IDLE_WAIT = 15.0
"""A player who overlooks a card, or sits on it, holds the other up no longer than this."""
CAP = 600.0


class Spit(RaceGame[State], CardGame[State]):
    high_score_wins = False
    private = ()
    face_down = ("stocks",)
    face_up = ("rows", "piles")
    synonyms: ClassVar = {
        **dict.fromkeys(("gora", "wyzej", "▲"), "up"),
        **dict.fromkeys(("dol", "nizej", "▼"), "down"),
    }

    def deck(self) -> Cards:
        return deck(copies=2)

    def setup(self, step: Step) -> State:
        decks = [step.chance.shuffled(deck()) for _ in range(self.players)]
        rows, stocks = tuple(cards[: len(PLACES)] for cards in decks), tuple(cards[len(PLACES) :] for cards in decks)
        return State(Race.begin(self.players, step, CAP), rows, stocks, ())

    def arrange(self, position: Position, step: Step) -> State:
        rows, stocks = (stacks_in(position, key, self.players, self.deck()) for key in ("rows", "stocks"))
        if not all(0 < len(row) <= len(PLACES) for row in rows):
            raise ValueError("a row has one to four cards")
        if any(stock and len(row) < len(PLACES) for row, stock in zip(rows, stocks, strict=True)):
            raise ValueError("a row is full while its stock lasts")
        padded = tuple((*row, *(None,) * (len(PLACES) - len(row))) for row in rows)
        piles = tuple((card,) for card in cards_of(position["piles"], self.deck()))
        return State(Race.begin(self.players, step, CAP), padded, stocks, piles)

    def waiting_for(self, state: State) -> Sequence[int]:
        """Nobody, since naming those with a card that fits would spot it for them."""
        return ()

    def to_act(self, state: State) -> Sequence[int]:
        return [seat for seat in state.race.ready if state.plays(seat)]

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return list(state.plays(seat))

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        place, pile = state.plays(seat)[move]
        card, stock = state.rows[seat][place] or "", state.stocks[seat]
        step.tell(LAYS(who=Seat(seat), card=shown(card), beneath=shown(state.piles[pile][-1])))
        state = replace(
            state,
            race=state.race.cooling(seat, step, COOL_DOWN),
            rows=put(state.rows, seat, put(state.rows[seat], place, stock[0] if stock else None)),
            stocks=put(state.stocks, seat, stock[1:]),
            piles=put(state.piles, pile, (*state.piles[pile], card)),
            last=(seat, pile),
        )
        return _wait(state, step)

    def alarm(self, state: State) -> float | None:
        return min((time for time in (state.race.alarm, state.opens_at) if time is not None), default=None)

    def ring(self, state: State, step: Step) -> State:
        state = super().ring(state, step)
        if state.race.starts is not None:
            return state
        if not state.piles or (state.opens_at is not None and state.opens_at <= step.now):
            return _wait(_open_piles(state, step), step)
        return _wait(state, step) if state.opens_at is None else state

    def interrupt(self, state: State, step: Step) -> State:
        return replace(super().interrupt(state, step), opens_at=None)

    def outcome(self, state: State) -> Outcome | None:
        left = self.scores(state)
        if 0 in left:
            return Outcome.won(left.index(0), self.players, GOES_OUT(who=Seat(left.index(0))))
        return Outcome.ranked([-n for n in left], FEWER_CARDS) if state.exhausted or state.race.expired else None

    def scores(self, state: State) -> Sequence[float]:
        return [state.cards_left(seat) for seat in range(self.players)]

    def parse(self, state: State, seat: int, typed: str) -> str:
        """A place or a card. The way only matters when both ways are open, so a hasty tap on the other one counts."""
        words, row = self.read(typed), state.rows[seat]
        if cards_named(words):
            named = only_cards(words[:-1] if words[-1] in STEPS else words, "")
            if len(named) > 1:
                raise IllegalMove(ONE_AT_A_TIME)
            if named[0] not in row:
                raise IllegalMove(NOT_IN_HAND(card=shown(named[0])))
            place = row.index(named[0])
        elif words and words[0] in PLACES and set(words[1:]) <= set(STEPS):
            place = PLACES.index(words[0])
        else:
            return super().parse(state, seat, typed)
        fitting = [move for move, (start, _) in state.plays(seat).items() if start == place]
        if not fitting:
            raise IllegalMove(NO_FIT(card=shown(card)) if (card := row[place]) else EMPTY_PLACE)
        return next((move for move in fitting if move.endswith(f" {words[-1]}")), fitting[0])

    def why_not_now(self, view: State, seat: int) -> Text:
        return NOTHING_FITS if seat in view.race.ready else super().why_not_now(view, seat)

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        """Leave yourself a next card, and the rival none."""
        mind.reason = WHY
        moves = mind.chance.shuffled(view.plays(seat))
        if mind.level == "easy":
            return moves[0]

        def promise(move: str) -> float:
            place, pile = view.plays(seat)[move]
            rows = put(view.rows, seat, put(view.rows[seat], place, None))
            after = replace(view, rows=rows, piles=put(view.piles, pile, (view.rows[seat][place] or "",)))
            return min(2, len(after.plays(seat))) - mind.by_level(0, 0, 1.5) * min(2, len(after.plays(1 - seat)))

        return max(moves, key=promise)

    def reaction(self, view: State, seat: int, mind: Mind) -> float:
        """A person has to find the card first."""
        return mind.by_level(4.5, 2.8, 1.5) * mind.chance.uniform(0.7, 1.4)


def _wait(state: State, step: Step) -> State:
    return replace(state, opens_at=round(step.now + (STUCK_WAIT if state.stuck else IDLE_WAIT), 3))


def _open_piles(state: State, step: Step) -> State:
    """A card from each stock, or both from one if the other is empty."""
    stocks, cards = list(state.stocks), list[str]()
    for seat in (0, 1):
        giver = seat if stocks[seat] else 1 - seat
        cards += stocks[giver][:1]
        stocks[giver] = stocks[giver][1:]
    if not cards:
        return replace(state, exhausted=True)
    step.tell(OPENS(cards=shown(*cards)))
    return replace(state, stocks=tuple(stocks), piles=(*state.piles, *((card,) for card in cards)), last=None)

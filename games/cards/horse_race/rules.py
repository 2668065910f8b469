"""Horse Race."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from games.cards.horse_race import screens
from games.cards.horse_race.state import STAKES_OFFERED, Bet, State
from games.engine import IllegalMove, Mind, OpenGame, Outcome, Position, Screen, Seat, Step, Tempo, Text
from games.kit.card_games.chips import MOST_CHIPS
from games.kit.cards import RANKS, SUIT_NAMES, SUITS, deck, shorten, without
from games.kit.turns import put

OPENS = Text("Race {n}: {who} holds the bank", "Gonitwa {n}: bank trzyma {who}")
BETS = Text("{who} bets {n} on {horse}", "{who} stawia {n} na {horse}")
NO_BETS = Text("Nobody can bet, so the race is off", "Nikt nie ma czego postawić, więc gonitwa przepada")
CALLED_OFF = Text("The race is off, and the stakes go back", "Gonitwa odwołana, stawki wracają")
FINISHES = Text("First past the post: {horse}", "Pierwszy na mecie: {horse}")
PAID = Text("{who} is paid {n}", "{who} odbiera {n}")
BANK_GAINS = Text("{who} makes {n} as the banker", "{who} zarabia na banku {n}")
BANK_LOSES = Text("{who} loses {n} as the banker", "{who} traci na banku {n}")
STAKE_RANGE = Text("You can stake from 1 to {n}.", "Możesz postawić od 1 do {n}.")
HOW_TO_BET = Text("Name a suit and a stake, as in `bet H 5`.", "Podaj kolor i stawkę, na przykład `stawiam kier 5`.")
BANKER_WAITS = Text(
    "You hold the bank in this race, so you do not bet.", "W tej gonitwie trzymasz bank, więc nie obstawiasz."
)
BETS_CLOSED = Text("You cannot bet again until the next race.", "Obstawić możesz dopiero w następnej gonitwie.")
BROKE = Text("You have no chips to bet.", "Nie masz żetonów do postawienia.")
WHY = Text(
    "One horse in four wins and pays only double, so bet little unless you must catch up.",
    "Wygrywa jeden koń na cztery, a płaci tylko podwójnie, więc stawiaj mało, chyba że musisz gonić.",
)

STARTING_CHIPS = 30
TIMES_AS_BANKER = 3
COURSE = deck(RANKS[:-1])
"""The aces are the horses. Any 24 of the rest hold six of some suit, so every race has a winner."""
STRIDE, CARDS_A_STRIDE, PAUSE = 2.0, 4, 5.0


class HorseRace(OpenGame[State]):
    edition = 2
    """In edition 1 the last banker was fixed, and collected the last gambles of everyone who was behind."""
    free_input = True
    synonyms: ClassVar = {
        **dict.fromkeys(("stawiam", "obstawiam", "postaw"), "bet"),
        **dict.fromkeys(("wszystko", "calosc"), "all"),
    }

    def setup(self, step: Step) -> State:
        return self.arrange({"chips": [STARTING_CHIPS] * self.players}, step)

    def arrange(self, position: Position, step: Step) -> State:
        chips, seats = tuple(position["chips"]), tuple(range(self.players))
        if len(chips) != self.players or not all(isinstance(held, int) and held >= 0 for held in chips):
            raise ValueError("the position needs a number of chips for each player")
        # The last seat banks first, so that seat 0 has the first move.
        return _open(State(chips, seats, (seats[-1], *seats[:-1]) * TIMES_AS_BANKER), step)

    def waiting_for(self, state: State) -> Sequence[int]:
        return state.undecided

    def moves(self, state: State, seat: int) -> Sequence[str]:
        stakes = [*(stake for stake in STAKES_OFFERED if stake <= state.chips[seat]), "all"]
        return [f"bet {horse} {stake}" for stake in stakes for horse in SUITS]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        _, horse, amount = move.split()
        stake = state.chips[seat] if amount == "all" else int(amount)
        step.tell(BETS(who=Seat(seat), n=stake, horse=SUIT_NAMES[horse]))
        chips = put(state.chips, seat, state.chips[seat] - stake)
        return _start_if_ready(replace(state, chips=chips, bets=(*state.bets, Bet(seat, horse, stake))), step)

    @property
    def timed(self) -> bool:
        """The alarm only runs the race, once every bet is in."""
        return False

    def alarm(self, state: State) -> float | None:
        return state.next_at

    def ring(self, state: State, step: Step) -> State:
        if state.gains:
            bankers = state.bankers[1:]
            if self.edition > 1 and len(bankers) <= len(state.seats):
                bankers = tuple(sorted(bankers, key=lambda seat: -state.chips[seat]))
            return _open(State(state.chips, state.seats, bankers, state.race + 1), step)
        for _ in range(CARDS_A_STRIDE):
            state = replace(state, turned=(*state.turned, step.chance.pick(without(COURSE, *state.turned))))
            if state.winner:
                return _pay_out(state, state.winner, step)
        return replace(state, next_at=step.now + STRIDE)

    def tempo(self, state: State) -> Tempo:
        return Tempo(own_clock=state.next_at is not None)

    def decision(self, view: State, move: str) -> str:
        return str(view.race)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome.ranked(state.chips, MOST_CHIPS) if state.over else None

    def scores(self, state: State) -> Sequence[float]:
        return state.chips

    def leave(self, state: State, seat: int, step: Step) -> State:
        seats = tuple(other for other in state.seats if other != seat)
        to_come = tuple(banker for banker in state.bankers[1:] if banker != seat)
        state = replace(state, seats=seats, bankers=(state.banker, *to_come))
        if state.gains:
            return state if to_come else replace(state, next_at=None, over=True)
        if seat != state.banker:
            return _start_if_ready(_refund(state, (seat,)), step)
        step.tell(CALLED_OFF)
        return _skip(_refund(state, seats), step)

    def pieces(self, state: State) -> Counter[str]:
        at_stake = 0 if state.gains else sum(bet.stake for bet in state.bets)
        return Counter(chip=sum(state.chips) + at_stake)

    def read(self, typed: str) -> tuple[str, ...]:
        # Word by word, or "5 kier" would be read as a card.
        read_plainly = super().read
        return tuple(word for part in typed.split() for word in read_plainly(shorten(part)))

    def parse(self, state: State, seat: int, typed: str) -> str:
        words = [word.upper() for word in self.read(typed) if word not in ("bet", "on", "na")]
        horses, stakes = [word for word in words if word in SUITS], [word for word in words if word not in SUITS]
        if len(horses) != 1 or len(stakes) != 1:
            raise IllegalMove(HOW_TO_BET)
        if stakes == ["ALL"]:
            return f"bet {horses[0]} all"
        if not (stakes[0].isascii() and stakes[0].isdigit() and 0 < int(stakes[0]) <= state.chips[seat]):
            raise IllegalMove(STAKE_RANGE(n=state.chips[seat]))
        return f"bet {horses[0]} {int(stakes[0])}"

    def why_not_now(self, view: State, seat: int) -> Text:
        if seat == view.banker:
            return BANKER_WAITS
        return BETS_CLOSED if view.chips[seat] or any(bet.seat == seat for bet in view.bets) else BROKE

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        """One horse in four wins and pays only double, so the least bet is best until only a gamble can win."""
        mind.reason = WHY
        chips = view.chips[seat]
        stake = 1 + mind.chance.below(mind.by_level(6, 3, 1))
        worth = {other: view.chips[other] + sum(b.stake for b in view.bets if b.seat == other) for other in view.seats}
        behind = max(worth.values()) - chips
        if mind.level == "hard" and len(view.bankers) == 1 and 0 < behind < chips:
            stake = behind + 2
        return f"bet {mind.chance.pick(SUITS)} {min(stake, chips)}"


def _open(state: State, step: Step) -> State:
    step.tell(OPENS(n=state.race, who=Seat(state.banker)))
    return _start_if_ready(state, step)


def _start_if_ready(state: State, step: Step) -> State:
    if state.undecided or state.next_at is not None:
        return state
    if state.bets:
        return replace(state, next_at=step.now + STRIDE)
    step.tell(NO_BETS)
    return _skip(state, step)


def _skip(state: State, step: Step) -> State:
    if len(state.bankers) == 1:
        return replace(state, next_at=None, over=True)
    return _open(State(state.chips, state.seats, state.bankers[1:], state.race + 1), step)


def _refund(state: State, seats: Sequence[int]) -> State:
    stakes = {bet.seat: bet.stake for bet in state.bets if bet.seat in seats}
    chips = tuple(held + stakes.get(seat, 0) for seat, held in enumerate(state.chips))
    return replace(state, chips=chips, bets=tuple(bet for bet in state.bets if bet.seat not in seats))


def _pay_out(state: State, winner: str, step: Step) -> State:
    """Winners first get their stakes back, and then as much again for as long as the bank lasts."""
    step.tell(FINISHES(horse=SUIT_NAMES[winner]))
    chips, gains = list(state.chips), [0] * len(state.chips)
    bank = chips[state.banker] + sum(bet.stake for bet in state.bets if bet.horse != winner)
    for bet in sorted(state.bets, key=lambda bet: (bet.seat - state.banker) % len(chips)):
        gains[bet.seat] = min(bet.stake, bank) if bet.horse == winner else -bet.stake
        if bet.horse == winner:
            bank -= gains[bet.seat]
            chips[bet.seat] += bet.stake + gains[bet.seat]
            step.tell(PAID(who=Seat(bet.seat), n=bet.stake + gains[bet.seat]))
    profit = bank - chips[state.banker]
    step.tell((BANK_GAINS if profit >= 0 else BANK_LOSES)(who=Seat(state.banker), n=abs(profit)))
    chips[state.banker], gains[state.banker] = bank, profit
    over = len(state.bankers) == 1
    return replace(state, chips=tuple(chips), gains=tuple(gains), next_at=None if over else step.now + PAUSE, over=over)

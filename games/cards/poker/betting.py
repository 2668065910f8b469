"""The betting round and the showdown."""

from dataclasses import replace

from games.cards.poker.pots import pots
from games.cards.poker.ranking import NAMES, arranged, strength
from games.cards.poker.state import AnyDeal, Deal
from games.engine import Seat, Step, Text
from games.kit.cards import shown
from games.kit.turns import put

CHECKS = Text("{who} checks", "{who} czeka")
CALLS = Text("{who} calls {n}", "{who} sprawdza za {n}")
BETS = Text("{who} bets {n}", "{who} stawia {n}")
RAISES = Text("{who} raises by {n}, to {total}", "{who} podbija o {n}, do {total}")
ALL_IN = Text("{who} goes all in with {n}", "{who} wchodzi za wszystko: {n}")
FOLDS = Text("{who} folds", "{who} pasuje")
UNCALLED = Text("{who} takes back {n} that nobody matched", "{who} odbiera niewyrównane {n}")
WINS_UNSEEN = Text("{who} takes the pot of {n} without showing", "{who} bierze pulę ({n}) bez pokazywania kart")
SHOWS = Text.same("{who}: {cards} · {hand}")
WINS = Text("{who} wins {n} with {hand}", "{who} wygrywa {n}: {hand}")
WINS_SIDE_POT = Text("{who} wins {n} from a side pot with {hand}", "{who} wygrywa {n} z puli bocznej: {hand}")

RAISES_OFFERED = (1, 2, 5, 10, 20)


def bets(state: Deal, seat: int) -> list[str]:
    """Any raise up to the seat's last chip is legal, and these are the round ones."""
    owed, chips, most = state.owed(seat), state.chips[seat], state.most_raise(seat)
    if chips <= owed:
        return ["all-in", "fold"]
    raises = [f"raise {amount}" for amount in RAISES_OFFERED if amount < most]
    return ["call" if owed else "check", *raises, *(["all-in"] if most else []), "fold"]


def open_betting(state: AnyDeal, first: int = 0) -> AnyDeal:
    """`first` is the place, among those in the deal, of the one who speaks first."""
    return _prune(replace(state, phase="betting", pending=state.live[first:] + state.live[:first]))


def bet(state: AnyDeal, seat: int, move: str, step: Step, settled: int = 0) -> AnyDeal:
    """The move's raise is by so much. `settled` is the stake of earlier rounds, which the log leaves out."""
    if move == "fold":
        step.tell(FOLDS(who=Seat(seat)))
        return fold(state, seat)
    owed = state.owed(seat)
    paid = state.chips[seat] if move == "all-in" else owed + int(move.partition(" ")[2] or 0)
    staked = state.staked[seat] + paid
    if move == "all-in":
        step.tell(ALL_IN(who=Seat(seat), n=paid))
    elif paid and not owed and paid == staked - settled:
        step.tell(BETS(who=Seat(seat), n=paid))
    elif paid > owed:
        step.tell(RAISES(who=Seat(seat), n=paid - owed, total=staked - settled))
    else:
        step.tell(CALLS(who=Seat(seat), n=paid) if paid else CHECKS(who=Seat(seat)))
    place = state.live.index(seat)
    pending = state.live[place + 1 :] + state.live[:place] if paid > owed else state.pending[1:]
    chips = put(state.chips, seat, state.chips[seat] - paid)
    return _prune(replace(state, chips=chips, staked=put(state.staked, seat, staked), pending=pending))


def fold(state: AnyDeal, seat: int) -> AnyDeal:
    state = replace(
        state,
        hands=put(state.hands, seat, ()),
        stock=state.stock + state.hands[seat],
        live=tuple(other for other in state.live if other != seat),
        pending=tuple(other for other in state.pending if other != seat) if len(state.live) > 2 else (),
    )
    return _prune(state) if state.phase == "betting" else state


def _prune(state: AnyDeal) -> AnyDeal:
    """Nobody is asked who is all in, or who owes nothing and has nobody left to bet against."""
    pending = (seat for seat in state.pending if state.chips[seat] and (state.owed(seat) or state.most_raise(seat)))
    return replace(state, pending=tuple(pending))


def pay_out(state: AnyDeal, step: Step) -> AnyDeal:
    nothing = (0,) * len(state.chips)
    state, won = _return_uncalled(state, step), list(nothing)
    if len(state.live) == 1:
        won[state.live[0]] = state.pot
        step.tell(WINS_UNSEEN(who=Seat(state.live[0]), n=state.pot))
    else:
        hands = {seat: state.best(state.hands[seat]) for seat in state.live}
        strengths = {seat: strength(hand) for seat, hand in hands.items()}
        # The weakest first, since a log that runs out of room drops its oldest lines.
        for seat in sorted(state.live, key=strengths.__getitem__):
            cards = shown(*arranged(hands[seat]))
            step.tell(SHOWS(who=Seat(seat), cards=cards, hand=NAMES[strengths[seat].kind]))
        for index, pot in enumerate(pots(state.staked, state.live)):
            for seat, share in pot.shares(strengths).items():
                won[seat] += share
                step.tell((WINS_SIDE_POT if index else WINS)(who=Seat(seat), n=share, hand=NAMES[strengths[seat].kind]))
        state = replace(state, hands=((),) * len(won), revealed=state.hands)
    chips = tuple(held + gain for held, gain in zip(state.chips, won, strict=True))
    return replace(state, chips=chips, staked=nothing, won=tuple(won))


def _return_uncalled(state: AnyDeal, step: Step) -> AnyDeal:
    seat = max(state.live, key=state.staked.__getitem__)
    excess = state.staked[seat] - max(stake for other, stake in enumerate(state.staked) if other != seat)
    if excess <= 0:
        return state
    step.tell(UNCALLED(who=Seat(seat), n=excess))
    chips, staked = state.chips[seat] + excess, state.staked[seat] - excess
    return replace(state, chips=put(state.chips, seat, chips), staked=put(state.staked, seat, staked))

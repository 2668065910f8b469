"""Tysiąc's computer: it plays by rules of thumb, and bids what those rules make in most imagined deals."""

from collections.abc import Sequence
from dataclasses import replace

from games.cards.thousand.state import BARRIER, DECK, MARRIAGES, POINTS, State, is_married, marriages
from games.computer.appeal import by_appeal
from games.engine import Game, Mind, Text
from games.kit.cards import Cards

_MOVES_IN_A_DEAL = 26

WEAK_HAND = Text("A hand this weak is better dealt again.", "Tak słabe karty lepiej rozdać od nowa.")
FACE_DOWN = Text("They lie face down, so either is as good.", "Oba musiki są zakryte, więc wybór nie ma znaczenia.")
MAKES_IT = Text("It puts your chance of making {bid} at {n}%.", "Szansę na ugranie {bid} ocenia na {n}%.")
KEEP_THE_BEST = Text(
    "As a rule, keep marriages, aces and trumps, and give the rest.",
    "Zwykle zatrzymuje się meldunki, asy i atuty, a oddaje resztę.",
)
LEAD = Text(
    "As a rule, cash your sure tricks, then declare a marriage, and risk only cheap cards.",
    "Zwykle najpierw bierze się pewne lewy, potem melduje, a ryzykuje tylko tanie karty.",
)
FOLLOW = Text(
    "As a rule, put points only on a trick that your side will take, and spare marriages.",
    "Zwykle punkty dokłada się tylko do lewy swojej strony, a meldunki oszczędza.",
)


def think(game: Game[State], view: State, seat: int, mind: Mind) -> str:
    moves = game.moves(view, seat)
    if "redeal" in moves and seat != view.declarer:
        return mind.because(WEAK_HAND, "redeal")
    if view.phase == "take":
        return mind.because(FACE_DOWN, mind.chance.pick(moves))
    bids = [int(move.split()[1]) for move in moves if move.startswith("bid ")]
    if view.phase == "bid":
        # From the barrier a defender scores nothing, so a worse hand is worth a try.
        confidence = 0.45 if view.totals[seat] >= BARRIER else 0.6
        if not bids:
            return "pass"
        chance = _chance_of(bids[0], _prospects(game, view, seat, mind))
        return mind.because(_made(bids[0], chance), f"bid {bids[0]}" if chance >= confidence else "pass")
    if "bomb" in moves and (chance := _chance_of(view.bid, _prospects(game, view, seat, mind))) < 0.2:
        return mind.because(_made(view.bid, chance), "bomb")
    if bids:
        results = _prospects(game, view, seat, mind)
        best = max((view.bid, *bids), key=lambda bid: bid * (2 * _chance_of(bid, results) - 1.2))
        if best > view.bid and (chance := _chance_of(best, results)) > 0.6:
            return mind.because(_made(best, chance), f"bid {best}")

    def card_moves(state: State, mover: int) -> Sequence[str]:
        return _card_moves(game, state, mover)

    moves_left = sum(map(len, view.hands)) + len(view.owed) * (not view.of_two)
    mind.reason = KEEP_THE_BEST if view.phase == "give" else FOLLOW if view.pile else LEAD
    return by_appeal(game, view, seat, mind, appeal, _lead, card_moves, horizon=moves_left - 1)


def _made(bid: int, chance: float) -> Text:
    return MAKES_IT(bid=bid, n=round(100 * chance))


def _card_moves(game: Game[State], state: State, seat: int) -> Sequence[str]:
    if state.phase in ("raise", "play"):
        return state.playable(seat)
    return [move for move in game.moves(state, seat) if move not in ("bomb", "redeal")]


def _prospects(game: Game[State], view: State, seat: int, mind: Mind) -> list[int]:
    """The points that the seat takes as declarer, in each of some imagined deals."""
    deals = mind.by_level(6, 24, 120)
    mind.set_floor(*(_MOVES_IN_A_DEAL * least for least in (6, 16, 32)))
    results: list[int] = []
    while len(results) < deals and not (results and mind.tired(_MOVES_IN_A_DEAL)):
        state = game.imagine(view, seat, mind.chance)
        if state.phase == "bid":
            first, *others = state.turns.starting_at(seat)[1:]
            state = replace(state, declarer=seat, passed=tuple(others), turns=state.turns.to(first))
            state = game.apply(state, first, "pass", mind.step)
        while len(state.sheet) == len(view.sheet):
            mover = state.turns.current
            appeals = {move: appeal(state, mover, move) for move in _card_moves(game, state, mover)}
            state = game.apply(state, mover, max(appeals, key=appeals.__getitem__), mind.step)
        results.append(state.last_taken[seat])
    return results


def _chance_of(bid: int, results: Sequence[int]) -> float:
    return sum(points >= bid for points in results) / len(results)


def _lead(state: State, seat: int) -> float:
    rivals = [state.totals[other] for other in state.seats if other != seat]
    return 0.5 + (state.totals[seat] - sum(rivals) / len(rivals)) / 4000


def appeal(state: State, seat: int, move: str) -> float:
    hand = state.hands[seat]
    if state.phase == "give":
        return -_worth_keeping(move.split()[1], hand)
    if move not in POINTS:
        return 0
    if not state.pile:
        return _as_lead(state, move, hand)
    spared = 50 * is_married(move, hand)
    if state.strength(move) > state.strength(state.highest):
        is_safe = len(state.pile) == len(state.turns.seats) - 1 or _is_master(state, move, hand)
        return 30 * is_safe + (POINTS[move] == 10) * is_safe * 12 - POINTS[move] - spared
    winner = state.trick.seats[state.pile.index(state.highest)]
    partner_takes_it = state.declarer in state.trick.seats and state.declarer != winner
    if partner_takes_it and not _is_master(state, move, hand):
        return POINTS[move] - spared
    return -POINTS[move] - spared - 5 * (move[-1] == state.trumps)


def _worth_keeping(card: str, hand: Cards) -> float:
    suit = card[-1]
    length = sum(other[-1] == suit for other in hand)
    has_ace, will_be_trumps = "A" + suit in hand, suit in marriages(hand)
    is_winner = has_ace and POINTS[card] >= 10
    return 60 * is_married(card, hand) + 40 * is_winner + 15 * will_be_trumps + 3 * length * has_ace + POINTS[card]


def _as_lead(state: State, card: str, hand: Cards) -> float:
    """Cash the sure tricks before a marriage, since declaring it may lose the lead."""
    suit, is_master = card[-1], _is_master(state, card, hand)
    if is_married(card, hand):
        return 200 + 60 * is_master + MARRIAGES[suit] / 10 - POINTS[card]
    if is_master:
        can_be_trumped = suit != state.trumps and any(other[-1] == state.trumps for other in _unseen(state, hand))
        return (150 if can_be_trumped else 300) + POINTS[card]
    return sum(other[-1] == suit for other in hand) + 4 * (suit == state.trumps) - POINTS[card]


def _is_master(state: State, card: str, hand: Cards) -> bool:
    return not any(other[-1] == card[-1] and POINTS[other] > POINTS[card] for other in _unseen(state, hand))


def _unseen(state: State, hand: Cards) -> set[str]:
    return set(DECK).difference(hand, state.discards, state.pile)

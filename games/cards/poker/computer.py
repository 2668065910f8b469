"""A player who draws by the book, and bets by its chance of winning against the price."""

from collections import Counter

from games.cards.poker import betting
from games.cards.poker.ranking import HAND_SIZE, Kind, arranged, strength
from games.cards.poker.state import State
from games.engine import Mind, Text
from games.kit.cards import Cards, deck, height, rank, suit, without

WORTH_A_BET = Text(
    "It puts your chances at about {n}%, which is worth a bet.",
    "Twoje szanse ocenia na około {n}%, a to warte podbicia.",
)
BLUFF = Text("It is a bluff: nobody has raised, and they may fold.", "To blef: nikt nie podbił, więc mogą spasować.")
WORTH_THE_PRICE = Text(
    "With chances of about {n}%, this pot is worth paying {price}.",
    "Przy szansach około {n}% ta pula jest warta dopłaty {price}.",
)
TOO_DEAR = Text(
    "With chances of about {n}%, this pot is not worth paying {price}.",
    "Przy szansach około {n}% ta pula nie jest warta dopłaty {price}.",
)
FREE = Text("Staying in costs nothing.", "Zostajesz w grze za darmo.")
MADE_HAND = Text("Your hand is already made.", "Masz już gotowy układ.")
KEEPS_GROUPS = Text(
    "It keeps your matching cards, and draws for more.", "Zostawiasz karty tej samej wartości i dobierasz do nich."
)
ONE_SHORT = Text("You are one card short of a straight or a flush.", "Do strita albo koloru brakuje ci jednej karty.")
KEEPS_BEST = Text(
    "With nothing to build on, keep only your best card.", "Nie masz na czym budować, więc zostaje najwyższa karta."
)


def discards(hand: Cards, draws: bool = True) -> Cards:
    """Keep a made hand, else the groups, else with `draws` four to a flush or a straight, else the best card."""
    kind = strength(hand).kind
    if kind >= Kind.STRAIGHT:
        return ()
    if kind > Kind.HIGH_CARD:
        counts = Counter(map(rank, hand))
        return tuple(card for card in hand if counts[rank(card)] == 1)
    for card in hand if draws else ():
        rest = without(hand, card)
        if len(set(map(suit, rest))) == 1 or max(map(height, rest)) - min(map(height, rest)) == len(rest) - 1:
            return (card,)
    return arranged(hand)[1:]


def bet(view: State, seat: int, mind: Mind) -> str:
    moves, price = betting.bets(view, seat), view.price(seat)
    winnable = sum(min(stake, view.staked[seat] + price) for stake in view.staked)
    odds = _chance_to_win(view, seat, mind) + mind.chance.tremor(mind.by_level(0.2, 0.08, 0.0))
    bluffing = not price and len(view.live) <= 3 and mind.chance.uniform() < mind.by_level(0.02, 0.05, 0.15)
    is_strong = odds > (0.72 if price else mind.by_level(0.75, 0.58, 0.5))
    if is_strong or bluffing:
        wanted = (winnable + price) * (2.0 if odds > 0.9 else 1.0) * mind.chance.uniform(0.7, 1.3)
        sizes = {move: int(move.split()[1]) for move in moves if move.startswith("raise")}
        if "all-in" in moves:
            sizes["all-in"] = view.most_raise(seat)
        if sizes:
            return mind.because(why_raise(odds, is_strong), min(sizes, key=lambda move: abs(sizes[move] - wanted)))
        return mind.because(why_stay(odds, price, True), moves[0])
    stays = not price or odds * (winnable + price) >= price
    return mind.because(why_stay(odds, price, stays), moves[0] if stays else "fold")


def why_raise(odds: float, is_strong: bool) -> Text:
    return WORTH_A_BET(n=round(100 * odds)) if is_strong else BLUFF


def why_stay(odds: float, price: int, stays: bool) -> Text:
    return (WORTH_THE_PRICE if stays else TOO_DEAR)(n=round(100 * odds), price=price) if price else FREE


def why_discard(hand: Cards, thrown: Cards) -> Text:
    if not thrown:
        return MADE_HAND
    if strength(hand).kind > Kind.HIGH_CARD:
        return KEEPS_GROUPS
    return ONE_SHORT if len(thrown) == 1 else KEEPS_BEST


def _chance_to_win(view: State, seat: int, mind: Mind) -> float:
    """Against imagined hands that have drawn as well. A rival who has put chips in holds one of the better ones."""
    hand = view.hands[seat]
    mine, unseen = strength(hand), without(deck(), *hand)
    beaten = []
    for _ in range(mind.by_level(12, 60, 400)):
        cards = mind.chance.shuffled(unseen)
        thrown = discards(cards[:HAND_SIZE])
        beaten.append(mine >= strength(without(cards[: HAND_SIZE + len(thrown)], *thrown)))
        if len(beaten) >= 12 and mind.tired():
            break
    share, chance = sum(beaten) / len(beaten), 1.0
    for rival in view.live:
        if rival != seat:
            ventured = view.staked[rival] - 1
            weakest = mind.by_level(0.0, 0.6, 0.5) * ventured / (ventured + 3)
            chance *= 0.15 * share + 0.85 * max(0.0, share - weakest) / (1 - weakest)
    return chance

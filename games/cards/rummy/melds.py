"""Sets and runs: what counts as one, what it is worth, and which ones a hand holds.

A run lies in rising order, so that a joker's place says which card it is. A set lies by suit, jokers last.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations

from games.kit.cards import JOKER, RANKS, SUITS, Cards, in_order, rank, suit

LADDER = ("A", *RANKS)
"""The ace stands at both ends, but a run cannot turn the corner."""
SHORTEST = 3
FEWEST_NATURALS = 2
_HIGH_POINTS = {"J": 10, "Q": 10, "K": 10, "A": 11}


def naturals(cards: Cards) -> Cards:
    return tuple(card for card in cards if card != JOKER)


def is_set(meld: Cards) -> bool:
    plain = naturals(meld)
    one_rank = len({rank(card) for card in plain}) == 1
    return one_rank and SHORTEST <= len(meld) <= len(SUITS) and len(set(plain)) == len(plain) >= FEWEST_NATURALS


@lru_cache(maxsize=256)
def run_start(meld: Cards) -> int | None:
    """Where on the ladder these cards begin, if in this order they are a run."""
    plain = naturals(meld)
    if len(meld) < SHORTEST or len(plain) < FEWEST_NATURALS:
        return None
    for start in range(len(LADDER) - len(meld) + 1):
        if all(card in (JOKER, LADDER[start + place] + suit(plain[0])) for place, card in enumerate(meld)):
            return start
    return None


def is_meld(meld: Cards) -> bool:
    return run_start(meld) is not None or is_set(meld)


def ranks_of(meld: Cards) -> tuple[str, ...]:
    """The rank that each card, joker or not, counts as."""
    start = run_start(meld)
    return (rank(naturals(meld)[0]),) * len(meld) if start is None else LADDER[start : start + len(meld)]


@lru_cache(maxsize=256)
def points(meld: Cards) -> int:
    total = sum(_HIGH_POINTS.get(each) or int(each) for each in ranks_of(meld))
    return total - 10 if run_start(meld) == 0 else total


@lru_cache(maxsize=256)
def extensions(meld: Cards, card: str) -> tuple[Cards, ...]:
    """What the meld can become with one more card: one thing, or two if the card fits both ends, the low one first."""
    if is_set(meld):
        return (in_order((*meld, card)),) if is_set((*meld, card)) else ()
    return tuple(longer for longer in ((card, *meld), (*meld, card)) if run_start(longer) is not None)


@lru_cache(maxsize=256)
def joker_replaced(meld: Cards, card: str) -> Cards | None:
    """The meld with this card where a joker stood for it."""
    for place, held in enumerate(meld):
        if held == JOKER != card:
            changed = (*meld[:place], card, *meld[place + 1 :])
            if is_set(changed):
                return in_order(changed)
            if run_start(changed) is not None:
                return changed
    return None


@lru_cache(maxsize=256)
def melds_in(hand: Cards) -> tuple[Cards, ...]:
    """Every meld that can be laid from the hand, in every way."""
    held, jokers = frozenset(hand), hand.count(JOKER)
    return tuple(filter(is_meld, dict.fromkeys((*_sets(held, jokers), *_runs(held, jokers)))))


def _sets(held: frozenset[str], jokers: int) -> Iterator[Cards]:
    for each in RANKS:
        alike = [each + suit for suit in SUITS if each + suit in held]
        for size in range(FEWEST_NATURALS, len(alike) + 1):
            for cards in combinations(alike, size):
                yield from (cards + (JOKER,) * count for count in range(jokers + 1))


def _runs(held: frozenset[str], jokers: int) -> Iterator[Cards]:
    for run_suit in SUITS:
        for start in range(len(LADDER) - SHORTEST + 1):
            runs: list[Cards] = [()]
            for each in LADDER[start:]:
                card = each + run_suit
                # A run from ace to ace would need both copies, and is made by adding the second.
                with_card = [(*run, card) for run in runs if card in held and card not in run]
                runs = with_card + [(*run, JOKER) for run in runs if run.count(JOKER) < jokers]
                if not runs:
                    break
                yield from (run for run in runs if len(run) >= SHORTEST)


def thrifty_melds_in(hand: Cards) -> list[Cards]:
    """The melds worth offering: those in which no joker stands in for a card of the hand that is still free."""
    plain = set(naturals(hand))
    melds = melds_in(hand)
    return [meld for meld in melds if not any(joker_replaced(meld, card) for card in plain.difference(meld))]


@lru_cache(maxsize=512)
def best_plan(hand: Cards, needed: int = 0) -> tuple[Cards, ...]:
    """Melds that can all be laid together: the most cards that reach the points needed, or else the most points."""
    melds = sorted(melds_in(hand), key=lambda meld: meld.count(JOKER))
    by_lowest: dict[str, list[Cards]] = {}
    for meld in melds:
        by_lowest.setdefault(in_order(meld)[0], []).append(meld)

    @cache
    def plans(rest: Cards) -> dict[int, tuple[int, tuple[Cards, ...]]]:
        """For each number of cards that can be laid, the most points and how to get them."""
        if len(rest) < SHORTEST:
            return {0: (0, ())}
        found = dict(plans(rest[1:]))
        for meld in by_lowest.get(rest[0], ()):
            if (left := _less(rest, meld)) is not None:
                for size, (worth, plan) in plans(left).items():
                    if worth + points(meld) > found.get(size + len(meld), (0, ()))[0]:
                        found[size + len(meld)] = (worth + points(meld), (meld, *plan))
        return found

    options = plans(in_order(hand))
    return options[max(options, key=lambda size: (min(options[size][0], needed), size))][1]


def _less(cards: Cards, meld: Cards) -> Cards | None:
    left = list(cards)
    for card in meld:
        if card not in left:
            return None
        left.remove(card)
    return tuple(left)

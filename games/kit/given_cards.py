"""Cards that come from outside the rules: in a given position, or in a typed move."""

from collections.abc import Iterable
from itertools import pairwise

from games.engine import Position, Text
from games.kit.cards import Cards, deck, in_order, parse_cards, shown

NOT_HELD = Text("You do not hold {card}.", "Nie masz karty {card}.")
_SPELLINGS = {card.lower(): card for card in deck(jokers=1)}


def given_piles(position: Position, key: str, players: int) -> tuple[Cards, ...]:
    """A pile for each seat, in the order given. Raises ValueError."""
    piles = tuple(map(parse_cards, position[key]))
    if len(piles) != players or not all(piles):
        raise ValueError(f"{key} needs some cards for each of the {players} players")
    return piles


def given_hands(position: Position, players: int, size: int | None = None) -> tuple[Cards, ...]:
    hands = given_piles(position, "hands", players)
    if size is not None and any(len(hand) != size for hand in hands):
        raise ValueError(f"every hand has {size} cards")
    return tuple(map(in_order, hands))


def cards_named(words: tuple[str, ...]) -> Cards:
    """The cards in a move as `read` gives it, where "10H" is two words."""
    numbered = (first + second for first, second in pairwise(words) if first.isdigit())
    return tuple(_SPELLINGS[word] for word in (*words, *numbered) if word in _SPELLINGS)


def not_held(hand: Iterable[str], words: tuple[str, ...]) -> Text | None:
    """The reason to refuse a move that names a card from outside the hand."""
    held = set(hand)
    return next((NOT_HELD(card=shown(card)) for card in cards_named(words) if card not in held), None)

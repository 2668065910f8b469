"""Face-down stacks that even their owners do not look at. The top card comes first."""

from games.engine import Position
from games.kit.cards import Cards
from games.kit.hands import cards_of


def deal_stacks(cards: Cards, players: int) -> tuple[Cards, ...]:
    return tuple(cards[seat::players] for seat in range(players))


def stacks_in(position: Position, key: str, players: int, cards: Cards) -> tuple[Cards, ...]:
    """A position's cards for each seat, in the order given. Raises ValueError."""
    given = position[key]
    if not isinstance(given, list | tuple) or len(given) != players:
        raise ValueError(f"the position needs a list of {players} {key}")
    return tuple(cards_of(stack, cards) for stack in given)

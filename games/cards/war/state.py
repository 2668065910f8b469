"""What lies on the table in a game of War."""

from dataclasses import dataclass

from games.kit.cards import Cards
from games.kit.turns import Turns


@dataclass(frozen=True, slots=True)
class State:
    stacks: tuple[Cards, ...]
    """Top card first."""
    turns: Turns
    """One tap turns everybody's card, so the players take turns to tap."""
    laid: tuple[Cards, ...]
    """What each seat laid in the latest battle, as all saw it. The cards themselves are in `pot` or `stacks`."""
    pot: Cards = ()
    """The cards at stake in a war that is not yet decided."""
    aside: Cards = ()
    taker: int | None = None
    battles: int = 0
    fallen: tuple[tuple[int, ...], ...] = ()
    """Those who ran out of cards, earliest first."""
    impatient: tuple[int, ...] = ()
    """Those who have asked to skip to the end."""
    last_move: str = "flip"

"""Every hand that fits the answers.

There may be a million, so a set of hands is one long integer with a bit for each, and a clue is a few ANDs.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import comb

from games.engine import Chance
from games.kryptos.state import Clue
from games.kryptos.tokens import COVERS


class Possibilities:
    """The hands of `size` cards, out of `suspects`, that agree with the clues."""

    def __init__(self, suspects: Sequence[int], size: int, clues: Iterable[Clue]) -> None:
        self._size = size
        self._holding = dict(zip(suspects, _memberships(len(suspects), size), strict=True))
        self._fitting = (1 << comb(len(suspects), size)) - 1
        for clue in clues:
            self._fitting = self._by_answer(clue.token)[clue.count]
        self.count = self._fitting.bit_count()

    def odds(self) -> dict[int, float]:
        """How likely each suspect is to be in the hand."""
        return {card: (hands & self._fitting).bit_count() / self.count for card, hands in self._holding.items()}

    def answers(self, token: str) -> list[float]:
        """How likely the token is to be answered with 0, 1 and so on."""
        return [hands.bit_count() / self.count for hands in self._by_answer(token)]

    def sample(self, chance: Chance) -> tuple[int, ...]:
        """One of the hands, each as likely as any other."""
        left, hand = self._fitting, []
        for card, hands in self._holding.items():
            with_card = left & hands
            if chance.below(left.bit_count()) < with_card.bit_count():
                left = with_card
                hand.append(card)
            else:
                left ^= with_card
        return tuple(hand)

    def _by_answer(self, token: str) -> list[int]:
        groups = [self._fitting] + [0] * self._size
        for card, hands in self._holding.items():
            if card in COVERS[token]:
                for count in reversed(range(self._size)):
                    moving_up = groups[count] & hands
                    groups[count] ^= moving_up
                    groups[count + 1] |= moving_up
        return groups


@lru_cache(maxsize=8)
def _memberships(cards: int, size: int) -> tuple[int, ...]:
    """For each card, the hands that hold it.

    Built like Pascal's triangle: with each new card, the hands without it come first and those with it follow.
    """
    by_size: list[list[int]] = [[] for _ in range(size + 1)]
    for known in range(cards):
        for held in range(size, 0, -1):
            without, with_it = comb(known, held), comb(known, held - 1)
            older = (old | new << without for old, new in zip(by_size[held], by_size[held - 1], strict=True))
            by_size[held] = [*older, ((1 << with_it) - 1) << without]
        by_size[0].append(0)
    return tuple(by_size[size])

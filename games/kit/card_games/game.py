"""What every card game shares: keeping secrets, guessing at them, and reading typed cards."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, ClassVar, TypeVar

from games.engine import Chance, Game
from games.kit.cards import FACE_DOWN, Cards, deck, in_order, shorten

State = TypeVar("State")
_ENGLISH_FILLER = "play the to for and then card cards pile"
_POLISH_FILLER = "zagraj zagrywam gram klade zadam jako karta karte karty stos do po o i potem wykladam"
_THROWING = re.compile(r"^\s*(?:rzuc|rzucam|throw)\s+(?=(?:10|[2-9jqka])[shcd]\b)")
"""Before a card these mean playing it, and not a throw of the dice."""
_ARTICLE = re.compile(r"\ba(?= card\b)")


class CardGame(Game[State]):
    """Each card lies in exactly one of the state's fields named below, which hold cards or tuples of them."""

    status_at_the_end = False
    private: ClassVar[tuple[str, ...]] = ("hands",)
    """A pile for each seat, which only that seat sees."""
    face_down: ClassVar[tuple[str, ...]] = ("stock",)
    face_up: ClassVar[tuple[str, ...]] = ("pile",)
    filler: ClassVar[frozenset[str]] = frozenset(f"{_ENGLISH_FILLER} {_POLISH_FILLER}".split())
    """Words that people put around a move: "zagraj damę pik", "po makale"."""

    def deck(self) -> Cards:
        return deck()

    def pieces(self, state: State) -> Counter[str]:
        zones = (*self.private, *self.face_down, *self.face_up)
        return Counter(card for zone in zones for card in _cards_in(getattr(state, zone)))

    def view(self, state: State, seat: int | None) -> State:
        blanked = {zone: _swap(getattr(state, zone), _turn_down) for zone in self.face_down}
        for zone in self.private:
            piles = enumerate(getattr(state, zone))
            blanked[zone] = tuple(pile if owner == seat else _swap(pile, _turn_down) for owner, pile in piles)
        return replace(state, **blanked)  # type: ignore[type-var]

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        seen = self.pieces(view)
        unseen = list(chance.shuffled((Counter(self.deck()) - seen).elements()))
        # A given position may hold more copies of a card than the deck does.
        while len(unseen) < seen[FACE_DOWN]:
            unseen.append(chance.pick(self.deck()))

        def turn_up(card: str) -> str:
            return unseen.pop() if card == FACE_DOWN else card

        filled = {zone: _swap(getattr(view, zone), turn_up) for zone in self.face_down}
        for zone in self.private:
            piles = enumerate(getattr(view, zone))
            filled[zone] = tuple(pile if owner == seat else in_order(map(turn_up, pile)) for owner, pile in piles)
        return replace(view, **filled)  # type: ignore[type-var]

    def read(self, typed: str) -> tuple[str, ...]:
        text = _ARTICLE.sub("", _THROWING.sub("", shorten(typed)))
        return tuple(word for word in super().read(text) if word not in self.filler)


def _turn_down(card: str) -> str:
    return FACE_DOWN


def _swap(zone: Any, change: Callable[[str], str]) -> Any:
    if zone is None:
        return None
    if isinstance(zone, str):
        return change(zone)
    return tuple([change(part) if isinstance(part, str) else _swap(part, change) for part in zone])


def _cards_in(zone: Any) -> Iterator[str]:
    if isinstance(zone, str):
        yield zone
    elif zone is not None:
        for part in zone:
            yield from _cards_in(part)

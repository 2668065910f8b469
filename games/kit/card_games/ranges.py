"""Ranges of cards in one suit, as people type them: "5H-8H", "5H..8H", "od 5H do 8H"."""

import re
from functools import partial

from games.engine import IllegalMove, Text
from games.kit.cards import RANKS, Cards, shorten, shown

RANGE_OR_ENDS = Text(
    "Do you mean {all}, or only {ends}? Name each card, with spaces between.",
    "Chodzi o {all} czy tylko o {ends}? Podaj każdą kartę, oddzielając je spacjami.",
)

_LADDER = ("A", *RANKS)
_RANK = "10|[2-9jqka]"
_RANGE = re.compile(
    rf"(?:\b(?:od|from)\s+)?(?<![a-z0-9–—-])(?P<first>{_RANK})(?P<suit>[shcd])\s*"
    rf"(?:(?P<dash>[–—-])|\.\.+|\b(?:to|do)\b)\s*(?P<last>{_RANK})(?P=suit)(?![a-z]|\s*[–—-])"
)


def without_ranges(typed: str, hand: Cards, ask: bool = True) -> str:
    """The text with every card of each range named.

    A dash may only be parting two cards, so it makes a range only if the hand holds all of it. Even then the player
    is asked, by IllegalMove, unless `ask` is unset.
    """
    short = shorten(typed)
    named = _RANGE.sub(partial(_every_card, hand, ask), short)
    return typed if named == short else named


def _every_card(hand: Cards, ask: bool, found: re.Match[str]) -> str:
    cards = [rank + found["suit"].upper() for rank in _ranks(found["first"].upper(), found["last"].upper())]
    if len(cards) < 3 or (found["dash"] and not set(cards).issubset(hand)):
        return found[0]
    if found["dash"] and ask:
        raise IllegalMove(RANGE_OR_ENDS(all=shown(*cards), ends=shown(cards[0], cards[-1])))
    return " ".join(cards)


def _ranks(first: str, last: str) -> list[str]:
    """An ace is low or high, whichever is nearer."""
    starts, ends = ([place for place, rank in enumerate(_LADDER) if rank == end] for end in (first, last))
    start, end = min(((start, end) for start in starts for end in ends), key=lambda way: abs(way[0] - way[1]))
    stride = 1 if start <= end else -1
    return [_LADDER[place] for place in range(start, end + stride, stride)]

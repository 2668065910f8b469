"""Playing cards, spelled as in moves: "10H", "QS", and "JK" for a joker."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from games.engine import Text
from games.engine.notation import fold

Cards: TypeAlias = tuple[str, ...]

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("S", "H", "C", "D")
JOKER = "JK"
FACE_DOWN = "??"

SUIT_SIGNS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}
SUIT_NAMES = {
    "S": Text("♠ spades", "♠ pik"),
    "H": Text("♥ hearts", "♥ kier"),
    "C": Text("♣ clubs", "♣ trefl"),
    "D": Text("♦ diamonds", "♦ karo"),
}
CARD_COUNT = Text("{n:# card|# cards}", "{n:# karta|# karty|# kart}")

# Beside the French suits, the old Polish ones: wino, czerwień, żołądź and dzwonek.
_POLISH_SUITS = {
    "s": r"pik(?:[aiu]|ow(?:[aey]|ego)?)?|win[oa]|winn(?:[aey]|ego)",
    "h": r"kier(?:[ay]|ow(?:[aey]|ego)?)?|serc[ae]|serduszko|czerw(?:o|ien|ieni|ienn(?:[aey]|ego))",
    "c": r"trefl(?:[aei]|ow(?:[aey]|ego)?)?|zol[ae]dz(?:i[ae]?)?|zoled(?:n|ziow)(?:[aey]|ego)",
    "d": r"kar[oa]|karow(?:[aey]|ego)|dzwon(?:ek|k[ai]|kow(?:[aey]|ego))",
}
_ENGLISH_SUITS = {"s": "spades?", "h": "hearts?", "c": "clubs?", "d": "diamonds?"}
_SIGN_SUITS = dict(zip("♠♥♣♦♤♡♧♢❤", "shcdshcdh", strict=True))
_POLISH_SUIT = rf"(?:{'|'.join(_POLISH_SUITS.values())})(?![a-z])|[{''.join(_SIGN_SUITS)}]"
# "As" and the Polish initials W and D are only ranks before a suit: alone, "AS" is the ace of spades.
_RANK_WORDS = {
    "2": "two|dwojk[aei]|dwa",
    "3": "three|trojk[aei]|trzy",
    "4": "four|czwork[aei]|cztery",
    "5": "fives?|piatk[aei]|piatek|piec",
    "6": "six|sixes|szostk[aei]|szostek|szesc",
    "7": "sevens?|siodemk[aei]|siodemek|siedem",
    "8": "eights?|osemk[aei]|osemek|osiem",
    "9": "nines?|dziewiatk[aei]|dziewiatek|dziewiec",
    "10": "tens?|dziesiatk[aei]|dziesiatek|dziesiec|dych[ae]",
    "j": "jacks?|walet(?:[ay]|em)?|jop(?:ek|ka)",
    "q": "queens?|dam[aey]",
    "k": "kings?|krol(?:[ae]|em)?",
    "a": rf"aces?|as[ay]|asem|as(?=[\s-]+(?:{_POLISH_SUIT}))",
    "jk": "joker[ay]?|dzoker[ay]?",
}
_SUIT_WORDS = {suit: f"{_ENGLISH_SUITS[suit]}|{words}" for suit, words in _POLISH_SUITS.items()}
_WORDS = [
    (re.compile(rf"(?<![a-z])(?:{words})(?![a-z])"), f" {short} ")
    for short, words in (_RANK_WORDS | _SUIT_WORDS).items()
]
_SIGNS = str.maketrans({sign: f" {suit} " for sign, suit in _SIGN_SUITS.items()} | {"🃏": " jk "})
_CARD = re.compile(r"(?<![a-z0-9])(10|[2-9tjqkawd])\s*(?:of\s+)?([shcd])(?![a-z])")
_SUIT_FIRST = re.compile(r"(?<![a-z0-9])([shcd])\s+(10|[2-9jqka])[\s.!?]*$")
_ACE_AFTER_SUIT = re.compile(r"^(\s*(?:[a-z]{3,}\s+)?[shcd]\s+)as[\s.!?]*$")
_MINUS = re.compile(r"(?<!\S)-(?=[0-9]+(?:[\s.!?]|$))")
_INITIALS = {"t": "10", "w": "j", "d": "q"}


def rank(card: str) -> str:
    return card if card == JOKER else card[:-1]


def suit(card: str) -> str:
    return "" if card == JOKER else card[-1]


def height(card: str) -> int:
    """From 2 up to 14 for an ace."""
    return RANKS.index(rank(card)) + 2


def deck(ranks: Sequence[str] = RANKS, copies: int = 1, jokers: int = 0) -> Cards:
    return tuple(rank + suit for suit in SUITS for rank in ranks) * copies + (JOKER,) * jokers


_ORDER = {card: index for index, card in enumerate((*deck(jokers=1), FACE_DOWN))}


def in_order(cards: Iterable[str]) -> Cards:
    """By suit, then by rank."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def deal(cards: Cards, players: int, each: int | None = None) -> tuple[tuple[Cards, ...], Cards]:
    """Sorted hands, and the rest. With no number, every card is dealt."""
    dealt = len(cards) if each is None else players * each
    return tuple(in_order(cards[seat:dealt:players]) for seat in range(players)), cards[dealt:]


def without(cards: Cards, *taken: str) -> Cards:
    """The cards less one copy of each that is taken."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def shown(*cards: str) -> str:
    """Cards as people read them: "10♥ Q♠"."""
    special = {JOKER: "🃏", FACE_DOWN: "🂠"}
    return " ".join(special.get(card) or rank(card) + SUIT_SIGNS[suit(card)] for card in cards)


def parse_cards(text: str) -> Cards:
    """Cards in a position, such as "AS 10H". Raises ValueError."""
    cards = tuple(text.upper().split())
    if unknown := [card for card in cards if card not in _ORDER or card == FACE_DOWN]:
        raise ValueError(f"{unknown[0]} is not a card")
    return cards


def shorten(typed: str) -> str:
    """Text with "dama pik", "pikowa dama", "Q♠" and "queen of spades" all turned into "qs"."""
    # A hyphen only separates words, so "raise -5" would read as "raise 5". A true minus sign is kept as a word.
    text = _MINUS.sub("−", fold(typed))
    for words, short in _WORDS:
        text = words.sub(short, text)
    text = _ACE_AFTER_SUIT.sub(r"\1a", text.translate(_SIGNS))
    text, found = _CARD.subn(lambda card: _INITIALS.get(card[1], card[1]) + card[2], text)
    # The suit-first order is tried only if no card was found. In "AS H" the H is the suit that the player asks for.
    return text if found else _SUIT_FIRST.sub(r"\2\1", text)

"""Which emojis we have. This draws nothing, so the bot can tell without Pillow whether Discord has them all."""

from games.shapes import SEAT_COLOURS

VERSION = 2
"""Raise it whenever their look changes. It is part of each uploaded name, so every host then uploads them afresh."""

_RANKS = {"A": "ace", **{str(rank): str(rank) for rank in range(2, 11)}, "J": "jack", "Q": "queen", "K": "king"}
_SUITS = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}

# Screen readers read out an emoji's name, so the names are words.
CARDS = {rank + suit: f"{_RANKS[rank]}_{_SUITS[suit]}" for suit in _SUITS for rank in _RANKS}
JOKER, CARD_BACK = "joker", "card_back"
DICE = {face: f"die_{face}" for face in range(1, 7)}
PIECES = {colour: f"{colour.name.lower()}_piece" for colour in SEAT_COLOURS[:9]}
"""The colours that games write as discs. The tenth seat has a flower."""
NAMES = (*CARDS.values(), JOKER, CARD_BACK, *DICE.values(), *PIECES.values())

"""The cards are numbers, and each token asks how many of a hand's cards belong to one set."""

from collections.abc import Iterable

HIGHEST = 48
COLOURS = ("blue", "green", "red", "yellow")
DIVISORS = {f":{divisor}": divisor for divisor in range(2, 13)}
RANGES = {"<=12": range(1, 13), "13-24": range(13, 25), "25-36": range(25, 37), ">=37": range(37, HIGHEST + 1)}

COVERS: dict[str, range] = {
    **{token: range(divisor, HIGHEST + 1, divisor) for token, divisor in DIVISORS.items()},
    "odd": range(1, HIGHEST + 1, 2),
    **RANGES,
    **{colour: range(first, HIGHEST + 1, len(COLOURS)) for first, colour in enumerate(COLOURS, 1)},
}
BOX = (*COVERS, *COLOURS)
"""All 24 tokens: each colour comes twice."""


def colour_of(card: int) -> str:
    return COLOURS[(card - 1) % len(COLOURS)]


def answer(token: str, hand: Iterable[int]) -> int:
    return sum(card in COVERS[token] for card in hand)

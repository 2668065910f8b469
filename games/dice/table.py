"""What the dice games' tables share: counters, trays, a lane for each player, and a few words."""

from collections.abc import Collection, Sequence

from games.engine import Text, Words
from games.engine.scene import SEAT_COLOURS, SEAT_EMOJI, WIDTH, Box, Colour, Icon, Label, Piece, Point, Shape, Symbol
from games.kit.cards import rank

MIDDLE = WIDTH / 2
MARGIN = 16
POINTS = Text("{n:# point|# points}", "{n:# punkt|# punkty|# punktów}")
ROUND = Text("Round {n} of {most}.", "Runda {n} z {most}.")
BANK = Text("Bank {n}", "Zapisz {n}")
BANK_WORDS = dict.fromkeys(("pass", "pas", "pasuje", "stop", "stand", "zapisz", "zapisuje", "score"), "bank")
STAND_WORDS = dict.fromkeys(("pass", "pas", "pasuje", "stop", "stoje", "stay", "done", "gotowe", "koniec"), "stand")


def ace_low(card: str) -> int:
    """A card from ace to 10 as a number of pips."""
    return 1 if rank(card) == "A" else int(rank(card))


def counter(seat: int, at: Point, radius: float = 28) -> Piece:
    return Piece(at, radius, SEAT_COLOURS[seat], str(seat + 1))


def crown(at: Point, radius: float) -> Icon:
    return Icon(at, Symbol.CROWN, radius, Colour.YELLOW)


def tray(top: float, height: float) -> tuple[Shape, ...]:
    """A felt tray with a wooden rim, right across the picture."""
    at, width = (MIDDLE, top + height / 2), WIDTH - 2 * MARGIN
    return (
        Box(at, (width, height), Colour.WALNUT, rounding=36),
        Box(at, (width - 12, height - 12), Colour.OAK, rounding=30),
        Box(at, (width - 28, height - 28), Colour.DEEP_FELT, rounding=23),
    )


def lane(seat: int, y: float, height: float, edge: Colour | None = None) -> tuple[Shape, ...]:
    """A strip for one player, with their counter at its left end. What they have goes from x = 110 on."""
    strip = Box((MIDDLE, y), (WIDTH - 2 * MARGIN, height - 10), Colour.DEEP_FELT, edge, 5, rounding=22)
    return strip, counter(seat, (62, y), min(30, height / 2 - 12))


def bar(left: float, right: float, y: float, part: float, colour: Colour, height: float = 26) -> tuple[Shape, ...]:
    """A rounded bar over this part of the way from left to right."""
    width = max(height, (right - left) * min(part, 1))
    return (Box((left + width / 2, y), (width, height), colour, rounding=height / 2),) if part > 0 else ()


def chalk(at: Point, words: Words, size: int = 40, align: float = 0.5, room: float = WIDTH - 100) -> Label:
    return Label(at, words, size, Colour.WHITE, align, room)


def score_lanes(
    scores: Sequence[int], goal: int, top: float, seats: Collection[int], current: int | None, at_stake: int = 0
) -> tuple[tuple[Shape, ...], int]:
    """A bar for each score, the current player's lengthened by what is at stake. Also gives the picture's height."""
    height = 76 if len(scores) <= 6 else 62
    shapes: list[Shape] = []
    for seat, score in enumerate(scores):
        y = top + (seat + 0.5) * height
        shapes += lane(seat, y, height, Colour.CHOICE if seat == current else None)
        shapes += bar(110, 620, y, 1, Colour.FELT)
        if seat == current and at_stake:
            shapes += bar(110, 620, y, (score + at_stake) / goal, Colour.TRAIL)
        shapes += bar(110, 620, y, score / goal, Colour.PAPER if seat in seats else Colour.SLATE)
        shapes.append(Label((762, y), str(score), 44, Colour.WHITE if seat in seats else Colour.GREY, 1, 130))
    return tuple(shapes), round(top + len(scores) * height + 12)


def seat_lines(lines: Sequence[Words]) -> Text:
    """A line of the text board for each seat, after its marker."""
    marked = (Text.joined(" ", Text.same(SEAT_EMOJI[seat]), _trusted(line)) for seat, line in enumerate(lines))
    return Text.joined("\n", *marked)


def _trusted(words: Words) -> Text:
    return Text.same(words) if isinstance(words, str) else words

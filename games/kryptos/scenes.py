"""The table that everybody sees, and each player's own sheet, as pictures and in words."""

from collections.abc import Iterator

from games.engine import Text, Words
from games.engine.scene import SEAT_COLOURS, Colour, Label, Piece, Scene, Shape
from games.kryptos import art, texts
from games.kryptos.state import FACE_DOWN, KEPT, Dossier, State
from games.kryptos.tokens import COLOURS, colour_of

EMOJI = dict(zip(COLOURS, "🟦🟩🟥🟨", strict=True))

_GAP = 12
_SEAT_HEIGHT = 116 + art.TRACK_HEIGHT + 46
_SEAT_TOPS = (_GAP, 3 * _GAP + _SEAT_HEIGHT + art.COLUMNS_HEIGHT)
_MISSES_SHOWN = 12
_TABLE = tuple(art.tray(top, _SEAT_HEIGHT, SEAT_COLOURS[seat]) for seat, top in enumerate(_SEAT_TOPS))

_NUMBERS_TOP = 136
_TRACK_TOP = _NUMBERS_TOP + art.NUMBERS_HEIGHT + _GAP
_COLUMNS_TOP = _TRACK_TOP + art.TRACK_HEIGHT + 64 + _GAP
_SHEET = (
    art.tray(_NUMBERS_TOP, art.NUMBERS_HEIGHT),
    *art.key(_NUMBERS_TOP),
    art.tray(_TRACK_TOP, art.TRACK_HEIGHT + 64),
    Label((400, _TRACK_TOP + 26), texts.RIVAL_HOLDS, 30, Colour.PAPER),
)


def card_name(card: int) -> str:
    return f"{EMOJI[colour_of(card)]}{card}"


def table(view: State, column: int | None) -> Scene:
    shapes = (*_seat(view, 0), *art.columns(2 * _GAP + _SEAT_HEIGHT, view, column), *_seat(view, 1))
    hands = [_hand_in_words(view, owner) for owner in (0, 1)]
    alt = Text.joined(" ", *hands, texts.TOKENS_LEFT(n=sum(map(len, view.columns))))
    first, second = ((hand, *_track_in_words(dossier)) for hand, dossier in zip(hands, view.dossiers, strict=True))
    text = Text.joined("\n", *first, "", *second, "", *_columns_in_words(view))
    return Scene(_TABLE, shapes, alt, text, _SEAT_TOPS[1] + _SEAT_HEIGHT + _GAP, Colour.FELT)


def sheet(view: State, seat: int, column: int | None, block: range | None) -> Scene:
    hand, dossier = view.hands[seat], view.dossiers[1 - seat]
    shapes: list[Shape] = []
    for index, card in enumerate(hand):
        shapes += art.card((400 + (index - (len(hand) - 1) / 2) * 94, 68), card, 84)
    shapes += art.numbers(_NUMBERS_TOP, view, seat, block)
    shapes += art.track(_TRACK_TOP + 52, dossier.track, view.last if view.turn != seat else None)
    shapes += art.columns(_COLUMNS_TOP, view, column)
    yours = texts.YOUR_CARDS(cards=tuple(map(card_name, hand)) or "—")
    possible = texts.STILL_POSSIBLE(cards=tuple(view.suspects(1 - seat)) if view.hands[1 - seat] else "—")
    rival = _hand_in_words(view, 1 - seat), *_track_in_words(dossier)
    text = Text.joined("\n", yours, "", *rival, possible, "", *_columns_in_words(view))
    height = _COLUMNS_TOP + art.COLUMNS_HEIGHT + _GAP
    return Scene(_SHEET, tuple(shapes), Text.joined(" ", yours, possible), text, height, Colour.FELT)


def _seat(view: State, owner: int) -> Iterator[Shape]:
    """A hand, with all that has been learnt about it underneath."""
    top, dossier = _SEAT_TOPS[owner], view.dossiers[owner]
    last = view.last if view.turn == owner else None
    yield Piece((62, top + 60), 32, SEAT_COLOURS[owner], str(owner + 1))
    for index, card in enumerate((*dossier.found, *view.hands[owner])):
        yield from art.card((148 + index * 80, top + 60), card, 70, lit=card == last)
    for index, card in enumerate(dossier.opened):
        yield from art.card((610 + index * 66, top + 60), card, 58)
    yield from art.track(top + 116, dossier.track, last)
    if missed := dossier.missed:
        shown: tuple[int | str, ...] = (*(["…"] if len(missed) > _MISSES_SHOWN else []), *missed[-_MISSES_SHOWN:])
        ink = Colour.TRAIL if last == missed[-1] else Colour.PALE_GREEN
        yield Label((32, top + _SEAT_HEIGHT - 25), texts.MISSED(cards=shown), 28, ink, align=0, max_width=736)


def _hand_in_words(view: State, owner: int) -> Text:
    dossier = view.dossiers[owner]
    face_up = tuple(card_name(card) for card in (*dossier.opened, *dossier.found) if card != FACE_DOWN)
    hidden = texts.HIDDEN(n=len(view.hands[owner]))
    return texts.HAND_OF(n=owner + 1, hidden=hidden, cards=face_up or "—", misses=dossier.missed or "—")


def _face(token: str) -> Words:
    return EMOJI.get(token) or texts.FACES[token]


def _track_in_words(dossier: Dossier) -> Iterator[Text]:
    for count in range(KEPT + 1):
        if faces := tuple(_face(clue.token) for clue in dossier.track if clue.count == count):
            yield Text.same("**{count} ×** {faces}")(count=count, faces=faces)


def _columns_in_words(view: State) -> Iterator[Text]:
    for number, column in enumerate(view.columns, 1):
        line = Text.same("**{name}** {faces}" if number in view.fullest else "{name} {faces}")
        yield line(name=texts.COLUMN(n=number), faces=tuple(map(_face, column)) or "—")

"""The face-down pile with its claim, and a hand sorted by rank."""

from collections.abc import Sequence

from games.cards.bluff.state import CLAIMS, State, truthful
from games.engine import Button, Buttons, Control, Moment, Pick, Screen, Seat, Text, Tone
from games.engine.scene import Box, Card, Colour, Label, Polygon, Shape
from games.kit.card_games.hands import card_counts, rivals_line
from games.kit.card_games.round_table import Place, holding, round_table
from games.kit.card_games.table import card_button, glow, hand_scene, heap
from games.kit.cards import CARD_COUNT, JOKER, rank, shown

RANK_NAMES = {
    "A": Text("ace", "as"),
    "K": Text("king", "król"),
    "Q": Text("queen", "dama"),
    "J": Text("jack", "walet"),
    "10": Text("ten", "dziesiątka"),
    "9": Text("nine", "dziewiątka"),
    "8": Text("eight", "ósemka"),
    "7": Text("seven", "siódemka"),
    "6": Text("six", "szóstka"),
    "5": Text("five", "piątka"),
    "4": Text("four", "czwórka"),
    "3": Text("three", "trójka"),
    "2": Text("two", "dwójka"),
}
CALL = Button(Text("Bluff!", "Blef!"), "call", tone=Tone.RISKY, emoji="🤨")
CLAIMED = Text("{who} says “{claim}”. Anyone may call it.", "{who} mówi: „{claim}”. Każdy może sprawdzić.")
NEXT_CLAIM = Text("The next card is claimed as: **{claim}**.", "Następna karta idzie jako: **{claim}**.")
YOUR_CLAIM = Text("Whatever you lay, you say: **{claim}**.", "Cokolwiek położysz, mówisz: **{claim}**.")
LATER_CLAIM = Text("On your turn you will say: **{claim}**.", "W swojej kolejce powiesz: **{claim}**.")
LAST_CARD = Text(
    "That was a last card! It wins {when} unless called.", "To ostatnia karta! Niesprawdzona wygra {when}."
)
LAY_A_CARD = Text("Lay a card", "Połóż kartę")
QUOTED = Text("“{claim}”", "„{claim}”")
TRUE = Text("The truth!", "Prawda!")
FALSE = Text("A lie!", "Kłamstwo!")
AT_STAKE = Text("The pile holds **{cards}**.", "Na stosie: **{cards}**.")
NEXT = Text("Next", "Następna")
PILE = Text("🂠 Pile: {n}. {news}", "🂠 Stos: {n}. {news}")

_ORDER = (*CLAIMS, JOKER)
_SHORT_HAND = 20
"""A longer hand goes into menus, so its true cards get buttons as well."""


def board(view: State, ended: bool) -> Screen:
    places = holding(view.hands)
    centre: list[Shape] = [
        *heap((160, 286), len(view.pile), 150),
        Label((168, 436), CARD_COUNT(n=len(view.pile)), 32, Colour.PAPER),
    ]
    news = NEXT_CLAIM(claim=RANK_NAMES[view.claim()])
    if view.claimant is not None:
        said = QUOTED(claim=RANK_NAMES[view.claim(-1)])
        places[view.claimant] = Place(len(view.hands[view.claimant]), QUOTED(claim=view.claim(-1)), stressed=True)
        centre += _bubble(said, Colour.WHITE, Colour.INK)
    elif verdict := view.verdict:
        honest = truthful(verdict.card, verdict.claim)
        places[verdict.taker] = Place(len(view.hands[verdict.taker]), f"+{verdict.taken}", stressed=True)
        centre = [glow((160, 300), 150), Card((160, 300), verdict.card, 150)]
        centre += _bubble(TRUE if honest else FALSE, Colour.GREEN if honest else Colour.RED, Colour.WHITE)
        news = Text.joined(" ", shown(verdict.card), TRUE if honest else FALSE)
    words = PILE(n=len(view.pile), news=news)
    scene = round_table(
        places, (view.turns.current,), centre=centre if ended else [*centre, *_coming(view)], words=words
    )
    return Screen(
        scene,
        (*_claim_lines(view), NEXT_CLAIM(claim=RANK_NAMES[view.claim()])),
        (Buttons((CALL,)),),
        card_counts(view.hands),
    )


def panel(view: State, seat: int, moves: Sequence[str]) -> Screen:
    """Off turn, the claim is the one that this seat will have to make next."""
    seats = view.turns.seats
    claim = view.claim((seats.index(seat) - seats.index(view.turns.current)) % len(seats) if seat in seats else 0)
    hand = tuple(sorted(view.hands[seat], key=lambda card: _ORDER.index(rank(card))))
    cards = [card for card in dict.fromkeys(hand) if card in moves]
    buttons = tuple(card_button(card, card, playable=truthful(card, claim)) for card in cards)
    controls: list[Control] = [Pick(LAY_A_CARD, buttons)]
    if len(cards) > _SHORT_HAND:
        controls.insert(0, Buttons(tuple(card_button(card, card) for card in cards if truthful(card, claim))))
    if "call" in moves:
        controls.append(Buttons((CALL,)))
    scene = hand_scene(
        hand, chosen=[index for index, card in enumerate(hand) if truthful(card, claim) and card in (cards or hand)]
    )
    table = (rivals_line(seat, seats, card_counts(view.hands)), AT_STAKE(cards=CARD_COUNT(n=len(view.pile))))
    own = [] if view.calls_close is not None else [(YOUR_CLAIM if cards else LATER_CLAIM)(claim=RANK_NAMES[claim])]
    return Screen(scene, (*table, *_claim_lines(view), *own), tuple(controls))


def _claim_lines(view: State) -> list[Text]:
    if view.claimant is None:
        return []
    said = CLAIMED(who=Seat(view.claimant), claim=RANK_NAMES[view.claim(-1)])
    return [said] if view.calls_close is None else [said, LAST_CARD(when=Moment(view.calls_close))]


def _bubble(words: Text, fill: Colour, ink: Colour) -> list[Shape]:
    return [
        Polygon(((272, 262), (332, 222), (332, 268)), fill),
        Box((520, 238), (400, 116), fill, rounding=36),
        Label((520, 238), words, 68, ink, max_width=360),
    ]


def _coming(view: State) -> list[Shape]:
    """The next claims in order, the first of them marked."""
    shapes: list[Shape] = [Label((362, 338), NEXT, 28, Colour.PAPER)]
    for ahead in range(5):
        at = (362 + 80 * ahead, 402)
        shapes.append(Box(at, (68, 84), Colour.DEEP_FELT if ahead else Colour.CHOICE, rounding=12))
        shapes.append(Label(at, view.claim(ahead), 46, Colour.PALE_GREEN if ahead else Colour.INK))
    return shapes

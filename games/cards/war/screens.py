"""Each player's stack above the cards that it sent into battle."""

from games.cards.war.state import State
from games.engine import Button, Buttons, Screen, Seat, Text, Tone
from games.engine.scene import SEAT_COLOURS, SEAT_EMOJI, WIDTH, Box, Card, Colour, Label, Scene, Shape
from games.kit.card_games.hands import card_counts
from games.kit.card_games.table import counter, glow, heap
from games.kit.cards import shown

FLIP = Button(Text("Turn", "Odkryj"), "flip", tone=Tone.MAIN)
TO_WAR = Button(Text("To a war", "Do wojny"), "war")
TO_THE_END = Button(Text("To the end", "Do końca"), "end")
AT_WAR = Text(
    "**War!** Everyone lays a card face down, then one up.", "**Wojna!** Każdy kładzie zakrytą i odkrytą kartę."
)
AT_PEACE = Text("The highest card takes the rest.", "Najwyższa karta zabiera pozostałe.")
WILL_SKIP = Text("Ready to skip to the end: {who}.", "Za przewinięciem do końca: {who}.")
WAR_BANNER = Text("WAR! {n} cards at stake", "WOJNA! Karty w puli: {n}")
BATTLE = Text("Battle {n}", "Bitwa {n}")
ALT = Text("Stacks of {counts} cards. Turned up: {cards}.", "Liczba kart w stosach: {counts}. Odkryte: {cards}.")

HEIGHT = 700
_CARDS_SHOWN = 3


def board(view: State) -> Screen:
    status = [AT_WAR if view.pot else AT_PEACE]
    if view.impatient:
        status.append(WILL_SKIP(who=tuple(map(Seat, view.impatient))))
    return Screen(_scene(view), tuple(status), (Buttons((FLIP, TO_WAR, TO_THE_END)),), card_counts(view.stacks))


def _scene(view: State) -> Scene:
    banner = WAR_BANNER(n=len(view.pot)) if view.pot else BATTLE(n=max(1, view.battles))
    shapes = [
        Box((WIDTH / 2, 40), (WIDTH, 80), Colour.RED if view.pot else Colour.DEEP_FELT),
        Label((WIDTH / 2, 40), banner, 44, Colour.WHITE),
        *(shape for seat in range(len(view.stacks)) for shape in _army(view, seat)),
        *_balance(view),
    ]
    rows = (
        f"{SEAT_EMOJI[seat]} {len(stack)}  {shown(*view.laid[seat][-5:])}{' 🏆' * (seat == view.taker)}"
        for seat, stack in enumerate(view.stacks)
    )
    faces = shown(*(cards[-1] for cards in view.laid if cards)) or "—"
    alt = ALT(counts=tuple(map(len, view.stacks)), cards=faces)
    return Scene((), tuple(shapes), alt, "\n".join(rows), HEIGHT, Colour.FELT)


def _army(view: State, seat: int) -> list[Shape]:
    room = WIDTH / len(view.stacks)
    x, count = (seat + 0.5) * room, len(view.stacks[seat])
    shapes = [
        *heap((x - 54, 198), count, 112),
        counter((x + 66, 160), seat, 32),
        Label((x + 66, 238), str(count), 60, Colour.WHITE),
    ]
    cards, width = view.laid[seat][-_CARDS_SHOWN:], min(190, room * 0.54)
    if not cards:
        return [*shapes, *heap((x, 470), 0, width)]
    shift = min(70, (room - width - 24) / (_CARDS_SHOWN - 1))
    for index, card in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        at = (x + offset * shift, 470 + offset * 26)
        if seat == view.taker and index == len(cards) - 1:
            shapes.append(glow(at, width))
        shapes.append(Card(at, card, width))
    return shapes


def _balance(view: State) -> list[Shape]:
    """A bar that each side fills by its share of the cards."""
    card_width = (WIDTH - 60) / max(1, sum(map(len, view.stacks)))
    shapes: list[Shape] = []
    left = 30.0
    for seat, stack in enumerate(view.stacks):
        if width := len(stack) * card_width:
            shapes.append(Box((left + width / 2, 660), (width, 30), SEAT_COLOURS[seat], Colour.WHITE, 2, rounding=6))
        left += width
    return shapes

"""One big card in the middle of the table."""

from games.cards.reflex.state import State
from games.engine import Buttons, Moment, Screen, Text, Words
from games.engine.scene import Card, Colour, Label, Shape
from games.kit.card_games.hands import card_counts
from games.kit.card_games.round_table import MIDDLE, Place, round_table
from games.kit.card_games.table import counter, glow, heap
from games.kit.cards import FACE_DOWN, shown
from games.kit.race import ENDS, GET_READY

SECONDS = Text("{seconds} s", "{seconds} s")
ON_THE_PILE = Text("on the pile", "na stosie")
TAKES = Text("takes {n}", "bierze {n}")
READY = Text("Ready?", "Uwaga!")
IN_WORDS = Text("{card} · On the pile: {n}", "{card} · Na stosie: {n}")
HEADLINE = Text.same("# {card}")

_CARD_WIDTH = 224


def board(view: State, task: Text, buttons: Buttons) -> Screen:
    """The card is in the words as well, which reach a phone sooner than a picture does."""
    card = shown(view.last_card or FACE_DOWN)
    clock = GET_READY(when=Moment(view.next_at)) if view.phase == "countdown" else ENDS(when=Moment(view.ends_at))
    places = [
        Place(len(stack) if seat in view.turns.seats else None, _tag(view, seat), stressed=seat == view.taker)
        for seat, stack in enumerate(view.stacks)
    ]
    scene = round_table(places, (), centre=_centre(view), words=IN_WORDS(card=card, n=len(view.pile)))
    status = () if view.phase == "over" else (task, clock, HEADLINE(card=card))
    return Screen(scene, status, (buttons,), card_counts(view.stacks))


def _tag(view: State, seat: int) -> Words:
    """Times show only afterwards, so that the board does not change under the fingers of those still to tap."""
    times = [reaction.after for reaction in view.reactions if reaction.seat == seat and view.phase != "showing"]
    return SECONDS(seconds=round(times[0], 2)) if times else ""


def _centre(view: State) -> list[Shape]:
    x, y = MIDDLE
    if view.last_card is None:
        return [*heap(MIDDLE, 1, _CARD_WIDTH), Label((646, y), READY, 56, Colour.WHITE, max_width=220)]
    if view.taker is not None:
        return [
            glow(MIDDLE, _CARD_WIDTH),
            Card(MIDDLE, view.last_card, _CARD_WIDTH, dimmed=True),
            counter((646, y - 36), view.taker, 48),
            Label((646, y + 50), TAKES(n=view.taken), 44, Colour.TRAIL, max_width=220),
        ]
    beneath = view.pile[-3:-1]
    return [
        *(Card((x - 170 - 62 * (len(beneath) - 1 - n), y), card, 130, dimmed=True) for n, card in enumerate(beneath)),
        Card(MIDDLE, view.last_card, _CARD_WIDTH, dimmed=view.phase != "showing"),
        Label((646, y - 24), str(len(view.pile)), 100, Colour.WHITE),
        Label((646, y + 50), ON_THE_PILE, 34, Colour.PALE_GREEN, max_width=220),
    ]

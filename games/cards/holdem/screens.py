"""The hold'em table with its common cards, and a player's two."""

from games.cards.holdem.state import State
from games.cards.poker.ranking import HAND_SIZE, NAMES, arranged, strength
from games.cards.poker.screens import (
    DEAL,
    FOLDED,
    NEXT_DEAL,
    NO_BET,
    POT,
    SITTING_OUT,
    TO_CALL,
    YOU_HOLD,
    answers,
    prize,
    showdown_scene,
)
from games.engine import Button, Buttons, Control, Form, FormField, Moment, Screen, Text, Tone, Words
from games.engine.scene import WIDTH, Colour, Label, Scene, Shape
from games.kit.card_games.chips import CHIPS
from games.kit.card_games.hands import rivals_line
from games.kit.card_games.round_table import Place, round_table
from games.kit.card_games.table import Layout, fan_offsets, hand_scene, heap
from games.kit.cards import shown

OPEN_DEAL = Text("Deal {n}", "Rozdanie {n}")
BLINDS = Text("blinds {small}/{big}", "ciemne {small}/{big}")
BUTTON = Text("button", "rozdaje")
ALL_IN = Text("all in", "za wszystko")
BET = Text("bet {n}", "stawia {n}")
YOU_HAVE = Text("You have {chips}.", "Masz {chips}.")
STACK = Text.same("🪙 {n}")
OUT = Text("out", "odpada")
FIRST_BET = Text("Bet {n}", "Stawiam {n}")
RAISE_TO = Text("Raise to {n}", "Podbijam do {n}")
OTHER_AMOUNT = Text("Other…", "Inna…")
RAISE = Text("Raise", "Podbicie")
AMOUNT = Text("Raise to", "Podbijam do")
RANGE = Text("From {least} to {most}.", "Od {least} do {most}.")


def board(view: State, deals: int) -> Screen:
    scene = showdown_scene(view, view.common) if any(view.revealed) else _table(view)
    controls = _bets(view, view.pending[0]) if view.pending else ()
    return Screen(scene, (_heading(view, deals), *_task(view)), controls, _notes(view))


def panel(view: State, seat: int, deals: int) -> Screen:
    hand = arranged(view.hands[seat] or view.revealed[seat])
    rivals = rivals_line(seat, view.live if view.pending else view.seats, _notes(view))
    status = (_own_line(view, seat), rivals, _heading(view, deals))
    if not (hand and view.pending):
        return Screen(board(view, deals).scene, (*status, *(() if view.pending else _task(view))))
    layout = Layout(lambda top: (_middle(view, top + 104, 112), top + 260), _middle_in_words(view))
    scene = hand_scene(hand, layout=layout)
    return (
        Screen(scene, (*status, *_task(view)), _bets(view, seat)) if seat == view.pending[0] else Screen(scene, status)
    )


def raise_form(view: State, seat: int) -> Form | None:
    if not (offered := view.raises_offered(seat)):
        return None
    allowed = RANGE(least=offered[0], most=view.to_match(seat) + view.most_raise(seat))
    return Form(RAISE, Text.joined(". ", POT(n=view.pot), allowed), (FormField("raise", AMOUNT, hint=str(offered[0])),))


def _heading(view: State, deals: int) -> Text:
    deal = DEAL(n=view.deal, deals=deals) if deals else OPEN_DEAL(n=view.deal)
    return Text.joined(" · ", deal, BLINDS(small=view.big_blind // 2, big=view.big_blind))


def _task(view: State) -> tuple[Text, ...]:
    if view.pending:
        price = view.price(view.pending[0])
        return (TO_CALL(pot=view.pot, n=price) if price else NO_BET(pot=view.pot),)
    return () if view.next_deal is None else (NEXT_DEAL(when=Moment(view.next_deal)),)


def _own_line(view: State, seat: int) -> Text:
    hand, chips = view.hands[seat] or view.revealed[seat], CHIPS(n=view.chips[seat])
    if hand and view.common:
        return YOU_HOLD(hand=NAMES[strength(view.best(hand)).kind], chips=chips)
    return (YOU_HAVE if hand else SITTING_OUT)(chips=chips)


def _bets(view: State, seat: int) -> tuple[Control, ...]:
    # Only the first says what they all do, so that they fit a phone.
    verb = RAISE_TO if view.to_match(seat) else FIRST_BET
    raises = [
        Button(str(total) if index else verb(n=total), f"raise {total}", tone=Tone.GOOD)
        for index, total in enumerate(view.raises_offered(seat))
    ]
    rows = (Buttons((*raises, Button(OTHER_AMOUNT, opens_form=True))),) if raises else ()
    return answers(view, seat, view.bets(seat)), *rows


def _tag(view: State, seat: int) -> Words:
    if not view.pending:
        return prize(view, seat)
    if seat not in view.live:
        return FOLDED if view.lasted[seat][0] == view.deal else ""
    if not view.chips[seat]:
        return ALL_IN
    return BET(n=view.in_round(seat)) if view.in_round(seat) else ""


def _short_tag(view: State, seat: int) -> Words:
    """For the picture, where ten must fit."""
    if view.pending and seat in view.live and view.in_round(seat):
        return str(view.in_round(seat))
    return _tag(view, seat) or (BUTTON if seat == view.button else "")


def _notes(view: State) -> tuple[Text, ...]:
    def note(seat: int) -> Text:
        if not view.chips[seat] and not (view.pending and seat in view.live):
            return OUT
        remarks: tuple[Words, ...] = (BUTTON if seat == view.button else "", _tag(view, seat))
        return Text.joined(" · ", STACK(n=view.chips[seat]), *filter(None, remarks))

    return tuple(map(note, range(len(view.chips))))


def _middle(view: State, y: float, width: float) -> tuple[Shape, ...]:
    """The five places for common cards, with the pot below."""
    shapes: list[Shape] = []
    for index, dx in enumerate(fan_offsets(HAND_SIZE, width, WIDTH)):
        card = view.common[index : index + 1]
        shapes += heap((WIDTH / 2 + dx, y), len(card), width, *card)
    return *shapes, Label((WIDTH / 2, y + width * 0.7 + 40), POT(n=view.pot or sum(view.won)), 52, Colour.WHITE)


def _middle_in_words(view: State) -> Text:
    pot = POT(n=view.pot or sum(view.won))
    return Text.joined(" · ", shown(*view.common), pot) if view.common else pot


def _table(view: State) -> Scene:
    places = [
        Place(
            chips if seat in view.seats and (chips or seat in view.live) else None,
            _short_tag(view, seat),
            stressed=view.won[seat] > 0 or (view.in_round(seat) > 0 and view.staked[seat] == max(view.staked)),
        )
        for seat, chips in enumerate(view.chips)
    ]
    return round_table(places, view.pending[:1], centre=_middle(view, 262, 104), words=_middle_in_words(view))

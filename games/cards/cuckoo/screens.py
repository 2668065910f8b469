"""The table of Cuckoo, and a hand with the card that has just come."""

from games.cards.cuckoo.state import State
from games.engine import Button, Buttons, Screen, Seat, Text, Tone
from games.kit.card_games.hands import card_counts
from games.kit.card_games.round_table import Place, round_table
from games.kit.card_games.table import Pile, card_button, hand_scene, stock_pile
from games.kit.cards import height, shown

CUCKOO = Text("Cuckoo!", "Kuku!")
EXCHANGE = Text("Exchange {card}", "Wymień {card}")
PASS_ONE = Text("Pass a card on. {who} will get it.", "Podaj kartę dalej. Dostanie ją {who}.")
JUST_GOT = Text("You have just got **{card}**.", "Właśnie dostajesz **{card}**.")
CAME_BACK = Text(
    "**{card}** has come back, so you may exchange it.", "Karta **{card}** wraca, więc możesz ją wymienić."
)
COLLECT = Text("Collect three cards of one rank.", "Zbierz trzy karty tej samej wartości.")


def board(view: State) -> Screen:
    places = [
        Place(len(hand) or None, CUCKOO if seat in view.called else "", stressed=True)
        for seat, hand in enumerate(view.hands)
    ]
    piles = [stock_pile(view.stock), *(Pile(view.triples[seat], owner=seat) for seat in view.called)]
    notes = tuple(CUCKOO if seat in view.called else count for seat, count in enumerate(card_counts(view.hands)))
    status = (COLLECT, _task(view)) if len(view.turns.seats) > 1 else ()
    return Screen(round_table(places, (view.turns.current,), piles), status, notes=notes)


def panel(view: State, seat: int) -> Screen:
    if seat in view.called:
        return Screen(hand_scene(view.triples[seat]), (CUCKOO,))
    hand = tuple(sorted(view.hands[seat], key=height))
    if seat != view.turns.current:
        return Screen(hand_scene(hand), (COLLECT,))
    status = [_task(view)]
    extras = [Button(CUCKOO, "kuku", tone=Tone.GOOD, emoji="🐦")] if view.odd_one_out(seat) else []
    if view.received:
        status.insert(0, (CAME_BACK if view.may_exchange(seat) else JUST_GOT)(card=shown(view.received)))
        if view.may_exchange(seat):
            extras.append(Button(EXCHANGE(card=shown(view.received)), "swap", emoji="🔄"))
    scene = hand_scene(hand, chosen=[index for index, card in enumerate(hand) if card == view.received])
    return Screen(
        scene, tuple(status), (Buttons(tuple(card_button(card, card) for card in hand)), Buttons(tuple(extras)))
    )


def _task(view: State) -> Text:
    return PASS_ONE(who=Seat(view.turns.after(view.turns.current)))

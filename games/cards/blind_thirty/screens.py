"""The table of Blind Thirty, a hand with its total, and the hands once they are shown."""

from games.cards.blind_thirty.state import MOST_EXCHANGES, TARGET, State, merit, points
from games.engine import Button, Buttons, Screen, Text, Tone
from games.kit.card_games.round_table import holding, round_table
from games.kit.card_games.showdown import Shown, showdown
from games.kit.card_games.table import Pile, card_button, hand_scene, stock_pile

SHOW = Button(Text("Show the cards", "Odkryj karty"), "show", tone=Tone.RISKY)
TASK = Text(
    "Round {round} of {most}. Exchange a card, or show if you think you are nearest to 30.",
    "Runda {round} z {most}. Wymień kartę albo odkryj rękę, jeśli sądzisz, że jesteś najbliżej 30.",
)
LAST_TURN = Text(
    "Last round: exchange a card, or show what you have.", "Ostatnia runda: wymień kartę albo odkryj to, co masz."
)
DISCARDS = Text("Put away: {n}", "Odłożone: {n}")
POINTS = Text("{n:# point|# points}", "{n:# punkt|# punkty|# punktów}")
TOO_MANY = Text("{n}: too many", "{n}: za dużo")
YOU_HAVE = Text("You have **{points}**.", "Masz **{points}**.")
TAP_A_CARD = Text("Tap a card to exchange it.", "Kliknij kartę, by ją wymienić.")
ROUND = Text("Round {round} of {most}.", "Runda {round} z {most}.")


def board(view: State) -> Screen:
    if view.shown:
        totals = {seat: points(view.hands[seat]) for seat in view.turns.seats}
        best = max(totals.values(), key=merit)
        rows = [
            Shown(seat, view.hands[seat], (POINTS if total <= TARGET else TOO_MANY)(n=total), won=total == best)
            for seat, total in totals.items()
        ]
        return Screen(showdown(rows), notes=tuple(POINTS(n=points(hand)) if hand else "" for hand in view.hands))
    piles = [stock_pile(view.stock), Pile(view.discards[-3:], DISCARDS(n=len(view.discards)))]
    task = LAST_TURN if view.closing else TASK(round=view.exchanges[view.turns.current] + 1, most=MOST_EXCHANGES)
    return Screen(round_table(holding(view.hands), (view.turns.current,), piles), (task,))


def panel(view: State, seat: int) -> Screen:
    hand = view.hands[seat]
    this_round = LAST_TURN if view.closing else ROUND(round=view.exchanges[view.turns.current] + 1, most=MOST_EXCHANGES)
    standing = Text.joined(" ", this_round, YOU_HAVE(points=POINTS(n=points(hand))))
    if seat != view.turns.current:
        return Screen(hand_scene(hand), (standing,))
    controls = (Buttons(tuple(card_button(card, card) for card in hand)), Buttons((SHOW,)))
    return Screen(hand_scene(hand), (standing, TAP_A_CARD), controls)

"""The card on offer above each player's die and raises, and a hand to raise from."""

from collections.abc import Sequence

from games.dice.auction.state import MOST_LOTS, SET, State, longest_suit
from games.dice.table import chalk, counter, lane, seat_lines
from games.engine import Button, Buttons, Control, Pick, Screen, Seat, Text, Words
from games.engine.scene import Box, Card, Colour, Die, Label, Scene, Shape
from games.kit.card_games.table import STOCK, Pile, card_button, fan_offsets, hand_scene
from games.kit.cards import CARD_COUNT, FACE_DOWN, shown
from games.kit.dice import ROLL, faces

PASS = Button(Text("Pass", "Pas"), "pass", emoji="✋")
ROLL_FOR = Text(
    "Auction {n} of at most {most}: roll for **{card}**. Four of one suit win.",
    "Licytacja {n} z najwyżej {most}: rzuć kością o **{card}**. Wygrywają cztery karty w jednym kolorze.",
)
RAISE_OR_PASS = Text(
    "The best bid for **{card}** is **{n}**. Add a card from your hand, or pass.",
    "Najwyższa stawka za **{card}** to **{n}**. Dołóż kartę z ręki albo spasuj.",
)
YOUR_BID = Text("Your bid: **{n}**.", "Twoja stawka: **{n}**.")
BEST_BID = Text("The best bid: **{n}**.", "Najwyższa stawka: **{n}**.")
YOUR_SUIT = Text("Your longest suit: {n} of {most}.", "Twój najdłuższy kolor: {n} z {most}.")
ADD_A_CARD = Text("Add a card", "Dołóż kartę")
ON_OFFER = Text("On offer", "Do wzięcia")
SOLD = Text("Last sold", "Ostatnio")
ALT = Text("On offer: {card}. Bids: {bids}.", "Do wzięcia: {card}. Stawki: {bids}.")
BID_OF = Text.same("{who}: {n}")

_TOP = 330
_LANE = 132


def board(view: State, waiting: Sequence[int]) -> Screen:
    notes = tuple(CARD_COUNT(n=len(hand)) for hand in view.hands)
    if not view.lot:
        return Screen(_scene(view, waiting), notes=notes)
    return Screen(
        _scene(view, waiting), (_task(view, view.lot),), (Buttons((ROLL if view.yet_to_throw else PASS,)),), notes
    )


def panel(view: State, seat: int, waiting: Sequence[int]) -> Screen:
    hand = view.hands[seat]
    if not view.lot:
        return Screen(hand_scene(hand))
    raising = seat in waiting and not view.yet_to_throw
    scene = hand_scene(hand, hand if raising else None, (Pile((view.lot,), ON_OFFER),))
    status = [YOUR_SUIT(n=longest_suit(hand), most=SET)]
    status += [YOUR_BID(n=view.total(seat))] if view.dice[seat] else []
    if seat not in waiting:
        best = [] if view.yet_to_throw else [BEST_BID(n=view.total(view.leaders[0]))]
        return Screen(scene, (*status, *best))
    cards = Pick(ADD_A_CARD, tuple(card_button(card, card) for card in hand))
    controls: tuple[Control, ...] = (cards, Buttons((PASS,))) if raising else (Buttons((ROLL,)),)
    return Screen(scene, (*status, _task(view, view.lot)), controls)


def _task(view: State, lot: str) -> Text:
    if view.yet_to_throw:
        return ROLL_FOR(card=shown(lot), n=view.lots, most=MOST_LOTS)
    return RAISE_OR_PASS(card=shown(lot), n=view.total(view.leaders[0]))


def _scene(view: State, waiting: Sequence[int]) -> Scene:
    shapes = _cards_on_the_table(view)
    for seat, (die, bid) in enumerate(zip(view.dice, view.bids, strict=True)):
        y = _TOP + (seat + 0.5) * _LANE
        shapes += lane(seat, y, _LANE, Colour.CHOICE if seat in waiting else None)
        shapes += (Card((138, y), FACE_DOWN, 52), chalk((174, y), str(len(view.hands[seat])), 40, 0))
        if seat in view.bidders and view.lot:
            shapes.append(Die((284, y - 2), die, 90))
        shapes += [Card((500 + dx, y), card, 76) for dx, card in zip(fan_offsets(len(bid), 76, 300), bid, strict=True)]
        if die:
            shapes.append(
                Label((760, y), str(view.total(seat)), 72, Colour.TRAIL if seat in view.leaders else Colour.WHITE, 1)
            )
    card = shown(view.lot) if view.lot else "—"
    alt = ALT(card=card, bids=tuple(BID_OF(who=Seat(seat), n=view.total(seat)) for seat in view.bidders))
    heading = Text.same("{offer}: **{card}** · {stock}")(offer=ON_OFFER, card=card, stock=STOCK(n=len(view.stock)))
    text = Text.joined("\n", heading, seat_lines([_in_words(view, seat) for seat in range(len(view.hands))]))
    return Scene((), tuple(shapes), alt, text, _TOP + len(view.hands) * _LANE + 12, Colour.FELT)


def _cards_on_the_table(view: State) -> list[Shape]:
    shapes: list[Shape] = [Card((140, 146), FACE_DOWN, 130)] if view.stock else []
    shapes.append(chalk((140, 296), STOCK(n=len(view.stock)), 34))
    if view.lot:
        shapes += (Box((400, 146), (182, 248), Colour.TRAIL, rounding=22), Card((400, 146), view.lot, 166))
        shapes.append(chalk((400, 296), ON_OFFER, 34))
    if view.sold:
        seat, card = view.sold
        shapes += (Card((660, 146), card, 110), counter(seat, (712, 212)), chalk((660, 296), SOLD, 34))
    return shapes


def _in_words(view: State, seat: int) -> Words:
    if not view.dice[seat]:
        return "🎲" if seat in view.bidders else "—"
    raises = "".join(f" + {shown(card)}" for card in view.bids[seat])
    return f"{faces([view.dice[seat]])}{raises} = **{view.total(seat)}**"

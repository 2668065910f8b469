"""The poker table, the showdown, and a hand with its exchange or its bets."""

from collections.abc import Collection

from games.cards.poker import betting
from games.cards.poker.ranking import NAMES, arranged, strength
from games.cards.poker.state import MOST_EXCHANGED, Deal, State
from games.engine import Button, Buttons, Control, Moment, PickSeveral, Screen, Text, Tone, Words
from games.engine.scene import Colour, Label, Scene
from games.kit.card_games.chips import CHIPS, chip_stacks
from games.kit.card_games.hands import rivals_line
from games.kit.card_games.round_table import Place, round_table
from games.kit.card_games.showdown import Shown, showdown
from games.kit.card_games.table import hand_scene
from games.kit.cards import Cards, rank, shown

DEAL = Text("Deal {n} of {deals}", "Rozdanie {n} z {deals}")
POT = Text("Pot: {n}", "Pula: {n}")
EXCHANGE = Text("Exchange up to four cards.", "Wymień do czterech kart.")
WHICH_CARDS = Text("Cards to exchange", "Karty do wymiany")
TO_CALL = Text(
    "The pot is **{pot}**, and staying in costs **{n}**.", "W puli jest **{pot}**, a dalsza gra kosztuje **{n}**."
)
NO_BET = Text("The pot is **{pot}**, and nobody has raised.", "W puli jest **{pot}** i nikt nie podbija.")
NEXT_DEAL = Text("The next deal is {when}.", "Następne rozdanie {when}.")
YOU_HOLD = Text("You have **{hand}** and {chips}.", "Twój układ: **{hand}**. Masz {chips}.")
SITTING_OUT = Text("You are out of this deal, with {chips}.", "Nie grasz w tym rozdaniu. Masz {chips}.")
STAKE = Text("in: {n}", "stawka {n}")
EXCHANGED = Text("drew {n}", "wymiana: {n}")
FOLDED = Text("folded", "pas")
ALL_IN = Text("all in: {n}", "wszystko: {n}")
STAY = Button(Text("Keep all five", "Bez wymiany"), "stay", tone=Tone.MAIN)
CHECK = Text("Check", "Czekam")
CALL = Text("Call {n}", "Sprawdzam {n}")
GO_ALL_IN = Text("All in: {n}", "Wszystko: {n}")
FOLD = Text("Fold", "Pas")

_ROOM_FOR_WORDS = 8
"""At a fuller table, a stake is drawn as a bare number."""


def board(view: State, deals: int) -> Screen:
    heading = DEAL(n=view.deal, deals=deals)
    notes = tuple(_note(view, seat) for seat in range(len(view.chips)))
    controls = _bets(view, view.pending[0]) if view.phase == "betting" else ()
    scene = showdown_scene(view) if any(view.revealed) else _table(view, heading)
    return Screen(scene, (Text.joined(". ", heading, _task(view)),), controls, notes)


def panel(view: State, seat: int, deals: int) -> Screen:
    hand, chips = arranged(view.hands[seat] or view.revealed[seat]), CHIPS(n=view.chips[seat])
    notes = [_note(view, other) for other in range(len(view.chips))]
    own = YOU_HOLD(hand=NAMES[strength(hand).kind], chips=chips) if hand else SITTING_OUT(chips=chips)
    status = (own, rivals_line(seat, view.seats, notes))
    scene = hand_scene(hand) if hand and view.pending else board(view, deals).scene
    heading, pot = DEAL(n=view.deal, deals=deals), POT(n=view.pot)
    if seat not in view.pending[:1]:
        return Screen(scene, (*status, Text.joined(". ", heading, pot if view.pending else _task(view))))
    if view.phase == "betting":
        return Screen(scene, (*status, Text.joined(". ", heading, _task(view))), _bets(view, seat))
    return Screen(scene, (*status, Text.joined(". ", heading, pot, _task(view))), _exchanges(view, seat))


def _task(view: State) -> Words:
    if view.phase == "betting":
        owed = view.owed(view.pending[0])
        return TO_CALL(pot=view.pot, n=owed) if owed else NO_BET(pot=view.pot)
    if view.next_deal is not None:
        return NEXT_DEAL(when=Moment(view.next_deal))
    return EXCHANGE if view.phase == "exchange" else ""


def _exchanges(view: State, seat: int) -> tuple[Control, ...]:
    choices = tuple((shown(card), card) for card in arranged(view.hands[seat]))
    return PickSeveral(WHICH_CARDS, "swap", choices, most=MOST_EXCHANGED), Buttons((STAY,))


def _bets(view: State, seat: int) -> tuple[Control, ...]:
    moves = betting.bets(view, seat)
    raises = (Button(f"+{amount}", f"raise {amount}", tone=Tone.GOOD) for amount in betting.RAISES_OFFERED)
    return answers(view, seat, moves), Buttons(tuple(button for button in raises if button.move in moves))


def answers(view: Deal, seat: int, moves: Collection[str]) -> Buttons:
    """Every bet but the raises."""
    buttons = (
        Button(CHECK, "check", tone=Tone.MAIN),
        Button(CALL(n=view.owed(seat)), "call", tone=Tone.MAIN),
        Button(FOLD, "fold"),
        Button(GO_ALL_IN(n=view.chips[seat]), "all-in", tone=Tone.RISKY),
    )
    return Buttons(tuple(button for button in buttons if button.move in moves))


def _tag(view: State, seat: int) -> Words:
    if not view.pending:
        return prize(view, seat)
    if seat not in view.live:
        return FOLDED if view.staked[seat] else ""
    if view.phase == "betting":
        return (STAKE if view.chips[seat] else ALL_IN)(n=view.staked[seat])
    count = view.exchanged[seat]
    return "" if count is None else EXCHANGED(n=count)


def _note(view: State, seat: int) -> Text:
    count = view.exchanged[seat]
    drew = EXCHANGED(n=count) if count is not None and view.phase == "betting" and seat in view.live else ""
    return Text.joined(" · ", CHIPS(n=view.chips[seat]), *filter(None, (drew, _tag(view, seat))))


def _table(view: State, heading: Text) -> Scene:
    pot, highest = view.pot or sum(view.won), max(view.staked)
    crowded = view.phase == "betting" and len(view.chips) > _ROOM_FOR_WORDS
    places = [
        Place(
            chips if seat in view.seats else None,
            str(view.staked[seat]) if crowded and seat in view.live else _tag(view, seat),
            stressed=view.won[seat] > 0
            or min(view.staked[other] for other in view.live) < highest == view.staked[seat],
        )
        for seat, chips in enumerate(view.chips)
    ]
    centre = [
        *chip_stacks((230, 370), pot),
        Label((550, 244), heading, 36, Colour.PALE_GREEN, max_width=330),
        Label((550, 330), POT(n=pot), 84, Colour.WHITE, max_width=340),
    ]
    return round_table(places, view.pending[:1], centre=centre, words=Text.joined(" · ", heading, POT(n=pot)))


def prize(view: Deal, seat: int) -> str:
    return f"+{view.won[seat]}" if view.won[seat] else ""


def showdown_scene(view: Deal, common: Cards = ()) -> Scene:
    strengths = {seat: strength(view.best(view.revealed[seat])) for seat in view.live}
    rows = [
        Shown(
            seat,
            arranged(view.revealed[seat]),
            NAMES[strengths[seat].kind],
            view.won[seat] > 0,
            prize(view, seat),
            " ".join(map(rank, arranged(view.best(view.revealed[seat])))) if common else "",
        )
        for seat in sorted(view.live, key=strengths.__getitem__, reverse=True)
    ]
    return showdown(rows, common)

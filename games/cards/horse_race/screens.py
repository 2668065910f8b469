"""Four lanes, in which each ace runs ahead of the cards of its suit."""

from functools import cache

from games.cards.horse_race.state import FINISH, STAKES_OFFERED, State
from games.engine import Button, Buttons, Moment, Screen, Seat, Text, Tone
from games.engine.scene import SEAT_EMOJI, WIDTH, Box, Card, Colour, Label, Line, Scene, Shape
from games.kit.card_games.chips import CHIPS
from games.kit.card_games.table import counter, glow
from games.kit.cards import SUIT_NAMES, SUIT_SIGNS, SUITS

RACE = Text("Race {n} of {races}", "Gonitwa {n} z {races}")
BANK = Text("bank", "bank")
PLACE_BETS = Text(
    "{who} holds the bank. Everyone else: pick a horse and a stake. A winning stake comes back doubled.",
    "Bank trzyma {who}. Pozostali wybierają konia i stawkę. Trafiona stawka wraca podwojona.",
)
THEY_ARE_OFF = Text(
    "They're off! The first suit to six cards wins.", "Poszły! Wygrywa kolor, który pierwszy zbierze sześć kart."
)
WINNER = Text("The winner: **{horse}**.", "Wygrywa: **{horse}**.")
NEXT_RACE = Text("The next race is {when}.", "Następna gonitwa {when}.")
ALL = Text("{horse} all", "{horse} całość")
ALT = Text("Cards turned, of the six that win: {lanes}.", "Odkryte karty, z sześciu potrzebnych: {lanes}.")

_TOP, _LANE, _CARD_WIDTH = 84, 190, 88
_START, _STEP = 70, 109


def board(view: State) -> Screen:
    if view.winner:
        status = [WINNER(horse=SUIT_NAMES[view.winner])]
        status += [] if view.next_at is None else [NEXT_RACE(when=Moment(view.next_at))]
    else:
        status = [PLACE_BETS(who=Seat(view.banker)) if view.undecided else THEY_ARE_OFF]
    controls = (Buttons(tuple(button for horse in SUITS for button in _bets(horse))),) if view.undecided else ()
    return Screen(_scene(view), tuple(status), controls, tuple(_note(view, seat) for seat in range(len(view.chips))))


def _bets(horse: str) -> list[Button]:
    sign = SUIT_SIGNS[horse]
    stakes = [Button(f"{sign} {stake}", f"bet {horse} {stake}") for stake in STAKES_OFFERED]
    return [*stakes, Button(ALL(horse=sign), f"bet {horse} all", tone=Tone.RISKY)]


def _note(view: State, seat: int) -> Text:
    bets = [f"{SUIT_SIGNS[bet.horse]} {bet.stake}" for bet in view.bets if bet.seat == seat]
    news = [f"{view.gains[seat]:+}"] if view.gains and view.gains[seat] else bets
    return Text.joined(" · ", CHIPS(n=view.chips[seat]), *([BANK] if seat == view.banker else []), *news)


@cache
def _course() -> tuple[Shape, ...]:
    shapes: list[Shape] = [Box((WIDTH / 2, _TOP / 2), (WIDTH, _TOP), Colour.WALNUT)]
    for lane in range(len(SUITS)):
        top = _TOP + lane * _LANE
        shapes.append(Box((WIDTH / 2, top + _LANE - 25), (WIDTH, 50), Colour.DEEP_FELT))
        shapes.append(Line(((0, top), (WIDTH, top)), Colour.PAPER, 3))
        shapes += (Label((_START + _STEP * n, top + 72), str(n), 44, Colour.PALE_GREEN) for n in range(1, FINISH))
        shapes += (
            Box(
                (_START + _STEP * FINISH - 42 + 28 * column, top + 15 + 28 * row),
                (28, 28),
                (Colour.WHITE, Colour.INK)[(row + column) % 2],
            )
            for row in range(5)
            for column in range(4)
        )
    return tuple(shapes)


def _scene(view: State) -> Scene:
    shapes: list[Shape] = [
        Label((24, _TOP / 2), RACE(n=view.race, races=view.race + len(view.bankers) - 1), 42, Colour.WHITE, align=0),
        Label((704, _TOP / 2), BANK, 36, Colour.SAND, align=1),
        counter((748, _TOP / 2), view.banker),
    ]
    rows = []
    for lane, horse in enumerate(SUITS):
        y, cards = _TOP + lane * _LANE + 72, view.lane(horse)
        shapes += (Card((_START + _STEP * n, y), card, _CARD_WIDTH - 12, dimmed=True) for n, card in enumerate(cards))
        at = (_START + _STEP * len(cards), y)
        shapes += [*([glow(at, _CARD_WIDTH)] if horse == view.winner else []), Card(at, "A" + horse, _CARD_WIDTH)]
        backers = [bet for bet in view.bets if bet.horse == horse]
        room = min(120, (WIDTH - 10) / max(1, len(backers)))
        for index, bet in enumerate(backers):
            shapes.append(counter((32 + index * room, y + 93), bet.seat, 21))
            shapes.append(Label((58 + index * room, y + 93), str(bet.stake), 34, Colour.WHITE, 0, room - 50))
        track = "🟫" * len(cards) + "🐎" + "🟩" * (FINISH - len(cards))
        rows.append(f"{SUIT_SIGNS[horse]} {track}🏁 {''.join(SEAT_EMOJI[bet.seat] for bet in backers)}")
    alt = ALT(lanes=tuple(f"{SUIT_SIGNS[horse]} {len(view.lane(horse))}" for horse in SUITS))
    return Scene(_course(), tuple(shapes), alt, "\n".join(rows), _TOP + len(SUITS) * _LANE, Colour.FELT)

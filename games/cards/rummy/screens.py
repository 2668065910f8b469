"""Remik's table of melds, and a hand that offers the melds it holds."""

from collections.abc import Sequence
from functools import partial

from games.cards.rummy import texts
from games.cards.rummy.melds import SHORTEST, best_plan, naturals, points, ranks_of, thrifty_melds_in
from games.cards.rummy.state import MOST_UNDOS, OPENING, State
from games.engine import Button, Buttons, Control, Pick, PickSeveral, Screen, Text, Tone, Words
from games.engine.scene import WIDTH, Box, Colour, Icon, Label, Point, Shape, Symbol
from games.kit.card_games.hands import card_counts, hand_sizes, rivals_line
from games.kit.card_games.table import Layout, Pile, hand_scene, stock_pile, table_scene, tile
from games.kit.cards import JOKER, Cards, shown

MELDS_OFFERED = 10
_MOST_BUTTONS = 2
"""More melds or additions than fit in one row go in a menu, so that the hand stays on a phone's screen."""
_TILE_WIDTHS = (62, 52, 44, 36, 30)
_MOST_HEIGHT = 560
_MARGIN = 14


def board(view: State) -> Screen:
    sizes = hand_sizes(view.hands, view.turns.seats)
    scene = table_scene(_piles(view), sizes, (view.turns.current,), _layout(view))
    return Screen(scene, (asked(view),), () if view.drawn else (_sources(view),), _notes(view))


def panel(view: State, seat: int, moves: Sequence[str], draft: str) -> Screen:
    hand = view.hands[seat]
    plan = best_plan(hand, view.needed if moves else 0 if view.opened[seat] else OPENING)
    status: list[Words] = [rivals_line(seat, view.turns.seats, _notes(view)), *([asked(view)] if moves else [])]
    if plan:
        status.append(texts.YOUR_MELDS(melds=tuple(shown(*meld) for meld in plan), n=sum(map(points, plan))))
    discard = draft if draft in hand and f"discard {draft}" in moves else None
    raised = [hand.index(discard)] if discard else _places(hand, plan)
    scene = hand_scene(hand, None, _piles(view), raised, _layout(view))
    offers = _meld_offers(hand, plan, moves)
    if not (moves and view.drawn):
        return Screen(scene, tuple(status), (*offers, _sources(view, moves)) if moves else ())

    additions = tuple(_addition(move) for move in moves if move.startswith(("add", "swap")))
    controls = [*offers, Pick(texts.WHICH_ADDITION, additions, _MOST_BUTTONS), *_discarding(moves, discard)]
    if any(move.startswith("meld") for move in moves):
        controls.append(_own_meld(hand))
    if "undo" in moves:
        controls.append(Buttons((texts.UNDO,)))
    return Screen(scene, tuple(status), tuple(controls))


def asked(view: State) -> Text:
    if not view.drawn:
        return texts.DRAW_FIRST if view.pile else texts.DRAW_ONLY
    if view.undos == MOST_UNDOS:
        return texts.ONLY_DISCARD
    if view.unfinished:
        return texts.STILL_NEEDED(n=view.needed)
    return texts.OPEN_OR_DISCARD(n=OPENING) if view.needed else texts.MELD_OR_DISCARD


def _notes(view: State) -> tuple[Text, ...]:
    counts = zip(card_counts(view.hands), view.opened, strict=True)
    return tuple(count if opened else texts.NOT_OPEN(cards=count) for count, opened in counts)


def _sources(view: State, moves: Sequence[str] = ("draw",)) -> Buttons:
    take = [Button(texts.TAKE(card=shown(card)), "take", tone=Tone.MAIN) for card in view.pile[-1:]]
    return Buttons((texts.DRAW if "draw" in moves else Button(texts.DRAW.label, emoji=texts.DRAW.emoji), *take))


def _meld_offers(hand: Cards, plan: tuple[Cards, ...], moves: Sequence[str]) -> tuple[Control, ...]:
    """The melds that go best together come first, in green."""
    others = sorted(thrifty_melds_in(hand), key=lambda meld: (meld.count(JOKER), -points(meld)))
    buttons = [
        Button(
            texts.MELD_LABEL(cards=shown(*meld), n=points(meld)), move, tone=Tone.GOOD if meld in plan else Tone.PLAIN
        )
        for meld in dict.fromkeys((*plan, *others))
        if (move := " ".join(("meld", *meld))) in moves
    ]
    return (Pick(texts.WHICH_MELD, tuple(buttons[:MELDS_OFFERED]), _MOST_BUTTONS),) if buttons else ()


def _discarding(moves: Sequence[str], chosen: str | None) -> tuple[Control, ...]:
    """A discard ends the turn and cannot be taken back, so one tap chooses the card and another discards it."""
    cards = [move.split()[1] for move in moves if move.startswith("discard")]
    buttons = tuple(Button(shown(card), draft=card, tone=Tone.MAIN if card == chosen else Tone.PLAIN) for card in cards)
    label, move = (texts.DISCARD(card=shown(chosen)), f"discard {chosen}") if chosen else (texts.WHICH_DISCARD, None)
    confirm = Button(label, move, tone=Tone.MAIN if chosen else Tone.PLAIN, emoji="🗑️", role="discard")
    return (Pick(texts.WHICH_DISCARD, buttons), Buttons((confirm,))) if cards else ()


def _own_meld(hand: Cards) -> PickSeveral:
    # A menu's values must differ, and dots are ignored when a move is read.
    jokers = [(shown(JOKER), JOKER + "." * copy) for copy in range(hand.count(JOKER))]
    choices = (*((shown(card), card) for card in dict.fromkeys(naturals(hand))), *jokers)
    return PickSeveral(texts.OWN_MELD, "meld", choices, least=SHORTEST, most=len(choices))


def _addition(move: str) -> Button:
    verb, card, number, *end = move.split()
    label = texts.SWAP_LABEL if verb == "swap" else texts.END_LABELS[end[0]] if end else texts.ADD_LABEL
    return Button(label(card=shown(card), n=int(number)), move, tone=Tone.MAIN)


def _places(hand: Cards, plan: tuple[Cards, ...]) -> list[int]:
    """Where in the hand the planned cards lie."""
    planned = [card for meld in plan for card in meld]
    return [place for place, card in enumerate(hand) if hand[:place].count(card) < planned.count(card)]


def _piles(view: State) -> list[Pile]:
    return [stock_pile(view.stock), Pile(view.pile[-1:], texts.PILE)]


def _layout(view: State) -> Layout | None:
    if not view.melds:
        return None
    words = "\n".join(f"({number}) {shown(*meld)}" for number, meld in enumerate(view.melds, start=1))
    return Layout(partial(_draw_melds, view.melds, view.changed or view.last_changed), words)


def _draw_melds(melds: tuple[Cards, ...], fresh: tuple[int, ...], top: int) -> tuple[tuple[Shape, ...], int]:
    """Numbered melds in rows, as large as will fit."""
    for width in _TILE_WIDTHS:
        starts, height = _flow(melds, width)
        if height <= _MOST_HEIGHT and _length(max(melds, key=len), width) <= WIDTH - 2 * _MARGIN:
            break
    shapes: list[Shape] = []
    for index, (meld, (left, down)) in enumerate(zip(melds, starts, strict=True)):
        y, length = top + down, _length(meld, width)
        edge = Colour.TRAIL if index in fresh else None
        shapes.append(Box((left + length / 2, y), (length, width * 1.6 + 14), Colour.DEEP_FELT, edge, 4, width * 0.22))
        number = Label(
            (left + width * 0.45, y), str(index + 1), round(width * 0.66), Colour.WHITE, max_width=width * 0.7
        )
        shapes.append(number)
        for place, (card, counts_as) in enumerate(zip(meld, ranks_of(meld), strict=True)):
            at = (left + width * (1.35 + place), y)
            shapes += _joker(at, counts_as, width - 3) if card == JOKER else tile(at, card, width - 3)
    return tuple(shapes), top + height


def _flow(melds: tuple[Cards, ...], width: int) -> tuple[list[Point], int]:
    """The middle of each meld's left edge, and the height of all."""
    row_height = round(width * 1.6) + 24
    starts: list[Point] = []
    left, row = float(_MARGIN), 0
    for meld in melds:
        if left > _MARGIN and left + _length(meld, width) > WIDTH - _MARGIN:
            left, row = _MARGIN, row + 1
        starts.append((left, (row + 0.5) * row_height))
        left += _length(meld, width) + 10
    return starts, (row + 1) * row_height + 8


def _length(meld: Cards, width: int) -> float:
    return width * (len(meld) + 0.85) + 6


def _joker(at: Point, counts_as: str, width: float) -> tuple[Shape, ...]:
    x, y = at
    return (
        Box(at, (width, width * 1.6), Colour.PALE_PURPLE, rounding=width * 0.16),
        Label((x, y - width * 0.36), counts_as, round(width * 0.78), Colour.PURPLE, max_width=width * 0.9),
        Icon((x, y + width * 0.38), Symbol.STAR, width * 0.32, Colour.PURPLE),
    )

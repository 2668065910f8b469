"""The table of tysiąc, with its score sheet, and a player's hand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from games.cards.thousand import texts
from games.cards.thousand.state import BARRIER, MARRIAGES, POINTS, State, is_married
from games.cards.tricks.drawing import last_trick, places, score_sheet, stacked
from games.engine import Button, Buttons, Control, Pick, Screen, Seat, Text, Tone, Words
from games.kit.card_games.hand_game import YOU
from games.kit.card_games.hands import LEAD, PASS, WHICH_CARD, rivals_line
from games.kit.card_games.table import Pile, card_button, hand_scene, table_scene
from games.kit.cards import SUIT_NAMES, SUITS, Cards, suit

_BIDS_ON_BUTTONS = 3
_RARE_MOVES = (
    Button(texts.BOMB, "bomb", tone=Tone.RISKY, emoji="💣"),
    Button(texts.REDEAL, "redeal", emoji="🔁"),
)


def board(view: State) -> Screen:
    layout = stacked(last_trick(view.last_trick), score_sheet(view.sheet))
    counts = [_count(view, seat) for seat in range(len(view.hands))]
    scene = table_scene(_piles(view) if any(view.hands) else (), counts, (view.turns.current,), layout)
    controls = (Buttons(_talon_buttons(view)),) if view.phase == "take" else ()
    return Screen(scene, (_standing(view), asked(view)), controls, notes(view))


def panel(view: State, seat: int, moves: Sequence[str], draft: str) -> Screen:
    """`moves` is empty off turn."""
    hand = _fanned(view.hands[seat])
    playable = [card for card in hand if card in moves]
    marked = playable if 0 < len(playable) < len(hand) else None
    scene = hand_scene(hand, marked, _piles(view), layout=last_trick(view.last_trick))
    status = (YOU(note=notes(view)[seat]), rivals_line(seat, view.seats, notes(view)), _standing(view))
    if not moves:
        return Screen(scene, status if seat in view.turns.seats else (*status, texts.SITTING_OUT))
    order, controls = asked(view), list(_controls(view, hand, moves))
    if view.phase == "give" and not view.of_two:
        order, controls = _giving(view, hand, draft)
    if rare := tuple(button for button in _RARE_MOVES if button.move in moves):
        controls.append(Buttons(rare))
    return Screen(scene, (*status, order), tuple(controls))


def asked(view: State) -> Text:
    match view.phase:
        case "bid":
            return texts.BID_OR_PASS(n=view.bid)
        case "take":
            return texts.TAKE_TALON
        case "give" if view.of_two:
            return texts.BURY(n=len(view.owed))
        case "give":
            return texts.GIVE if len(view.owed) > 1 else texts.GIVE_TO(who=Seat(view.owed[0]))
        case "raise":
            return texts.RAISE_OR_LEAD
    return texts.FOLLOW(suit=SUIT_NAMES[suit(view.pile[0])]) if view.pile else LEAD


def notes(view: State) -> tuple[Words, ...]:
    def note(seat: int) -> Text:
        if view.phase == "bid" and seat in view.passed:
            return texts.HAS_PASSED
        if view.phase != "bid" and any(view.hands) and seat in view.defenders and view.totals[seat] >= BARRIER:
            return texts.BARRED
        return texts.NOTE(n=view.taken[seat]) if view.taken[seat] else texts.TOTAL

    return tuple(note(seat)(total=total) for seat, total in enumerate(view.totals))


def _standing(view: State) -> Text:
    if view.phase == "bid":
        return texts.LEADING_BID(who=Seat(view.declarer), bid=view.bid)
    if view.phase != "play":
        return texts.PLAYS_FOR(who=Seat(view.declarer), bid=view.bid)
    return texts.CONTRACT(who=Seat(view.declarer), taken=view.taken[view.declarer], bid=view.bid)


def _count(view: State, seat: int) -> int | str | None:
    if seat not in view.turns.seats:
        return None
    if view.phase == "bid":
        return "×" if seat in view.passed else view.bid if seat == view.declarer else "…"
    return view.taken[seat]


def _piles(view: State) -> list[Pile]:
    contract = Pile((), texts.BID, view.declarer, sign=str(view.bid))
    if view.phase in ("bid", "take"):
        numbered = enumerate(view.talons, 1)
        return [contract, *(Pile(cards, texts.NTH_TALON(n=n) if view.of_two else texts.TALON) for n, cards in numbered)]
    if view.phase != "play":
        return [contract, *([Pile(view.talon_shown, texts.TALON)] if view.talon_shown else [])]
    order = view.turns.starting_at((*view.trick.seats, view.turns.current)[0])
    return [Pile((), texts.TRUMPS, sign=view.trumps or "–"), *places(view.trick, order)]


def _fanned(hand: Cards) -> Cards:
    return tuple(sorted(hand, key=lambda card: (SUITS.index(suit(card)), POINTS[card])))


def _talon_buttons(view: State) -> tuple[Button, ...]:
    return tuple(Button(texts.NTH_TALON(n=n), f"take {n}", tone=Tone.MAIN) for n in range(1, len(view.talons) + 1))


def _controls(view: State, hand: Cards, moves: Sequence[str]) -> Iterator[Control]:
    bids = tuple(Button(move.split()[1], move, tone=Tone.MAIN) for move in moves if move.startswith("bid "))
    if view.phase == "bid":
        yield Buttons((*bids[:_BIDS_ON_BUTTONS], PASS))
        if higher := bids[_BIDS_ON_BUTTONS:]:
            yield Pick(texts.HIGHER, higher, most_buttons=0)
    elif view.phase == "take":
        yield Buttons(_talon_buttons(view))
    elif view.phase == "give":
        yield Pick(texts.WHICH_CARD, tuple(card_button(card, f"discard {card}") for card in hand))
    else:
        if bids:
            yield Pick(texts.RAISE, bids, most_buttons=0)
        yield Pick(WHICH_CARD, tuple(_card_button(view, card, hand) for card in hand if card in moves))


def _card_button(view: State, card: str, hand: Cards) -> Button:
    button = card_button(card, card)
    if view.pile or not is_married(card, hand):
        return button
    return replace(button, label=f"{button.label} +{MARRIAGES[suit(card)]}", tone=Tone.GOOD)


def _giving(view: State, hand: Cards, draft: str) -> tuple[Text, list[Control]]:
    """The cards go to the next defender, unless the draft names the other."""
    receiver = next((seat for seat in view.owed if str(seat) == draft), view.owed[0])
    cards = tuple(card_button(card, f"give {card} {receiver + 1}") for card in hand)
    others = tuple(Button(texts.FOR_PLAYER(who=Seat(seat)), draft=str(seat)) for seat in view.owed if seat != receiver)
    return texts.GIVE_TO(who=Seat(receiver)), [Pick(texts.WHICH_CARD, cards), *([Buttons(others)] if others else [])]

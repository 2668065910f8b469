"""Makao's table and hand."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.cards.makao import texts
from games.cards.makao.play import MORE
from games.cards.makao.state import Rules, State
from games.engine import Button, Buttons, Control, Pick, Screen, Seat, Text, Tone, Words
from games.kit.card_games.hands import (
    NOTHING_FITS,
    PILE,
    card_counts,
    card_pick,
    hand_sizes,
    marked_by_use,
    rivals_line,
)
from games.kit.card_games.table import Pile, hand_scene, stock_pile, table_scene
from games.kit.cards import SUIT_NAMES, rank, shown, suit
from games.kit.choosing import BACK


def board(rules: Rules, view: State, calls: Mapping[str, Words]) -> Screen:
    acting = (view.turns.current,) if view.finisher is None else ()
    scene = table_scene(_piles(view), hand_sizes(view.hands, view.turns.seats), acting)
    status = (asked(rules, view), *([texts.NO_MORE_REFILLS] if view.refills == rules.most_refills else []))
    return Screen(scene, status, (_actions(view, calls),), _notes(view))


def panel(rules: Rules, view: State, seat: int, moves: Sequence[str], calls: Mapping[str, Words], draft: str) -> Screen:
    hand = view.hands[seat]
    playable = [move.split()[0] for move in moves] if moves else None
    asking = [card for card in hand if rules.wishes(card)]
    if draft in asking and draft in (playable or ()):
        question = texts.WHAT_TO_ASK(card=shown(draft))
        wishes = (Button(SUIT_NAMES.get(wish, wish), f"{draft} {wish}", tone=Tone.MAIN) for wish in rules.wishes(draft))
        scene = hand_scene(hand, (), _piles(view), chosen=(hand.index(draft),))
        return Screen(scene, (question,), (Pick(question, tuple(wishes)), Buttons((BACK,))))

    status: list[Words] = [rivals_line(seat, view.turns.seats, _notes(view))]
    if moves or view.finisher is not None:
        status.append(asked(rules, view))
    if list(moves) in (["draw"], ["pass"]):
        status.append(NOTHING_FITS)
    cards = card_pick(hand, playable, asking)
    controls: list[Control] = [replace(cards, buttons=tuple(_marked(rules, view, one) for one in cards.buttons))]
    if openers := [move for move in moves if move.endswith(MORE)]:
        status.append(texts.SERIES_HINT)
        buttons = (Button(f"{shown(move.split()[0])} {MORE}", move, tone=Tone.GOOD) for move in openers)
        controls.append(Pick(texts.WITH_MORE, tuple(buttons)))
    return Screen(hand_scene(hand, playable, _piles(view)), tuple(status), (*controls, _actions(view, calls, moves)))


def asked(rules: Rules, view: State) -> Text:
    """What the next card must be."""
    top = view.top
    if view.finisher is not None:
        return texts.LAST_CARD_DOWN(who=Seat(view.finisher))
    if view.series:
        return texts.SERIES_GOES_ON(card=shown(top))
    if view.turns_owed:
        return texts.ANSWER_OR_WAIT(rank=rank(top), n=view.turns_owed)
    if view.cards_owed:
        owed = view.cards_owed
        return texts.FIGHT_OR_DRAW(n=owed) if rules.answers_in_suit else texts.ANSWER_OR_DRAW(rank=rank(top), n=owed)
    if view.rank_asked:
        return texts.RANK_ASKED(rank=view.rank_asked)
    if view.suit_asked:
        return texts.SUIT_ASKED(suit=SUIT_NAMES[view.suit_asked])
    if rank(top) in rules.takes_anything:
        return texts.ANYTHING
    return texts.MATCH(suit=SUIT_NAMES[suit(top)], rank=rank(top))


def _marked(rules: Rules, view: State, button: Button) -> Button:
    """A special card's button says what the card does, and is red if that hurts someone."""
    card = button.move or button.draft or ""
    if not (effect := _effect(rules, view, card)):
        return button
    hurts = rules.penalty(card) or rank(card) == rules.stops
    return replace(button, label=Text.joined(" · ", button.label, effect), tone=Tone.RISKY if hurts else button.tone)


def _effect(rules: Rules, view: State, card: str) -> Words:
    if count := rules.penalty(card):
        return texts.STRIKES_BACK(n=count) if card == rules.strikes_back else f"+{count}"
    if view.cards_owed and card in rules.blockers:
        return texts.BLOCK
    by_rank = (
        ((rules.stops,), texts.STOPS),
        (rules.asks_suit, texts.ASKS_SUIT),
        (rules.asks_rank, texts.ASKS_RANK),
        (rules.goes_on_anything, texts.WILD),
    )
    return next((effect for ranks, effect in by_rank if rank(card) in ranks), "")


def _notes(view: State) -> tuple[Text, ...]:
    counts = zip(card_counts(view.hands), view.resting, strict=True)
    return tuple(texts.RESTS(cards=count, n=turns) if turns else count for count, turns in counts)


def _actions(view: State, calls: Mapping[str, Words], moves: Sequence[str] | None = None) -> Buttons:
    """The same places whether or not a call was missed. Only a seat's own panel may give its `moves`."""
    if view.turns_owed:
        decline = Button(texts.WAIT, "pass")
    else:
        decline = Button(texts.DRAW_SOME(n=view.cards_owed) if view.cards_owed else texts.DRAW, "draw")
    if moves is not None:
        decline = marked_by_use(decline, moves)
    shouts = (Button(label, move, tone=Tone.GOOD) for move, label in calls.items())
    return Buttons((decline, *shouts, Button(texts.CATCH, "catch", tone=Tone.RISKY)))


def _piles(view: State) -> list[Pile]:
    piles = [stock_pile(view.stock), Pile(view.pile[-3:], PILE)]
    if view.cards_owed:
        piles.append(Pile((), texts.CARDS_OWED, sign=f"+{view.cards_owed}"))
    elif view.turns_owed:
        piles.append(Pile((), texts.TURNS_OWED, sign=str(view.turns_owed)))
    elif wish := view.rank_asked or view.suit_asked:
        piles.append(Pile((), texts.ASKED, sign=wish))
    return piles

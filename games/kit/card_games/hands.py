"""What games that are played from the hand have in common: positions, buttons, refusals and results."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Protocol

from games.engine import Button, IllegalMove, Outcome, Pick, Position, Seat, Text, Tone, Words
from games.kit.card_games.table import card_button
from games.kit.cards import CARD_COUNT, Cards, deck, in_order, parse_cards, shown
from games.kit.turns import Turns

WHICH_CARD = Text("Play a card", "Zagraj kartę")
NOT_IN_HAND = Text("You do not hold {card}.", "Nie masz karty {card}.")
NOT_A_CARD = Text("“{word}” is not a card.", "„{word}” to nie karta.")
ONE_AT_A_TIME = Text("Play one card at a time.", "Zagrywa się po jednej karcie.")
PLAYS = Text("{who} plays {cards}", "{who} zagrywa {cards}")
PASSES = Text("{who} passes", "{who} pasuje")
DRAWS = Text("{who} draws {n:a card|# cards}", "{who} dobiera {n:kartę|# karty|# kart}")
YOU_DRAW = Text("You draw {cards}", "Dobierasz {cards}")
EXCHANGES = Text("{who} exchanges {n:a card|# cards}", "{who} wymienia {n:kartę|# karty|# kart}")
RESHUFFLED = Text("The pile is shuffled into a new stock", "Stos zostaje przetasowany w nową talię")
LEAD = Text("Lead any card.", "Wyjdź dowolną kartą.")
GOES_OUT = Text("{who} has no cards left.", "{who} nie ma już kart.")
FEWEST_CARDS = Text(
    "Nobody can go out, so the fewest cards win.", "Nikt nie może skończyć, więc wygrywa ten, kto ma najmniej kart."
)
TOO_LONG = Text(
    "The turn limit is reached, so the fewest cards win.", "Limit tur wyczerpany: wygrywa ten, kto ma najmniej kart."
)
MUST_PLAY = Text("You hold a card that fits, so play it.", "Masz pasującą kartę, więc ją zagraj.")
DOES_NOT_FIT = Text("{card} does not fit. {rule}", "{card} nie pasuje. {rule}")
NOTHING_FITS = Text("None of your cards fits.", "Żadna z twoich kart nie pasuje.")
RIVALS = Text("Rivals: {rivals}", "Rywale: {rivals}")
_RIVAL = Text.same("{who} ({note})")
PILE = Text("Pile", "Stos")
PASS = Button(Text("Pass", "Pas"), "pass", emoji="⏭️")

_CARDS = frozenset(deck(jokers=1))
_LONGEST_QUOTE = 20


class Holding(Protocol):
    """A state in which players hold cards and take turns."""

    @property
    def hands(self) -> tuple[Cards, ...]: ...

    @property
    def turns(self) -> Turns: ...


def deal_stacks(cards: Cards, players: int) -> tuple[Cards, ...]:
    """Unsorted, for games in which nobody looks at their cards. The top card comes first."""
    return tuple(cards[seat::players] for seat in range(players))


def stacks_in(position: Position, key: str, players: int, cards: Cards) -> tuple[Cards, ...]:
    """A position's cards for each seat, in the order given. Raises ValueError."""
    given = position[key]
    if not isinstance(given, list | tuple) or len(given) != players:
        raise ValueError(f"the position needs a list of {players} {key}")
    return tuple(cards_of(stack, cards) for stack in given)


def hands_in(position: Position, players: int, cards: Cards) -> tuple[Cards, ...]:
    """The position's `hands`, sorted, and none empty. Raises ValueError."""
    hands = tuple(map(in_order, stacks_in(position, "hands", players, cards)))
    if not all(hands):
        raise ValueError("every hand needs a card")
    return hands


def cards_of(text: object, cards: Cards) -> Cards:
    """Some of a position's cards, which must all be in the game's deck. Raises ValueError."""
    if not isinstance(text, str):
        raise ValueError('cards are given as text, such as "AS 10H"')
    found = parse_cards(text)
    if strangers := [card for card in found if card not in cards]:
        raise ValueError(f"this game is played without {strangers[0]}")
    return found


def left_out(cards: Cards, *piles: Cards) -> Cards:
    """The cards of the deck that a position does not mention. Raises ValueError if it has too many of one."""
    box, used = Counter(cards), Counter(card for pile in piles for card in pile)
    if extra := used - box:
        raise ValueError(f"{next(iter(extra))} is in the position too many times")
    return tuple((box - used).elements())


def cards_named(words: Iterable[str]) -> Cards:
    """The cards in a move as `CardGame.read` gives it, where "10H" is two words."""
    return tuple(word for word in _joined(words) if word in _CARDS)


def only_cards(words: Iterable[str], verb: str) -> Cards:
    """The cards listed after an optional verb. Anything else may be a misspelt card, and raises IllegalMove."""
    listed = tuple(word for word in _joined(words) if word != verb.upper())
    if strays := [word for word in listed if word not in _CARDS]:
        raise IllegalMove(NOT_A_CARD(word=strays[0][:_LONGEST_QUOTE]))
    return listed


def _joined(words: Iterable[str]) -> list[str]:
    """In upper case, with each number joined to the letter after it."""
    joined: list[str] = []
    for word in map(str.upper, words):
        if joined and joined[-1].isdigit() and len(word) == 1 and word.isalpha():
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def not_held(hand: Cards, cards: Cards) -> Text | None:
    missing = next((card for card in cards if cards.count(card) > hand.count(card)), None)
    return None if missing is None else NOT_IN_HAND(card=shown(missing))


def card_pick(hand: Cards, playable: Sequence[str] | None, asking: Sequence[str] = ()) -> Pick:
    """A button for each playable card. Cards that are `asking` for a further choice set the draft instead."""
    cards = dict.fromkeys(card for card in hand if card in (playable or ()))
    buttons = (card_button(card, draft=card) if card in asking else card_button(card, card) for card in cards)
    return Pick(WHICH_CARD, tuple(buttons))


def marked_by_use(button: Button, moves: Collection[str]) -> Button:
    """A public button as one player sees it in private: greyed out if illegal, and stressed if all there is."""
    if button.move not in moves:
        return replace(button, move=None)
    return replace(button, tone=Tone.MAIN) if len(moves) == 1 else button


def rivals_line(seat: int, playing: Sequence[int], notes: Sequence[Words]) -> Text:
    """What the board says of the others, in order of play, so that a private panel is enough to choose a move."""
    others = sorted((other for other in playing if other != seat), key=lambda other: (other < seat, other))
    return RIVALS(rivals=tuple(_RIVAL(who=Seat(other), note=notes[other]) for other in others))


def hand_sizes(hands: Sequence[Cards], playing: Sequence[int]) -> list[int | None]:
    return [len(hand) if seat in playing else None for seat, hand in enumerate(hands)]


def card_counts(hands: Sequence[Cards]) -> tuple[Text, ...]:
    return tuple(CARD_COUNT(n=len(hand)) for hand in hands)


def fewest_cards(hands: Sequence[Cards], why: Text) -> Outcome:
    return Outcome.ranked([-len(hand) for hand in hands], why)


def first_out(hands: Sequence[Cards], playing: Sequence[int]) -> Outcome | None:
    """A win for a player with an empty hand. The others are ranked by the cards that they still hold."""
    for seat in playing:
        if not hands[seat]:
            return fewest_cards(hands, GOES_OUT(who=Seat(seat)))
    return None


def lead_in_shedding(state: Holding, seat: int) -> float:
    """From 0 to 1: how much nearer the seat is to an empty hand than its best rival."""
    rival = min(len(state.hands[other]) for other in state.turns.seats if other != seat)
    return rival / max(1, rival + len(state.hands[seat]))

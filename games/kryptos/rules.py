"""Kryptos: reveal three of eight cards, then take turns to ask about the rival's five or to guess one."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Annotated, ClassVar, Literal

from games.engine import Chance, Code, Game, Mind, Offer, Options, Outcome, Position, Screen, Seat, Step, Text
from games.engine.text import LANGUAGES, Formatter
from games.kit.turns import put
from games.kryptos import computer, screens, texts
from games.kryptos.deduction import Possibilities
from games.kryptos.scenes import card_name
from games.kryptos.state import COLUMNS, DEALT, FACE_DOWN, KEPT, OPENED, Clue, Dossier, State
from games.kryptos.tokens import BOX, DIVISORS, answer

_SIGNS = {
    ":(?=[0-9])|(?<![0-9])/(?=[0-9])|÷": " by ",
    "<=|≤": " upto ",
    ">=|≥": " from ",
    r"(?<!-)>(?=\s*[0-9])": " above ",
}
"""Signs that tell tokens from cards, and that would otherwise be read as mere punctuation."""
_FILLERS = ("o", "w", "about", "karty", "karta", "karte", "cards", "card", "czy", "masz", "ile")
_POLISH_STEMS = {"niebiesk": "blue", "zielon": "green", "czerwon": "red", "zolt": "yellow", "nieparzyst": "odd"}


class KryptosOptions(Options):
    cards: Annotated[Literal[48, 36], Offer(texts.CARDS_OPTION, (48, 36), {48: "1–48", 36: "1–36"})] = 48


class Kryptos(Game[State]):
    options: KryptosOptions
    synonyms: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("pytaj", "pytam", "zapytaj", "zeton", "token"), "ask"),
        **dict.fromkeys(("strzal", "strzel", "strzelam", "zgaduje", "zgadnij"), "guess"),
        **dict.fromkeys(("odkryj", "odkrywam", "ujawnij", "ujawniam", "show"), "reveal"),
        **{
            stem + end: token
            for stem, token in _POLISH_STEMS.items()
            for end in ("i", "ie", "y", "e", "a", "ich", "ych")
        },
    }

    def setup(self, step: Step) -> State:
        deck = step.chance.shuffled(range(1, self.options.cards + 1))
        return self._laid_out((deck[:DEALT], deck[DEALT : 2 * DEALT]), step)

    def arrange(self, position: Position, step: Step) -> State:
        """`hands` hold up to five cards each, or eight each to begin with revealing. `columns` may list the tokens."""
        hands = position["hands"]
        cards, sizes = [card for hand in hands for card in hand], {len(hand) for hand in hands}
        if len(hands) != self.players or not (sizes == {DEALT} or sizes.issubset(range(1, KEPT + 1))):
            raise ValueError(f"a position has two hands, of 1 to {KEPT} cards or both of {DEALT}")
        if len(set(cards).intersection(range(1, self.options.cards + 1))) != len(cards):
            raise ValueError(f"the cards run from 1 to {self.options.cards}, and each comes once")
        state = self._laid_out(hands, step)
        if "columns" not in position:
            return state
        columns = tuple(tuple(column.split()) for column in position["columns"])
        if len(columns) != COLUMNS or Counter(token for column in columns for token in column) - Counter(BOX):
            raise ValueError(f"a position has {COLUMNS} columns of tokens from the box")
        return replace(state, columns=columns)

    def _laid_out(self, hands: Iterable[Iterable[int]], step: Step) -> State:
        tokens = step.chance.shuffled(BOX)
        columns = tuple(tokens[first::COLUMNS] for first in range(COLUMNS))
        return State(self.options.cards, tuple(tuple(sorted(hand)) for hand in hands), (Dossier(), Dossier()), columns)

    def waiting_for(self, state: State) -> Sequence[int]:
        return state.choosing or [state.turn]

    def moves(self, state: State, seat: int) -> Sequence[str]:
        if state.choosing:
            return [_revealing(cards) for cards in combinations(state.hands[seat], OPENED)]
        return [*state.questions(), *(f"guess {card}" for card in state.untried(1 - seat))]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        verb, *given = move.split()
        if verb == "reveal":
            return _reveal(state, seat, tuple(map(int, given)), step)
        if verb == "ask":
            return _ask(state, seat, int(given[0]) - 1, given[1], step)
        return _guess(state, seat, int(given[0]), step)

    def outcome(self, state: State) -> Outcome | None:
        winner = 1 - state.turn
        return Outcome.won(winner, 2, texts.CRACKED(who=Seat(winner))) if state.over else None

    def scores(self, state: State) -> Sequence[float]:
        return [len(dossier.found) for dossier in reversed(state.dossiers)]

    def pieces(self, state: State) -> Counter[str]:
        box = Counter(token for column in state.columns for token in column)
        for hand, dossier in zip(state.hands, state.dossiers, strict=True):
            box.update(clue.token for clue in dossier.track)
            box.update(map(str, (*hand, *dossier.opened, *dossier.found)))
        return box

    def read(self, typed: str) -> tuple[str, ...]:
        for sign, word in _SIGNS.items():
            typed = re.sub(sign, word, typed)
        words = tuple(word for word in super().read(typed) if word not in _FILLERS)
        if words[:1] != ("ask",) and "ile" in super().read(typed):
            return ("ask", *words)
        return ("reveal", *sorted(words[1:])) if words[:1] == ("reveal",) else words

    def spellings(self, move: str) -> Iterable[str]:
        """A bare number is a guess, and a token needs no column and may go by the words on its button."""
        verb, *given = move.split()
        if verb != "ask":
            return given if verb == "guess" else ()
        column, token = given
        names = (token, *(Formatter(language).format(texts.KINDS[token]) for language in LANGUAGES))
        spelt = [f"{start} {name}" for start in ("", "ask", f"ask {column}") for name in names]
        return *spelt, *([f"ask {column} {DIVISORS[token]}"] if token in DIVISORS else [])

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        numbers = [int(word) for word in words if re.fullmatch("[0-9]+", word)]
        verb = words[0] if words else ""
        if view.choosing:
            hand = view.hands[seat]
            if verb == "reveal" and (strangers := [card for card in numbers if card not in hand]):
                return texts.NOT_HELD(card=strangers[0])
            return texts.REVEAL_THREE(example=Code(_revealing(hand[:OPENED])))
        if verb == "reveal":
            return texts.ALREADY_REVEALED
        if verb == "ask":
            return _why_not_ask(view, numbers[0] if numbers and words[1].isdigit() else None)
        if len(numbers) != 1 or len(words) != 1 + (verb == "guess"):
            return None
        if not 1 <= numbers[0] <= view.highest:
            return texts.NO_SUCH_CARD(highest=view.highest)
        if numbers[0] in view.untried(1 - seat):
            return None
        return (texts.FACE_UP if numbers[0] in view.face_up else texts.ALREADY_MISSED)(card=numbers[0])

    def why_not_now(self, view: State, seat: int) -> Text:
        return texts.RIVAL_CHOOSING if view.choosing else super().why_not_now(view, seat)

    def view(self, state: State, seat: int | None) -> State:
        """The three chosen cards stay face down until both seats have chosen."""
        if state.over:
            return state
        hands, dossiers = list(state.hands), list(state.dossiers)
        for owner in {0, 1} - {seat}:
            hands[owner] = (FACE_DOWN,) * len(hands[owner])
            if state.choosing:
                dossiers[owner] = Dossier(opened=(FACE_DOWN,) * len(dossiers[owner].opened))
        return replace(state, hands=tuple(hands), dossiers=tuple(dossiers))

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        while True:
            state: State | None = view
            for owner in (0, 1):
                if state and FACE_DOWN in state.hands[owner]:
                    state = _with_imagined_hand(state, owner, chance)
            if state:
                return state

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view, draft)

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        return screens.panel(view, seat, draft)

    def explain(self, view: State, seat: int, move: str) -> Text | None:
        if view.choosing:
            return None
        rival, (verb, *given) = 1 - seat, move.split()
        hands = Possibilities(view.suspects(rival), len(view.hands[rival]), view.dossiers[rival].track)
        if verb == "ask":
            return texts.NARROWS(n=hands.count, left=round(max(hands.answers(given[1])) * hands.count))
        odds = hands.odds().get(int(given[0]), 0)
        return texts.SURE_HIT if odds == 1 else texts.LIKELY_HIT(n=round(odds * hands.count), of=hands.count)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        if view.choosing:
            return _revealing(computer.cards_to_reveal(view.hands[seat], mind))
        return computer.turn(view, seat, mind)


def _revealing(cards: Iterable[int]) -> str:
    return f"reveal {' '.join(map(str, cards))}"


def _reveal(state: State, seat: int, cards: tuple[int, ...], step: Step) -> State:
    kept = tuple(card for card in state.hands[seat] if card not in cards)
    state = replace(state, hands=put(state.hands, seat, kept), dossiers=put(state.dossiers, seat, Dossier(cards)))
    if state.choosing:
        step.tell(texts.HAS_CHOSEN(who=Seat(seat)))
    else:
        for owner, dossier in enumerate(state.dossiers):
            step.tell(texts.REVEALS(who=Seat(owner), cards=tuple(map(card_name, dossier.opened))))
    return state


def _ask(state: State, seat: int, column: int, token: str, step: Step) -> State:
    rival, tokens = 1 - seat, list(state.columns[column])
    tokens.remove(token)
    clue = Clue(token, answer(token, state.hands[rival]))
    step.tell(texts.ASKS(who=Seat(seat), kind=texts.KINDS[token], n=clue.count))
    dossier = replace(state.dossiers[rival], track=(*state.dossiers[rival].track, clue))
    columns = put(state.columns, column, tuple(tokens))
    return replace(state, dossiers=put(state.dossiers, rival, dossier), columns=columns, turn=rival, last=token)


def _guess(state: State, seat: int, card: int, step: Step) -> State:
    rival = 1 - seat
    dossier, hit = state.dossiers[rival], card in state.hands[rival]
    step.tell((texts.HITS if hit else texts.MISSES)(who=Seat(seat), card=card_name(card)))
    hand = tuple(held for held in state.hands[rival] if held != card)
    if hit:
        track = tuple(Clue(clue.token, answer(clue.token, hand)) for clue in dossier.track)
        dossier = replace(dossier, found=(*dossier.found, card), track=track)
    else:
        dossier = replace(dossier, missed=(*dossier.missed, card))
    hands, dossiers = put(state.hands, rival, hand), put(state.dossiers, rival, dossier)
    return replace(state, hands=hands, dossiers=dossiers, turn=rival, last=card)


def _why_not_ask(view: State, column: int | None) -> Text:
    if not view.fullest:
        return texts.NO_TOKENS
    if column is not None and column in view.fullest:
        return texts.COLUMN_HOLDS(n=column, tokens=tuple(map(Code, view.columns[column - 1])))
    return texts.FULLEST_ONLY(columns=tuple(view.fullest))


def _with_imagined_hand(view: State, owner: int, chance: Chance) -> State | None:
    """None if the hand imagined for the other seat has left no cards that fit."""
    dossier, size = view.dossiers[owner], len(view.hands[owner])
    if view.choosing:
        cards = chance.shuffled(view.suspects(owner))
        hand, opened = sorted(cards[:size]), sorted(cards[size:DEALT])
        dossiers = put(view.dossiers, owner, Dossier(tuple(opened)))
        return replace(view, hands=put(view.hands, owner, tuple(hand)), dossiers=dossiers)
    hands = Possibilities(view.suspects(owner), size, dossier.track)
    return replace(view, hands=put(view.hands, owner, hands.sample(chance))) if hands.count else None

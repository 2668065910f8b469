"""Kryptos: name a hidden hand from answers that fit it alone, none of which could be left out."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.engine import Button, Buttons, Chance, Screen, Text
from games.engine.scene import Colour, Label, Scene, Shape
from games.kryptos import art, texts
from games.kryptos.deduction import Possibilities
from games.kryptos.scenes import EMOJI, card_name
from games.kryptos.state import FACE_DOWN, Clue, Dossier, State
from games.kryptos.tokens import COVERS, answer, colour_of
from games.puzzles.puzzle import Puzzle

HIGHEST, HAND = 36, 4
TASK = Text(
    "Name the {n} hidden cards. Each token lies under the number of them that it fits; `:3` means divisible by 3.",
    "Wskaż {n} ukryte karty. Każdy żeton leży pod liczbą kart, do których pasuje; `:3` to podzielne przez 3.",
)(n=HAND)
HOW_MANY = Text("How many of the cards still hidden", "Ile takich kart jest jeszcze ukrytych")
WHICH = Text("Which card is hidden?", "Która karta jest ukryta?")
CLUE = Text.same("{kind}: **{n}**")
ALT = Text("Answers about the hidden cards: {clues}.", "Odpowiedzi o ukrytych kartach: {clues}.")
FOUND = Text("Found: {cards}", "Trafione: {cards}")
THE_HAND = Text("The cards are {cards}.", "Te karty to {cards}.")

_TOKENS = tuple(token for token, cards in COVERS.items() if cards[0] <= HIGHEST)
_HANDS = 20
_SUSPECTS, _CLUES = range(12, 17), range(6, 10)
"""How many cards the answers of 0 leave, and how many answers there are. More of either is a chore."""
_NUMBERS_TOP, _NUMBERS_HEIGHT = 136, 268
_TRACK_TOP = _NUMBERS_TOP + _NUMBERS_HEIGHT + 12
_BACKDROP = (
    art.tray(_NUMBERS_TOP, _NUMBERS_HEIGHT),
    art.tray(_TRACK_TOP, art.TRACK_HEIGHT + 64),
    Label((400, _TRACK_TOP + 26), HOW_MANY, 30, Colour.PAPER),
)


@dataclass
class HiddenHand(Puzzle):
    """A move is a card's number. As in the game, the answers count only the cards that have not been found."""

    hand: tuple[int, ...]
    tokens: tuple[str, ...]

    game, task, mistakes_stay_wrong = "kryptos", TASK, True

    def __post_init__(self) -> None:
        self.solution = tuple(map(str, self.hand))

    def view(self, made: Sequence[str] = ()) -> State:
        """The solver is seat 0, and holds nothing."""
        found = tuple(map(int, made))
        hidden = [card for card in self.hand if card not in found]
        dossier = Dossier(found=found, track=tuple(Clue(token, answer(token, hidden)) for token in self.tokens))
        return State(HIGHEST, ((), (FACE_DOWN,) * len(hidden)), (Dossier(), dossier), ())

    def fitting_hands(self) -> int:
        view = self.view()
        return Possibilities(view.suspects(1), HAND, view.dossiers[1].track).count

    def moves(self, made: Sequence[str]) -> Sequence[str]:
        return [str(card) for card in self.view(made).suspects(1)]

    def is_right(self, made: Sequence[str], move: str) -> bool:
        return move in self.solution

    def screen(self, made: Sequence[str], draft: str) -> Screen:
        # A card that is out keeps its button, greyed out, so that the others never move under a finger.
        possible = self.moves(made)
        cards = (
            Button(card, card if card in possible else None, emoji=EMOJI[colour_of(int(card))])
            for card in self.moves(())
        )
        return Screen(_scene(self.view(made)), (WHICH,), (Buttons(tuple(cards), columns=4),))

    def answer(self) -> Text:
        return THE_HAND(cards=tuple(map(card_name, self.hand)))


def hidden_hand(chance: Chance) -> HiddenHand | None:
    for _ in range(_HANDS):
        hand, tokens = tuple(sorted(chance.shuffled(range(1, HIGHEST + 1))[:HAND])), chance.shuffled(_TOKENS)
        if HiddenHand(hand, tokens).fitting_hands() > 1:
            continue
        for spare in tokens:
            if HiddenHand(hand, fewer := tuple(token for token in tokens if token != spare)).fitting_hands() == 1:
                tokens = fewer
        puzzle = HiddenHand(hand, tuple(token for token in _TOKENS if token in tokens))
        if len(tokens) in _CLUES and len(puzzle.moves(())) in _SUSPECTS:
            return puzzle
    return None


def _scene(view: State) -> Scene:
    dossier = view.dossiers[1]
    shapes: list[Shape] = []
    for index, card in enumerate((*dossier.found, *view.hands[1])):
        shapes += art.card((400 + (index - (HAND - 1) / 2) * 94, 68), card, 84)
    shapes += art.numbers(_NUMBERS_TOP, view, 0, None)
    shapes += art.track(_TRACK_TOP + 52, dossier.track, None)
    clues = [(texts.KINDS[clue.token], clue.count) for clue in dossier.track]
    alt = ALT(clues=tuple(Text.same("{kind}: {n}")(kind=kind, n=n) for kind, n in clues))
    found = FOUND(cards=tuple(map(card_name, dossier.found)) or "—")
    text = Text.joined("\n", found, HOW_MANY, *(CLUE(kind=kind, n=n) for kind, n in clues))
    return Scene(_BACKDROP, tuple(shapes), alt, text, _TRACK_TOP + art.TRACK_HEIGHT + 76, Colour.FELT)

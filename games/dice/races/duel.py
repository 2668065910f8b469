"""Duel: throw doubles to knock down the other player's shields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement
from typing import ClassVar

from games.dice.holding import KEEP_WORDS, keep_move, kept_by, read_keep, spaced, throw_others, why_not_keep
from games.dice.odds import FACES, Dice, groups, parts, rest
from games.dice.table import ace_low, chalk, counter, seat_lines
from games.engine import Button, Buttons, Mind, Outcome, Pick, Position, Screen, Seat, Step, Text
from games.engine.scene import Box, Card, Colour, Die, Scene, Shape
from games.kit.card_games.game import CardGame
from games.kit.card_games.table import STOCK
from games.kit.cards import Cards, deck, parse_cards, shown, without
from games.kit.dice import ROLL, faces
from games.kit.race import TIME_IS_UP, Race, RaceGame, Racing
from games.kit.turns import put

DECK = deck(("A", "2", "3", "4", "5"))
DICE = 3
MOST_SHIELDS = 3
DRAWING_FACE = 6

KNOCKS_DOWN = Text("{who} knocks down {card}", "{who} zbija tarczę {card}")
DRAWS = Text("{who} draws a new shield, {card}", "{who} dobiera nową tarczę {card}")
NO_SHIELDS = Text("{who} has no shield left.", "{who} nie ma już żadnej tarczy.")
SPENT = Text("A double that has been used must be thrown again.", "Wykorzystanym dubletem trzeba rzucić od nowa.")
KEEP_FEWER = Text("Keep one die or two, and roll the rest.", "Zostaw jedną albo dwie kości, a resztą rzuć.")
TASK = Text(
    "Roll a double that matches one of your rival's shields. 🔒 keeps that die and rolls the others.",
    "Wyrzuć dublet równy jednej z tarcz rywala. 🔒 zostawia taką kość i rzuca pozostałymi.",
)
KEEP_TWO = Text("Keep two dice and roll the third", "Zostaw dwie kości i rzuć trzecią")
SHIELDS = Text("{n:# shield|# shields}", "{n:# tarcza|# tarcze|# tarcz}")
ALT = Text("Shields: {shields}. Dice: {dice}.", "Tarcze: {shields}. Kości: {dice}.")
WHY = Text(
    "Keep a die that you need a double of, and roll the rest.",
    "Zatrzymuj kość, do której potrzebujesz pary, a resztą rzucaj.",
)

_CONTROLS = (
    Buttons((ROLL,)),
    Buttons(tuple(Button(str(face), keep_move([face]), emoji="🔒") for face in FACES), columns=3),
    Pick(KEEP_TWO, tuple(Button(spaced(two), keep_move(two)) for two in combinations_with_replacement(FACES, 2))),
)
_HALF = 256
_BACKDROP = (
    *(Box((400, 136 + seat * (_HALF + 48)), (768, _HALF - 12), Colour.DEEP_FELT, rounding=26) for seat in range(2)),
    *(
        Box((476 + place * 120, 136 + seat * (_HALF + 48)), (106, 150), None, Colour.FELT, 5, rounding=12)
        for seat in range(2)
        for place in range(MOST_SHIELDS)
    ),
)


@dataclass(frozen=True, slots=True)
class Throw:
    free: Dice = ()
    """The dice that may be kept."""
    spent: Dice = ()
    """A double that has just been used."""


@dataclass(frozen=True, slots=True)
class State(Racing):
    shields: tuple[Cards, ...]
    stock: Cards
    fallen: Cards = ()
    throws: tuple[Throw, ...] = (Throw(), Throw())


class Duel(RaceGame[State], CardGame[State]):
    private = ()
    face_up = ("shields", "fallen")
    synonyms: ClassVar[Mapping[str, str]] = KEEP_WORDS

    def deck(self) -> Cards:
        return DECK

    def setup(self, step: Step) -> State:
        cards = step.chance.shuffled(DECK)
        shields = cards[:MOST_SHIELDS], cards[MOST_SHIELDS : 2 * MOST_SHIELDS]
        return State(Race.begin(self.players, step), shields, cards[2 * MOST_SHIELDS :])

    def arrange(self, position: Position, step: Step) -> State:
        """`{"shields": ["AS 3H", "5D"], "stock": "2C 4C"}`"""
        shields, stock = tuple(map(parse_cards, position["shields"])), parse_cards(position["stock"])
        cards = [*stock, *(card for side in shields for card in side)]
        fitting = len(shields) == 2 and all(0 < len(side) <= MOST_SHIELDS for side in shields)
        if not fitting or len(set(cards) & set(DECK)) != len(cards):
            raise ValueError("each player has one to three shields, and all cards are different, from ace to 5")
        return State(Race.begin(self.players, step), shields, stock)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return [keep_move(kept) for kept in parts(state.throws[seat].free) if len(kept) < DICE]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        kept = kept_by(move)
        dice = kept + throw_others(seat, kept, DICE - len(kept), step)
        count, face = groups(dice)[0]
        used = _use_double(state, seat, face, step) if count > 1 else None
        throw = Throw(rest(dice, (face, face)), (face, face)) if used else Throw(dice)
        return replace(used or state, race=state.race.cooling(seat, step), throws=put(state.throws, seat, throw))

    def scores(self, state: State) -> Sequence[int]:
        return [len(side) for side in state.shields]

    def outcome(self, state: State) -> Outcome | None:
        if () in state.shields:
            return Outcome.ranked(self.scores(state), NO_SHIELDS(who=Seat(state.shields.index(()))))
        return Outcome.ranked(self.scores(state), TIME_IS_UP) if state.race.expired else None

    def read(self, typed: str) -> tuple[str, ...]:
        return read_keep(super().read(typed))

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        throw = view.throws[seat]
        if words[:1] != ("keep",):
            return None
        return why_not_keep(throw.free + throw.spent, words) or (SPENT if throw.spent else KEEP_FEWER)

    def board(self, view: State, draft: str) -> Screen:
        status = () if self.outcome(view) else view.race.status(TASK)
        return Screen(_scene(view), status, _CONTROLS, tuple(SHIELDS(n=len(side)) for side in view.shields))

    def think(self, view: State, seat: int, mind: Mind) -> str:
        mind.reason = WHY
        wanted = [ace_low(card) for card in view.shields[1 - seat]]
        if mind.level == "hard" and _may_draw(view, seat):
            wanted.append(DRAWING_FACE)
        useful = [face for face in wanted if face in view.throws[seat].free]
        forgets = mind.level == "easy" and mind.chance.below(2)
        return "roll" if forgets else keep_move(useful[:1])


def _may_draw(state: State, seat: int) -> bool:
    return bool(state.stock) and len(state.shields[seat]) < MOST_SHIELDS


def _use_double(state: State, seat: int, face: int, step: Step) -> State | None:
    """None if the double is of no use just now."""
    if face == DRAWING_FACE and _may_draw(state, seat):
        step.tell(DRAWS(who=Seat(seat), card=shown(state.stock[0])))
        shields = put(state.shields, seat, (*state.shields[seat], state.stock[0]))
        return replace(state, shields=shields, stock=state.stock[1:])
    theirs = state.shields[1 - seat]
    if card := next((card for card in theirs if ace_low(card) == face), None):
        step.tell(KNOCKS_DOWN(who=Seat(seat), card=shown(card)))
        return replace(state, shields=put(state.shields, 1 - seat, without(theirs, card)), fallen=(*state.fallen, card))
    return None


def _scene(view: State) -> Scene:
    shapes: list[Shape] = [chalk((400, _HALF + 32), STOCK(n=len(view.stock)), 34)]
    lines = []
    for seat, (throw, shields) in enumerate(zip(view.throws, view.shields, strict=True)):
        y = 136 + seat * (_HALF + 48)
        targets, dice = {ace_low(card) for card in view.shields[1 - seat]}, throw.spent + throw.free
        shapes.append(counter(seat, (208, y - 74), 32))
        for place, face in enumerate(dice or (0,) * DICE):
            at, spent = (90 + place * 118, y + 36), place < len(throw.spent)
            shapes += [Box(at, (114, 114), Colour.CHOICE, rounding=26)] if face in targets and not spent else []
            shapes.append(Die(at, face, 96, Colour.TRAIL if spent else Colour.WHITE))
        shapes += [Card((476 + place * 120, y), card, 112) for place, card in enumerate(shields)]
        lines.append(f"{faces(dice) if dice else '🎲' * DICE} 🛡️ **{shown(*shields) or '—'}**")
    alt = ALT(
        shields=tuple(shown(*side) or "—" for side in view.shields),
        dice=tuple(spaced(throw.spent + throw.free) or "—" for throw in view.throws),
    )
    text = Text.joined("\n", seat_lines(lines), STOCK(n=len(view.stock)))
    return Scene(_BACKDROP, tuple(shapes), alt, text, 2 * _HALF + 64, Colour.FELT)

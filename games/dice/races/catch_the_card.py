"""Catch the Card: the first to throw a card's value with two dice takes it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from games.dice.odds import Dice
from games.dice.table import chalk, counter, lane, seat_lines
from games.engine import ENDED, Buttons, Language, Mind, Offer, Options, Outcome, Position, Screen, Seat, Step, Text
from games.engine.scene import Box, Card, Colour, Scene, Shape
from games.kit.card_games.game import CardGame
from games.kit.card_games.table import STOCK
from games.kit.cards import CARD_COUNT, FACE_DOWN, RANKS, Cards, deck, parse_cards, rank, shown, suit
from games.kit.dice import ROLL, ROLLS, dice_row, faces
from games.kit.race import TIME_IS_UP, Race, RaceGame, Racing
from games.kit.turns import put

DECK = deck(RANKS[: RANKS.index("10") + 1])
CAP = 20 * 60

CATCHES = Text("{who} catches {card}", "{who} łapie {card}")
ALL_CAUGHT = Text("All the cards are caught.", "Wszystkie karty złapane.")
TASK = Text("Roll **{n}** with your two dice.", "Wyrzuć **{n}** na swoich dwóch kościach.")
ROLL_SEVERAL = Text("Roll ×{n}", "Rzuć ×{n}")
TO_CATCH = Text("To catch", "Do złapania")
CAUGHT = Text("Caught", "Złapana")
ALT = Text("To catch: {card}. Cards caught: {caught}.", "Do złapania: {card}. Złapane karty: {caught}.")

_TOP = 330
_LANE = 132


class CatchOptions(Options):
    cards: Annotated[Literal[36, 18, 9], Offer(Text("Cards", "Karty"), (36, 18, 9))] = 36
    throws: Annotated[Literal[1, 5], Offer(Text("Throws a tap", "Rzuty na naciśnięcie"), (1, 5))] = 1

    @classmethod
    def defaults_at_table(cls, language: Language, turn_seconds: float) -> dict[str, Any]:
        """At one throw a tap, a game is some 400 taps on one button."""
        return super().defaults_at_table(language, turn_seconds) | {"throws": 5}


@dataclass(frozen=True, slots=True)
class State(Racing):
    card: str | None
    stock: Cards
    caught: tuple[Cards, ...]
    dice: tuple[Dice, ...]
    catcher: int | None = None
    """Who caught the previous card."""


class CatchTheCard(RaceGame[State], CardGame[State]):
    options: CatchOptions
    private = ()
    face_up = ("card", "caught")

    def deck(self) -> Cards:
        """A shorter game leaves out whole suits."""
        return tuple(sorted(DECK, key=suit)[: self.options.cards])

    def setup(self, step: Step) -> State:
        return self._begin(step.chance.shuffled(self.deck()), step)

    def arrange(self, position: Position, step: Step) -> State:
        """`{"stock": "7H 2S"}`: the first card is turned up."""
        cards = parse_cards(position["stock"])
        if not cards or len(set(cards) & set(self.deck())) != len(cards):
            raise ValueError("the stock holds different cards from 2 to 10")
        return self._begin(cards, step)

    def _begin(self, cards: Cards, step: Step) -> State:
        nothing = ((),) * self.players
        return State(Race.begin(self.players, step, CAP), cards[0], cards[1:], nothing, nothing)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return ("roll",)

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        wanted = int(rank(state.card)) if state.card else None
        for _ in range(self.options.throws):
            if sum(dice := tuple(sorted(step.chance.dice(2)))) == wanted:
                break
        step.tell(ROLLS(who=Seat(seat), dice=faces(dice)))
        state = replace(state, race=state.race.cooling(seat, step), dice=put(state.dice, seat, dice))
        if state.card is None or sum(dice) != wanted:
            return state
        step.tell(CATCHES(who=Seat(seat), card=shown(state.card)))
        caught = put(state.caught, seat, (*state.caught[seat], state.card))
        return replace(state, card=next(iter(state.stock), None), stock=state.stock[1:], caught=caught, catcher=seat)

    def scores(self, state: State) -> Sequence[int]:
        return [len(cards) for cards in state.caught]

    def outcome(self, state: State) -> Outcome | None:
        if state.card is None:
            return Outcome.ranked(self.scores(state), ALL_CAUGHT)
        return Outcome.ranked(self.scores(state), TIME_IS_UP) if state.race.expired else None

    def board(self, view: State, draft: str) -> Screen:
        status = view.race.status(TASK(n=int(rank(view.card)))) if view.card else ()
        notes = tuple(CARD_COUNT(n=len(cards)) for cards in view.caught)
        roll = ROLL if self.options.throws == 1 else replace(ROLL, label=ROLL_SEVERAL(n=self.options.throws))
        return Screen(_scene(view, draft == ENDED), status, (Buttons((roll,)),), notes)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return "roll"


def _scene(view: State, ended: bool) -> Scene:
    shapes: list[Shape] = [Card((140, 146), FACE_DOWN, 130)] if view.stock else []
    shapes.append(chalk((140, 296), STOCK(n=len(view.stock)), 34))
    if view.card and not ended:
        shapes += (Box((400, 146), (182, 248), Colour.CHOICE, rounding=22), Card((400, 146), view.card, 166))
        shapes.append(chalk((400, 296), TO_CATCH, 34))
    if view.catcher is not None:
        shapes += (Card((660, 146), view.caught[view.catcher][-1], 110), counter(view.catcher, (712, 212)))
        shapes.append(chalk((660, 296), CAUGHT, 34))
    lines = []
    for seat, (dice, caught) in enumerate(zip(view.dice, view.caught, strict=True)):
        y = _TOP + (seat + 0.5) * _LANE
        shapes += (*lane(seat, y, _LANE), *dice_row(dice or (0, 0), (222, y - 2), 90))
        shapes += [chalk((344, y), f"= {sum(dice)}", 52, 0)] if dice else []
        step = min(24, 150 / max(1, len(caught)))
        shapes += [Card((496 + place * step, y), card, 68) for place, card in enumerate(caught)]
        shapes.append(chalk((764, y), str(len(caught)), 56, 1))
        lines.append(
            Text.joined(" · ", Text.same(f"{faces(dice)} = {sum(dice)}" if dice else "🎲🎲"), CARD_COUNT(n=len(caught)))
        )
    card = shown(view.card) if view.card else "—"
    heading = Text.same("🎯 **{card}** · {stock}")(card=card, stock=STOCK(n=len(view.stock)))
    alt, text = ALT(card=card, caught=tuple(map(len, view.caught))), Text.joined("\n", heading, seat_lines(lines))
    return Scene((), tuple(shapes), alt, text, _TOP + len(view.dice) * _LANE + 12, Colour.FELT)

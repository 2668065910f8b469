"""Sequence: name two faces, then throw them one straight after the other."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from games.dice.holding import spaced
from games.dice.odds import FACES, Dice
from games.dice.table import lane, seat_lines
from games.engine import Button, Buttons, Control, Mind, OpenGame, Outcome, Screen, Seat, Step, Text, Tone
from games.engine.scene import Box, Colour, Die, Line, Scene, Shape
from games.engine.step import Rehearsal
from games.kit.choosing import BACK
from games.kit.dice import ROLL_ON, ROLL_ON_WORDS, ROLL_ONCE, ROLLS, faces
from games.kit.turns import put

SETS = Text("{who} sets the sequence {dice}", "{who} ustawia sekwencję {dice}")
HALFWAY = Text("{who} rolls {dice} and is halfway there", "{who} wyrzuca {dice} i ma połowę sekwencji")
THROWS_LATER = Text(
    "{n:One throw|# throws} later, {who} has {die} and throws to win",
    "{n:Rzut|# rzuty|# rzutów} później {who} ma {die} i rzuca o wygraną",
)
COMPLETE = Text("{who} throws the sequence {dice}.", "{who} wyrzuca swoją sekwencję {dice}.")
SET_LEFT = Text("Set your left die: the face to throw first.", "Ustaw lewą kość: ten wynik ma paść najpierw.")
SET_RIGHT = Text("Set your right die: the face to follow {die}.", "Ustaw prawą kość: ten wynik ma paść po {die}.")
NEEDS_FIRST = Text("You need {die} to begin.", "Na początek potrzebujesz {die}.")
NEEDS_SECOND = Text("Now {die} wins!", "Teraz {die} daje wygraną!")
SET_FIRST = Text("First set two faces from 1 to 6, as in `set 3 5`.", "Najpierw ustaw dwie ścianki, np. `ustaw 3 5`.")
ALT = Text("Sequences: {wanted}. Latest throws: {thrown}.", "Sekwencje: {wanted}. Ostatnie rzuty: {thrown}.")
SAVES_TAPS = Text("The odds are the same, and it saves taps.", "Szanse są te same, a klikania mniej.")
NO_DOUBLE = Text(
    "Two different numbers take 36 throws on average, and a double 42.",
    "Dwie różne liczby wypadają średnio po 36 rzutach, a dublet po 42.",
)

_LANE = 210
_REMEMBERED = 3


@dataclass(frozen=True, slots=True)
class Player:
    wanted: Dice = ()
    thrown: Dice = ()
    """The latest few throws, the newest last."""

    @property
    def progress(self) -> int:
        """How many dice of the sequence the latest throws match."""
        return next((n for n in (2, 1) if self.wanted and self.thrown[-n:] == self.wanted[:n]), 0)


@dataclass(frozen=True, slots=True)
class State:
    players: tuple[Player, ...]
    turn: int = 0


class DiceSequence(OpenGame[State]):
    synonyms: ClassVar[Mapping[str, str]] = {"ustaw": "set", "ustawiam": "set", **ROLL_ON_WORDS}

    def setup(self, step: Step) -> State:
        return State((Player(), Player()))

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turn,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        if not state.players[seat].wanted:
            return [f"set {left} {right}" for left in FACES for right in FACES]
        return ("roll", "roll on")

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == "roll on":
            return self._roll_on(self.apply(state, seat, "roll", step), step)
        player = state.players[seat]
        if move == "roll":
            player = replace(player, thrown=(*player.thrown, step.chance.die())[-_REMEMBERED:])
            step.tell((HALFWAY if player.progress == 1 else ROLLS)(who=Seat(seat), dice=faces(player.thrown[-1:])))
        else:
            player = Player(tuple(map(int, move.split()[1:])))
            step.tell(SETS(who=Seat(seat), dice=faces(player.wanted)))
        return State(put(state.players, seat, player), 1 - seat)

    def _roll_on(self, state: State, step: Step) -> State:
        """Throws for both in turn, and stops before a throw that could win, which its own player makes."""
        quiet, throws = Rehearsal(step.chance), 0
        while not self.outcome(state) and not state.players[state.turn].progress:
            state, throws = self.apply(state, state.turn, "roll", quiet), throws + 1
        if throws:
            first = faces(state.players[state.turn].wanted[:1])
            step.tell(THROWS_LATER(n=throws, who=Seat(state.turn), die=first))
        return state

    def outcome(self, state: State) -> Outcome | None:
        seat = 1 - state.turn
        player = state.players[seat]
        return (
            Outcome.won(seat, 2, COMPLETE(who=Seat(seat), dice=faces(player.wanted))) if player.progress == 2 else None
        )

    def spellings(self, move: str) -> Iterable[str]:
        dice = move.removeprefix("set ")
        linked = [dice.replace(" ", link) for link in (" and ", " i ", " then ", " potem ") if dice != move]
        return dice, dice.replace(" ", ""), move.replace(" ", ""), *linked, *(f"set {each}" for each in linked)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        return None if view.players[seat].wanted else SET_FIRST

    def board(self, view: State, draft: str) -> Screen:
        if self.outcome(view):
            return Screen(_scene(view.players, None))
        player, players = view.players[view.turn], view.players
        controls: tuple[Control, ...]
        if player.wanted:
            needs = NEEDS_SECOND if player.progress else NEEDS_FIRST
            status, controls = needs(die=faces([player.wanted[player.progress]])), (Buttons((ROLL_ON, ROLL_ONCE)),)
        elif draft in map(str, FACES):
            pairs = tuple(Button(f"{draft} → {face}", f"set {draft} {face}", tone=Tone.MAIN) for face in FACES)
            status, controls = SET_RIGHT(die=faces([int(draft)])), (Buttons(pairs, 3), Buttons((BACK,)))
            players = put(players, view.turn, Player((int(draft), 0)))
        else:
            status, controls = SET_LEFT, (Buttons(tuple(Button(str(face), draft=str(face)) for face in FACES), 3),)
        return Screen(_scene(players, view.turn), (status,), controls)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        if view.players[seat].wanted:
            return mind.because(SAVES_TAPS, "roll on")
        # A double takes 42 throws on average and any other pair 36: a miss on the second die can be a new start.
        left, right = mind.chance.dice(2) if mind.level == "easy" else mind.chance.shuffled(FACES)[:2]
        return mind.because(NO_DOUBLE, f"set {left} {right}")


def _scene(players: Sequence[Player], turn: int | None) -> Scene:
    shapes: list[Shape] = []
    for seat, player in enumerate(players):
        y = 10 + (seat + 0.5) * _LANE
        shapes += lane(seat, y, _LANE, Colour.CHOICE if seat == turn else None)
        shapes.append(Box((274, y), (328, 164), Colour.WALNUT, Colour.OAK, 5, rounding=26))
        for place, face in enumerate(player.wanted or (0, 0)):
            shapes.append(
                Die((186 + place * 176, y - 2), face, 112, Colour.TRAIL if place < player.progress else Colour.SAND)
            )
        shapes.append(Line(((252, y), (296, y)), Colour.SAND, 7, arrow=True))
        *earlier, latest = player.thrown or (0,)
        shapes += [Die((574 - age * 72, y), face, 60, Colour.SILVER) for age, face in enumerate(reversed(earlier))]
        shapes.append(Die((690, y - 2), latest, 136))
    alt = ALT(
        wanted=tuple(spaced(player.wanted) or "—" for player in players),
        thrown=tuple(spaced(player.thrown[-1:]) or "—" for player in players),
    )
    lines = [f"🎯 {faces(player.wanted) if all(player.wanted) else ''} 🎲 {faces(player.thrown)}" for player in players]
    return Scene((), tuple(shapes), alt, seat_lines(lines), 2 * _LANE + 20, Colour.FELT)

"""Keeping some dice and throwing the others: `keep 4 4 4` as a move, as typed, and by tapping the dice."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from games.dice.odds import HANDFUL, Dice, groups, parts
from games.dice.table import MIDDLE, counter, tray
from games.engine import AmbiguousMove, Button, Buttons, Control, Seat, Step, Text, Tone
from games.engine.scene import Colour, Disc, Shape
from games.kit.dice import ROLL, ROLLS, dice_row, faces

MOST_THROWS = 3
TRAY_HEIGHT = 204
KEEP_WORDS = dict.fromkeys(("hold", "zostaw", "zostawiam", "zatrzymaj", "zatrzymuje", "odloz", "odkladam"), "keep")
_RANGE = re.compile(r"[^0-9]*([1-6])\s*(?:[–—-]|\.\.+)\s*([1-6])[^0-9]*")

KEEPS = Text("{who} keeps {kept} and rolls {dice}", "{who} zostawia {kept} i wyrzuca {dice}")
ROLL_FIRST = Text("Roll the dice first.", "Najpierw rzuć kośćmi.")
NO_THROWS_LEFT = Text("You have no throws left.", "Nie masz już rzutów.")
NOT_THOSE_DICE = Text("You can only keep dice that you have: {dice}.", "Zostawić możesz tylko to, co masz: {dice}.")
NOTHING_TO_THROW = Text("That leaves nothing to throw.", "Wtedy nie zostanie nic do rzucenia.")
THROW_THE_REST = Text("Roll again", "Rzuć znowu")
KEEP = Text("Keep {dice}", "Zostaw {dice}")
HELD = Text("{dice} (held: {held})", "{dice} (zatrzymane: {held})")
TAP_TO_HOLD = Text("Throw {n} of {most}. Tap dice to hold them.", "Rzut {n} z {most}. Dotknij kości, by je zatrzymać.")


def spaced(dice: Sequence[int]) -> str:
    return " ".join(map(str, dice))


def keep_move(kept: Sequence[int]) -> str:
    return f"keep {spaced(sorted(kept))}" if kept else "roll"


def kept_by(move: str) -> Dice:
    return tuple(map(int, move.split()[1:]))


def read_keep(words: tuple[str, ...]) -> tuple[str, ...]:
    """So that "keep 414" reads as "keep 1 4 4", and keeping nothing as "roll"."""
    if words[:1] != ("keep",):
        return words
    kept = "".join(word for word in words[1:] if word not in ("and", "i"))
    return ("keep", *sorted(kept)) if words[1:] else ("roll",)


def why_not_keep(dice: Dice, words: tuple[str, ...]) -> Text | None:
    if not dice:
        return ROLL_FIRST
    if words[:1] == ("keep",) and Counter(words[1:]) - Counter(map(str, dice)):
        return NOT_THOSE_DICE(dice=faces(dice))
    return None


def held_in(draft: str, dice: Dice) -> frozenset[int] | None:
    """The places of the dice that a draft holds, or None if it was made for other dice."""
    named, _, places = draft.partition(":")
    return frozenset(place for place in range(len(dice)) if str(place) in places) if named == spaced(dice) else None


def die_button(dice: Dice, place: int, held: frozenset[int], then_held: frozenset[int] | None) -> Button:
    draft = None if then_held is None else f"{spaced(dice)}:{''.join(map(str, sorted(then_held)))}"
    return Button(str(dice[place]), draft=draft, tone=Tone.GOOD if place in held else Tone.PLAIN, role=f"die {place}")


def throw_others(seat: int, kept: Dice, count: int, step: Step) -> Dice:
    """Throw this many dice, and tell everyone."""
    dice = tuple(sorted(step.chance.dice(count)))
    told = KEEPS(kept=faces(kept)) if kept else ROLLS
    step.tell(told(who=Seat(seat), dice=faces(dice)))
    return dice


@dataclass(frozen=True, slots=True)
class Cup:
    """Five dice during one turn. Those kept from the throw before lie first."""

    dice: Dice = ()
    kept: int = 0
    thrown: int = 0
    most: int = MOST_THROWS

    @property
    def hand(self) -> Dice:
        return tuple(sorted(self.dice))

    @property
    def throws_left(self) -> int:
        return self.most - self.thrown

    def keeps(self) -> list[Dice]:
        return [kept for kept in parts(self.dice) if len(kept) < HANDFUL] if self.throws_left else []

    def moves(self) -> list[str]:
        return [keep_move(kept) for kept in self.keeps()]

    def after(self, seat: int, move: str, step: Step) -> Cup:
        kept = kept_by(move)
        return Cup(kept + throw_others(seat, kept, HANDFUL - len(kept), step), len(kept), self.thrown + 1, self.most)

    def check_range(self, typed: str, move: str) -> str:
        """The move, or AmbiguousMove if it was typed as "keep 1-4" and the faces between were thrown too."""
        if found := _RANGE.fullmatch(typed):
            low, high = sorted(map(int, found.groups()))
            run = range(low, high + 1)
            if move == keep_move((low, high)) and len(run) > 2 and set(run).issubset(self.dice):
                raise AmbiguousMove([keep_move(run), move])
        return move

    def why_not(self, words: tuple[str, ...]) -> Text | None:
        if self.dice and words[:1] not in (("keep",), ("roll",)):
            return None
        return (why_not_keep(self.dice, words) or NOTHING_TO_THROW) if self.throws_left else NO_THROWS_LEFT

    def held(self, draft: str) -> frozenset[int]:
        """The places of the dice that are held. A draft made for other dice is ignored."""
        if not (self.dice and self.throws_left):
            return frozenset()
        held = held_in(draft, self.dice)
        return frozenset(range(self.kept)) if held is None else held

    def status(self) -> tuple[Text, ...]:
        return (TAP_TO_HOLD(n=self.thrown, most=self.most),) if self.dice and self.throws_left else ()

    def controls(self, draft: str) -> tuple[Control, ...]:
        """A button for each die, one to throw those not held, and one-tap shortcuts for the usual choices."""
        if not self.dice:
            return (Buttons((ROLL,)),)
        if not self.throws_left:
            return ()
        held = self.held(draft)
        kept = tuple(sorted(self.dice[place] for place in held))
        move = keep_move(kept) if len(kept) < HANDFUL else None
        throw = Button(THROW_THE_REST, move, tone=Tone.MAIN, emoji="🎲", role="roll")
        shortcuts = (Button(KEEP(dice=spaced(d)), keep_move(d), emoji="🎲") for d in self._usual_keeps())
        dice = (die_button(self.dice, place, held, held ^ {place}) for place in range(HANDFUL))
        return Buttons(tuple(dice)), Buttons((throw, *shortcuts))

    def shapes(self, seat: int, draft: str) -> tuple[Shape, ...]:
        """What lies in `CUP_TRAY`: whose dice they are, the dice, and a dot for each throw allowed."""
        dots = (
            Disc((MIDDLE + 38 + (throw - (self.most - 1) / 2) * 34, 181), 10, fill, Colour.PAPER)
            for throw in range(self.most)
            for fill in [Colour.PAPER if throw < self.thrown else None]
        )
        dice = dice_row(self.dice or (0,) * HANDFUL, (MIDDLE + 38, 100), 100, self.held(draft))
        return counter(seat, (74, 102)), *dice, *dots

    def in_words(self, draft: str) -> Text:
        held = [self.dice[place] for place in sorted(self.held(draft))]
        if held:
            return HELD(dice=faces(self.dice), held=faces(held))
        return faces(self.dice) if self.dice else Text.same("🎲" * HANDFUL)

    def _usual_keeps(self) -> list[Dice]:
        sets = [(face,) * count for count, face in groups(self.dice) if count > 1]
        together = tuple(sorted(face for dice in sets for face in dice))
        return [dice for dice in dict.fromkeys((*sets, together)) if 0 < len(dice) < HANDFUL]


CUP_TRAY = tray(12, TRAY_HEIGHT)

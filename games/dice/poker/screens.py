"""The dice in their tray, above the hands that are already made."""

from collections.abc import Sequence

from games.dice.holding import CUP_TRAY, TRAY_HEIGHT, Cup, spaced
from games.dice.poker.hands import NAMES, Hand
from games.dice.table import MIDDLE, chalk, crown, lane, seat_lines
from games.engine import Button, Buttons, Screen, Text, Tone, Words
from games.engine.scene import Colour, Scene, Shape
from games.kit.dice import dice_row, faces

STAND = Text("Stand: {hand}", "Pas: {hand}")
THROWS = Text("You have {n:one throw|up to # throws}.", "Masz {n:jeden rzut|najwyżej # rzuty|najwyżej # rzutów}.")
TO_BEAT = Text("To beat: {hand}, {dice}.", "Do pobicia: {hand}, {dice}.")
ALT = Text("Dice thrown: {dice}. Hands so far: {hands}.", "Rzucone kości: {dice}. Dotychczasowe układy: {hands}.")

_LANE = 104


def board(
    shown: Sequence[Hand | None], best: Hand | None, seat: int | None, cup: Cup, now: Hand | None, draft: str
) -> Screen:
    """`seat` is None once the game is over, and `now` is what the dice in the tray make."""
    notes: tuple[Words, ...] = tuple(NAMES[hand.kind] if hand else "" for hand in shown)
    scene = _scene(shown, best, seat, cup, draft)
    if seat is None:
        return Screen(scene, notes=notes)
    status = cup.status() or (THROWS(n=cup.most),)
    if best:
        status += (TO_BEAT(hand=NAMES[best.kind], dice=faces(best.dice)),)
    stand = (Buttons((Button(STAND(hand=NAMES[now.kind]), "stand", tone=Tone.GOOD, emoji="✋"),)),) if now else ()
    return Screen(scene, status, (*cup.controls(draft), *stand), notes)


def _scene(shown: Sequence[Hand | None], best: Hand | None, seat: int | None, cup: Cup, draft: str) -> Scene:
    shapes: list[Shape] = []
    if seat is not None:
        shapes += cup.shapes(seat, draft)
    elif best:
        shapes += (crown((76, 110), 32), *dice_row(best.dice, (MIDDLE + 38, 110), 100))
    top = TRAY_HEIGHT + 22
    for owner, hand in enumerate(shown):
        y = top + (owner + 0.5) * _LANE
        shapes += lane(owner, y, _LANE, Colour.CHOICE if owner == seat else None)
        if hand:
            shapes += (*dice_row(hand.dice, (306, y - 2), 62), chalk((516, y), NAMES[hand.kind], 38, 0, 196))
            shapes += [crown((746, y), 24)] if hand == best else []
    alt = ALT(dice=spaced(cup.dice) or "—", hands=tuple(NAMES[hand.kind] if hand else "—" for hand in shown))
    lines = [
        Text.joined(" ", faces(hand.dice), NAMES[hand.kind]) if hand else cup.in_words(draft) if owner == seat else "…"
        for owner, hand in enumerate(shown)
    ]
    return Scene(CUP_TRAY, tuple(shapes), alt, seat_lines(lines), top + len(shown) * _LANE + 12, Colour.FELT)

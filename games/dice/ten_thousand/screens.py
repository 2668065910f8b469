"""The throw, what is at stake, and everyone's way to 10,000."""

from games.dice.holding import die_button, held_in, keep_move, spaced
from games.dice.odds import HANDFUL, Dice
from games.dice.table import BANK, MIDDLE, POINTS, chalk, counter, score_lanes, seat_lines, tray
from games.dice.ten_thousand.scoring import GOAL, LAST_STRETCH, keeps, miss_chance, scoring, to_throw
from games.dice.ten_thousand.state import Run, State
from games.engine import Button, Buttons, Control, Screen, Text, Tone
from games.engine.scene import Colour, Die, Label, Line, Scene, Shape
from games.kit.dice import ROLL, dice_row, faces

AT_STAKE = Text("At stake: **{n}**.", "Do stracenia: **{n}**.")
KEEP_OR_BANK = Text(
    "Bank it, or tap dice to hold and roll on.", "Zapisz albo dotknij kości, by je odłożyć, i rzucaj dalej."
)
NEEDS_ENTRY = Text("Your first entry must be at least {n}.", "Pierwszy zapis musi wynosić co najmniej {n}.")
ONE_THROW = Text("You need {n} in one throw of all five.", "Potrzebujesz {n} w jednym rzucie pięcioma kośćmi.")
KEEP = Text("Keep {dice} (+{gain}), roll {n} · risk {risk}%", "Odłóż {dice} (+{gain}), rzuć {n} · ryzyko {risk}%")
STAKE, BANKED, LOST = Text("at stake", "do stracenia"), Text("banked", "zapisane"), Text("lost", "przepada")
ALT = Text("Dice: {dice}. At stake: {n}. Scores: {scores}.", "Kości: {dice}. Do stracenia: {n}. Wyniki: {scores}.")

_TRAY = tray(12, 280)


def board(state: State, over: bool, draft: str) -> Screen:
    held = _held(state.run, draft)
    notes = tuple(POINTS(n=score) for score in state.banked)
    seat = None if over else state.turns.current
    lanes, height = score_lanes(state.banked, GOAL, 302, state.turns.seats, seat, state.stake)
    alt = ALT(dice=spaced(state.run.dice) or "—", n=state.stake, scores=state.banked)
    text = Text.joined("\n", _in_words(state.run), seat_lines(notes))
    scene = Scene(_TRAY, (*_run_shapes(state.run, held), *lanes), alt, text, height, Colour.FELT)
    return Screen(scene, notes=notes) if over else Screen(scene, _status(state), _controls(state, held), notes)


def _status(state: State) -> tuple[Text, ...]:
    if state.score > LAST_STRETCH:
        return (ONE_THROW(n=GOAL - state.score),)
    stake = (AT_STAKE(n=state.stake),) if state.stake else ()
    if state.stake >= state.least:
        return (*stake, KEEP_OR_BANK)
    return stake if state.score else (*stake, NEEDS_ENTRY(n=state.least))


def _controls(state: State, held: frozenset[int]) -> tuple[Control, ...]:
    """The richest way to keep each number of dice takes a single tap. Held dice take the place of the first."""
    if not state.run.live:
        return (Buttons((ROLL,)),)
    dice, offered = state.run.dice, keeps(state.run.dice)
    richest = {len(kept): kept for kept in reversed(list(offered))}
    best, *others = (kept for kept in offered if kept in richest.values())
    chosen = _at(dice, held) or best
    bank = Button(BANK(n=state.stake), "bank" if state.stake >= state.least else None, tone=Tone.GOOD, emoji="✋")
    tappable = (die_button(dice, place, held, _toggled(dice, held, place)) for place in range(len(dice)))
    throw = _keep_button(dice, chosen, offered[chosen], role="roll")
    shortcuts = (_keep_button(dice, kept, offered[kept]) for kept in others)
    return Buttons(tuple(tappable)), Buttons((throw, *shortcuts), columns=1), Buttons((bank,))


def _at(dice: Dice, places: frozenset[int]) -> Dice:
    return tuple(sorted(dice[place] for place in places))


def _held(run: Run, draft: str) -> frozenset[int]:
    held = held_in(draft, run.dice)
    return held if held and run.live and _at(run.dice, held) in keeps(run.dice) else frozenset()


def _toggled(dice: Dice, held: frozenset[int], place: int) -> frozenset[int] | None:
    """What is held after a tap on this die. Dice that score only as a set go together, and the others not at all."""
    if dice[place] not in scoring(dice):
        return None
    if _at(dice, alone := held ^ {place}) in keeps(dice) or not alone:
        return alone
    alike = {other for other, face in enumerate(dice) if face == dice[place]}
    return held - alike if place in held else held | alike


def _keep_button(dice: Dice, kept: Dice, gain: int, role: str | None = None) -> Button:
    count = to_throw(len(dice), len(kept))
    label = KEEP(dice=spaced(kept), gain=gain, n=count, risk=round(100 * miss_chance(count)))
    return Button(label, keep_move(kept), tone=Tone.MAIN if role else Tone.PLAIN, emoji="🎲", role=role)


def _run_shapes(run: Run, held: frozenset[int]) -> list[Shape]:
    lit = held or [place for place, face in enumerate(run.dice) if run.live and face in scoring(run.dice)]
    shapes: list[Shape] = [counter(run.seat, (74, 102))]
    shapes += dice_row(run.dice or (0,) * HANDFUL, (MIDDLE + 38, 102), 100, lit)
    shapes += [Die((80 + place * 72, 226), face, 62, Colour.PALE_YELLOW) for place, face in enumerate(run.aside)]
    if run.total:
        shapes.append(chalk((540, 232), STAKE if run.live else LOST if run.lost else BANKED, 34, 1, 190))
        shapes.append(Label((650, 226), str(run.total), 84, Colour.GREY if run.lost else Colour.TRAIL, max_width=190))
        shapes += [Line(((570, 248), (730, 208)), Colour.RED, 9)] if run.lost else []
    return shapes


def _in_words(run: Run) -> Text:
    if not run.dice:
        return Text.same("🎲" * HANDFUL)
    aside = (Text.same("🔒"), faces(run.aside), Text.same("·")) if run.aside else ()
    return Text.joined(" ", *aside, faces(run.dice), Text.same("💥" if run.lost else f"= **{run.total}**"))

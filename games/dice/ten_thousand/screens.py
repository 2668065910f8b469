"""The throw, what is at stake, and everyone's way to 10,000."""

from games.dice.holding import keep_move, spaced
from games.dice.odds import HANDFUL, Dice
from games.dice.table import MIDDLE, POINTS, chalk, counter, score_lanes, seat_lines, tray
from games.dice.ten_thousand.scoring import GOAL, LAST_STRETCH, keeps, miss_chance, scoring, to_throw
from games.dice.ten_thousand.state import Run, State
from games.engine import Button, Buttons, Control, Pick, Screen, Text, Tone
from games.engine.scene import Colour, Die, Label, Line, Scene, Shape
from games.kit.dice import ROLL, dice_row, faces

AT_STAKE = Text("At stake: **{n}**.", "Do stracenia: **{n}**.")
KEEP_OR_BANK = Text("Bank it, or set dice aside and roll on.", "Zapisz albo odłóż kości i rzucaj dalej.")
NEEDS_ENTRY = Text("Your first entry must be at least {n}.", "Pierwszy zapis musi wynosić co najmniej {n}.")
ONE_THROW = Text("You need {n} in one throw of all five.", "Potrzebujesz {n} w jednym rzucie pięcioma kośćmi.")
SET_ASIDE = Text("Set aside and roll on", "Odłóż i rzucaj dalej")
KEEP = Text("Keep {dice} (+{gain}), roll {n} · risk {risk}%", "Odłóż {dice} (+{gain}), rzuć {n} · ryzyko {risk}%")
BANK = Text("Bank {n}", "Zapisz {n}")
STAKE, BANKED, LOST = Text("at stake", "do stracenia"), Text("banked", "zapisane"), Text("lost", "przepada")
ALT = Text("Dice: {dice}. At stake: {n}. Scores: {scores}.", "Kości: {dice}. Do stracenia: {n}. Wyniki: {scores}.")

_TRAY = tray(12, 280)


def board(state: State, over: bool) -> Screen:
    notes = tuple(POINTS(n=score) for score in state.banked)
    seat = None if over else state.turns.current
    lanes, height = score_lanes(state.banked, GOAL, 302, state.turns.seats, seat, state.stake)
    alt = ALT(dice=spaced(state.run.dice) or "—", n=state.stake, scores=state.banked)
    text = Text.joined("\n", _in_words(state.run), seat_lines(notes))
    scene = Scene(_TRAY, (*_run_shapes(state.run), *lanes), alt, text, height, Colour.FELT)
    return Screen(scene, notes=notes) if over else Screen(scene, _status(state), _controls(state), notes)


def _status(state: State) -> tuple[Text, ...]:
    if state.score > LAST_STRETCH:
        return (ONE_THROW(n=GOAL - state.score),)
    stake = (AT_STAKE(n=state.stake),) if state.stake else ()
    if state.stake >= state.least:
        return (*stake, KEEP_OR_BANK)
    return stake if state.score else (*stake, NEEDS_ENTRY(n=state.least))


def _controls(state: State) -> tuple[Control, ...]:
    if not state.run.live:
        return (Buttons((ROLL,)),)
    bank = Button(BANK(n=state.stake), "bank" if state.stake >= state.least else None, tone=Tone.GOOD, emoji="✋")
    going_on = tuple(_keep_button(state.run.dice, kept, gain) for kept, gain in keeps(state.run.dice).items())
    return Buttons((bank,)), Pick(SET_ASIDE, going_on)


def _keep_button(dice: Dice, kept: Dice, gain: int) -> Button:
    count = to_throw(len(dice), len(kept))
    label = KEEP(dice=spaced(kept), gain=gain, n=count, risk=round(100 * miss_chance(count)))
    return Button(label, keep_move(kept), tone=Tone.MAIN, emoji="🎲")


def _run_shapes(run: Run) -> list[Shape]:
    lit = [place for place, face in enumerate(run.dice) if run.live and face in scoring(run.dice)]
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

"""The board, each player's sheet, and the form.

A draft opens a round's sheet, as "2", or one column of it, as "2 miasta".
"""

from collections.abc import Sequence
from dataclasses import replace

from games.engine import Button, Buttons, Control, Form, FormField, Moment, Pick, Screen, Seat, Text, Words
from games.engine.scene import Colour, Scene
from games.engine.text import Formatter
from games.kit.choosing import BACK
from games.words import common_screens as common
from games.words import review
from games.words import wording as shared
from games.words.languages import get_language
from games.words.panstwa_miasta import pictures, scoring, wording
from games.words.panstwa_miasta.notation import MOST_FIELDS, in_last_field
from games.words.panstwa_miasta.options import PanstwaMiastaOptions
from games.words.panstwa_miasta.state import State
from games.words.pictures import TILE, drawable_name, head
from games.words.state import Entry, PastRound, Verdict
from games.words.texts import short

MOST_IN_A_MENU = 25
MOST_WORD_BUTTONS = 16


class Screens:
    def __init__(self, options: PanstwaMiastaOptions) -> None:
        self._options = options
        self._categories = options.categories()
        self._language = get_language(options.language).name

    def board(self, view: State, draft: str) -> Screen:
        if view.phase != "writing":
            return replace(self._table(view, draft, review.open_verdicts(view)), notes=_notes(view))
        heading = wording.WRITE if view.stopped_by is None else wording.STOP_HEADING
        buttons = (shared.START,) if self._options.is_slow else self._writing_buttons(view)
        status = (*self._briefing(view, None), shared.SUBMIT)
        return Screen(self._blank_sheet(view, heading), status, (Buttons(buttons),), _notes(view))

    def panel(self, view: State, seat: int, moves: Sequence[str], draft: str) -> Screen:
        if view.phase == "writing":
            screen = self._own_sheet(view, seat)
        else:
            screen = self._table(view, draft, review.open_to(view, seat), seat)
        return replace(screen, controls=common.usable(view, screen.controls, moves))

    def form(self, view: State, seat: int) -> Form:
        entries, crowded = view.entries_of(seat), in_last_field(view.columns)
        fields = [
            FormField(f"write {key}", category.name, entries[key].word, category.definition, one_line=True)
            for key in view.columns
            if key not in crowded and (category := self._categories[key])
        ]
        if crowded:
            label = Formatter("pl" if self._options.language == "pl" else "en").format
            lines = (f"{label(self._categories[key].name)}: {entries[key].word}" for key in crowded)
            fields.append(FormField("rest", wording.REST_FIELD, "\n".join(lines)))
        title = wording.FORM_TITLE(letter=common.letter_of(view, self._options), language=self._language)
        # Five fields leave no room for a note.
        note = Text.joined(" ", common.clock(view, self._options, seat), shared.SUBMIT_SHORT)
        return Form(title, note if len(fields) < MOST_FIELDS else "", tuple(fields))

    def _scene(
        self, number: int, letter: str, heading: Words, drawing: pictures.Drawing, lines: Sequence[Words]
    ) -> Scene:
        top = head(self._options.initials(letter), heading, wording.ROUND(n=number, of=self._options.rounds))
        alt = wording.ALT(n=number, letter=letter or "?", heading=heading)
        text = Text.joined("\n", shared.HEAD(letter=letter or "?", n=number), *lines)
        return Scene(TILE, (*top, *drawing.shapes), alt, text, drawing.bottom + 16, Colour.FELT)

    # Writing

    def _blank_sheet(self, view: State, heading: Text) -> Scene:
        categories = {key: self._categories[key] for key in view.columns}
        names = [common.named(category) for category in categories.values()]
        return self._scene(view.round, view.letter, heading, pictures.columns(categories), names)

    def _briefing(self, view: State, seat: int | None) -> tuple[Text, Text]:
        clock = common.clock(view, self._options, seat)
        if view.stopped_by is not None:
            return wording.STOPPED(who=Seat(view.stopped_by)), clock
        return clock, wording.SLOW_TASK if self._options.is_slow else wording.TASK

    def _writing_buttons(self, view: State) -> tuple[Button, ...]:
        if self._options.is_slow:
            return shared.WRITE, shared.DONE
        return shared.WRITE, wording.STOP if view.stopped_by is None else replace(wording.STOP, move=None), shared.DONE

    def _own_sheet(self, view: State, seat: int) -> Screen:
        entries, sheet = view.entries_of(seat), view.sheets[seat]
        drawing = pictures.own_sheet(self._categories, entries)
        lines = [self._cell(key, entry) for key, entry in entries.items()]
        scene = self._scene(view.round, view.letter, wording.MY_SHEET, drawing, lines)
        if sheet.closed:
            return Screen(scene, (shared.CLOSED,))
        if not view.letter:
            return Screen(scene, self._briefing(view, seat), (Buttons((shared.START_NOW,)),))
        status = [*self._briefing(view, seat)]
        if written := tuple(short(entry.word) for entry in entries.values() if entry.word and not entry.fault):
            status.append(wording.YOURS(words=written))
        if wrong := tuple(short(entry.word) for entry in entries.values() if entry.fault):
            status.append(shared.FAULTS["letter"](letter=common.letter_of(view, self._options), words=wrong))
        status.append(shared.STILL_OPEN if sheet.done else wording.BY_MESSAGE)
        return Screen(scene, tuple(status), (Buttons(self._writing_buttons(view)),))

    def _cell(self, key: str, entry: Entry) -> Text:
        word = shared.FAULTY(word=short(entry.word)) if entry.fault else short(entry.word) or "—"
        return wording.CELL(emoji=self._categories[key].emoji, name=self._categories[key].name, word=word)

    # The words of a round

    def _table(self, view: State, draft: str, open_verdicts: list[Verdict], seat: int | None = None) -> Screen:
        """The board outside the writing, or with a seat its panel."""
        rounds = [*view.past, *([PastRound(view.round, view.letter, view.verdicts)] if view.letter else [])]
        if not rounds:
            return Screen(self._blank_sheet(view, wording.GET_READY), self._status(view), self._main_controls(view))
        number, _, column = draft.partition(" ")
        opened = None if view.vote else next((one for one in rounds if str(one.round) == number), None)
        shown = opened or rounds[-1]
        column = (column if column in view.columns else "") if opened else _column_in_focus(view)
        scene = self._column(view, shown, column) if column else self._overview(view, shown)
        status, controls = self._status(view), self._main_controls(view)
        if view.vote:
            return Screen(scene, status, controls)
        if view.phase == "judging" and shown is rounds[-1]:
            controls += (self._challenges(open_verdicts, column, in_private=seat is not None),)
        if seat is not None:
            status = (
                *_own_points(shown, seat),
                *status,
                *[common.challenges_left(view, seat)] * (view.phase == "judging"),
            )
        if seat is not None or view.phase == "judging":
            controls += self._browsing(view, shown, rounds if seat is not None else [], column if opened else "")
        return Screen(scene, status, controls)

    def _column(self, view: State, shown: PastRound, column: str) -> Scene:
        words, category = scoring.by_column(shown.verdicts, [column])[column], self._categories[column]
        drawing = pictures.one_column(words, view.verdicts[view.vote.verdict] if view.vote else None)
        lines = [self._section(column, len(words)), *(wording.told(*word) for word in words)]
        return self._scene(shown.round, shown.letter, drawable_name(column, category), drawing, lines)

    def _overview(self, view: State, shown: PastRound) -> Scene:
        """Every word if a phone can show them at once, and otherwise the first few of each column."""
        sections = scoring.by_column(shown.verdicts, view.columns)
        counts, whole = {key: len(words) for key, words in sections.items()}, pictures.fits(sections)
        if not whole:
            most = pictures.most_words(len(sections))
            sections = {key: words[:most] for key, words in sections.items()}
        lines = [
            line
            for key, words in sections.items()
            for line in (self._section(key, counts[key]), *(wording.told(*word) for word in words))
        ]
        drawing = pictures.overview(self._categories, sections, counts)
        return self._scene(
            shown.round, shown.letter, wording.WHOLE_SHEET if whole else wording.IN_BRIEF, drawing, lines
        )

    def _section(self, key: str, words: int) -> Text:
        category = self._categories[key]
        return wording.SECTION(emoji=category.emoji, name=category.name, count=wording.WORD_COUNT(n=words))

    def _status(self, view: State) -> tuple[Words, ...]:
        when = Moment(view.deadline or 0)
        if view.phase == "countdown":
            return (wording.NEXT_ROUND(n=view.round, of=self._options.rounds, when=when, language=self._language),)
        if view.vote:
            return tuple(common.vote_lines(view, self._categories[view.verdicts[view.vote.verdict].category]))
        if view.unread:
            reading = wording.READING if view.unread[0] < len(view.columns) else wording.READING_LAST
            return (reading(n=view.unread[0], of=len(view.columns), when=when),)
        return tuple(common.review_lines(view)) if view.phase == "judging" else ()

    def _main_controls(self, view: State) -> tuple[Control, ...]:
        if view.vote:
            return (common.vote_buttons(view),)
        return (Buttons((shared.ACCEPT,)),) if view.phase == "judging" else ()

    def _challenges(self, open_verdicts: list[Verdict], column: str, in_private: bool) -> Pick:
        """The words of the column on show. With none, one menu has all words, or as many doubtful ones as it can."""
        if column:
            buttons = tuple(_word_button(verdict) for verdict in open_verdicts if verdict.category == column)
            return Pick(wording.CHALLENGE, buttons, MOST_WORD_BUTTONS if in_private else 0)
        few = len(open_verdicts) <= MOST_IN_A_MENU
        offered = sorted((one for one in open_verdicts if few or one.flag), key=lambda one: not one.flag)
        buttons = tuple(_word_button(one, self._categories[one.category].emoji) for one in offered[:MOST_IN_A_MENU])
        return Pick(wording.CHALLENGE if few else wording.CHALLENGE_DOUBTFUL, buttons, 0)

    def _browsing(self, view: State, shown: PastRound, rounds: list[PastRound], opened: str) -> tuple[Control, ...]:
        def column_button(key: str) -> Button:
            return Button(self._categories[key].name, draft=f"{shown.round} {key}", emoji=self._categories[key].emoji)

        is_past = bool(rounds) and shown is not rounds[-1]
        if opened:
            following = view.columns[(view.columns.index(opened) + 1) % len(view.columns)]
            back = replace(BACK, draft=str(shown.round)) if is_past else BACK
            return (Buttons((back, column_button(following))),)
        near = [one.round for one in rounds if abs(one.round - shown.round) == 1]
        turning = tuple(Button(shared.ROUND_NUMBER(n=number), draft=str(number), emoji="📜") for number in near)
        return Pick(wording.SEE_COLUMN, tuple(map(column_button, view.columns))), Buttons(turning)


def _column_in_focus(view: State) -> str:
    """The one that is voted on or being read out, if any."""
    if view.vote:
        return view.verdicts[view.vote.verdict].category
    return view.columns[view.unread[0] - 1] if view.unread else ""


def _word_button(verdict: Verdict, emoji: str | None = None) -> Button:
    return Button("❓ " * bool(verdict.flag) + short(verdict.word), review.challenge_move(verdict), emoji=emoji)


def _own_points(shown: PastRound, seat: int) -> list[Text]:
    own = [(verdict, points) for verdict, points in scoring.scored(shown.verdicts) if seat in verdict.authors]
    words = tuple(wording.YOUR_WORD(word=short(verdict.word), n=points) for verdict, points in own)
    return [wording.YOURS(words=words)] if words else []


def _notes(view: State) -> tuple[Words, ...]:
    """Each seat's points, what the round adds once it has been read, and who is done."""
    gains = scoring.gains(view.verdicts) if view.phase == "judging" and not view.unread else None
    notes = []
    for seat, sheet in enumerate(view.sheets):
        points = shared.POINTS(n=view.points[seat])
        note = points if gains is None else wording.GAIN(points=points, gain=gains[seat])
        notes.append(Text.joined(" ", note, shared.IS_DONE) if sheet.done and view.phase != "over" else note)
    return tuple(notes)

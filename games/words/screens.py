"""The board, each player's private lists, and the form."""

from collections.abc import Sequence
from dataclasses import replace

from games.engine import Button, Buttons, Control, Form, FormField, Moment, Pick, PickSeveral, Screen, Text, Words
from games.engine.scene import SEAT_EMOJI
from games.kit.choosing import BACK
from games.words import common_screens as common
from games.words import review, wording
from games.words.categories import initial
from games.words.options import SlowkaOptions
from games.words.pictures import Pictures
from games.words.state import COLUMNS, MOST_OWN, Column, Entry, PastRound, Sheet, State, Verdict
from games.words.texts import COLUMN_NAMES, short, told

ASKING_IF_DONE = "done"
"""The draft of a panel that asks whether to finish with an empty list."""


def has_nothing_yet(view: State, seat: int) -> bool:
    sheet = view.sheets[seat]
    return view.phase == "writing" and not sheet.done and not sheet.counted("own")


class Screens:
    def __init__(self, options: SlowkaOptions) -> None:
        self._options = options
        self._categories = options.categories()
        self._pictures = Pictures(options, self._categories)

    def board(self, view: State) -> Screen:
        read = [verdict for verdict in review.open_verdicts(view) if verdict.seat not in view.unread]
        return self._table(view, read)

    def panel(self, view: State, seat: int, moves: Sequence[str], draft: str) -> Screen:
        if view.phase == "writing":
            return self._writing_panel(view, seat, draft)
        if past := next((past for past in view.past if draft == f"round {past.round}"), None):
            return self._past_round(view, past)
        left = [common.challenges_left(view, seat)] if view.phase == "judging" else []
        screen = self._table(view, review.open_to(view, seat), *left)
        if view.phase == "picking" and not moves:
            orders = (wording.PICK, wording.GRAB)
            status = tuple(wording.OTHERS_PICKING if line in orders else line for line in screen.status)
            screen = replace(screen, status=status)
        controls = common.usable(view, screen.controls, moves)
        if view.past:
            controls += (Buttons((Button(wording.PAST_ROUNDS, draft=f"round {view.past[-1].round}", emoji="📜"),)),)
        return replace(screen, controls=controls)

    def form(self, view: State, seat: int) -> Form:
        """The note is short and the boxes are low, so that a phone shows the blocks without scrolling."""
        sheet, letter = view.sheets[seat], self._letter(view)
        name = self._categories[sheet.category].name
        own, block = (", ".join(sheet.words(column)) for column in COLUMNS)
        own_label, block_label = wording.OWN_FIELD(category=name, n=MOST_OWN), wording.BLOCK_FIELD(n=view.most_blocks)
        fields = (
            FormField("own", own_label, own, wording.OWN_HINT(letter=letter), one_line=True),
            FormField("block", block_label, block, wording.BLOCK_HINT(letter=letter), one_line=True),
        )
        clock = Text.joined(" ", common.clock(view, self._options, seat), wording.SUBMIT_SHORT)
        note = Text.joined("\n", clock, self._to_block(view, seat))
        return Form(wording.FORM_TITLE(letter=letter, category=name), note, fields)

    def _letter(self, view: State) -> str:
        return common.letter_of(view, self._options)

    def _named(self, category: str) -> Text:
        return common.named(self._categories[category])

    def _about(self, category: str) -> Text:
        return common.about(self._categories[category])

    def _past_round(self, view: State, past: PastRound) -> Screen:
        categories = {verdict.seat: verdict.category for verdict in past.verdicts}
        then = replace(view, round=past.round, letter=past.letter, verdicts=past.verdicts, unread=(), vote=None)
        sheets = tuple(Sheet(categories.get(seat, "")) for seat in range(len(view.sheets)))
        then = replace(then, phase="over", seats=tuple(categories), sheets=sheets)
        title = wording.PAST_ROUND(n=past.round, letter=past.letter)
        scene = self._pictures.past_round(then, wording.HEAD(letter=past.letter, n=past.round), self._text_board(then))
        others = [one.round for one in view.past if abs(one.round - past.round) == 1]
        buttons = (*(Button(wording.ROUND_NUMBER(n=number), draft=f"round {number}") for number in others), BACK)
        return Screen(scene, (title,), (Buttons(buttons),))

    # The table

    def _table(self, view: State, open_verdicts: list[Verdict], *more: Words) -> Screen:
        shown = view.dice if view.phase == "picking" else tuple(view.sheets[seat].category for seat in view.seats)
        names = tuple(self._categories[category].name for category in shown if category)
        alt = wording.ALT(n=view.round, letter=self._letter(view), categories=names or "?")
        scene = self._pictures.table(view, alt, self._text_board(view))
        notes = tuple(self._note(view, seat) for seat in range(len(view.points)))
        return Screen(scene, (*self._status(view), *more), self._controls(view, open_verdicts), notes)

    def _note(self, view: State, seat: int) -> Text:
        sheet = view.sheets[seat]
        parts = [wording.POINTS(n=view.points[seat])]
        if seat in view.seats and view.phase != "over":
            parts += [self._named(sheet.category)] if sheet.category else []
            parts += [wording.IS_DONE] if sheet.done else []
        return Text.joined(" · ", *parts)

    def _text_board(self, view: State) -> Text:
        lines = [wording.HEAD(letter=self._letter(view), n=view.round)]
        for seat in view.seats:
            if category := view.sheets[seat].category:
                lines.append(Text.joined(" ", SEAT_EMOJI[seat], self._categories[category].name))
                lines += map(told, view.verdicts_of(seat) if seat not in view.unread else ())
        if view.phase == "picking":
            lines += (Text.joined(" ", "🎲", self._categories[die].name) for die in view.free_dice())
        return Text.joined("\n", *lines)

    def _status(self, view: State) -> list[Words]:
        when = Moment(view.deadline or 0)
        letter = [wording.LETTER(letter=self._letter(view))] if view.letter else []
        match view.phase:
            case "rolling":
                return [*letter, wording.DICE_SOON(when=when)]
            case "picking":
                return [
                    *map(_last_words, view.past[-1:]),
                    *letter,
                    wording.GRAB if self._options.grab_dice else wording.PICK,
                    *(wording.SMALL(line=self._about(die)) for die in view.free_dice()),
                ]
            case "countdown":
                about = [wording.SMALL(line=self._about(view.sheets[seat].category)) for seat in view.seats]
                return [
                    *letter,
                    wording.WRITING_SOON(when=when),
                    wording.TASK_SOON(own=MOST_OWN, n=len(view.seats)),
                    *about,
                ]
            case "writing":
                return [
                    common.clock(view, self._options),
                    wording.TASK(own=MOST_OWN, n=view.most_blocks),
                    wording.SUBMIT,
                ]
            case "judging":
                return self._judging(view)
        return []

    def _judging(self, view: State) -> list[Words]:
        if view.unread:
            return [wording.READING]
        if view.vote:
            author = view.verdicts[view.vote.verdict].seat
            return [*common.vote_lines(view, self._categories[view.sheets[author].category])]
        blocks = [
            wording.BLOCKS_OF(marker=SEAT_EMOJI[seat], words=tuple(short(word, 18) for word in words))
            for seat in view.seats
            if (words := view.sheets[seat].counted("block"))
        ]
        return [*blocks, *common.review_lines(view)]

    def _controls(self, view: State, open_verdicts: list[Verdict]) -> tuple[Control, ...]:
        if view.phase == "picking":
            return (Buttons(tuple(self._die(view, die) for die in view.dice), columns=2),)
        if view.phase == "countdown":
            return (Buttons((Button(wording.WRITE.label, emoji=wording.WRITE.emoji),)),)
        if view.phase == "writing":
            return (Buttons((wording.START,) if self._options.is_slow else (wording.WRITE, wording.DONE)),)
        if view.vote:
            return (common.vote_buttons(view),)
        if view.phase != "judging":
            return ()
        read = [verdict for verdict in open_verdicts if verdict.seat not in view.unread]
        suspects = [common.challenge_button(verdict) for verdict in read if verdict.flag and not verdict.strike]
        choices = tuple((_choice(verdict), f"{verdict.seat} {verdict.word}") for verdict in open_verdicts)
        return (Buttons((wording.ACCEPT, *suspects[:4])), PickSeveral(wording.CHALLENGE, "challenge", choices, most=1))

    def _die(self, view: State, die: str) -> Button:
        category, holder = self._categories[die], view.holder(die)
        if holder is None or self._options.grab_dice:
            return Button(category.name, f"pick {die}", emoji=category.emoji)
        return Button(category.name, emoji=SEAT_EMOJI[holder])

    # One player's lists

    def _writing_panel(self, view: State, seat: int, draft: str) -> Screen:
        notepad = self._notepad(view, seat)
        if view.sheets[seat].closed:
            return Screen(notepad.scene, (*(_list(view, seat, column) for column in COLUMNS), wording.CLOSED))
        if not view.letter:
            return Screen(notepad.scene, self._briefing(view, seat), (Buttons((wording.START_NOW,)),))
        if draft != ASKING_IF_DONE or not has_nothing_yet(view, seat):
            return notepad
        # The confirming button is not where Done was, so that a double tap misses it.
        controls = Buttons((wording.DONE_ANYWAY,)), Buttons((wording.WRITE, BACK))
        return Screen(notepad.scene, (*self._briefing(view, seat), wording.NOTHING_WRITTEN), controls)

    def _notepad(self, view: State, seat: int) -> Screen:
        sheet, letter = view.sheets[seat], self._letter(view)
        alt, text = wording.NOTEPAD_ALT(letter=letter), wording.HEAD(letter=letter, n=view.round)
        status = (
            *self._briefing(view, seat),
            *(_list(view, seat, column) for column in COLUMNS),
            *self._warnings(view, seat),
            wording.STILL_OPEN if sheet.done else wording.BY_MESSAGE,
        )
        actions = (wording.WRITE, wording.SWITCHES[sheet.active], *([] if sheet.done else [wording.DONE]))
        removals = tuple(
            Button(short(word), f"drop {column} {word}", emoji="🗑️")
            for column in COLUMNS
            for word in sheet.words(column)
        )
        return Screen(
            self._pictures.notepad(view, seat, alt, text), status, (Buttons(actions), Pick(wording.REMOVE, removals))
        )

    def _briefing(self, view: State, seat: int) -> tuple[Text, ...]:
        yours = wording.YOURS(about=self._about(view.sheets[seat].category))
        return common.clock(view, self._options, seat), yours, self._to_block(view, seat)

    def _to_block(self, view: State, seat: int) -> Text:
        return wording.TO_BLOCK(categories=tuple(map(self._named, view.aimed_at(seat, "block"))))

    def _warnings(self, view: State, seat: int) -> list[Text]:
        entries = view.sheets[seat].own + view.sheets[seat].block
        warnings = [
            line(letter=self._letter(view), words=words)
            for fault, line in wording.FAULTS.items()
            if (words := tuple(short(entry.word) for entry in entries if entry.fault == fault))
        ]
        initials = self._options.initials(view.letter)
        runs = (e.word for e in entries if " " in e.word and all(initial(part) in initials for part in e.word.split()))
        return warnings + [wording.ONE_ENTRY(word=short(run)) for run in runs][:1]


def _last_words(past: PastRound) -> Text:
    """The last round in one small line, so that its words do not vanish with the review."""
    words = tuple((wording.FAULTY, wording.WORD)[one.scores](word=short(one.word, 18)) for one in past.verdicts)
    return wording.SMALL(
        line=Text.joined(": ", wording.PAST_ROUND(n=past.round, letter=past.letter), wording.WORD(word=words or "—"))
    )


def _list(view: State, seat: int, column: Column) -> Text:
    sheet = view.sheets[seat]
    return wording.LIST(
        mark="✏️ " if column == sheet.active else "",
        name=COLUMN_NAMES[column],
        n=len(sheet.counted(column)),
        limit=view.limit(column),
        words=tuple(map(_entry, sheet.entries(column))) or "—",
    )


def _entry(entry: Entry) -> Words:
    return wording.FAULTY(word=short(entry.word)) if entry.fault else entry.word


def _choice(verdict: Verdict) -> str:
    strike = f" ≈ {short(verdict.strike.word)}" if verdict.strike else ""
    return f"{SEAT_EMOJI[verdict.seat]} {verdict.word}{strike}"

"""Państwa-miasta: everybody fills the same columns for one letter, until somebody calls STOP."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from games.engine import Chance, Form, IllegalMove, Mind, Position, Screen, Seat, Step, Text
from games.words import judge, review
from games.words.game import COUNTDOWN_SECONDS, WordGame
from games.words.panstwa_miasta import computer, notation, scoring, wording
from games.words.panstwa_miasta.options import MOST_COLUMNS, PanstwaMiastaOptions
from games.words.panstwa_miasta.screens import Screens
from games.words.panstwa_miasta.state import EMPTY, Cell, Sheet, State
from games.words.state import Timing, Verdict
from games.words.typed import squashed

SECONDS_AFTER_STOP = 10
BREAK_SECONDS = 12
"""Between rounds: to see the points, and to join."""
LONG_COLUMN = 6

CALLS_STOP = Text("{who} calls **STOP**!", "{who} woła **STOP**!")
COLUMN = Text.same("**{column}**: {words}")
NOT_FULL = Text(
    "STOP needs a word in every column. You lack: {columns}. If you give up on those, tap **Done**.",
    "STOP wymaga słowa w każdej kolumnie. Brakuje: {columns}. Jeśli je odpuszczasz, naciśnij **Gotowe**.",
)

_VERDICTS = TypeAdapter(tuple[Verdict, ...])


class PanstwaMiasta(WordGame[State]):
    options: PanstwaMiastaOptions
    synonyms = notation.SYNONYMS
    writing_verbs = notation.WRITING_VERBS
    panel_label = Text("My sheet", "Moja kartka")

    def __init__(self, players: int, options: PanstwaMiastaOptions) -> None:
        super().__init__(players, options, options.categories())
        self._screens = Screens(options)

    def setup(self, step: Step) -> State:
        table = self._table(self.options.sheet(), self._tiles(step.chance))
        return replace(table, deadline=step.now + COUNTDOWN_SECONDS)

    def arrange(self, position: Position, step: Step) -> State:
        """Writing has just begun. Besides `letter` and `categories`, it takes `points` and `round`."""
        letter, points = self._letter_and_points(position)
        columns, number = tuple(position.get("categories", self.options.sheet())), position.get("round", 1)
        if not 1 <= len(columns) == len(self._categories.keys() & set(columns)) <= MOST_COLUMNS:
            raise ValueError(f"a sheet has 1 to {MOST_COLUMNS} different categories, of {', '.join(self._categories)}")
        if not (isinstance(number, int) and 1 <= number <= self.options.rounds):
            raise ValueError(f"the round is from 1 to {self.options.rounds}")
        table = self._table(columns, self._tiles(step.chance, but=letter))
        return self._start_writing(replace(table, letter=letter, points=points, round=number), step)

    def _table(self, columns: tuple[str, ...], tiles: str) -> State:
        table = State(tuple(range(self.players)), (0,) * self.players, tiles, (), "countdown", columns=columns)
        return replace(table, sheets=(table.blank_sheet(),) * self.players)

    # Between rounds

    def _is_last_round(self, state: State) -> bool:
        return state.round >= self.options.rounds

    def _next_round(self, state: State, step: Step) -> State:
        sheets = (state.blank_sheet(),) * self.players
        return replace(state, phase="countdown", sheets=sheets, deadline=step.now + BREAK_SECONDS)

    def can_join(self, view: State) -> bool:
        return view.phase == "countdown" or (view.phase == "judging" and not self._is_last_round(view))

    def join(self, state: State, seat: int, step: Step) -> State:
        """A review under way does not wait for the newcomer."""
        sheet = replace(state.blank_sheet(), done=state.phase == "judging")
        return replace(state, seats=(*state.seats, seat), points=(*state.points, 0), sheets=(*state.sheets, sheet))

    # Writing

    def _start_writing(self, state: State, step: Step) -> State:
        return super()._start_writing(replace(state, stopped_by=None), step)

    def _stop_is_open(self, state: State) -> bool:
        """At a slow table the others write at other times, so there is nobody to stop."""
        return state.stopped_by is None and not self.options.is_slow

    def _own_moves(self, state: State, seat: int) -> list[str]:
        # These are offered as completions, so they show the pattern and give no answer away.
        patterns = [f"write {column} {state.letter}1" for column in state.columns]
        return patterns + ["stop"] * (self._stop_is_open(state) and not state.unfilled(seat))

    def _parse_own(self, state: State, seat: int, typed: str) -> str:
        verb, rest = notation.verb_of(typed)
        if verb != "stop" or squashed(rest):
            return notation.SheetReader(state, seat, self.options).parse(typed)
        if unfilled := state.unfilled(seat):
            raise IllegalMove(NOT_FULL(columns=tuple(self._categories[column].name for column in unfilled)))
        return "stop" if self._stop_is_open(state) else self.parse(state, seat, "done")

    def _heard(self, view: State, seat: int, message: str) -> str:
        return notation.SheetReader(view, seat, self.options).heard(message)

    def written(self, view: State, seat: int) -> Collection[str]:
        return [f"{column} {entry.word}" for column, entry in view.entries_of(seat).items() if entry.word]

    def amend(self, view: State, seat: int, added: Collection[str], message: str) -> Sequence[str]:
        taken_back = [f"write {cell.partition(' ')[0]}" for cell in self.written(view, seat) if cell in added]
        return taken_back + [self._heard(view, seat, message)] * bool(squashed(message))

    def _apply_own(self, state: State, seat: int, verb: str, rest: str, step: Step) -> State:
        sheet = state.sheets[seat]
        if verb == "stop":
            step.tell(CALLS_STOP(who=Seat(seat)))
            state = replace(
                state, stopped_by=seat, deadline=min(state.deadline_of(seat), step.now + SECONDS_AFTER_STOP)
            )
            return state.with_sheet(seat, replace(sheet, done=True, closed=True))
        entries = state.entries_of(seat)
        for column, word in notation.words_of(verb, rest).items():
            if word != entries[column].word:
                entries[column] = self._cell(state, column, word, step) if word else EMPTY
        return state.with_sheet(seat, replace(sheet, entries=tuple(entries.values())))

    def _cell(self, state: State, column: str, word: str, step: Step) -> Cell:
        language = self.options.language
        (entry,) = judge.marked([word], self.options.initials(state.letter), 1, column, step, language)
        return Cell(word, entry.fault, step.once(lambda: judge.flag(word, column, language)))

    def _without_words(self, state: State, seat: int) -> Sheet:
        return replace(state.sheets[seat], entries=(EMPTY,) * len(state.columns))

    def _with_guesses(self, state: State, seat: int, chance: Chance) -> Sheet:
        known = (self._language.answers(column, state.letter) or ("",) for column in state.columns)
        return replace(state.sheets[seat], entries=tuple(Cell(chance.pick(words)) for words in known))

    # Reading out and scoring

    def _verdicts(self, state: State, step: Step) -> tuple[Verdict, ...]:
        """They depend on the machine's dictionary, so the record keeps them."""

        def judged() -> tuple[Verdict, ...]:
            return tuple(scoring.verdicts(state, self.options.language))

        recorded = step.once(lambda: _VERDICTS.dump_python(judged(), mode="json", exclude_defaults=True))
        return _VERDICTS.validate_python(recorded)

    def _parts(self, state: State) -> tuple[int, ...]:
        """Each column, and then the whole sheet."""
        return tuple(range(len(state.columns) + 1))

    def _read_out(self, state: State, part: int, step: Step) -> None:
        for column, words in scoring.by_column(state.verdicts, state.columns[part : part + 1]).items():
            name = self._categories[column].name
            step.tell(COLUMN(column=name, words=tuple(wording.told(*word) for word in words) or "—"))
            if len(words) > LONG_COLUMN:
                # A board always shows the log's last line, and the long one is meant for the history.
                step.tell(COLUMN(column=name, words=wording.WORD_COUNT(n=len(words))))

    def _timing(self, state: State) -> Timing:
        longest = max(Counter(verdict.category for verdict in state.verdicts).values(), default=0)
        return review.timing(state.verdicts, 0, reading=3 + 0.5 * longest)

    def _gains(self, state: State) -> Counter[int]:
        return scoring.gains(state.verdicts)

    # Screens and computer players

    def board(self, view: State, draft: str) -> Screen:
        return self._screens.board(view, draft)

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        return self._screens.panel(view, seat, self.moves(view, seat) if seat in self.to_act(view) else (), draft)

    def _form(self, view: State, seat: int) -> Form:
        return self._screens.form(view, seat)

    def _think_own(self, view: State, seat: int, mind: Mind) -> str | None:
        return computer.think(view, seat, self.options, mind)

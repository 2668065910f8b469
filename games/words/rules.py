"""Słówka: write words in your own category, and guess the others' to strike them."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from games.engine import Chance, Form, IllegalMove, Mind, Position, Screen, Seat, Step, Tempo, Text
from games.words import common_notation, computer, judge, notation, review
from games.words.game import COUNTDOWN_SECONDS, WordGame
from games.words.options import SlowkaOptions
from games.words.screens import ASKING_IF_DONE, Screens, has_nothing_yet
from games.words.state import COLUMNS, Column, Entry, Sheet, State, Timing, Verdict
from games.words.texts import told
from games.words.typed import without_repeats

READING_SECONDS = 4
LONGEST_LIST = 12
"""Entries that a list holds, those that do not count included."""

ROLLED = Text("Round {n}: the dice are thrown", "Runda {n}: kostki rzucone")
PICKS = Text("{who} picks {category}", "{who} wybiera: {category}")
LIST_IS_FULL = Text("Your list has no room for: {words}", "Na liście nie ma już miejsca na: {words}")
# Without the full stop, the log would join what the reader does next to the list, as if it were another word.
READS = Text("{who} reads out: {words}.", "{who} czyta: {words}.")
HAS_NO_WORDS = Text("{who} has no words", "{who} nie ma żadnego słowa")


class Slowka(WordGame[State]):
    options: SlowkaOptions
    edition = 2
    synonyms = notation.SYNONYMS
    writing_verbs = notation.WRITING_VERBS

    def __init__(self, players: int, options: SlowkaOptions) -> None:
        super().__init__(players, options, options.categories())
        self._screens = Screens(options)

    def setup(self, step: Step) -> State:
        return self._open_round(self._table(self._tiles(step.chance)), step)

    def arrange(self, position: Position, step: Step) -> State:
        """Writing has just begun. Besides `letter` and `categories`, it takes `points`."""
        (letter, points), dice = self._letter_and_points(position), tuple(position["categories"])
        if not len(dice) == len(self._categories.keys() & set(dice)) == self.players:
            raise ValueError("each seat needs a category of its own, from those in play")
        table, sheets = self._table(self._tiles(step.chance, but=letter)), tuple(map(Sheet, dice))
        return self._start_writing(replace(table, letter=letter, dice=dice, sheets=sheets, points=points), step)

    def _table(self, tiles: str) -> State:
        return State(tuple(range(self.players)), (0,) * self.players, tiles, (Sheet(),) * self.players)

    # Picking dice

    def _next_round(self, state: State, step: Step) -> State:
        seats = tuple(sorted(state.seats, key=lambda seat: (seat - state.first - 1) % self.players))
        state = replace(state, seats=seats, first=seats[0], sheets=(Sheet(),) * self.players, dice=(), most_blocks=0)
        return self._open_round(state, step)

    def _open_round(self, state: State, step: Step) -> State:
        if self.options.letter_first and not self.options.is_slow:
            state = self._turn_letter(state, step)
        if self.options.grab_dice:
            return replace(state, phase="rolling", deadline=step.now + COUNTDOWN_SECONDS)
        return self._roll(state, step)

    def _roll(self, state: State, step: Step) -> State:
        dice = tuple(step.chance.pick(faces) for faces in self.options.dice())
        step.tell(ROLLED(n=state.round))
        return replace(state, phase="picking", dice=dice, deadline=None)

    def waiting_for(self, state: State) -> Sequence[int]:
        if state.phase != "picking":
            return super().waiting_for(state)
        empty_handed = [seat for seat in state.seats if not state.sheets[seat].category]
        return sorted(empty_handed) if self.options.grab_dice else empty_handed[:1]

    def _go_on(self, state: State, step: Step) -> State:
        if state.phase == "picking" and not self.waiting_for(state):
            return replace(state, phase="countdown", deadline=step.now + COUNTDOWN_SECONDS)
        return super()._go_on(state, step)

    def ring(self, state: State, step: Step) -> State:
        return self._roll(state, step) if state.phase == "rolling" else super().ring(state, step)

    def tempo(self, state: State) -> Tempo:
        return Tempo(contested=self.options.grab_dice) if state.phase == "picking" else super().tempo(state)

    def why_not_now(self, view: State, seat: int) -> Text:
        if view.phase in ("rolling", "picking"):
            return common_notation.maybe_late(view, notation.why_not_picking(view))
        return super().why_not_now(view, seat)

    # Writing

    def _start_writing(self, state: State, step: Step) -> State:
        return super()._start_writing(replace(state, most_blocks=len(state.seats)), step)

    def _own_moves(self, state: State, seat: int) -> list[str]:
        return notation.moves(state)

    def _parse_own(self, state: State, seat: int, typed: str) -> str:
        if state.phase == "picking":
            return notation.parse_pick(state, typed, self._categories)
        return notation.parse_writing(state, seat, typed, self._categories, self.options)

    def _heard(self, view: State, seat: int, message: str) -> str:
        return notation.heard(view.sheets[seat], message, self.options.initials(view.letter))

    def written(self, view: State, seat: int) -> list[str]:
        return [f"{column} {word}" for column in COLUMNS for word in view.sheets[seat].words(column)]

    def amend(self, view: State, seat: int, added: Collection[str], message: str) -> list[str]:
        if view.phase != "writing":
            raise IllegalMove(common_notation.LATE)
        return notation.amended(view, seat, added, message, self._categories, self.options)

    def _apply_own(self, state: State, seat: int, verb: str, rest: str, step: Step) -> State:
        sheet = state.sheets[seat]
        words = rest.split(", ") if rest else []
        column: Column = "own" if rest.startswith("own") else "block"
        match verb:
            case "pick":
                step.tell(PICKS(who=Seat(seat), category=self._categories[rest].name))
                return state.with_sheet(seat, replace(sheet, category=rest))
            case "own" | "block":
                return self._write(state, seat, verb, words, step)
            case "add":
                return self._write(state, seat, sheet.active, sheet.words(sheet.active) + words, step)
            case "drop":
                kept = [word for word in sheet.words(column) if f"{column} {word}" != rest]
                return self._write(state, seat, column, kept, step)
        return state.with_sheet(seat, replace(sheet, active=column))

    def _write(self, state: State, seat: int, column: Column, words: list[str], step: Step) -> State:
        sheet, words, limit = state.sheets[seat], without_repeats(words), state.limit(column)
        initials, category = self.options.initials(state.letter), sheet.category if column == "own" else ""
        aimed_at = state.aimed_at(seat, column)
        entries = judge.marked(words, initials, limit, category, step, self.options.language, aimed_at)
        spare = [entry for entry in entries if entry.fault][LONGEST_LIST - limit :]
        if spare:
            step.tell(LIST_IS_FULL(words=tuple(entry.word for entry in spare[:LONGEST_LIST])), to=seat)
        kept = tuple(entry for entry in entries if entry not in spare)
        return state.with_sheet(seat, replace(sheet, own=kept) if column == "own" else replace(sheet, block=kept))

    def _without_words(self, state: State, seat: int) -> Sheet:
        return replace(state.sheets[seat], own=(), block=(), active="own")

    def _with_guesses(self, state: State, seat: int, chance: Chance) -> Sheet:
        sheet = state.sheets[seat]
        guesses = chance.shuffled(self._language.answers(sheet.category, state.letter))[: state.limit("own")]
        return replace(sheet, own=tuple(map(Entry, guesses)))

    # Reading out and scoring

    def _verdicts(self, state: State, step: Step) -> tuple[Verdict, ...]:
        verdicts = judge.verdicts(state, self.options.initials(state.letter), step, self.options.language)
        if self.edition == 1:
            return verdicts
        return tuple(replace(verdict, category=state.sheets[verdict.seat].category) for verdict in verdicts)

    def _parts(self, state: State) -> tuple[int, ...]:
        return state.seats

    def _read_out(self, state: State, part: int, step: Step) -> None:
        words = tuple(map(told, state.verdicts_of(part)))
        step.tell(READS(who=Seat(part), words=words) if words else HAS_NO_WORDS(who=Seat(part)))

    def _timing(self, state: State) -> Timing | None:
        if self.edition == 1:
            return None
        blocks = sum(len(state.sheets[seat].counted("block")) for seat in state.seats)
        return review.timing(state.verdicts, blocks, READING_SECONDS)

    def _challenge(self, state: State, seat: int, verdict: Verdict, step: Step) -> State:
        return super()._challenge(self._read_all(state, step), seat, verdict, step)

    def leave(self, state: State, seat: int, step: Step) -> State:
        if seat in state.unread:
            unread = tuple(other for other in state.unread if other != seat)
            state = review.with_fresh_clock(replace(state, unread=unread), step)
        return super().leave(state, seat, step)

    def _gains(self, state: State) -> Counter[int]:
        return Counter(verdict.seat for verdict in state.verdicts if verdict.scores)

    def _is_last_round(self, state: State) -> bool:
        return max(state.points[seat] for seat in state.seats) >= self.options.target

    # Screens and computer players

    def board(self, view: State, draft: str) -> Screen:
        return self._screens.board(view)

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        return self._screens.panel(view, seat, self.moves(view, seat) if seat in self.to_act(view) else (), draft)

    def ask_first(self, view: State, seat: int, move: str) -> str | None:
        return ASKING_IF_DONE if move == "done" and has_nothing_yet(view, seat) else super().ask_first(view, seat, move)

    def _form(self, view: State, seat: int) -> Form:
        return self._screens.form(view, seat)

    def _think_own(self, view: State, seat: int, mind: Mind) -> str | None:
        return computer.think(view, seat, self.options, mind)

    def reaction(self, view: State, seat: int, mind: Mind) -> float:
        if view.phase == "picking" and self.options.grab_dice:
            return mind.by_level(6.0, 4.5, 3.0) * mind.chance.uniform(0.8, 1.3)
        return super().reaction(view, seat, mind)

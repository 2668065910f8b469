"""Słówka: write words in your own category, and guess the others' to strike them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from games.engine import Chance, Form, Game, Mind, Outcome, Position, Screen, Seat, Step, Tempo, Text
from games.words import computer, judge, notation, review
from games.words.categories import LETTERS
from games.words.languages import get_language
from games.words.options import SlowkaOptions
from games.words.screens import ASKING_IF_DONE, Screens, has_nothing_yet
from games.words.state import Column, Entry, Sheet, State
from games.words.typed import without_repeats

COUNTDOWN_SECONDS = 5
LONGEST_LIST = 12
"""Entries that a list holds, those that do not count included."""
WRITING = Tempo(own_clock=True, grace=3, warning=15)

ROLLED = Text("Round {n}: the dice are thrown", "Runda {n}: kostki rzucone")
PICKS = Text("{who} picks {category}", "{who} wybiera: {category}")
LETTER_UP = Text("The letter is **{letter}**", "Litera tej rundy to **{letter}**")
LIST_IS_FULL = Text("Your list has no room for: {words}", "Na liście nie ma już miejsca na: {words}")
ALL_DONE = Text("Everyone is done", "Wszyscy gotowi")
TIME_IS_UP = Text("Time is up", "Koniec czasu")
REPLAYED = Text(
    "An outage cut the round short, so it starts again with a new letter",
    "Awaria przerwała rundę, więc gramy ją od nowa z inną literą",
)
ROUND_POINTS = Text("Points for round {n}: {gains}", "Punkty za rundę {n}: {gains}")
GAIN = Text.same("{who} +{n}")
BEST_SCORE = Text("The best score is {n:# point|# points}.", "Najlepszy wynik to {n:# punkt|# punkty|# punktów}.")


class Slowka(Game[State]):
    options: SlowkaOptions
    free_input = True
    synonyms = notation.SYNONYMS
    panel_label = Text("My words", "Moje słowa")

    def __init__(self, players: int, options: SlowkaOptions) -> None:
        super().__init__(players, options)
        self._categories = options.categories()
        self._screens = Screens(options)

    @classmethod
    def prepare(cls) -> None:
        judge.prepare()

    def setup(self, step: Step) -> State:
        return self._open_round(self._table("".join(step.chance.shuffled(LETTERS))), step)

    def arrange(self, position: Position, step: Step) -> State:
        """Writing has just begun. Besides `letter` and `categories`, it takes `points`."""
        letter, dice = str(position["letter"]).upper(), tuple(position["categories"])
        points = tuple(position.get("points", [0] * self.players))
        if letter not in tuple(LETTERS):
            raise ValueError(f"the letter is one of {LETTERS}")
        if not len(dice) == len(self._categories.keys() & set(dice)) == self.players:
            raise ValueError("each seat needs a category of its own, from those in play")
        if len(points) != self.players or not all(isinstance(score, int) and score >= 0 for score in points):
            raise ValueError("each seat needs a whole number of points")
        table = self._table("".join(step.chance.shuffled(LETTERS.replace(letter, ""))))
        sheets = tuple(map(Sheet, dice))
        return self._start_writing(replace(table, letter=letter, dice=dice, sheets=sheets, points=points), step)

    def _table(self, tiles: str) -> State:
        return State(tuple(range(self.players)), (0,) * self.players, tiles, (Sheet(),) * self.players)

    def waiting_for(self, state: State) -> Sequence[int]:
        if state.phase == "picking":
            empty_handed = [seat for seat in state.seats if not state.sheets[seat].category]
            return sorted(empty_handed) if self.options.grab_dice else empty_handed[:1]
        if state.vote:
            return sorted(state.vote.pending)
        if state.phase in ("writing", "judging"):
            return sorted(seat for seat in state.seats if not state.sheets[seat].done)
        return ()

    def to_act(self, state: State) -> Sequence[int]:
        if state.phase in ("writing", "judging"):
            return sorted(seat for seat in state.seats if state.phase == "writing" or self.moves(state, seat))
        return self.waiting_for(state)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return notation.moves(state, seat)

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        verb, _, rest = move.partition(" ")
        sheet = state.sheets[seat]
        words = rest.split(", ") if rest else []
        column: Column = "own" if rest.startswith("own") else "block"
        match verb:
            case "pick":
                step.tell(PICKS(who=Seat(seat), category=self._categories[rest].name))
                state = state.with_sheet(seat, replace(sheet, category=rest))
            case "own" | "block":
                state = self._write(state, seat, verb, words, step)
            case "add":
                state = self._write(state, seat, sheet.active, sheet.words(sheet.active) + words, step)
            case "drop":
                kept = [word for word in sheet.words(column) if f"{column} {word}" != rest]
                state = self._write(state, seat, column, kept, step)
            case "list":
                state = state.with_sheet(seat, replace(sheet, active=column))
            case "done" | "accept":
                state = state.with_sheet(seat, replace(sheet, done=True))
            case "challenge":
                verdict = next(verdict for verdict in state.verdicts if review.challenge_move(verdict) == move)
                state = review.challenge(state, seat, verdict, self.computers, step)
            case "vote":
                state = review.cast(state, seat, rest == "yes", step)
        return self._go_on(state, step)

    def _write(self, state: State, seat: int, column: Column, words: list[str], step: Step) -> State:
        sheet, words = state.sheets[seat], without_repeats(words)
        initials, category = self.options.initials(state.letter), sheet.category if column == "own" else ""
        entries = judge.marked(words, initials, state.limit(column), category, step)
        spare = [entry for entry in entries if entry.fault][LONGEST_LIST - state.limit(column) :]
        if spare:
            step.tell(LIST_IS_FULL(words=tuple(entry.word for entry in spare[:LONGEST_LIST])), to=seat)
        kept = tuple(entry for entry in entries if entry not in spare)
        return state.with_sheet(seat, replace(sheet, own=kept) if column == "own" else replace(sheet, block=kept))

    def leave(self, state: State, seat: int, step: Step) -> State:
        state = replace(state, seats=tuple(state.rivals(seat)))
        return self._go_on(review.without(state, seat, step), step)

    def scores(self, state: State) -> Sequence[float]:
        """During judging, the round counts as it stands."""
        judging = state.phase == "judging"
        return [points + (state.gain(seat) if judging else 0) for seat, points in enumerate(state.points)]

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != "over":
            return None
        return Outcome.ranked(state.points, BEST_SCORE(n=max(state.points[seat] for seat in state.seats)))

    def pieces(self, state: State) -> Counter[str]:
        return Counter(state.tiles + state.letter)

    # From phase to phase

    def _go_on(self, state: State, step: Step) -> State:
        """A phase ends early once it waits for nobody."""
        if self.waiting_for(state):
            return state
        if state.phase == "picking":
            return replace(state, phase="countdown", deadline=step.now + COUNTDOWN_SECONDS)
        if state.phase == "writing":
            step.tell(ALL_DONE)
            return self._judge(state, step)
        return self._close_round(state, step) if state.phase == "judging" else state

    def _open_round(self, state: State, step: Step) -> State:
        if self.options.letter_first:
            state = self._turn_letter(state, step)
        if self.options.grab_dice:
            return replace(state, phase="rolling", deadline=step.now + COUNTDOWN_SECONDS)
        return self._roll(state, step)

    def _roll(self, state: State, step: Step) -> State:
        dice = tuple(step.chance.pick(faces) for faces in self.options.dice())
        step.tell(ROLLED(n=state.round))
        return replace(state, phase="picking", dice=dice, deadline=None)

    def _turn_letter(self, state: State, step: Step) -> State:
        step.tell(LETTER_UP(letter=state.tiles[0]))
        return replace(state, letter=state.tiles[0], tiles=state.tiles[1:])

    def _start_writing(self, state: State, step: Step) -> State:
        state = state if state.letter else self._turn_letter(state, step)
        state = replace(state, phase="writing", writings=state.writings + 1, most_blocks=len(state.seats))
        return replace(state, deadline=step.now + self.options.seconds)

    def _judge(self, state: State, step: Step) -> State:
        verdicts = judge.verdicts(state, self.options.initials(state.letter), step)
        sheets = tuple(replace(sheet, done=False) for sheet in state.sheets)
        state = replace(state, phase="judging", verdicts=verdicts, sheets=sheets, unread=state.seats)
        return review.read_next(state, step)

    def _close_round(self, state: State, step: Step) -> State:
        state = review.read_all(state, step)
        gains = tuple(GAIN(who=Seat(seat), n=state.gain(seat)) for seat in state.seats)
        step.tell(ROUND_POINTS(n=state.round, gains=gains))
        points = tuple(score + state.gain(seat) for seat, score in enumerate(state.points))
        if max(points[seat] for seat in state.seats) >= self.options.target:
            return replace(state, phase="over", points=points, deadline=None)
        table = replace(self._table(state.tiles + state.letter), writings=state.writings)
        seats = tuple(sorted(state.seats, key=lambda seat: (seat - state.first - 1) % self.players))
        return self._open_round(replace(table, seats=seats, first=seats[0], points=points, round=state.round + 1), step)

    # Time

    def alarm(self, state: State) -> float | None:
        return state.deadline

    def ring(self, state: State, step: Step) -> State:
        if state.phase == "rolling":
            return self._roll(state, step)
        if state.phase == "countdown":
            return self._start_writing(state, step)
        if state.phase == "writing":
            step.tell(TIME_IS_UP)
            return self._judge(state, step)
        if state.vote:
            return self._go_on(review.count(state, step, time_is_up=True), step)
        return review.read_next(state, step) if state.unread else self._close_round(state, step)

    def interrupt(self, state: State, step: Step) -> State:
        if state.phase == "writing":
            step.tell(REPLAYED)
            sheets = tuple(Sheet(sheet.category) for sheet in state.sheets)
            state = replace(state, phase="countdown", tiles=state.tiles + state.letter, letter="", sheets=sheets)
        if state.phase == "judging":
            return review.with_fresh_clock(state, step)
        return state if state.deadline is None else replace(state, deadline=step.now + COUNTDOWN_SECONDS)

    def tempo(self, state: State) -> Tempo:
        if state.phase == "picking":
            return Tempo(contested=self.options.grab_dice)
        return WRITING if state.phase == "writing" else Tempo(own_clock=True)

    def decision(self, view: State, move: str) -> str | None:
        verb = move.partition(" ")[0]
        if verb in notation.WRITING_VERBS:
            # The name changes only when the next writing begins. A form sent just after time is up is therefore not
            # stale, and reaches the rules, which tell its writer that it was late.
            return f"w{view.writings}"
        return f"v{view.round}.{view.vote.verdict}" if verb == "vote" and view.vote else f"r{view.round}"

    # Typed moves

    def parse(self, state: State, seat: int, typed: str) -> str:
        return notation.parse(state, seat, typed, self._categories, self.options.initials(state.letter))

    def why_not_now(self, view: State, seat: int) -> Text:
        return notation.why_not_now(view, seat)

    def hear(self, view: State, seat: int, message: str) -> str | None:
        """It goes on listening during judging, where the move is refused as late."""
        if view.phase not in ("writing", "judging") or seat not in view.seats:
            return None
        return notation.heard(view.sheets[seat], message, self.options.initials(view.letter))

    # Secrets

    def view(self, state: State, seat: int | None) -> State:
        sheets = tuple(
            sheet
            if owner == seat or (state.phase != "writing" and owner in state.seats)
            else Sheet(sheet.category, done=sheet.done)
            for owner, sheet in enumerate(state.sheets)
        )
        return replace(state, tiles="?" * len(state.tiles), sheets=sheets)

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        state = replace(view, tiles="".join(chance.shuffled(letter for letter in LETTERS if letter != view.letter)))
        for other in view.seats if view.phase == "writing" else ():
            if other != seat:
                sheet = view.sheets[other]
                guesses = chance.shuffled(get_language("pl").answers(sheet.category, view.letter))[: view.limit("own")]
                state = state.with_sheet(other, replace(sheet, own=tuple(map(Entry, guesses))))
        return state

    def public_fields(self, view: State) -> tuple[str, ...]:
        """Only the writing is secret. Afterwards the board reveals words in turn for effect, and leaves out details."""
        return () if view.phase == "writing" else ("sheets", "verdicts", "vote")

    # Screens and computer players

    def board(self, view: State, draft: str) -> Screen:
        return self._screens.board(view)

    def panel(self, view: State, seat: int, draft: str) -> Screen:
        return self._screens.panel(view, seat, self.moves(view, seat) if seat in self.to_act(view) else (), draft)

    def ask_first(self, view: State, seat: int, move: str) -> str | None:
        return ASKING_IF_DONE if move == "done" and has_nothing_yet(view, seat) else None

    def form(self, view: State, seat: int) -> Form | None:
        return self._screens.form(view, seat) if view.phase == "writing" and seat in view.seats else None

    def think(self, view: State, seat: int, mind: Mind) -> str | None:
        return computer.think(view, seat, self.options, self.computers, mind)

    def reaction(self, view: State, seat: int, mind: Mind) -> float:
        if view.phase == "picking" and self.options.grab_dice:
            return mind.by_level(6.0, 4.5, 3.0) * mind.chance.uniform(0.8, 1.3)
        if view.phase == "writing":
            return mind.chance.uniform(2.0, 4.0)
        return 1.2 + review.READING_SECONDS * len(view.unread)

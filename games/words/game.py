"""The round that word games share: a letter, secret writing against the clock, reading out, and the review."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from games.engine import Chance, Form, Game, IllegalMove, Mind, Outcome, Position, Seat, Step, Tempo, Text
from games.words import common_notation, judge, review
from games.words.categories import Category
from games.words.languages import get_language
from games.words.options import WordOptions
from games.words.state import AnyState, BaseSheet, PastRound, Timing, Verdict
from games.words.typed import squashed

COUNTDOWN_SECONDS = 5
ROUNDS_KEPT = 10
"""Past rounds that stay in the state, to be looked at. The game's history has them all."""
MOST_GAINS_TOLD = 6
WRITING = Tempo(own_clock=True, grace=3, warning=15)

LETTER_UP = Text("The letter is **{letter}**", "Litera tej rundy to **{letter}**")
STARTS = Text("{who} starts writing", "{who} zaczyna pisać")
ALL_DONE = Text("Everyone is done", "Wszyscy gotowi")
TIME_IS_UP = Text("Time is up", "Koniec czasu")
REPLAYED = Text(
    "An outage cut the round short, so it starts again with a new letter",
    "Awaria przerwała rundę, więc gramy ją od nowa z inną literą",
)
ROUND_POINTS = Text("Points for round {n}: {gains}", "Punkty za rundę {n}: {gains}")
BEST_OF_ROUND = Text("Best in round {n}: {gains}", "Najlepsi w rundzie {n}: {gains}")
GAIN = Text.same("{who} +{n}")
BEST_SCORE = Text("The best score is {n:# point|# points}.", "Najlepszy wynik to {n:# punkt|# punkty|# punktów}.")
NO_ANSWERS = Text(
    "Among people, a hint gives no answers. Try each vowel after the letter, and prefer what others will not think of.",
    "W grze z ludźmi podpowiedź nie podaje słów. Dostawiaj do litery kolejne samogłoski i wybieraj to, "
    "na co inni nie wpadną.",
)
BY_THE_DICTIONARY = Text(
    "It objects only to other people's words that no dictionary knows.",
    "Sprzeciwia się tylko cudzym słowom, których nie zna żaden słownik.",
)


class WordGame(Game[AnyState]):
    """A subclass says what is written, how it scores, and what comes between rounds."""

    options: WordOptions
    free_input = True
    restarts_after_pause = False
    panel_label = Text("My words", "Moje słowa")
    writing_verbs: ClassVar[frozenset[str]]

    def __init__(self, players: int, options: WordOptions, categories: Mapping[str, Category]) -> None:
        super().__init__(players, options)
        self._categories = categories
        self._language = get_language(options.language)

    @classmethod
    def prepare(cls) -> None:
        judge.prepare()

    # What each game does in its own way. A move here is any but `start`, `done` and those of the review.

    @abstractmethod
    def _own_moves(self, state: AnyState, seat: int) -> list[str]: ...

    @abstractmethod
    def _parse_own(self, state: AnyState, seat: int, typed: str) -> str: ...

    @abstractmethod
    def _apply_own(self, state: AnyState, seat: int, verb: str, rest: str, step: Step) -> AnyState: ...

    @abstractmethod
    def _think_own(self, view: AnyState, seat: int, mind: Mind) -> str | None: ...

    @abstractmethod
    def _heard(self, view: AnyState, seat: int, message: str) -> str: ...

    @abstractmethod
    def _form(self, view: AnyState, seat: int) -> Form: ...

    @abstractmethod
    def _without_words(self, state: AnyState, seat: int) -> BaseSheet:
        """The seat's sheet with nothing written on it."""

    @abstractmethod
    def _with_guesses(self, state: AnyState, seat: int, chance: Chance) -> BaseSheet:
        """The seat's sheet with words that it might hold."""

    @abstractmethod
    def _verdicts(self, state: AnyState, step: Step) -> tuple[Verdict, ...]: ...

    @abstractmethod
    def _parts(self, state: AnyState) -> tuple[int, ...]:
        """What is read out, one part at a time."""

    @abstractmethod
    def _read_out(self, state: AnyState, part: int, step: Step) -> None: ...

    @abstractmethod
    def _timing(self, state: AnyState) -> Timing | None: ...

    @abstractmethod
    def _gains(self, state: AnyState) -> Counter[int]:
        """What the round would give each seat if it closed now."""

    @abstractmethod
    def _is_last_round(self, state: AnyState) -> bool: ...

    @abstractmethod
    def _next_round(self, state: AnyState, step: Step) -> AnyState:
        """Open the round. The state has its number, and its letters are face down."""

    # Rules

    def _tiles(self, chance: Chance, but: str = "") -> str:
        return "".join(chance.shuffled(letter for letter in self._language.letters if letter != but))

    def _letter_and_points(self, position: Position) -> tuple[str, tuple[int, ...]]:
        letter, points = str(position["letter"]).upper(), tuple(position.get("points", [0] * self.players))
        if letter not in tuple(self._language.letters):
            raise ValueError(f"the letter is one of {self._language.letters}")
        if len(points) != self.players or not all(isinstance(score, int) and score >= 0 for score in points):
            raise ValueError("each seat needs a whole number of points")
        return letter, points

    def _must_start(self, state: AnyState, seat: int | None) -> bool:
        """At a slow table the letter is hidden from a seat until it starts its own time, and from spectators."""
        slow_writing = self.options.is_slow and state.phase == "writing"
        return slow_writing and (seat is None or state.sheets[seat].deadline is None)

    def waiting_for(self, state: AnyState) -> Sequence[int]:
        if state.vote:
            return sorted(state.vote.pending)
        if state.phase in ("writing", "judging"):
            return sorted(seat for seat in state.seats if not state.sheets[seat].done)
        return ()

    def to_act(self, state: AnyState) -> Sequence[int]:
        if state.phase == "writing":
            return sorted(seat for seat in state.seats if not state.sheets[seat].closed)
        if state.phase == "judging" and not state.vote:
            return sorted(
                seat for seat in state.seats if not state.sheets[seat].done or review.may_challenge(state, seat)
            )
        return self.waiting_for(state)

    def moves(self, state: AnyState, seat: int) -> Sequence[str]:
        if state.phase == "judging":
            return review.moves(state, seat)
        if self._must_start(state, seat):
            return ["start"]
        return self._own_moves(state, seat) + ["done"] * (state.phase == "writing" and not state.sheets[seat].done)

    def apply(self, state: AnyState, seat: int, move: str, step: Step) -> AnyState:
        verb, _, rest = move.partition(" ")
        match verb:
            case "start":
                step.tell(STARTS(who=Seat(seat)))
                state = state.with_sheet(seat, replace(state.sheets[seat], deadline=step.now + self.options.seconds))
            case "done" | "accept":
                state = state.with_sheet(seat, replace(state.sheets[seat], done=True))
            case "challenge":
                verdict = next(one for one in review.open_to(state, seat) if review.challenge_move(one) == move)
                state = self._challenge(state, seat, verdict, step)
            case "vote":
                state = review.cast(state, seat, rest == "yes", step)
            case _:
                state = self._apply_own(state, seat, verb, rest, step)
        return self._go_on(state, step)

    def _challenge(self, state: AnyState, seat: int, verdict: Verdict, step: Step) -> AnyState:
        return review.challenge(state, seat, verdict, self.computers, step)

    def leave(self, state: AnyState, seat: int, step: Step) -> AnyState:
        state = replace(state, seats=tuple(state.rivals(seat)))
        return self._go_on(review.without(state, seat, step), step)

    def scores(self, state: AnyState) -> Sequence[float]:
        """During judging, the round counts as it stands."""
        gains = self._gains(state) if state.phase == "judging" else Counter()
        return [points + gains[seat] for seat, points in enumerate(state.points)]

    def outcome(self, state: AnyState) -> Outcome | None:
        if state.phase != "over":
            return None
        return Outcome.ranked(state.points, BEST_SCORE(n=max(state.points[seat] for seat in state.seats)))

    def pieces(self, state: AnyState) -> Counter[str]:
        return Counter(state.tiles + state.letter)

    # From phase to phase

    def _go_on(self, state: AnyState, step: Step) -> AnyState:
        """A phase ends early once it waits for nobody."""
        if self.waiting_for(state):
            return state
        if state.phase == "writing":
            step.tell(ALL_DONE)
            return self._judge(state, step)
        return self._close_round(state, step) if state.phase == "judging" else state

    def _turn_letter(self, state: AnyState, step: Step) -> AnyState:
        if not self.options.is_slow:
            step.tell(LETTER_UP(letter=state.tiles[0]))
        return replace(state, letter=state.tiles[0], tiles=state.tiles[1:])

    def _start_writing(self, state: AnyState, step: Step) -> AnyState:
        state = state if state.letter else self._turn_letter(state, step)
        seconds = self.options.turn_seconds if self.options.is_slow else self.options.seconds
        return replace(state, phase="writing", writings=state.writings + 1, deadline=step.now + seconds)

    def _judge(self, state: AnyState, step: Step) -> AnyState:
        verdicts = self._verdicts(state, step)
        sheets = tuple(replace(sheet, done=False, deadline=None, closed=False) for sheet in state.sheets)
        state = replace(state, phase="judging", verdicts=verdicts, sheets=sheets, unread=self._parts(state))
        if self.options.is_slow:
            step.tell(LETTER_UP(letter=state.letter))
            turn = self.options.turn_seconds
            return self._read_all(replace(state, timing=Timing(0, turn, turn)), step)
        return self._read_next(replace(state, timing=self._timing(state)), step)

    def _read_next(self, state: AnyState, step: Step) -> AnyState:
        self._read_out(state, state.unread[0], step)
        return review.with_fresh_clock(replace(state, unread=state.unread[1:]), step)

    def _read_all(self, state: AnyState, step: Step) -> AnyState:
        while state.unread:
            state = self._read_next(state, step)
        return state

    def _close_round(self, state: AnyState, step: Step) -> AnyState:
        state = self._read_all(state, step)
        gains, crowded = self._gains(state), len(state.seats) > MOST_GAINS_TOLD
        told = sorted(state.seats, key=lambda seat: -gains[seat])[:3] if crowded else state.seats
        line = BEST_OF_ROUND if crowded else ROUND_POINTS
        step.tell(line(n=state.round, gains=tuple(GAIN(who=Seat(seat), n=gains[seat]) for seat in told)))
        state = replace(state, points=tuple(score + gains[seat] for seat, score in enumerate(state.points)))
        if self._is_last_round(state):
            return replace(state, phase="over", deadline=None)
        if state.timing:
            state = replace(
                state, past=(*state.past, PastRound(state.round, state.letter, state.verdicts))[-ROUNDS_KEPT:]
            )
        state = replace(state, tiles=state.tiles + state.letter, letter="", verdicts=(), timing=None, deadline=None)
        return self._next_round(replace(state, round=state.round + 1), step)

    # Time

    def alarm(self, state: AnyState) -> float | None:
        if self.options.is_slow and state.phase == "writing":
            return min(map(state.deadline_of, self.to_act(state)))
        return state.deadline

    def ring(self, state: AnyState, step: Step) -> AnyState:
        if state.phase == "countdown":
            return self._start_writing(state, step)
        if state.phase == "writing":
            return self._end_writing(state, step)
        if state.vote:
            return self._go_on(review.count(state, step, time_is_up=True), step)
        return self._read_next(state, step) if state.unread else self._close_round(state, step)

    def _due_at_alarm(self, state: AnyState) -> list[int]:
        alarm = self.alarm(state)
        return [seat for seat in self.to_act(state) if state.deadline_of(seat) == alarm]

    def _end_writing(self, state: AnyState, step: Step) -> AnyState:
        for seat in self._due_at_alarm(state):
            state = state.with_sheet(seat, replace(state.sheets[seat], done=True, closed=True))
        if self.waiting_for(state):
            return state
        step.tell(TIME_IS_UP)
        return self._judge(state, step)

    def interrupt(self, state: AnyState, step: Step) -> AnyState:
        if self.options.is_slow:
            # Others may have finished hours ago, so the round goes on. The table has given the lost time back.
            return state
        if state.phase == "judging":
            return review.with_fresh_clock(state, step)
        if state.phase == "writing":
            step.tell(REPLAYED)
            blank = (self._without_words(state, seat) for seat in range(len(state.sheets)))
            sheets = tuple(replace(sheet, done=False, closed=False) for sheet in blank)
            state = replace(state, phase="countdown", tiles=state.tiles + state.letter, letter="", sheets=sheets)
        return state if state.deadline is None else replace(state, deadline=step.now + COUNTDOWN_SECONDS)

    def tempo(self, state: AnyState) -> Tempo:
        if not self.options.is_slow:
            return WRITING if state.phase == "writing" else Tempo(own_clock=True)
        if state.phase == "writing":
            warned = tuple(seat for seat in self._due_at_alarm(state) if not self._must_start(state, seat))
            return replace(WRITING, warned=warned, long_wait=state.deadline)
        return Tempo(own_clock=True, long_wait=state.deadline if state.phase == "judging" else None)

    def decision(self, view: AnyState, move: str) -> str | None:
        verb = move.partition(" ")[0]
        if verb in self.writing_verbs or verb in ("start", "done"):
            # The name changes only when the next writing begins. A form sent just after time is up is therefore not
            # stale, and reaches the rules, which tell its writer that it was late.
            return f"w{view.writings}"
        return f"v{view.round}.{view.vote.verdict}" if verb == "vote" and view.vote else f"r{view.round}"

    # Typed moves

    def parse(self, state: AnyState, seat: int, typed: str) -> str:
        verb, rest = common_notation.verb_of(typed, self.synonyms)
        if self._must_start(state, seat):
            if verb != "start" or squashed(rest):
                raise IllegalMove(common_notation.START_FIRST)
            return "start"
        if state.phase != "writing" and (verb in self.writing_verbs or verb == "done"):
            raise IllegalMove(common_notation.LATE if state.writings else common_notation.EARLY)
        if state.phase == "judging":
            return common_notation.parse_review(state, seat, typed, self._categories)
        if verb == "done" and not squashed(rest):
            if state.sheets[seat].done:
                raise IllegalMove(common_notation.ALREADY_DONE)
            return "done"
        return self._parse_own(state, seat, typed)

    def resolve_names(self, view: AnyState, typed: str, names: Mapping[str, int]) -> str:
        return common_notation.with_seat_number(view, typed, names, self._categories)

    def why_not_now(self, view: AnyState, seat: int) -> Text:
        return common_notation.why_not_now(view, seat)

    def hear(self, view: AnyState, seat: int, message: str) -> str | None:
        """It goes on listening during judging, where the move is refused as late."""
        if view.phase not in ("writing", "judging") or seat not in view.seats:
            return None
        return message if self._must_start(view, seat) else self._heard(view, seat, message)

    # Secrets

    def view(self, state: AnyState, seat: int | None) -> AnyState:
        sheets = tuple(
            sheet
            if owner == seat or (state.phase != "writing" and owner in state.seats)
            else self._without_words(state, owner)
            for owner, sheet in enumerate(state.sheets)
        )
        letter = "" if self._must_start(state, seat) else state.letter
        return replace(state, tiles="?" * len(state.tiles), sheets=sheets, letter=letter)

    def imagine(self, view: AnyState, seat: int | None, chance: Chance) -> AnyState:
        letter = chance.pick(self._language.letters) if self._must_start(view, seat) else view.letter
        state = replace(view, letter=letter, tiles=self._tiles(chance, but=letter))
        for other in view.seats if view.phase == "writing" else ():
            if other != seat:
                state = state.with_sheet(other, self._with_guesses(state, other, chance))
        return state

    def public_fields(self, view: AnyState) -> tuple[str, ...]:
        """Only the writing is secret. Afterwards the board reveals words in turn for effect, and leaves out details."""
        return ("past",) if view.phase == "writing" else ("past", "sheets", "verdicts", "vote", "timing")

    # Screens and computer players

    def ask_first(self, view: AnyState, seat: int, move: str) -> str | None:
        """The board cannot show the letter, so its Start button opens the panel, which has the real one."""
        return "" if move == "start" else None

    def form(self, view: AnyState, seat: int) -> Form | None:
        may_write = view.phase == "writing" and seat in self.to_act(view) and not self._must_start(view, seat)
        return self._form(view, seat) if may_write else None

    def think(self, view: AnyState, seat: int, mind: Mind) -> str | None:
        if view.phase == "judging":
            return mind.because(BY_THE_DICTIONARY, review.computer_move(view, seat))
        return "start" if self._must_start(view, seat) else self._think_own(view, seat, mind)

    def advice(self, view: AnyState, seat: int) -> Text | None:
        among_people = any(rival not in self.computers for rival in view.rivals(seat))
        return NO_ANSWERS if view.phase == "writing" and among_people else None

    def reaction(self, view: AnyState, seat: int, mind: Mind) -> float:
        if view.phase == "writing":
            return mind.chance.uniform(2.0, 4.0)
        # A computer lets the reading finish before it challenges.
        challenges = view.unread and review.computer_move(view, seat) != "accept"
        return 1.2 + (view.timing.reading * len(view.unread) if challenges and view.timing else 0)

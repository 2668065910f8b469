"""Hangman, with balloons for a gallows. The mistakes are everyone's, and the points each player's own."""

from collections.abc import Sequence
from dataclasses import replace

from games.engine import (
    Chance,
    Code,
    Form,
    Game,
    Mind,
    Outcome,
    Position,
    Screen,
    Seat,
    Step,
    Tempo,
    Text,
)
from games.engine.errors import IllegalMove
from games.kit.turns import Turns, put
from games.words.hangman import computer, notation, pool, screens
from games.words.hangman.state import BLANK, HangmanOptions, Puzzle, State
from games.words.languages import LANGUAGES
from games.words.options import SLOW_TURN

BONUS = 3
BREAK_SECONDS = 7
USUAL_TURN = 180

HITS = Text("{who} finds {letter} (+{n})", "{who} trafia {letter} (+{n})")
MISSES = Text("{who} misses with {guess}", "{who} pudłuje: {guess}")
SOLVES = Text("{who} solves {word} (+{n})", "{who} odgaduje hasło {word} (+{n})")
LOST = Text("Nobody gets {word}", "Nikt nie odgaduje hasła {word}")
SETS = Text("{who} sets word {n}", "{who} zadaje hasło {n}")
DRAWN = Text("Word {n} is drawn", "Hasło {n} wylosowane")
SETTER_SCORES = Text("{who} scores {n} for setting it", "{who} dostaje {n} za zadanie hasła")
RESULT = Text("Words solved: {solved} of {n}.", "Odgadnięte hasła: {solved} z {n}.")
PING = Text(
    "🎈 The word is lost {when} unless someone guesses: {who}",
    "🎈 Hasło przepada {when}, jeśli nikt nie zgaduje: {who}",
)
YOUR_OWN_WORD = Text("This word is yours, so the others guess it.", "To twoje hasło, więc zgadują inni.")
BEING_SET = Text("{who} is still thinking of a word.", "{who} jeszcze wymyśla hasło.")
BETWEEN_WORDS = Text("The next word comes in a moment.", "Następne hasło pojawi się za chwilę.")
ADVICE = Text(
    "Of the letters that are left, most words have {letter}.", "Z pozostałych liter najwięcej słów ma {letter}."
)
NO_IDEA_NEEDED = Text(
    "A word drawn at random gives away nothing of your tastes.",
    "Wylosowanego słowa nie da się odgadnąć po twoich upodobaniach.",
)


class Hangman(Game[State]):
    options: HangmanOptions
    free_input = True
    short_log = True

    @classmethod
    def prepare(cls) -> None:
        for language in LANGUAGES:
            pool.by_frequency(language)

    def setup(self, step: Step) -> State:
        return self._next_word(State(Turns.of(self.players), (0,) * self.players), step)

    def arrange(self, position: Position, step: Step) -> State:
        """The first `word`, which nobody has set."""
        try:
            word = notation.parse_setting(f"word {position['word']}", self.options).removeprefix("word ")
        except IllegalMove as refusal:
            raise ValueError(refusal.reason) from None
        return self._guessing(State(Turns.of(self.players), (0,) * self.players), Puzzle(word), step)

    def waiting_for(self, state: State) -> Sequence[int]:
        if state.phase == "setting":
            return [state.last_setter]
        if state.phase != "guessing":
            return []
        if self.options.by_turns:
            return [state.turns.current]
        people = [seat for seat in state.guessers if seat not in self.computers]
        # Computers never look away, so they would otherwise finish the word before a person had read it.
        return state.guessers if not people or state.puzzle.last_guesser in people else people

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return ["draw"] if state.phase == "setting" else state.puzzle.untried(self.options)

    def parse(self, state: State, seat: int, typed: str) -> str:
        if state.phase == "setting":
            return notation.parse_setting(typed, self.options)
        return notation.parse_guess(typed, self.view(state, seat).puzzle, self.options)

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        verb, _, said = move.partition(" ")
        if verb == "draw":
            return self._draw(state, step)
        if verb == "clue":
            return replace(state, puzzle=replace(state.puzzle, clue=said))
        if verb == "word":
            step.tell(SETS(who=Seat(seat), n=state.number))
            return self._guessing(state, replace(state.puzzle, word=said), step)
        return self._guess(state, seat, said or move, step)

    def outcome(self, state: State) -> Outcome | None:
        over = state.phase == "over"
        return Outcome.ranked(state.scores, RESULT(solved=state.solved, n=len(state.played))) if over else None

    def scores(self, state: State) -> Sequence[float] | None:
        return state.scores

    def leave(self, state: State, seat: int, step: Step) -> State:
        state = replace(state, turns=state.turns.without(seat))
        if state.phase == "setting" and (seat == state.puzzle.setter or not state.guessers):
            return self._draw(state, step)
        if state.phase != "guessing":
            return state
        return self._past_the_setter(state) if state.guessers else self._finish(state, step)

    def can_join(self, view: State) -> bool:
        return True

    def join(self, state: State, seat: int, step: Step) -> State:
        return replace(state, turns=Turns((*state.turns.seats, seat), state.turns.current), scores=(*state.scores, 0))

    @property
    def joins_by_moving(self) -> bool:
        return not self.options.by_turns

    # Words

    def _next_word(self, state: State, step: Step) -> State:
        people = tuple(seat for seat in state.turns.seats if seat not in self.computers)
        if not (self.options.own_words and people and len(state.turns.seats) > 1):
            return self._draw(state, step)
        setter = Turns(people).after(state.last_setter)
        return replace(state, phase="setting", puzzle=Puzzle(setter=setter), last_setter=setter)

    def _draw(self, state: State, step: Step) -> State:
        ticket = step.chance.below(2**32)

        def look_up() -> list[str]:
            fresh = [entry for entry in pool.words_of(self.options.language).items() if entry[0] not in state.played]
            return list(fresh[ticket % len(fresh)])

        # The lists grow from release to release, so the record keeps the word itself.
        word, category = step.once(look_up)
        step.tell(DRAWN(n=len(state.played) + 1))
        return self._guessing(state, Puzzle(word, category), step)

    def _guessing(self, state: State, puzzle: Puzzle, step: Step) -> State:
        return self._past_the_setter(replace(state, phase="guessing", puzzle=puzzle, ends=step.now + self._patience))

    def _past_the_setter(self, state: State) -> State:
        return replace(state, turns=state.turns.next()) if state.turns.current == state.puzzle.setter else state

    def _guess(self, state: State, seat: int, guess: str, step: Step) -> State:
        before, who = state.puzzle, Seat(seat)
        puzzle, keys = replace(before, last_guesser=seat, last_guess=guess), self.options.keys(before.word)
        if len(guess) == 1 and guess in keys:
            puzzle = replace(puzzle, hits=puzzle.hits + guess)
        elif len(guess) == 1:
            puzzle = replace(puzzle, misses=puzzle.misses + guess)
        elif notation.letters_of(guess) == notation.letters_of(puzzle.word):
            puzzle = replace(puzzle, hits="".join(dict.fromkeys(keys)))
        else:
            puzzle = replace(puzzle, wrong_words=(*puzzle.wrong_words, guess))
        hidden = puzzle.masked(self.options).count(BLANK)
        uncovered = before.masked(self.options).count(BLANK) - hidden
        points = (uncovered or -1) + BONUS * (not hidden)
        if not hidden:
            step.tell(SOLVES(who=who, word=Code(puzzle.word), n=points))
        else:
            step.tell(HITS(who=who, letter=Code(guess), n=points) if uncovered else MISSES(who=who, guess=Code(guess)))
        scores = put(state.scores, seat, state.scores[seat] + points)
        state = replace(state, puzzle=replace(puzzle, solved=not hidden), scores=scores, turns=state.turns.next())
        if hidden and puzzle.mistakes < self.options.balloons:
            return self._guessing(state, state.puzzle, step)
        return self._finish(state, step)

    def _finish(self, state: State, step: Step) -> State:
        puzzle, scores = state.puzzle, state.scores
        if not puzzle.solved:
            step.tell(LOST(word=Code(puzzle.word)))
        if puzzle.setter is not None and (points := puzzle.mistakes + BONUS * (not puzzle.solved)):
            step.tell(SETTER_SCORES(who=Seat(puzzle.setter), n=points))
            scores = put(scores, puzzle.setter, scores[puzzle.setter] + points)
        state = replace(state, scores=scores, played=(*state.played, puzzle.word), solved=state.solved + puzzle.solved)
        last = len(state.played) >= self.options.words
        return replace(state, phase="over" if last else "break", ends=step.now + BREAK_SECONDS)

    # Time

    @property
    def _patience(self) -> float:
        return self.options.turn_seconds or USUAL_TURN

    def _is_open_to_all(self, state: State) -> bool:
        return state.phase == "guessing" and not self.options.by_turns

    def alarm(self, state: State) -> float | None:
        return state.ends if state.phase == "break" or self._is_open_to_all(state) else None

    def ring(self, state: State, step: Step) -> State:
        return self._next_word(state, step) if state.phase == "break" else self._finish(state, step)

    def interrupt(self, state: State, step: Step) -> State:
        return replace(state, ends=step.now + self._patience) if self._is_open_to_all(state) else state

    def tempo(self, state: State) -> Tempo:
        """Guessing together has no turn clocks, so that someone who drops in for one letter holds nobody up."""
        if not self._is_open_to_all(state):
            return Tempo()
        slow = self._patience >= SLOW_TURN
        if slow and state.puzzle.last_guesser is None:
            return Tempo(own_clock=True, long_wait=state.ends, notice=PING)
        racing = not slow and len(state.guessers) > 1
        return Tempo(contested=racing, own_clock=True, warning=self._patience / 3, notice=PING)

    def decision(self, view: State, move: str) -> str | None:
        return f"{view.phase} {view.number}"

    def why_not_now(self, view: State, seat: int) -> Text:
        if view.phase == "break":
            return BETWEEN_WORDS
        if view.phase == "setting":
            return BEING_SET(who=Seat(view.last_setter))
        return YOUR_OWN_WORD if seat == view.puzzle.setter else super().why_not_now(view, seat)

    # Secrets, screens and computer players

    def view(self, state: State, seat: int | None) -> State:
        if state.phase != "guessing":
            return state
        return replace(state, puzzle=replace(state.puzzle, word=state.puzzle.masked(self.options)))

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        untried = view.puzzle.untried(self.options)
        word = "".join(chance.pick(untried) if letter == BLANK else letter for letter in view.puzzle.word)
        return replace(view, puzzle=replace(view.puzzle, word=word))

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view, self.options)

    def form(self, view: State, seat: int) -> Form | None:
        return screens.form(view) if seat in self.waiting_for(view) else None

    def think(self, view: State, seat: int, mind: Mind) -> str | None:
        if view.phase == "setting":
            return mind.because(NO_IDEA_NEEDED, "draw")
        return computer.guess(view.puzzle, self.options, mind)

    def advice(self, view: State, seat: int) -> Text | None:
        """A computer knows the lists, so its own guess would often be the word."""
        if view.phase == "setting":
            return None
        return ADVICE(letter=Code(computer.commonest_first(view.puzzle, self.options)[0]))

    def reaction(self, view: State, seat: int, mind: Mind) -> float:
        racing = self._is_open_to_all(view) and not set(view.guessers) <= set(self.computers)
        return mind.by_level(8, 6, 4) * mind.chance.uniform(0.8, 1.3) if racing else 2.0

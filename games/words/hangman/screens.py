"""The board with its keyboard, and the two forms."""

from games.engine import Button, Buttons, Code, Control, Form, FormField, Moment, Pick, Screen, Seat, Text, Tone, Words
from games.engine.layout import ROOM, ROW_LENGTH
from games.engine.scene import Scene, monospace
from games.words.categories import ALL_CATEGORIES
from games.words.hangman import art, pool
from games.words.hangman.state import HangmanOptions, Puzzle, State

COUNTER = Text("Word {n} of {words}", "Hasło {n} z {words}")
OWN_WORD = Text("A player's word", "Hasło gracza")
ALT = Text(
    "{heading}: {word}. A cat in a basket has {n:# balloon|# balloons} left. Wrong letters: {misses}.",
    "{heading}: {word}. Kot w koszu ma jeszcze {n:# balon|# balony|# balonów}. Chybione litery: {misses}.",
)
AS_TEXT = Text.same("**{heading}** · {counter}\n{tiles}\n{balloons} {misses}")
THINKING = Text("{who} thinks of a word for the others.", "{who} wymyśla hasło dla pozostałych.")
CLUE = Text("💬 Clue: {clue}", "💬 Podpowiedź: {clue}")
WRONG_WORDS = Text("It is not: {words}", "To nie: {words}")
ANYONE = Text(
    "Anyone can tap a letter. With no guess, the word is lost {when}.",
    "Każdy może dotknąć litery. Bez żadnej próby hasło przepada {when}.",
)
NEXT_WORD = Text("The next word comes {when}.", "Następne hasło {when}.")
WHOLE_WORD = Text("Solve", "Hasło")
SET_WORD, DRAW_WORD = Text("Set a word", "Zadaj hasło"), Text("Draw one", "Wylosuj")
YOUR_GUESS = Text("The whole word", "Całe hasło")
GUESS_NOTE = Text("{word}\nA wrong guess bursts a balloon.", "{word}\nPomyłka kosztuje balon.")
SETTING_NOTE = Text("Nobody else sees the word.", "Nikt inny nie zobaczy hasła.")
CLUE_LABEL = Text("A clue for everyone (optional)", "Podpowiedź dla wszystkich (niekoniecznie)")
WORD_LABEL = Text("Your word or phrase", "Twoje hasło")

_BUTTONS = ROOM * ROW_LENGTH // (ROW_LENGTH + 1)
"""How many fit in a message, where each row counts as one more component, and a menu as two."""


def board(view: State, options: HangmanOptions) -> Screen:
    puzzle, left = view.puzzle, options.balloons - view.puzzle.mistakes
    heading = ALL_CATEGORIES[puzzle.category].name if puzzle.category else OWN_WORD
    counter, spaced = COUNTER(n=view.number, words=options.words), " ".join(puzzle.word) or "?"
    misses = " ".join(sorted(puzzle.misses, key=options.alphabet.index))
    tiles = Text.same(monospace(*(" ".join(row) or "?" for row in art.rows_of(puzzle.word))))
    balloons = "🎈" * left + "💥" * puzzle.mistakes
    scene = Scene(
        art.BACKDROP,
        art.shapes(puzzle, options, heading, counter),
        alt=ALT(heading=heading, word=spaced, n=left, misses=misses or "–"),
        text=AS_TEXT(heading=heading, counter=counter, tiles=tiles, balloons=balloons, misses=misses),
        height=art.height(puzzle.word),
    )
    notes = tuple(f"{score}{' ✍️' * (seat == puzzle.setter)}" for seat, score in enumerate(view.scores))
    if view.phase == "over":
        return Screen(scene, notes=notes)
    if view.phase == "break":
        return Screen(scene, (NEXT_WORD(when=Moment(view.ends)),), notes=notes)
    if view.phase == "setting":
        buttons = Button(SET_WORD, opens_form=True, tone=Tone.MAIN, emoji="✍️"), Button(DRAW_WORD, "draw", emoji="🎲")
        return Screen(scene, (THINKING(who=Seat(view.last_setter)),), (Buttons(buttons),), notes)
    status: list[Words] = [CLUE(clue=puzzle.clue)] if puzzle.clue else []
    if puzzle.wrong_words:
        status.append(WRONG_WORDS(words=tuple(map(Code, puzzle.wrong_words))))
    if not options.by_turns:
        status.append(ANYONE(when=Moment(view.ends)))
    return Screen(scene, tuple(status), _keyboard(puzzle, options), notes)


def form(view: State) -> Form:
    if view.phase == "setting":
        # The clue is played first, since the word ends its setter's turn.
        fields = FormField("clue", CLUE_LABEL, one_line=True), FormField("word", WORD_LABEL, one_line=True)
        return Form(SET_WORD, SETTING_NOTE, fields)
    note = GUESS_NOTE(word=Code(" ".join(view.puzzle.word.replace(" ", "/"))))
    return Form(YOUR_GUESS, note, (FormField("solve", YOUR_GUESS, one_line=True),))


def _keyboard(puzzle: Puzzle, options: HangmanOptions) -> tuple[Control, ...]:
    """A tried letter is greyed out in its place, so that no button moves under somebody's finger."""

    def key(letter: str) -> Button:
        tone = Tone.GOOD if letter in puzzle.hits else Tone.RISKY if letter in puzzle.misses else Tone.PLAIN
        return Button(letter, letter if tone is Tone.PLAIN else None, tone=tone)

    alphabet = options.alphabet
    ranked = [letter for letter in pool.by_frequency(options.language) if letter in alphabet]
    rare = ranked[_BUTTONS - 3 :] if len(ranked) >= _BUTTONS else []
    keys = Buttons(
        (*(key(one) for one in alphabet if one not in rare), Button(WHOLE_WORD, opens_form=True, tone=Tone.MAIN))
    )
    listed = [letter for letter in puzzle.untried(options) if letter in rare]
    menu = Pick(Text.same(" ".join(listed)), tuple(map(key, listed)), most_buttons=0)
    return (keys, menu) if listed else (keys,)

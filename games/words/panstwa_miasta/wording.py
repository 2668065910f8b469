"""The sentences and buttons that only Państwa-miasta has."""

from games.engine import Button, Text, Tone
from games.engine.scene import SEAT_EMOJI
from games.words import texts
from games.words.state import Verdict

MOST_AUTHORS_SHOWN = 3

TASK = Text(
    "One word a column. Whoever has them all may call **STOP**, which leaves the others 10 s.",
    "Jedno słowo w kolumnie. Kto ma wszystkie, może zawołać **STOP**, a reszcie zostaje 10 s.",
)
SLOW_TASK = Text("One word a column.", "Jedno słowo w kolumnie.")
STOPPED = Text("🛑 {who} has called **STOP**!", "🛑 {who} woła **STOP**!")
NEXT_ROUND = Text(
    "Round {n} of {of} starts {when}. Language: **{language}**.",
    "Runda {n} z {of} rusza {when}. Język: **{language}**.",
)
BY_MESSAGE = Text(
    "-# A DM works too: the words in order, with commas.", "-# Możesz też wysłać mi DM: słowa po kolei, po przecinku."
)
READING = Text("Column {n} of {of}. The next comes {when}.", "Kolumna {n} z {of}. Dalej {when}.")
READING_LAST = Text("Column {n} of {of}. The whole sheet comes {when}.", "Kolumna {n} z {of}. Cała kartka {when}.")
YOURS = Text("Yours: {words}", "Twoje: {words}")
YOUR_WORD = Text.same("{word} **{n}**")
CELL = Text.same("{emoji} {name}: {word}")
SECTION = Text.same("{emoji} **{name}** · {count}")
WORD_COUNT = Text("{n:# word|# words}", "{n:# słowo|# słowa|# słów}")
GAIN = Text.same("{points} +{gain}")

ROUND = Text("Round {n} of {of}", "Runda {n} z {of}")
GET_READY = Text("Get ready", "Przygotuj się")
WRITE = Text("Write!", "Piszemy!")
STOP_HEADING = Text.same("STOP!")
MY_SHEET = Text("Your sheet", "Twoja kartka")
WHOLE_SHEET = Text("The whole sheet", "Cała kartka")
IN_BRIEF = Text("The sheet in brief", "Kartka w skrócie")
ALT = Text("Round {n}, letter {letter}: {heading}.", "Runda {n}, litera {letter}: {heading}.")

FORM_TITLE = Text("Letter {letter} · {language}", "Litera {letter} · {language}")
REST_FIELD = Text("The other columns, one on a line", "Pozostałe kolumny, każda w swoim wierszu")

STOP = Button(Text.same("STOP"), "stop", tone=Tone.RISKY, emoji="🛑")
CHALLENGE = Text("Challenge a word", "Zakwestionuj słowo")
CHALLENGE_DOUBTFUL = Text("Challenge a ❓ word", "Zakwestionuj słowo z ❓")
SEE_COLUMN = Text("See a column", "Zobacz kolumnę")

_TOLD = Text.same("{word} {points} {authors}")
_MANY = Text.same("×{n}")


def told(verdict: Verdict, points: int) -> Text:
    """A word with what became of it, its points and its authors."""
    seats = verdict.authors
    authors = "".join(SEAT_EMOJI[seat] for seat in seats) if len(seats) <= MOST_AUTHORS_SHOWN else _MANY(n=len(seats))
    return _TOLD(word=texts.told(verdict), points=points, authors=authors)

"""Yatzy: three throws a turn, and fifteen rows to fill."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, ClassVar

from games.dice.holding import KEEP_WORDS, Cup, read_keep
from games.dice.table import POINTS
from games.dice.yatzy import computer, screens
from games.dice.yatzy.scoring import BONUS, NAMES, ROWS, UPPER, Sheet, entries, fits
from games.dice.yatzy.state import State
from games.engine import Mind, Offer, OpenGame, Options, Outcome, Position, Screen, Seat, Step, Text
from games.kit.turns import Turns, put

BEST_ON_AVERAGE = Text(
    "Over all that the dice may show, that promises the best final score.",
    "Licząc wszystkie możliwe rzuty, to obiecuje najlepszy wynik końcowy.",
)
SCORES = Text("{who} scores as {row}: {points}", "{who} wpisuje {row}: {points}")
STRIKES = Text("{who} strikes out {row}", "{who} skreśla pole {row}")
EARNS_BONUS = Text("{who} earns the bonus of {n} points", "{who} zdobywa {n} punktów premii")
FILLED = Text("You have already filled {row}.", "Pole {row} masz już wypełnione.")
NO_FIT = Text(
    "Your dice do not fit {row}. You may strike it out only when they fit no open row.",
    "Twoje kości nie pasują do pola {row}. Skreślić je możesz tylko wtedy, gdy nie pasują do żadnego wolnego.",
)
SHEETS_FULL = Text("The sheet is full, and the best total is {n}.", "Tabela jest pełna, a najlepszy wynik to {n}.")
FREE_STRIKE = Text("Any lower row may be struck out", "Dolne pola można skreślać dowolnie")

_SCORE_WORDS = dict.fromkeys(("zapisz", "zapisuje", "wpisz", "wpisuje", "skresl", "strike"), "score")
_ROW_WORDS = {
    **dict(zip(("jedynki", "dwojki", "trojki", "czworki", "piatki", "szostki"), UPPER, strict=True)),
    **{"para": "pair", "dwie": "two", "pary": "pairs", "trojka": "three", "kareta": "four", "ful": "full"},
    **{"maly": "small", "duzy": "large", "strit": "straight", "yahtzee": "yatzy", "szansa": "chance"},
    **{"pare": "pair", "trojke": "three", "karete": "four", "fulla": "full", "szanse": "chance"},
}
_OTHER_NAMES = {
    **{row: (f"{face}s",) for face, row in enumerate(UPPER, start=1)},
    "pair": ("one pair", "1 pair"),
    "two-pairs": ("two pair", "2 pair", "2 pairs"),
    "three": ("three of a kind", "3 of a kind"),
    "four": ("four of a kind", "4 of a kind"),
}


class YatzyOptions(Options):
    free_strike: Annotated[bool, Offer(FREE_STRIKE)] = False


class Yatzy(OpenGame[State]):
    options: YatzyOptions
    synonyms: ClassVar[Mapping[str, str]] = KEEP_WORDS | _SCORE_WORDS | _ROW_WORDS

    def setup(self, step: Step) -> State:
        return State(Turns.of(self.players), (Sheet(),) * self.players, Cup())

    def arrange(self, position: Position, step: Step) -> State:
        """`{"sheets": [{"ones": -1, "pair": 10}, {"chance": 22, "full": 0}]}`: as many rows filled for each."""
        given = position["sheets"]
        if not (isinstance(given, list) and len(given) == self.players and all(map(_is_sheet, given))):
            raise ValueError("give each player's points by the names of their rows")
        if len({len(sheet) for sheet in given}) > 1:
            raise ValueError("every player must have filled as many rows")
        return replace(self.setup(step), sheets=tuple(Sheet(tuple(map(sheet.get, ROWS))) for sheet in given))

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def entries(self, state: State) -> dict[str, int]:
        return entries(state.cup.hand, state.sheet.open_rows, self.options.free_strike) if state.cup.dice else {}

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return [*state.cup.moves(), *(f"score {row}" for row in self.entries(state))]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        verb, _, row = move.partition(" ")
        if verb != "score":
            return replace(state, cup=state.cup.after(seat, move, step))
        points = self.entries(state)[row]
        told = SCORES(points=POINTS(n=points)) if row in fits(state.cup.hand) else STRIKES
        step.tell(told(who=Seat(seat), row=NAMES[row]))
        sheet = state.sheet.written(row, points)
        if sheet.bonus and row in UPPER:
            step.tell(EARNS_BONUS(who=Seat(seat), n=BONUS))
        return State(state.turns.next(), put(state.sheets, seat, sheet), Cup(), (seat, row))

    def leave(self, state: State, seat: int, step: Step) -> State:
        return replace(state, turns=state.turns.without(seat), cup=Cup() if seat == state.turns.current else state.cup)

    def scores(self, state: State) -> Sequence[int]:
        return [sheet.total for sheet in state.sheets]

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        totals = self.scores(state)
        return Outcome.ranked(totals, SHEETS_FULL(n=max(totals[seat] for seat in state.turns.seats)))

    def parse(self, state: State, seat: int, typed: str) -> str:
        return state.cup.check_range(typed, super().parse(state, seat, typed))

    def read(self, typed: str) -> tuple[str, ...]:
        return read_keep(super().read(typed))

    def spellings(self, move: str) -> Iterable[str]:
        """A row needs no verb, and may go by the name on its button or another usual one."""
        row = move.removeprefix("score ")
        names = (row, NAMES[row].en, *_OTHER_NAMES.get(row, ())) if row in ROWS else ()
        return (*names, *(f"score {link} {name}" for name in names for link in ("", "in", "as", "w", "jako")))

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        row = "-".join(words).removeprefix("score-")
        if row in ROWS and view.cup.dice:
            return (NO_FIT if row in view.sheet.open_rows else FILLED)(row=NAMES[row])
        return view.cup.why_not(words)

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view, self.entries(view), draft)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        if mind.level == "easy":
            return computer.collect(view.cup, self.entries(view))
        outlook = computer.estimate if mind.level == "hard" else computer.no_outlook
        worth = computer.weigh(view.cup, view.sheet, outlook, self.options.free_strike)
        return mind.because(BEST_ON_AVERAGE, max(worth, key=worth.__getitem__))


def _is_sheet(given: object) -> bool:
    return isinstance(given, dict) and all(row in ROWS and type(points) is int for row, points in given.items())

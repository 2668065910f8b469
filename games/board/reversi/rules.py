"""Reversi, from the crosswise start. A side with no move passes, and the game ends when neither has one."""

from collections.abc import Sequence
from dataclasses import replace

from games.board.reversi import computer, screens
from games.board.reversi.board import BITS, NAMES, State, names, playable, trapped
from games.engine import Mind, OpenGame, Outcome, Screen, Seat, Step, Text
from games.engine.errors import listed
from games.engine.step import SILENT
from games.kit.travel import without_prepositions

PLACES = Text(
    "{who} plays {square} and turns {n:# disc|# discs}", "{who} gra {square} i odwraca {n:# pionek|# pionki|# pionków}"
)
PASSES = Text("{who} has no move, and passes", "{who} nie ma ruchu i pasuje")
COUNT = Text("The discs stand {most} to {fewest}.", "W pionkach jest {most} do {fewest}.")
TAKEN = Text("That square is taken. You can play {moves}.", "To pole jest zajęte. Możliwe: {moves}.")
TURNS_NOTHING = Text(
    "A disc there would turn nothing. You can play {moves}.", "Pionek na tym polu nic nie odwróci. Możliwe: {moves}."
)
TAKES_CORNER = Text("It takes a corner, which can never be turned.", "Zajmuje róg, którego nie da się odwrócić.")
FEWEST_REPLIES = Text(
    "No move leaves your rival fewer replies: {n}.", "Żaden ruch nie zostawia rywalowi mniej odpowiedzi: {n}."
)
PASS = "pass"


class Reversi(OpenGame[State]):
    high_score_wins = False  # Discs turned early are soon turned back.
    decisive_lead = 350.0
    status_at_the_end = False

    def setup(self, step: Step) -> State:
        return State()

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turn,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return names(playable(*state.sides)) or [PASS]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if move == PASS:
            step.tell(PASSES(who=Seat(seat)))
            return replace(state, turn=1 - seat)
        (mine, theirs), disc = state.sides, BITS[move]
        turned = trapped(mine, theirs, disc)
        step.tell(PLACES(who=Seat(seat), square=move, n=turned.bit_count()))
        mine, theirs = mine | disc | turned, theirs ^ turned
        return State((theirs, mine) if seat else (mine, theirs), 1 - seat, disc, turned)

    def outcome(self, state: State) -> Outcome | None:
        black, white = state.discs
        if playable(black, white) or playable(white, black):
            return None
        counts = self.scores(state)
        return Outcome.ranked(counts, COUNT(most=max(counts), fewest=min(counts)))

    def scores(self, state: State) -> Sequence[int]:
        return [discs.bit_count() for discs in state.discs]

    def read(self, typed: str) -> tuple[str, ...]:
        return super().read(without_prepositions(typed))

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if not (square := BITS.get("".join(words))):
            return None
        return (TAKEN if square & sum(view.discs) else TURNS_NOTHING)(moves=listed(self.moves(view, seat)))

    def board(self, view: State, draft: str) -> Screen:
        return screens.board(view)

    def marker(self, seat: int) -> str:
        return screens.MARKERS[seat]

    def explain(self, view: State, seat: int, move: str) -> Text | None:
        if move in ("a1", "a8", "h1", "h8"):
            return TAKES_CORNER
        replies = {
            one: playable(*self.apply(view, seat, one, SILENT).sides).bit_count() for one in self.moves(view, seat)
        }
        return (
            FEWEST_REPLIES(n=replies[move]) if replies[move] == min(replies.values()) < max(replies.values()) else None
        )

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return NAMES[computer.choose(*view.sides, mind)] if playable(*view.sides) else PASS

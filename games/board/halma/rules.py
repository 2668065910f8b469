"""Halma and its two variants."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from games.board.halma import art, screens
from games.board.halma.boards import Board, Way, square, star
from games.board.halma.computer import Planner
from games.board.halma.state import MOVES_TO_LEAVE_HOME, State
from games.engine import ENDED, Code, IllegalMove, Mind, Offer, Options, Outcome, Position, Screen, Seat, Step, Text
from games.kit.repetition import History
from games.kit.travel import MOVES, NOT_YOURS, OCCUPIED, PASSES, TravelGame, moves_of_piece
from games.kit.turns import Turns, put

JUMPS = Text("{who} plays {move}, in {n:# jump|# jumps}", "{who} gra {move}, {n:# skok|# skoki|# skoków} z rzędu")
DROPS_OUT = Text(
    "{who} still has a piece at home after {n} moves, and is out",
    "{who} po {n} ruchach wciąż ma pionek w swoim obozie i odpada",
)(n=MOVES_TO_LEAVE_HOME)
ARRIVED = Text("{who} fills the opposite camp.", "{who} zajmuje przeciwległy obóz.")
LAST_ONE_LEFT = Text("Only one player is left on the board.", "Na planszy zostają pionki tylko jednej osoby.")
STAYS_IN_GOAL = Text(
    "A piece in the goal may only move within it.", "Pionek na mecie porusza się już tylko w jej obrębie."
)
OUT_OF_REACH = Text(
    "No step or run of jumps leads from {start} to {end}.",
    "Z {start} nie da się dojść na {end} ani krokiem, ani skokami.",
)
WHY = Text(
    "It begins the quickest way across that it found.",
    "Od tego zaczyna się najszybsza droga na drugą stronę, jaką znalazł.",
)


class HalmaOptions(Options):
    size: Annotated[Literal[16, 10], Offer(Text("Board", "Plansza"), (16, 10), {16: "16×16", 10: "10×10"})] = 16


class Crossing(TravelGame[State]):
    """The rules that the square and the star share."""

    good_events = (JUMPS,)
    long_jumps: ClassVar[bool] = False
    edition = 2
    layout: Board
    drawing: art.Drawing

    @property
    def squatters_count_after(self) -> int:
        """After this many of a seat's moves, other pieces in its goal help to fill it.

        Any sooner, a rival's pieces that have not yet moved would let one piece win by reaching the first gap.
        """
        return 0 if self.edition == 1 and not self.long_jumps else MOVES_TO_LEAVE_HOME

    @cached_property
    def homes(self) -> tuple[frozenset[int], ...]:
        return tuple(self.layout.camps[self.layout.home(seat, self.players)] for seat in range(self.players))

    @cached_property
    def goals(self) -> tuple[frozenset[int], ...]:
        return tuple(self.layout.camps[self.layout.goal(seat, self.players)] for seat in range(self.players))

    def setup(self, step: Step) -> State:
        return self._begun([sorted(home) for home in self.homes], 0)

    def arrange(self, position: Position, step: Step) -> State:
        """`pieces` lists each seat's fields, and `made` is how many moves each has behind it."""
        armies = [sorted(self.layout.index[name] for name in names.split()) for names in position["pieces"]]
        fields = [field for army in armies for field in army]
        if len(armies) != self.players or not all(armies) or len(set(fields)) != len(fields):
            raise ValueError("every seat needs pieces, on fields of their own")
        return self._begun(armies, int(position.get("made", 0)))

    def _begun(self, armies: Sequence[Sequence[int]], made: int) -> State:
        fixed = tuple(map(tuple, armies))
        nearest = tuple(self._distance(army, seat) for seat, army in enumerate(fixed))
        return State(fixed, Turns.of(self.players), (made,) * self.players, nearest, History().then(_key(fixed, 0)))

    def _distance(self, army: Sequence[int], seat: int) -> int:
        rows = self.layout.distances[self.layout.goal(seat, self.players)]
        return sum(rows[field] for field in army)

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turns.current,)

    def ways(self, state: State, seat: int) -> list[Way]:
        taken, goal = state.taken, self.goals[seat]
        reach = (self.layout.ways(start, taken, goal, self.long_jumps) for start in state.armies[seat])
        return [way for ways in reach for way in ways.values()]

    def moves(self, state: State, seat: int) -> Sequence[str]:
        names = self.layout.names
        return [f"{names[way[0]]}-{names[way[-1]]}" for way in self.ways(state, seat)] or ["pass"]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        army, way = state.armies[seat], self._way(state, seat, move)
        if way:
            step.tell((JUMPS(n=len(way) - 1) if len(way) > 2 else MOVES)(who=Seat(seat), move=Code(move)))
            army = tuple(sorted(way[-1] if field == way[0] else field for field in army))
        else:
            step.tell(PASSES(who=Seat(seat)))
        armies, turns, out = put(state.armies, seat, army), state.turns.next(), state.out
        made, distance = state.made[seat] + 1, self._distance(army, seat)
        if made == MOVES_TO_LEAVE_HOME and not self.homes[seat].isdisjoint(army):
            step.tell(DROPS_OUT(who=Seat(seat)))
            turns, out = turns.without(seat), (*out, seat)
        history = state.history.then(_key(armies, turns.current), distance < state.nearest[seat] or out != state.out)
        nearest = put(state.nearest, seat, min(distance, state.nearest[seat]))
        return State(armies, turns, put(state.made, seat, made), nearest, history, out, way)

    def _way(self, state: State, seat: int, move: str) -> Way:
        if move == "pass":
            return ()
        start, end = (self.layout.index[name] for name in move.split("-"))
        return self.layout.ways(start, state.taken, self.goals[seat], self.long_jumps)[end]

    def outcome(self, state: State) -> Outcome | None:
        seats = state.turns.seats
        if len(seats) == 1:
            return Outcome.won(seats[0], self.players, LAST_ONE_LEFT).with_last(state.out)
        arrived = [seat for seat in seats if self._has_arrived(state, seat)]
        if arrived:
            merits = [(s in arrived, -self._distance(army, s)) for s, army in enumerate(state.armies)]
            winner = max(arrived, key=merits.__getitem__)
            return Outcome.ranked(merits, ARRIVED(who=Seat(winner))).with_last(state.out)
        draw = state.history.draw(len(seats))
        return draw and Outcome.drawn(self.players, draw.why).with_last(state.out)

    def _has_arrived(self, state: State, seat: int) -> bool:
        goal, army = self.goals[seat], state.armies[seat]
        filling = state.taken if state.made[seat] >= self.squatters_count_after else army
        return not goal.isdisjoint(army) and goal.issubset(filling)

    def leave(self, state: State, seat: int, step: Step) -> State:
        if seat not in state.turns.seats:
            return state
        turns = state.turns.without(seat)
        return replace(state, turns=turns, history=History().then(_key(state.armies, turns.current)), last=())

    def pieces(self, state: State) -> Counter[str]:
        return Counter({str(seat): len(set(army)) for seat, army in enumerate(state.armies)})

    def parse(self, state: State, seat: int, typed: str) -> str:
        """Only the two ends of a move matter, but any landing typed between them must be one that the piece has."""
        words = self.read(typed)
        if len(words) <= 2 or not all(word in self.layout.index for word in words):
            return super().parse(state, seat, typed)
        move = super().parse(state, seat, f"{words[0]}-{words[-1]}")
        for landing in words[1:-1]:
            if f"{words[0]}-{landing}" not in self.moves(state, seat):
                raise IllegalMove(OUT_OF_REACH(start=Code(words[0]), end=Code(landing)))
        return move

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if len(words) not in (1, 2) or not all(word in self.layout.index for word in words):
            return None
        start, end = self.layout.index[words[0]], self.layout.index[words[-1]]
        if start not in view.armies[seat]:
            return NOT_YOURS(field=Code(words[0]))
        if len(words) == 1:
            return moves_of_piece(words[0], self.moves(view, seat))
        if end in view.taken:
            return OCCUPIED(field=Code(words[1]))
        if start in self.goals[seat] and end not in self.goals[seat]:
            return STAYS_IN_GOAL
        return OUT_OF_REACH(start=Code(words[0]), end=Code(words[1]))

    def board(self, view: State, draft: str) -> Screen:
        ways = None if draft == ENDED or self.outcome(view) else self.ways(view, view.turns.current)
        return screens.board(self.drawing, view, ways, draft)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        mind.reason = WHY
        squatters_count = view.made[seat] + 1 >= self.squatters_count_after
        way = Planner(self.layout, view, seat, self.long_jumps, squatters_count).choose(mind)
        return f"{self.layout.names[way[0]]}-{self.layout.names[way[1]]}" if way else "pass"


class Halma(Crossing):
    """Thirteen pieces each, on squares, in eight directions."""

    options: HalmaOptions

    def __init__(self, players: int, options: HalmaOptions) -> None:
        super().__init__(players, options)
        self.layout, self.drawing = square(options.size), art.squares(options.size, players)


class GrandHalma(Halma):
    """A jump may cross a distant piece, to land as far behind it."""

    long_jumps = True


class Trylma(Crossing):
    """Ten pieces each, on the star, in six directions."""

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.layout, self.drawing = star(), art.six_points(players)


def _key(armies: Sequence[Sequence[int]], turn: int) -> str:
    return b"".join(map(bytes, armies)).hex() + str(turn)

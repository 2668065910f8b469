"""Six games that change a few of ludo's rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from games.board.ludo import screens, texts
from games.board.ludo.cross import Look
from games.board.ludo.rules import Ludo
from games.board.ludo.state import BASE, LAST, QUARTER, SET, TRACK, Advance, Crowd, State
from games.engine import Mind, Outcome, Screen, Seat, Step, Text
from games.engine.scene import Colour, Symbol
from games.engine.step import SILENT
from games.kit.turns import put

ON_A_START = Text("Every pawn of that rival has to stop there.", "Każdy pionek tego rywala musi tam stanąć.")


class Hunt(Ludo):
    """Each player has four tigers and four hunters. A hunter that takes a tiger earns a trophy and a throw."""

    legend = (texts.HUNT_KEY,)

    def corners(self) -> tuple[tuple[int, ...], ...]:
        return (0, 1), (2, 3)

    def looks(self) -> tuple[Look, ...]:
        tiger, hunter = Symbol.TRIANGLE, Symbol.CROSS
        return (
            Look(Colour.RED, tiger),
            Look(Colour.BLUE, hunter),
            Look(Colour.YELLOW, tiger),
            Look(Colour.GREEN, hunter),
        )

    def setup(self, step: Step) -> State:
        return replace(super().setup(step), trophies=(0, 0))

    def carry_out(self, state: State, advance: Advance, step: Step) -> State:
        after, seat = super().carry_out(state, advance, step), advance.seat
        if advance.pawns[0] < SET or not any(pawn < SET for _, pawn in state.victims(advance)):
            return after
        step.tell(texts.TROPHY(who=Seat(seat)))
        trophies = put(state.trophies, seat, state.trophies[seat] + 1)
        return replace(after, trophies=trophies, spare_throws=after.spare_throws + 1)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome.ranked(state.trophies, texts.FOUR_TIGERS) if SET in state.trophies else super().outcome(state)


class Leapfrog(Ludo):
    """Nobody is taken: a pawn goes on to the next free field."""

    def land(self, state: State, crowd: Crowd, advance: Advance) -> Advance | Text:
        for end in range(advance.end, LAST + 1):
            if state.field(advance.seat, advance.pawns[0], end) not in crowd:
                return replace(advance, end=end)
        return texts.OVERSHOOTS

    def carry_out(self, state: State, advance: Advance, step: Step) -> State:
        if advance.end != (0 if advance.start == BASE else advance.start + sum(advance.dice)):
            step.tell(texts.LEAPS)
        return super().carry_out(state, advance, step)

    def peril(self, distance: int) -> float:
        return 0.0


class TaxiRank(Ludo):
    """Each player first marks a field. Whoever stops on any mark loses a turn."""

    def setup(self, step: Step) -> State:
        return replace(super().setup(step), to_mark=tuple(range(self.players)))

    def waiting_for(self, state: State) -> Sequence[int]:
        return state.to_mark[:1] or super().waiting_for(state)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        if state.to_mark:
            return [f"mark {field + 1}" for field in range(TRACK) if field not in state.taxi_ranks]
        return super().moves(state, seat)

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        if not state.to_mark:
            return super().apply(state, seat, move, step)
        number = int(move.removeprefix("mark"))
        step.tell(texts.MARKS(who=Seat(seat), n=number))
        return replace(state, taxi_ranks=(*state.taxi_ranks, number - 1), to_mark=state.to_mark[1:])

    def carry_out(self, state: State, advance: Advance, step: Step) -> State:
        state, seat = super().carry_out(state, advance, step), advance.seat
        if seat in state.resting or state.field(seat, advance.pawns[0], advance.end) not in state.taxi_ranks:
            return state
        step.tell(texts.WILL_REST(who=Seat(seat)))
        return replace(state, resting=(*state.resting, seat))

    def leave(self, state: State, seat: int, step: Step) -> State:
        return super().leave(replace(state, to_mark=tuple(s for s in state.to_mark if s != seat)), seat, step)

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        return texts.MARK_FIRST if view.to_mark else super().why_not(view, seat, words)

    def board(self, view: State, draft: str) -> Screen:
        return screens.marking(view, self.looks()) if view.to_mark else super().board(view, draft)

    def think(self, view: State, seat: int, mind: Mind) -> str:
        if not view.to_mark:
            return super().think(view, seat, mind)
        # Every pawn of a rival has to stop on that rival's start.
        starts = {f"mark {view.corners[rival][0] * QUARTER + 1}" for rival in view.turns.seats if rival != seat}
        moves = self.moves(view, seat)
        if mind.level == "hard" and (on_starts := [move for move in moves if move in starts]):
            return mind.because(ON_A_START, mind.chance.pick(on_starts))
        return mind.chance.pick(moves)


class Blockade(Ludo):
    """Two pawns of a colour may share a field and move together. Nobody passes them, and only a pair takes them."""

    def room(self, field: int) -> int:
        return 2 if field < TRACK else 1

    def movers(self, state: State) -> Iterator[tuple[int, ...]]:
        yield from super().movers(state)
        places = state.pawns[state.turns.current]
        yield from ((a, b) for a, b in combinations(range(SET), 2) if places[a] == places[b] != BASE)

    def land(self, state: State, crowd: Crowd, advance: Advance) -> Advance | Text:
        seat, pawn = advance.seat, advance.pawns[0]
        *passed, there = (
            crowd.get(state.field(seat, pawn, at), []) for at in range(advance.start + 1, advance.end + 1)
        )
        if any(len(pawns) > 1 for pawns in passed) or (len(there) > len(advance.pawns) and there[0][0] != seat):
            return texts.BLOCKADE
        if len(advance.pawns) > 1 and advance.end >= TRACK:
            return texts.HOME_SINGLY
        return super().land(state, crowd, advance)

    def may_pass(self, state: State) -> bool:
        crowd = state.crowd()
        refusals = (self.attempt(state, crowd, pawns, state.unplayed) for pawns in self.movers(state))
        return texts.BLOCKADE in refusals or super().may_pass(state)


class TwoDiceLudo(Ludo):
    """One pawn goes the sum, or two pawns go a die each. Failing both, one die may be played."""

    dice_count = 2

    def attempt(self, state: State, crowd: Crowd, pawns: tuple[int, ...], dice: tuple[int, ...]) -> Advance | Text:
        if len(state.unplayed) == 1 and state.last and state.last.pawns == pawns:
            return texts.OTHER_PAWN
        return super().attempt(state, crowd, pawns, dice)

    def advances(self, state: State) -> list[Advance]:
        return super().advances(state) if len(state.unplayed) == 1 else self._whole(state) or self._halves(state)

    def may_pass(self, state: State) -> bool:
        return len(state.unplayed) == 2 and (super().may_pass(state) or not self._whole(state))

    def _halves(self, state: State) -> list[Advance]:
        return [advance for die in sorted(set(state.unplayed)) for advance in self.advances_by(state, (die,))]

    def _whole(self, state: State) -> list[Advance]:
        """The advances that leave no die unplayed."""
        firsts = [first for first in self._halves(state) if self.advances(self.carry_out(state, first, SILENT))]
        return sorted(firsts + self.advances_by(state, state.unplayed), key=lambda advance: advance.pawns)

    def peril(self, distance: int) -> float:
        return (max(0, 6 - abs(distance - 7)) + 8 * (distance <= 6)) / 36


class Express(TwoDiceLudo):
    """A sum of seven brings a pawn out, and nothing throws again."""

    entry_rule = texts.NEEDS_SEVEN

    def enters(self, dice: tuple[int, ...]) -> bool:
        return sum(dice) == 7


class Parques(TwoDiceLudo):
    """A double brings a pawn out and throws again. With no pawn on the track there are three tries."""

    entry_rule = texts.NEEDS_DOUBLE

    def enters(self, dice: tuple[int, ...]) -> bool:
        return len(dice) == 2 and dice[0] == dice[1]

    def begin_turn(self, state: State) -> State:
        on_track = any(BASE < place < TRACK for place in state.pawns[state.turns.current])
        return replace(state, spare_throws=0 if on_track else 2)

    def throws_after(self, state: State) -> int:
        return 1 if self.enters(state.dice) else state.spare_throws

    def advances(self, state: State) -> list[Advance]:
        advances = super().advances(state)
        return [advance for advance in advances if advance.start == BASE] or advances

    def may_pass(self, state: State) -> bool:
        return super().may_pass(state) and all(advance.start != BASE for advance in self.advances(state))

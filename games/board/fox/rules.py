"""Fox and geese, and the five games that change it."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache

from games.board.fox import screens, texts
from games.board.fox.board import (
    CROSS,
    CROWD,
    DIAGONAL,
    EMPTY,
    HORIZONTAL,
    HUNTER,
    INDEX,
    NAMES,
    Rules,
    State,
    Way,
    advance,
    held,
    jumped,
    points,
    spelled,
)
from games.board.fox.computer import judge
from games.computer.alphabeta import alphabeta
from games.engine import (
    ENDED,
    AmbiguousMove,
    Code,
    IllegalMove,
    LegsOptions,
    Mind,
    Outcome,
    Position,
    Screen,
    Seat,
    Step,
    Text,
)
from games.engine.errors import listed
from games.engine.game import NOT_LEGAL
from games.kit.repetition import History
from games.kit.travel import MOVES, NOT_YOURS, OCCUPIED, PASSES, TravelGame, moves_of_piece, stops

FORTRESS = points("c5 d5 e5 c6 d6 e6 c7 d7 e7")
OUTSKIRTS = points("c1 d1 e1 a3 a4 a5 g3 g4 g5")


class FoxAndGeese(TravelGame[State]):
    options: LegsOptions
    good_events = (texts.FARMYARD.captures, texts.SIEGE.captures)
    rules = Rules(crowd=points("c1 d1 e1 c2 d2 e2 a3 b3 c3 d3 e3 f3 g3"))
    story = texts.FARMYARD

    def setup(self, step: Step) -> State:
        return self._begun(points("d4"), self.rules.crowd, 1 - self.rules.hunter_seat)

    def arrange(self, position: Position, step: Step) -> State:
        """White is the fox or the defenders, and black the crowd. `turn` names the seat to move."""
        hunters, crowd, turn = points(position["white"]), points(position["black"]), position.get("turn", 0)
        if len(hunters) != self.rules.hunters or hunters & crowd or not hunters | crowd <= self.rules.board:
            raise ValueError(f"white has {self.rules.hunters} pieces, and every piece needs a point of its own")
        if turn not in (0, 1):
            raise ValueError("the turn is seat 0's or seat 1's")
        return self._begun(hunters, crowd, turn)

    def _begun(self, hunters: Collection[int], crowd: Collection[int], turn: int) -> State:
        cells = "".join(HUNTER if p in hunters else CROWD if p in crowd else EMPTY for p in range(len(NAMES)))
        unplaced = self.rules.hunters - len(hunters)
        return State(cells, turn, unplaced, furthest=advance(cells), history=History().then(f"{cells}{turn}"))

    def waiting_for(self, state: State) -> Sequence[int]:
        return (state.turn,)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        rules, cells = self.rules, state.cells
        if state.unplaced:
            return [NAMES[point] for point in sorted(rules.fortress) if cells[point] == EMPTY]
        hunting = seat == rules.hunter_seat
        own, near = (held(cells, HUNTER), rules.steps) if hunting else (held(cells, CROWD), rules.crowd_steps)
        steps = [f"{NAMES[start]}-{NAMES[end]}" for start in own for end in near[start] if cells[end] == EMPTY]
        return (_runs(rules, cells) + steps if hunting else steps) or ["pass"]

    def apply(self, state: State, seat: int, move: str, step: Step) -> State:
        rival = 1 - seat
        if state.unplaced:
            step.tell(texts.PLACES(who=Seat(seat), field=Code(move)))
            hunters = (*held(state.cells, HUNTER), INDEX[move])
            placed = self._begun(hunters, held(state.cells, CROWD), seat if state.unplaced > 1 else rival)
            return replace(placed, last=(INDEX[move],))
        if move == "pass":
            step.tell(PASSES(who=Seat(seat)))
            return replace(state, turn=rival, history=state.history.then(f"{state.cells}{rival}"))
        way = _way(move)
        victims = jumped(way) if "x" in move else []
        told = self.story.captures(n=len(victims)) if victims else MOVES
        step.tell(told(who=Seat(seat), move=Code(move)))
        board = list(state.cells)
        for point in (way[0], *victims):
            board[point] = EMPTY
        board[way[-1]] = state.cells[way[0]]
        cells = "".join(board)
        reached = advance(cells)
        progress = bool(victims) or reached > state.furthest
        furthest, history = reached if progress else state.furthest, state.history.then(f"{cells}{rival}", progress)
        return State(cells, rival, 0, state.taken + len(victims), way, bool(victims), furthest, history)

    def outcome(self, state: State) -> Outcome | None:
        rules, cells = self.rules, state.cells
        if cells.count(CROWD) < rules.fewest:
            return Outcome.won(rules.hunter_seat, 2, self.story.too_few)
        if state.turn == rules.hunter_seat and not state.unplaced:
            if rules.fortress and all(cells[point] == CROWD for point in rules.fortress):
                return Outcome.lost(state.turn, 2, texts.FORTRESS_TAKEN)
            if not (rules.can_move(cells, cells.find(HUNTER)) or rules.can_move(cells, cells.rfind(HUNTER))):
                return Outcome.lost(state.turn, 2, self.story.trapped)
        return state.history.draw()

    def pieces(self, state: State) -> Counter[str]:
        cells = state.cells
        return Counter({HUNTER: cells.count(HUNTER) + state.unplaced, CROWD: cells.count(CROWD) + state.taken})

    def parse(self, state: State, seat: int, typed: str) -> str:
        """A run of jumps is listed once, but may be typed in any order that does the same."""
        words = self.read(typed)
        if state.unplaced or seat != self.rules.hunter_seat:
            return super().parse(state, seat, typed)
        legal, named = self.moves(state, seat), len(words) > 1 and all(word in INDEX for word in words)
        found = [move for move in legal if move[:2] == words[0] and move[-2:] == words[-1]] if named else []
        if len(words) > 2 and found:
            way = tuple(INDEX[word] for word in words)
            victims = sorted(jumped(way)) if self.rules.is_run(state.cells, way) else None
            found = [move for move in found if len(move) == len(spelled(way)) and sorted(jumped(_way(move))) == victims]
        found = [move for move in found if len(stops(move)) == len(words)] or found
        if len(found) > 1:
            raise AmbiguousMove(found)
        if not found:
            raise IllegalMove(self.why_not(state, seat, words) or NOT_LEGAL(moves=listed(legal)))
        return found[0]

    def why_not(self, view: State, seat: int, words: tuple[str, ...]) -> Text | None:
        if view.unplaced:
            return texts.INSIDE_ONLY
        if not words or not all(INDEX.get(word) in self.rules.board for word in words):
            return None
        start, end, hunting = INDEX[words[0]], INDEX[words[-1]], seat == self.rules.hunter_seat
        if view.cells[start] != (HUNTER if hunting else CROWD):
            return NOT_YOURS(field=Code(words[0]))
        if len(words) == 1:
            return moves_of_piece(words[0], self.moves(view, seat))
        if view.cells[end] != EMPTY and end != start:
            return OCCUPIED(field=Code(words[-1]))
        if hunting:
            return texts.STEP_OR_JUMP
        closed = end in self.rules.steps[start] and end not in self.rules.crowd_steps[start]
        return texts.NEVER_SIDEWAYS if closed else texts.ONE_STEP

    def board(self, view: State, draft: str) -> Screen:
        moves = () if draft == ENDED or self.outcome(view) else self.moves(view, view.turn)
        return screens.board(self.rules, self.story, view, moves, draft)

    def marker(self, seat: int) -> str:
        return self.story.hunter_marker if seat == self.rules.hunter_seat else self.story.crowd_marker

    def think(self, view: State, seat: int, mind: Mind) -> str:
        return alphabeta(self, view, seat, mind, judge(self.rules, view), key=lambda state: (state.cells, state.turn))


class FreysTafl(FoxAndGeese):
    """Both sides use the diagonal lines too."""

    rules = replace(FoxAndGeese.rules, lines=FoxAndGeese.rules.lines + DIAGONAL)


class SeventeenGeese(FoxAndGeese):
    """Four more geese, on the tips of the side arms."""

    rules = replace(FoxAndGeese.rules, crowd=FoxAndGeese.rules.crowd | points("a4 g4 a5 g5"))


class SmallFortress(FoxAndGeese):
    """Two defenders, posted at will, hold a fortress that the attackers may fill. Posting them opens the game."""

    rules = replace(
        FreysTafl.rules,
        board=CROSS - OUTSKIRTS,
        crowd=CROSS - OUTSKIRTS - FORTRESS,
        fortress=FORTRESS,
        hunters=2,
        hunter_seat=0,
    )
    story = texts.SIEGE

    def setup(self, step: Step) -> State:
        return self._begun((), self.rules.crowd, self.rules.hunter_seat)


class Fortress(SmallFortress):
    """The whole cross, with an attacker on every point outside the fortress."""

    rules = replace(SmallFortress.rules, board=CROSS, crowd=CROSS - FORTRESS)


class PolishFortress(Fortress):
    """Attackers never move horizontally."""

    rules = replace(Fortress.rules, closed_to_crowd=HORIZONTAL)


def _way(move: str) -> Way:
    return tuple(INDEX[name] for name in stops(move))


@lru_cache(maxsize=8)
def _runs(rules: Rules, cells: str) -> list[str]:
    """The longest first. Scattered attackers can allow tens of thousands, so a position's are listed only once."""
    return [spelled(way) for start in held(cells, HUNTER) for way in rules.captures(cells, start)][::-1]

"""How men and kings move and capture."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from games.board.draughts.board import EMPTY, FORWARD_RAYS, KINGS, MEN, NAMES, PIECES, RAYS, placed


@dataclass(frozen=True, slots=True, eq=False)
class Rules:
    must_capture: bool = True
    huffing: bool = False
    """A missed capture is allowed, and costs the piece that could have made it."""
    men_capture_backwards: bool = True
    flying_kings: bool = True
    longest_king_capture: bool = True
    longest_man_capture: bool = False


@dataclass(frozen=True, slots=True)
class Move:
    path: tuple[int, ...]
    taken: tuple[int, ...] = ()

    def __str__(self) -> str:
        return ("x" if self.taken else "-").join([NAMES[square] for square in self.path])


Moves = Mapping[str, Move]
"""Moves by their notation."""


def _step(start: int, end: int) -> tuple[int, str, Move]:
    move = Move((start, end))
    return end, str(move), move


# Laid out once, because every move of every search reads these.
_SLIDES = tuple(tuple(tuple(_step(start, end) for end in ray) for ray in rays) for start, rays in enumerate(RAYS))
_STEPS = tuple(tuple(tuple(_step(at, ray[0]) for ray in rays) for at, rays in enumerate(side)) for side in FORWARD_RAYS)
_HOPS, *_FORWARD_HOPS = (
    tuple(tuple(ray[:2] for ray in rays if len(ray) > 1) for rays in table) for table in (RAYS, *FORWARD_RAYS)
)


@lru_cache(maxsize=256)
def legal_moves(cells: str, side: int, rules: Rules) -> Moves:
    man, king, enemies = MEN[side], KINGS[side], PIECES[1 - side]
    hops = _HOPS if rules.men_capture_backwards else _FORWARD_HOPS[side]
    steps = _STEPS[side]
    quiet: dict[str, Move] = {}
    captures: list[Move] = []
    for start, cell in enumerate(cells):
        if cell == man:
            for over, end in hops[start]:
                if cells[over] in enemies and cells[end] == EMPTY:
                    captures += _best_captures(cells, start, rules)
                    break
            for end, name, move in steps[start]:
                if cells[end] == EMPTY:
                    quiet[name] = move
        elif cell == king:
            captures += _best_captures(cells, start, rules)
            for ray in _SLIDES[start]:
                for end, name, move in ray if rules.flying_kings else ray[:1]:
                    if cells[end] != EMPTY:
                        break
                    quiet[name] = move
    if not captures:
        return quiet
    named = {str(move): move for move in captures}
    return named if rules.must_capture and not rules.huffing else named | quiet


def finished_captures(cells: str, start: int, rules: Rules) -> list[Move]:
    """Every way for this piece to capture until it can capture no more."""
    piece = cells[start]
    side = int(piece in PIECES[1])
    enemies, is_king = PIECES[1 - side], piece in KINGS
    hops = _HOPS if is_king or rules.men_capture_backwards else _FORWARD_HOPS[side]
    flying = is_king and rules.flying_kings
    # The piece may cross its own start, but its victims stay in its way until the move is over.
    cells = placed(cells, start, EMPTY)
    finished = []
    unfinished: list[tuple[tuple[int, ...], tuple[int, ...]]] = [((start,), ())]
    for path, taken in unfinished:
        known = len(unfinished)
        for over, end in _flights(cells, path[-1], enemies) if flying else hops[path[-1]]:
            if cells[over] in enemies and cells[end] == EMPTY and over not in taken:
                unfinished.append(((*path, end), (*taken, over)))
        if taken and len(unfinished) == known:
            finished.append(Move(path, taken))
    return finished


def _best_captures(cells: str, start: int, rules: Rules) -> list[Move]:
    captures = finished_captures(cells, start, rules)
    if len(captures) > 1 and (rules.longest_king_capture if cells[start] in KINGS else rules.longest_man_capture):
        most = max(len(move.taken) for move in captures)
        return [move for move in captures if len(move.taken) == most]
    return captures


def _flights(cells: str, start: int, enemies: str) -> Iterator[tuple[int, int]]:
    """Each enemy that a flying king sees, with each free square behind it."""
    for ray in RAYS[start]:
        over = None
        for square in ray:
            if cells[square] == EMPTY:
                if over is not None:
                    yield over, square
            elif over is None and cells[square] in enemies:
                over = square
            else:
                break

"""Checks a day's puzzle with no code from `games`' rules or searches: python -m tests.games.puzzles.brute_force 365

Chess is played by python-chess. The other games' rules are written out again here.
"""

import sys
import time
from collections import Counter
from datetime import date, timedelta
from itertools import combinations

from games.puzzles import puzzle_for

FIRST_DAY = date(2027, 1, 1)
DIAGONALS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
AROUND = [*DIAGONALS, (1, 0), (-1, 0), (0, 1), (0, -1)]


def name(place):
    return "abcdefgh"[place[0]] + str(place[1] + 1)


def ray(place, way, size=(8, 8)):
    x, y = place
    while 0 <= (x := x + way[0]) < size[0] and 0 <= (y := y + way[1]) < size[1]:
        yield x, y


# Each game gives `options`, the moves with the positions that they lead to, and `verdict` for the side to move.


class Chess:
    def __init__(self, state):
        import chess

        self.start = chess.Board(state.fen)
        assert self.start.is_valid()

    def options(self, board):
        for move in list(board.legal_moves):
            after = board.copy(stack=False)
            after.push(move)
            yield move.uci(), after

    def verdict(self, board):
        return None if any(board.generate_legal_moves()) else -board.is_check()


class FourInARow:
    def __init__(self, state):
        places = [(x, y) for x in range(7) for y in range(6)]
        sides = [frozenset(at for at in places if discs >> 7 * at[0] + at[1] & 1) for discs in state.discs]
        turn = (len(sides[0]) + len(sides[1])) % 2
        self.start = sides[turn], sides[1 - turn]
        lines = ([at, *ray(at, way, (7, 6))][:4] for at in places for way in [(1, 0), (0, 1), (1, 1), (1, -1)])
        self.fours = [frozenset(line) for line in lines if len(line) == 4]

    def options(self, position):
        mine, theirs = position
        for x in range(7):
            if free := [y for y in range(6) if (x, y) not in mine and (x, y) not in theirs]:
                yield str(x + 1), (theirs, mine | {(x, free[0])})

    def verdict(self, position):
        if any(map(position[1].issuperset, self.fours)):
            return -1
        return 0 if len(position[0]) + len(position[1]) == 42 else None


class Reversi:
    PLACES = tuple((x, y) for x in range(8) for y in range(8))

    def __init__(self, state):
        self.start = tuple(frozenset(at for at in self.PLACES if d >> 8 * at[1] + at[0] & 1) for d in state.sides)

    def placings(self, mine, theirs):
        for at in set(self.PLACES) - mine - theirs:
            turned = set()
            for way in AROUND:
                line = list(ray(at, way))
                end = next((n for n, place in enumerate(line) if place not in theirs), None)
                if end and line[end] in mine:
                    turned.update(line[:end])
            if turned:
                yield name(at), (theirs - turned, mine | turned | {at})

    def options(self, position):
        return list(self.placings(*position)) or [("pass", position[::-1])]

    def verdict(self, position):
        mine, theirs = position
        if any(self.placings(mine, theirs)) or any(self.placings(theirs, mine)):
            return None
        return (len(mine) > len(theirs)) - (len(mine) < len(theirs))


class Draughts:
    """Capturing is compulsory, men capture both ways, kings fly, and a king takes the most that it can."""

    def __init__(self, state):
        dark = [(x, y) for y in range(8) for x in range(8) if (x + y) % 2 == 0]
        self.start = {at: cell for at, cell in zip(dark, state.cells, strict=True) if cell != "."}, "w"

    def captures(self, board, side, is_king, path, taken):
        went_on = False
        for way in DIAGONALS:
            line = list(ray(path[-1], way))[: None if is_king else 2]
            met = next((n for n, place in enumerate(line) if place in board), None)
            if met is None or board[line[met]].lower() == side or line[met] in taken:
                continue
            for place in line[met + 1 :]:
                if place in board:
                    break
                went_on = True
                yield from self.captures(board, side, is_king, [*path, place], [*taken, line[met]])
        if taken and not went_on:
            yield path, taken

    def options(self, position):
        board, side = position
        rise, steps, captures = 1 if side == "w" else -1, [], []
        for at, piece in board.items():
            if piece.lower() != side:
                continue
            is_king = piece.isupper()
            found = list(self.captures({k: v for k, v in board.items() if k != at}, side, is_king, [at], []))
            captures += [one for one in found if not is_king or len(one[1]) == max(len(t) for _, t in found)]
            for way in DIAGONALS if is_king else [(1, rise), (-1, rise)]:
                for place in list(ray(at, way))[: None if is_king else 1]:
                    if place in board:
                        break
                    steps.append(([at, place], []))
        for path, taken in captures or steps:
            after = {at: piece for at, piece in board.items() if at != path[0] and at not in taken}
            after[path[-1]] = side.upper() if path[-1][1] == (7 if side == "w" else 0) else board[path[0]]
            yield "-x"[bool(taken)].join(map(name, path)), (after, "b" if side == "w" else "w")

    def verdict(self, position):
        return None if any(self.options(position)) else -1


GAMES = {"szachy": Chess, "cztery-w-rzedzie": FourInARow, "reversi": Reversi, "warcaby": Draughts}


def winning_moves(game, position, n):
    return (move for move, after in game.options(position) if is_lost(game, after, n - 1))


def is_lost(game, position, n):
    if (verdict := game.verdict(position)) is not None:
        return verdict < 0
    return n > 0 and all(is_won(game, after, n) for _, after in game.options(position))


def is_won(game, position, n):
    verdict = game.verdict(position)
    return any(winning_moves(game, position, n)) if verdict is None else verdict > 0


def check_win(puzzle):
    game = GAMES[puzzle.game](puzzle.states[0])
    position, n = game.start, len(puzzle.solution)
    assert len(list(game.options(position))) >= 5
    for at, move in enumerate(puzzle.line):
        if at % 2 == 0:
            left = n - at // 2
            assert list(winning_moves(game, position, 99 if puzzle.game == "reversi" else left)) == [move]
            assert left == 1 or not is_won(game, position, left - 1)
        position = dict(game.options(position))[move]
    assert game.verdict(position) == -1


def fits(token, card):
    if token.startswith(":"):
        return card % int(token[1:]) == 0
    colour = ["yellow", "blue", "green", "red"][card % 4]
    return token in (colour, ["even", "odd"][card % 2], ["<=12", "13-24", "25-36"][(card - 1) // 12])


def check_hand(puzzle):
    hands = list(combinations(range(1, 37), 4))
    for clue in puzzle.view().dossiers[1].track:
        cards = {card for card in range(1, 37) if fits(clue.token, card)}
        hands = [hand for hand in hands if len(cards.intersection(hand)) == clue.count]
    assert hands == [tuple(map(int, puzzle.solution))]
    assert len(puzzle.moves(())) >= 3 * len(puzzle.solution)


def check(puzzle):
    (check_win if puzzle.game in GAMES else check_hand)(puzzle)


if __name__ == "__main__":
    seconds, different = {}, Counter()
    for day in (FIRST_DAY + timedelta(n) for n in range(int(sys.argv[1]))):
        began = time.process_time()
        made = puzzle_for(day)
        seconds.setdefault((made.game, len(made.solution)), []).append(time.process_time() - began)
        check(made)
        different[made.screen((), "").scene.alt] += 1
        print(day, "has one solution", flush=True)
    print(len(different), "different puzzles")
    for kind, times in sorted(seconds.items()):
        print(*kind, f"x{len(times)}: made in {sum(times) / len(times):.2f} s of CPU, at most {max(times):.2f}")

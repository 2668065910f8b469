"""Gomoku's tactics by brute force, sharing no code with the game, to check the computer against."""

import random
from collections import Counter

from games import Match
from games.computer import choose

WAYS = ((1, 0), (0, 1), (1, 1), (1, -1))


def place(name):
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


def near(stones, points):
    """The free points in line with any of these, and at most four steps away."""
    around = {(x + dx * n, y + dy * n) for x, y in points for dx, dy in WAYS for n in range(-4, 5)}
    return {point for point in around if point not in stones and min(point) >= 0 and max(point) < 15}


def makes_five(stones, point, colour):
    def run(dx, dy):
        n = 1
        while stones.get((point[0] + dx * n, point[1] + dy * n)) == colour:
            n += 1
        return n - 1

    return any(run(dx, dy) + run(-dx, -dy) == 4 for dx, dy in WAYS)


def fives(stones, colour, around):
    return {point for point in near(stones, around) if makes_five(stones, point, colour)}


def wins_in_two(stones, colour, among):
    return {point for point in among - set(stones) if len(fives(stones | {point: colour}, colour, [point])) > 1}


def duty(stones, colour):
    """What the colour to move must do, and the points that do it."""
    free = near(stones, stones)
    if points := fives(stones, colour, stones):
        return "win", points
    if points := fives(stones, 1 - colour, stones):
        return "block a four", points
    if points := wins_in_two(stones, colour, free):
        return "win in two", points
    if threats := wins_in_two(stones, 1 - colour, free):
        blocks = {one for one in near(stones, threats) if not wins_in_two(stones | {one: colour}, 1 - colour, threats)}
        return "block a three", blocks
    return None, set()


def wins_by_fours(match, seat):
    """Whether `hard`, with no time, wins from here while its rival only ever has a four to block."""
    match, stones = match.copy(), {place(one.move): one.seat for one in match.inputs}
    while True:
        move = match.play(seat, choose(match, seat, "hard", len(stones), seconds=0))
        stones[place(move)] = seat
        if match.outcome or not (forced := fives(stones, seat, stones)):
            return bool(match.outcome)
        x, y = min(forced)
        match.play(1 - seat, f"{chr(ord('a') + x)}{y + 1}")
        stones[x, y] = 1 - seat
        if match.outcome:
            return False


def check_game(seed):
    """Assert that `hard` does its duty all through a random game in a small part of the board. Counts the duties."""
    match, dice, stones, seen = Match("gomoku"), random.Random(seed), {}, Counter()
    left, bottom = dice.randrange(9), dice.randrange(9)
    moves = [f"{chr(ord('a') + left + x)}{bottom + y + 1}" for x in range(7) for y in range(7)]
    for move in dice.sample(moves, len(moves)):
        seat = len(stones) % 2
        name, points = duty(stones, seat)
        if points:
            chosen = place(choose(match, seat, "hard", len(stones), seconds=0))
            assert chosen in points or (name == "block a three" and wins_by_fours(match, seat)), (seed, name, stones)
            seen[name] += 1
        match.play(seat, move)
        assert bool(match.outcome) == makes_five(stones, place(move), seat)
        stones[place(move)] = seat
        if match.outcome:
            break
    return seen

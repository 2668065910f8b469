"""Many tables against `hard` at once: python -m tests.benchmarks.search_load [--tables 50] [--moves 10] [--workers 1]

Each table plays draughts through one SearchPool, against a random rival who answers within `--pause` seconds. Beside
them, one table races. A move is below the floor if its search was stopped before that much work, or never ran.
"""

import argparse
import asyncio
import os
import random
import time
from statistics import median

from bot.workers.search_pool import SearchPool
from games import Match
from games.engine.mind import FLOOR
from tests.benchmarks.watched import Thought, Watched


async def play(pool, seed, args):
    """Each of the computer's real choices, as its thought and the seconds until it came."""
    dice, match, found = random.Random(seed), Match("warcaby", seed=seed), []
    while len(found) < args.moves and not match.outcome:
        (seat,) = match.waiting_for()
        if seat or len(match.moves(seat)) == 1:
            match.play(seat, dice.choice(match.moves(seat)))
            continue
        await asyncio.sleep(dice.uniform(0, args.pause))
        watched, began = match.copy(), time.perf_counter()
        watched.game = Watched(match.game)
        answer = await pool.think(watched, seat, "hard")
        thought = answer if isinstance(answer, Thought) else Thought(answer, 0, True, os.getpid())
        found.append((thought, time.perf_counter() - began))
        match.play(seat, thought.move)
    return found


async def race(pool, waits):
    match = Match("berek", seed=1)
    while True:
        await asyncio.sleep(0.5)
        began = time.perf_counter()
        await pool.think(match, 0, "hard", racing=True)
        waits.append(time.perf_counter() - began)


def spread(seconds):
    ordered = sorted(1000 * one for one in seconds)
    return f"median {median(ordered):.0f} ms, 95% {ordered[len(ordered) * 95 // 100]:.0f} ms, most {ordered[-1]:.0f} ms"


async def measure(args):
    pool, race_waits = SearchPool(args.workers, args.seconds), []
    await pool.think(Match("warcaby"), 0, "easy")
    racing = asyncio.create_task(race(pool, race_waits))
    tables = await asyncio.gather(*(play(pool, seed, args) for seed in range(args.tables)))
    racing.cancel()
    await pool.stop()
    thoughts, waits = zip(*(move for table in tables for move in table), strict=True)
    below = sum(thought.stopped and thought.work < FLOOR[-1] for thought in thoughts)
    here = sum(thought.process == os.getpid() for thought in thoughts)
    print(f"{len(thoughts)} moves: {below / len(thoughts):.0%} below the floor, {here} in the bot's own process")
    print(f"positions tried: median {median(thought.work for thought in thoughts):.0f}")
    print(f"wait for a move: {spread(waits)}")
    if race_waits:
        print(f"wait in a race: {spread(race_waits)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--moves", type=int, default=10, help="for each table")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=1.0, help="the pool's time for a move")
    parser.add_argument("--pause", type=float, default=2.0)
    asyncio.run(measure(parser.parse_args()))


if __name__ == "__main__":
    main()

"""Memory over a long run of every game, played as fast as the bot can go, with no rate limits.

    python -m tests.benchmarks.soak [--moves 100000] [--tables 300] [--pictures-every 1] [--longest-game 100]

A finished game is followed by another, so the bot's bounded caches fill early, and then have to forget.
A game's record grows with each move, and random play can take thousands, so people leave a game that gets too long.
The first table of each game has a computer, so that a game's code and data, which load once, do so early.
Pictures double the length of the run. With `--pictures-every 10`, nine servers in ten have text boards.
"""

import argparse
import asyncio
import gc
import random
import time
from itertools import chain, islice
from statistics import mean

from bot.tables.preferences import ServerPreferences
from games import catalog
from storage.retention import GUILD
from tests.benchmarks.crowd import NO_LIMITS, crowd, megabytes, mixed_games
from tests.benchmarks.load import WITH_COMPUTER, Evening

PLAYING_AT_ONCE = 40
READINGS = 20
NEVER = 2**31 - 1


def games():
    dice = random.Random(1)
    return chain(islice(mixed_games(dice, with_computer=1), len(catalog.all())), mixed_games(dice, WITH_COMPUTER))


async def measure(moves, tables, pictures_every, longest_game):
    async with crowd(NO_LIMITS, taps_per_second=1000, think_seconds=0.05, pacing=0.1) as people:
        evening, began = Evening(people, tables, games()), time.monotonic()
        people.longest_game = longest_game
        text_boards = ServerPreferences(pictures=False).model_dump_json()
        rows = [(GUILD, guild, text_boards) for at, guild in enumerate(people.discord.guilds) if at % pictures_every]
        for row in rows:
            await people.query("INSERT INTO preferences VALUES (?, ?, ?)", *row)
        await evening.open_tables()
        # The rig keeps every message, so its full collections would stall the bot's Discord for longer and longer.
        gc.set_threshold(700, 10, NEVER)

        async def play_until(count):
            while len(people.moves) < count:
                await evening.one_move()
                await asyncio.sleep(0)

        print("  moves  games     MB  at most  seconds  by process")
        for reading in range(1, READINGS + 1):
            playing = asyncio.gather(*(play_until(moves * reading // READINGS) for _ in range(PLAYING_AT_ONCE)))
            samples = await sampled(people.bot, playing)
            totals, took = [sum(sample) for sample in samples], time.monotonic() - began
            each = ", ".join(f"{mean(process):.1f}" for process in zip(*samples, strict=False))
            memory = f"{mean(totals):6.1f} {max(totals):8.1f}"
            print(f"{len(people.moves):7} {people.games:6} {memory} {took:8.0f}  {each}", flush=True)


async def sampled(bot, playing):
    """Each process's resident memory, once a second. A single reading would swing by 10 MB with the work in hand."""
    samples = []
    while not playing.done():
        await asyncio.wait([playing], timeout=1)
        samples.append([megabytes(process) for process in bot.family()])
    await playing
    return samples


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--moves", type=int, default=100_000)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--pictures-every", type=int, default=1)
    parser.add_argument("--longest-game", type=float, default=100, help="in moves, or inf")
    args = parser.parse_args()
    asyncio.run(measure(args.moves, args.tables, args.pictures_every, args.longest_game))


if __name__ == "__main__":
    main()

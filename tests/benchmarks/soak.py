"""Memory over a long run of every game, played as fast as the bot can go, with no rate limits.

    python -m tests.benchmarks.soak [--moves 100000] [--tables 300] [--pictures-every 10] [--longest-game 100]

A finished game is followed by another, so the bot's bounded caches fill early, and then have to forget.
A game's record grows with each move, and random play can take thousands, so people leave a game that gets too long.
Pictures double the length of the run, so by default one server in ten has them and the rest have text boards.
"""

import argparse
import asyncio
import time

from bot.tables.preferences import ServerChoices
from storage.retention import GUILD
from tests.benchmarks.crowd import NO_LIMITS, crowd, megabytes
from tests.benchmarks.load import Evening

PLAYING_AT_ONCE = 40
READINGS = 20


async def measure(moves, tables, pictures_every, longest_game):
    async with crowd(NO_LIMITS, taps_per_second=1000, think_seconds=0.05, pacing=0.1) as people:
        evening, began, pid = Evening(people, tables), time.monotonic(), people.bot.pid
        people.longest_game = longest_game
        text_boards = ServerChoices(pictures=False).model_dump_json()
        rows = [(GUILD, guild, text_boards) for at, guild in enumerate(people.discord.guilds) if at % pictures_every]
        with people.saved:
            people.saved.executemany("INSERT INTO preferences VALUES (?, ?, ?)", rows)
        await evening.open_tables()

        async def play_until(count):
            while len(people.moves) < count:
                await evening.one_move()
                await asyncio.sleep(0)

        print("moves    games  bot MB  with helpers  shared divided  all CPU s  seconds  by process")
        for reading in range(1, READINGS + 1):
            await asyncio.gather(*(play_until(moves * reading // READINGS) for _ in range(PLAYING_AT_ONCE)))
            divided = sum(megabytes(one, "Pss") for one in people.bot.family())
            memory = f"{megabytes(pid):7.0f} {people.megabytes():13.0f} {divided:15.0f}"
            times = f"{people.cpu_seconds():10.0f} {time.monotonic() - began:8.0f}"
            each = ", ".join(f"{megabytes(one):.0f}" for one in people.bot.family())
            print(f"{len(people.moves):7} {people.games:6} {memory} {times}  {each}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--moves", type=int, default=100_000)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--pictures-every", type=int, default=10)
    parser.add_argument("--longest-game", type=float, default=100, help="in moves, or inf")
    args = parser.parse_args()
    asyncio.run(measure(args.moves, args.tables, args.pictures_every, args.longest_game))


if __name__ == "__main__":
    main()

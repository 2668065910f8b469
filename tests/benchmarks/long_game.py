"""What a move costs early and late in a game: the bytes written, and the CPU time to apply and save it.

    python -m tests.benchmarks.long_game [--postgres] [--rounds 20]

Tables of the dice game 10000 that are 10, 100 and 1,000 moves in take turns to move, through the bot's table service.
Each plays 16 moves, so one of them moves a batch of inputs out of the row. Bytes are those of the database's
write-ahead log. On PostgreSQL two bots take turns, so each move begins by reading the other's; the server's own CPU
time is not counted. A row also holds the last 30 lines of the game's log, which by move 10 has not yet filled.
"""

import argparse
import asyncio
import itertools
import statistics
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests import postgres
from tests.bot.tables.long_games import add_table, bytes_logged, move, running_app

STAGES = (10, 100, 1000)
MOVES = 16


async def measure(location, processes, rounds):
    async with AsyncExitStack() as stack:
        apps = [await stack.enter_async_context(running_app(location)) for _ in range(processes)]
        database, ids, costs = apps[0].store.database, itertools.count(1), defaultdict(list)
        for _ in range(rounds):
            tables = {stage: (await add_table(apps[0], next(ids), stage)).table.id for stage in STAGES}
            for app, table_id in itertools.product(apps, tables.values()):
                await app.tables.get(table_id)
            for turn, (stage, table_id) in itertools.product(range(MOVES), tables.items()):
                logged, began = await bytes_logged(database), time.process_time()
                await move(apps[turn % processes], table_id)
                cpu = time.process_time() - began
                ((row,),) = await database.run("SELECT LENGTH(saved_match) FROM game_tables WHERE id = ?", table_id)
                costs[stage].append((row / 1000, (await bytes_logged(database) - logged) / 1000, cpu * 1000))
    means = {stage: [*map(statistics.mean, zip(*costs[stage], strict=True))] for stage in STAGES}
    for stage, (row, logged, cpu) in means.items():
        print(f"move {stage:4}: record in the row {row:.1f} kB, written {logged:.1f} kB, CPU {cpu:.2f} ms")
    for early in STAGES[:-1]:
        _, logged, cpu = (late / then for late, then in zip(means[STAGES[-1]], means[early], strict=True))
        print(f"move {STAGES[-1]} against move {early}: written x{logged:.2f}, CPU x{cpu:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--rounds", type=int, default=20)
    args = parser.parse_args()
    with postgres.running_server() if args.postgres else TemporaryDirectory() as place:
        location = place.new_database() if args.postgres else Path(place, "bot.db")
        asyncio.run(measure(location, 2 if args.postgres else 1, args.rounds))


if __name__ == "__main__":
    main()

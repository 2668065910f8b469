"""How long reads and clean-ups of a large database hold up moves on another server.

    python -m tests.benchmarks.chores [--postgres] [--results 100000] [--seconds 1.5]

One server has that many standings, all in one game, and that many finished tables of 3 kB. One person sat at 5,000 of
them, and 5,000 more tables are live, due and unshown. Another server's tables make 100 moves a second through the
bot's table service, tuned as `swietlica run` is. A move is timed from when it was due until it is saved, so a blocked
event loop counts. Each chore is repeated for the given time; a longer clean-up is broken off then, but a backup is not.
The target is that no chore adds more than 20 ms to the slowest move. The lines for no chore show the machine's noise.
"""

import argparse
import asyncio
import itertools
import os
import statistics
import time
from contextlib import nullcontext, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import tuning
from bot.chat.pages.standings import SHOWN
from bot.runner import new_event_loop
from bot.tables.rules.results import RATING
from tests import postgres
from tests.bot.tables.long_games import NOW, add_table, move, running_app

LARGE, REGULAR, GAME = 7, 42, "warcaby"
"""The large server, the person who has played most, and the game."""
LIVE = REGULARS_GAMES = 5000
TABLES, MOVES_A_SECOND = 20, 100
FIRST_ID = 1000


async def fill(database, results):
    async def insert(table, count, columns):
        numbers = (
            f"WITH RECURSIVE up (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM up WHERE n < {count})"
        )
        for start in range(0, count, 25_000):
            some = f"n > {start} AND n <= {start + 25_000}"
            await database.run(f"{numbers} INSERT INTO {table} SELECT {columns} FROM up WHERE {some}")

    # Real ids are random, so neighbours in one index are far apart in the others.
    table_id, user = f"{FIRST_ID} + n * 2654435761 % 4294967311", "100 + n * 40503 % 1000003"
    texts = f"'{os.urandom(500).hex()}', '{os.urandom(1000).hex()}'"
    ended, due = f"CASE WHEN n <= {results} THEN n END", f"CASE WHEN n > {results} THEN n END"
    await insert(
        "game_tables", results + LIVE, f"{table_id}, 1, {LARGE}, {table_id}, {due}, {ended}, {due}, {texts}, NULL, 0"
    )
    await insert("sitters", results, f"{table_id}, {user}")
    await insert("sitters", min(results, REGULARS_GAMES), f"{table_id}, {REGULAR}")
    await insert("match_inputs", results, f"{table_id}, 0, '{os.urandom(100).hex()}'")
    await insert("standings", results, f"{LARGE}, '{GAME}', {user}, 'Gracz', 9, n % 9, 9, 20 + n % 997 / 99.0, 3")
    await (database.run("ANALYZE") if database.shared else database.checkpoint())


def chores_of(store, folder):
    standings, retention, tables = store.standings, store.retention, store.tables

    def prune(**cut_offs):
        return retention.prune(**{"ended_before": 0, "left_before": 0, "outages_before": 0} | cut_offs)

    async def mark_shown():
        await tables.mark_shown({table_id: 1 for table_id, _ in await tables.unshown(NOW - 1)})

    async def remove_server():
        await retention.guild_left(LARGE, 1)
        await prune(left_before=2)

    return {
        "no chore": lambda: asyncio.sleep(0.1),
        "/leaderboard of a game": lambda: standings.best_in_game(LARGE, GAME, RATING, SHOWN),
        "/leaderboard of all": lambda: standings.best_overall(LARGE, SHOWN),
        "five of each at once": lambda: asyncio.gather(
            *(standings.best_in_game(LARGE, GAME, RATING, SHOWN) for _ in range(5)),
            *(standings.best_overall(LARGE, SHOWN) for _ in range(5)),
        ),
        "/stats": lambda: standings.of_person(LARGE, REGULAR),
        "a person's live tables": lambda: tables.live_with(REGULAR),
        "known servers": retention.known_guilds,
        "due and unshown": lambda: asyncio.gather(tables.due(NOW), tables.unshown(NOW)),
        "marking boards shown": mark_shown,
        "backup": lambda: store.database.back_up(Path(folder, "backup.db")),
        "/forget-me": lambda: retention.forget_person(REGULAR),
        "pruning finished games": lambda: prune(ended_before=NOW),
        "pruning a server": remove_server,
        "no chore, again": lambda: asyncio.sleep(0.1),
    }


async def repeat(chore, seconds, once):
    """The time that each finished run took."""
    taken = []
    with suppress(TimeoutError):
        async with asyncio.timeout(None if once else seconds):
            while not (once and taken):
                began = time.perf_counter()
                await chore()
                taken.append(time.perf_counter() - began)
                await asyncio.sleep(0.02)
    return taken


async def moves_during(app, table_ids, work):
    """Each move's milliseconds."""

    async def timed(table_id, due):
        await move(app, table_id)
        return (time.perf_counter() - due) * 1000

    began, moves = time.perf_counter(), []
    for number, table_id in enumerate(itertools.cycle(table_ids)):
        due = began + number / MOVES_A_SECOND
        if work.done() and due > time.perf_counter():
            return await asyncio.gather(*moves)
        await asyncio.sleep(due - time.perf_counter())
        moves.append(asyncio.create_task(timed(table_id, due)))
    raise ValueError("there are no tables")


async def measure(location, folder, results, seconds):
    async with running_app(location) as app:
        await fill(app.store.database, results)
        await asyncio.to_thread(os.sync)
        ids, quiet = itertools.count(1), None
        print(f"{'':24} {'moves':>6} {'median':>7} {'99%':>7} {'slowest':>8} {'added':>7}   the chore's longest run")
        for name, chore in chores_of(app.store, folder).items():
            # A scan that was broken off runs on in the database, and this one waits for it.
            await app.store.database.scan("SELECT 1")
            table_ids = [(await add_table(app, next(ids), 10)).table.id for _ in range(TABLES)]
            work = asyncio.create_task(repeat(chore, seconds, once=name == "backup"))
            times = sorted(await moves_during(app, table_ids, work))
            quiet = quiet or times[-1]
            taken = f"{max(work.result()) * 1000:.0f} ms" if work.result() else "broken off"
            figures = f"{statistics.median(times):7.1f} {times[len(times) * 99 // 100]:7.1f} {times[-1]:8.1f}"
            print(f"{name:24} {len(times):6} {figures} {times[-1] - quiet:+7.1f}   {taken}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--results", type=int, default=100_000)
    parser.add_argument("--seconds", type=float, default=1.5)
    args = parser.parse_args()
    tuning.tune_bot()
    with TemporaryDirectory() as folder, postgres.running_server() if args.postgres else nullcontext() as server:
        location = server.new_database() if server else Path(folder, "bot.db")
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(measure(location, folder, args.results, args.seconds))


if __name__ == "__main__":
    main()

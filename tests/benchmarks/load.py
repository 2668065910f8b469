"""Many live tables of every game at steady rates of moves, under Discord's own rate limits.

    python -m tests.benchmarks.load [--tables 1000] [--rates 50 70 100] [--warm-up 10] [--seconds 20]
                                    [--delay 100] [--postgres]

Moves come at random moments, whether or not earlier ones have been answered. A finished game is followed by another.
`--delay` is the network's round trip in ms, and `--postgres` runs two processes on PostgreSQL instead of one on SQLite.
The loopback Discord and the players run in this process, on the same cores as the bot.
"""

import argparse
import asyncio
import gc
import math
import random
import statistics
import time
from collections import Counter
from contextlib import nullcontext

import uvloop

from tests import postgres
from tests.benchmarks.crowd import cpu_seconds, crowd, megabytes, mixed_games, stolen_seconds
from tests.monitoring import figures
from tests.wire.world import ANSWER_SECONDS

WITH_COMPUTER = 0.05
OPENED_AT_ONCE = 16
LOBBY_SECONDS = 10
TARGET_SECONDS = 0.25


class Evening:
    def __init__(self, people, tables, games=None):
        self._people, self._dice = people, random.Random(1)
        self._games = games or mixed_games(self._dice, WITH_COMPUTER)
        self._idle = [people.table(self._dice) for _ in range(tables)]
        self.most_megabytes, self.yardsticks = 0.0, []

    async def open_tables(self):
        async def open_each(tables):
            for table in tables:
                await table.sit_down(*next(self._games))

        await asyncio.gather(*(open_each(self._idle[start::OPENED_AT_ONCE]) for start in range(OPENED_AT_ONCE)))

    async def play(self, rate, seconds):
        async with asyncio.TaskGroup() as moves:
            began = due = measured = gauged = time.monotonic()
            while (due := due + self._dice.expovariate(rate)) < began + seconds:
                await asyncio.sleep(due - time.monotonic())
                moves.create_task(self.one_move())
                if due > gauged + 0.25:
                    gauged = due
                    self.yardsticks.append(yardstick())
                if due > measured + 5:
                    measured, self.most_megabytes = due, max(self.most_megabytes, self._people.megabytes())

    async def one_move(self, patience=ANSWER_SECONDS):
        """At the first table found where a person has one to make. A refusal is made up for once, at another table."""
        tries = 2
        for _ in range(20):
            if not (self._idle and tries):
                return
            table = self._idle.pop(self._dice.randrange(len(self._idle)))
            try:
                if table.over:
                    await asyncio.wait_for(table.sit_down(*next(self._games)), LOBBY_SECONDS)
                if chosen := await table.choose():
                    tries = 0 if await table.play(*chosen, patience) else tries - 1
            except TimeoutError:
                continue  # Its lobby is stuck on an unanswered tap, so it leaves the run.
            self._idle.append(table)


def yardstick():
    """The CPU time of a fixed bit of work. On a shared host it doubles when a neighbour is busy."""
    began = time.thread_time()
    for number in range(2000):
        str((number, number))
    return time.thread_time() - began


def describe(name, moves, delay):
    times = sorted(move.seconds or math.inf for move in moves) or [math.inf]
    median, p99 = (1000 * times[int(share * len(times))] for share in (0.5, 0.99))
    in_time = sum(seconds <= TARGET_SECONDS + delay for seconds in times) / len(times)
    print(f"{name}: {len(moves)} moves, {in_time:.2%} shown in time, median {median:.0f} ms, p99 {p99:.0f} ms")
    print(f"  deferred and merged into a later redraw: {sum(move.deferred for move in moves)}")
    late = Counter(move.game for move in moves if (move.seconds or math.inf) > TARGET_SECONDS + delay)
    print(f"  late, by game: {dict(late.most_common(8))}")


async def stills_for_animations(bots):
    return sum([(await figures(bot.metrics_port))["swietlica_not_animated_total"] for bot in bots])


async def first_deals_sent(traffic):
    """All the tables were opened at once, and on a real evening they would have been opened over a while."""
    while True:
        before = traffic.requests["post"]
        await asyncio.sleep(1)
        if traffic.requests["post"] - before < 5:
            return


async def measure(args, postgres_url):
    async with crowd({"delay": (args.delay / 1000,) * 2}, postgres_url, metrics_port=0) as people:
        evening = Evening(people, args.tables)
        await evening.open_tables()
        await first_deals_sent(people.discord.traffic)
        await evening.play(args.rates[0], args.warm_up)
        # A pause of the rig's own would be taken for the bot's.
        gc.disable()
        for rate in args.rates:
            await measure_rate(people, evening, rate, args.seconds)


async def measure_rate(people, evening, rate, seconds):
    discord, delay = people.discord, people.discord.network.delay[1]
    people.turns.clear()
    people.moves.clear()
    evening.yardsticks.clear()
    people.hands = people.hands_asked_for = people.animations = 0
    earlier, counted, limited = len(discord.interactions), discord.traffic.counted, discord.traffic.statuses[429]
    not_animated = await stills_for_animations(people.bots)
    began, rig_cpu = time.monotonic(), time.process_time()
    cpu = {pid: cpu_seconds(pid) for pid in people.processes()}
    stolen = stolen_seconds()
    await evening.play(rate, seconds)
    took, asked = time.monotonic() - began, list(discord.interactions.values())[earlier:]
    waits = [(one.answered_at or math.inf) - one.sent_at for one in asked]
    print(f"{rate} offered, {len(people.moves) / seconds:.0f} moves a second, {len(asked)} interactions")
    shown = [move for move in people.moves if move.shows]
    print(f"left out, since they have no new board to show: {len(people.moves) - len(shown)}")
    describe("all", shown, delay)
    describe("by turns", [move for move in shown if not move.race], delay)
    describe("races", [move for move in shown if move.race], delay)
    print(f"unanswered at 3 s: {sum(wait > ANSWER_SECONDS for wait in waits)}; slowest {max(waits) * 1000:.0f} ms")
    print(f"since the start: {people.games} games, {people.typed} typed moves, {people.refused} refused")
    counted, limited = discord.traffic.counted - counted, discord.traffic.statuses[429] - limited
    print(f"requests against the global limit: {counted / took:.0f} a second; answered 429: {limited}")
    print(f'turns begun with "My hand", since no hand was up to date: {people.hands_asked_for} of {people.hands}')
    by_dm, anywhere = (sum(turn[place] for turn in people.turns) / max(1, len(people.turns)) for place in (0, 1))
    print(f"of {len(people.turns)} turns, a current hand within a second: {anywhere:.1%}; by DM: {by_dm:.1%}")
    not_animated = await stills_for_animations(people.bots) - not_animated
    print(f"animations: {people.animations} played, {not_animated:.0f} shown as stills")
    cores = ", ".join(f"{(cpu_seconds(pid) - before) / took:.2f}" for pid, before in cpu.items())
    print(f"cores, by process: {cores}; the rig {(time.process_time() - rig_cpu) / took:.2f}")
    print(f"cores taken back by the machine's host: {(stolen_seconds() - stolen) / took:.2f}")
    tenths = [1000 * seconds for seconds in statistics.quantiles(evening.yardsticks, n=10)]
    print(f"the yardstick, in ms: best tenth {tenths[0]:.2f}, median {tenths[4]:.2f}, worst tenth {tenths[8]:.2f}")
    evening.most_megabytes = max(evening.most_megabytes, people.megabytes())
    each = ", ".join(f"{megabytes(one):.0f}" for one in people.processes())
    print(f"memory with workers: at most {evening.most_megabytes:.0f} MB (now, by process: {each})")
    print(f"  with shared pages divided: {sum(megabytes(one, 'Pss') for one in people.processes()):.0f} MB now")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, default in (("--tables", 1000), ("--warm-up", 10), ("--seconds", 20), ("--delay", 100)):
        parser.add_argument(name, type=int, default=default)
    parser.add_argument("--rates", type=int, nargs="+", default=[50, 70, 100])
    parser.add_argument("--postgres", action="store_true")
    args = parser.parse_args()
    with postgres.running_server() if args.postgres else nullcontext() as server:
        uvloop.run(measure(args, server and server.new_database()))


if __name__ == "__main__":
    main()

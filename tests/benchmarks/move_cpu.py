"""The CPU time of a draughts move from tap to answer, saved and drawn, beside a bare discord.py bot.

    python -m tests.benchmarks.move_cpu [--moves 1500]

Both are real processes on the loopback Discord, and take turns tap by tap. A process's time is read before a tap and
again once it has gone quiet, so it holds all threads, the kernel's share, and the events that echo the edit. The
render worker counts as part of the bot.
"""

import argparse
import asyncio
import random
import statistics
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.render import picture
from games import Match
from tests.benchmarks.crowd import NO_LIMITS, cpu_seconds, crowd
from tests.wire import Discord, until
from tests.wire.world import BOT, Control, Message

TABLES = 10
WARM_UP = 200


@asynccontextmanager
async def bare_bot():
    """Yields its process id, and a way to tap it."""
    with TemporaryDirectory() as folder:
        (png := Path(folder, "board.png")).write_bytes(picture(Match("warcaby")))
        async with Discord(**NO_LIMITS) as discord:
            channel, person = discord.channel(discord.guild()), discord.person("Gracz")
            board = Message(channel, BOT)
            channel.messages[board.id] = board
            # It has not asked for the events about messages, so Discord would not send them.
            discord.publish = lambda event, message: None
            command = ("-m", "tests.benchmarks.bare_bot", discord.url.rpartition(":")[2], discord.token, png)
            process = await asyncio.create_subprocess_exec(sys.executable, *command)
            try:
                await until(discord.gateway.connected, "the bare bot")
                yield process.pid, lambda: discord.tap(person, board, Control("Move", "move"), crossing=True).answer()
            finally:
                process.kill()
                await process.wait()


async def quiet(pids):
    """The processes' CPU time, once that has stopped rising."""
    while True:
        before = sum(map(cpu_seconds, pids))
        await asyncio.sleep(0.004)
        if sum(map(cpu_seconds, pids)) == before:
            return before


async def cost(pids, work):
    began = await quiet(pids)
    result = await work()
    return (await quiet(pids) - began) * 1000, result


async def measure(moves):
    dice, ours, theirs, picking = random.Random(1), [], [], []
    async with crowd(NO_LIMITS, taps_per_second=1000, pacing=0) as people, bare_bot() as (bare_pid, tap_bare):
        tables, family = [people.table(dice) for _ in range(TABLES)], people.bot.family()
        while len(ours) < WARM_UP + moves:
            if (table := dice.choice(tables)).over:
                await table.sit_down("warcaby", 2)
            pick_ms, chosen = await cost(family, table.choose)
            if chosen:
                ms, played = await cost(family, lambda: table.play(*chosen))  # noqa: B023
                # A forced reply plays itself at once, and would be a second move in the same reading.
                if played and len(table.drawn_at) == 1:
                    ours.append(ms)
                    picking.append(pick_ms)
                    theirs.append((await cost([bare_pid], tap_bare))[0])
    our_ms, their_ms, pick_ms = (statistics.mean(times[WARM_UP:]) for times in (ours, theirs, picking))
    print(f"a move: {our_ms:.2f} ms; the bare bot: {their_ms:.2f} ms; ratio {our_ms / their_ms:.2f}")
    print(f"picking the piece first, where that is a tap of its own: {pick_ms:.2f} ms more for the mean move")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--moves", type=int, default=1500)
    asyncio.run(measure(parser.parse_args().moves))


if __name__ == "__main__":
    main()

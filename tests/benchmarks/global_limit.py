"""Requests that count against Discord's global limit, for each move that a person makes.

    python -m tests.benchmarks.global_limit [--moves 50] [--makao-games 5] [--seconds 20]

Lobbies and first deals are counted too. The last part offers more Makao than the limit can carry.
"""

import argparse
import asyncio
import random
from itertools import repeat

from games import catalog
from tests.benchmarks.crowd import NO_LIMITS, crowd
from tests.benchmarks.load import Evening, describe
from tests.benchmarks.playing import table_size

LINES_OF_CHAT_A_MOVE = 0.5
MAKAO_SECONDS_A_MOVE = 0.12
"""Slow enough that no DM is put off or merged with the next, which would flatter the count."""
RUSH_TABLES, RUSH_RATE = 60, 40


async def open_games(moves, chat):
    async def play(table, info):
        await table.sit_down(info.id, table_size(info))
        for _ in range(moves):
            if dice.random() < chat:
                people.discord.say(talker, table.channel, "ha")
            if chosen := await table.choose():
                await table.play(*chosen)
            await asyncio.sleep(0.3)

    async with crowd(NO_LIMITS, pacing=0.1) as people:
        dice, talker = random.Random(1), people.discord.person("Kibic")
        games = [info for info in catalog.all() if not info.hidden and table_size(info) > 1]
        before = people.discord.traffic.counted
        await asyncio.gather(*(play(people.table(dice), info) for info in games))
        report(f"{len(games)} open games, {chat} lines of chat a move", people, before)


async def makao(games):
    async with crowd(NO_LIMITS) as people:
        table, before = people.table(random.Random(1)), people.discord.traffic.counted
        for _ in range(games):
            await table.sit_down("makao", 4)
            for _ in range(100):
                await asyncio.sleep(MAKAO_SECONDS_A_MOVE)
                if chosen := await table.choose():
                    await table.play(*chosen)
                elif table.over:
                    break
            # The next game needs a free channel.
            table = people.table(random.Random(people.games))
        report("Makao for four", people, before)


async def makao_rush(seconds):
    async with crowd() as people:
        evening, traffic = Evening(people, RUSH_TABLES, repeat(("makao", 4, 0))), people.discord.traffic
        await evening.open_tables()
        before = traffic.counted
        await evening.play(RUSH_RATE, seconds)
        report(f"Makao at {RUSH_RATE} moves a second", people, before)
        print(f"  {(traffic.counted - before) / seconds:.0f} a second; answered 429: {traffic.statuses[429]}")
        describe("  its boards", people.moves, delay=0)


def report(name, people, before):
    counted = people.discord.traffic.counted - before
    print(f"{name}: {counted} requests in {len(people.moves)} moves, {counted / len(people.moves):.2f} a move")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, default in (("--moves", 50), ("--makao-games", 5), ("--seconds", 20)):
        parser.add_argument(name, type=int, default=default)
    args = parser.parse_args()
    for chat in (0, LINES_OF_CHAT_A_MOVE):
        asyncio.run(open_games(args.moves, chat))
    asyncio.run(makao(args.makao_games))
    asyncio.run(makao_rush(args.seconds))


if __name__ == "__main__":
    main()

"""Keep what this version saves, for every later one to open: python -m tests.saved.record

Run it once for a release that changes a format. It never overwrites an earlier release's files.
"""

import asyncio
import random
import sqlite3
import tempfile
import tomllib
from contextlib import closing
from pathlib import Path

from games import Match, catalog
from tests.bot.chat.room import open_room
from tests.bot.chat.test_moderation import MODERATOR, moderate
from tests.games.conformance.cases import random_play

HERE = Path(__file__).parent
INPUTS_PLAYED = 12
IN_THE_DATABASE = ("warcaby", "makao", "slowka")


def mid_game(info):
    moments = zip(range(INPUTS_PLAYED + 1), random_play(Match(info.id, info.players[:2][-1], 1), 1), strict=False)
    return [match.dump() for _, match in moments if not match.outcome][-1]


async def database(path):
    async with open_room(path) as room:
        await room.start("kolko-i-krzyzyk", 2, 0, "Rated: on")
        await room.tap_to_the_end()
        await room.tap(room.people[0], "Pings: none", room.answer(await room.slash(room.people[0], "settings")))
        host, *guests = room.people[:4]
        await room.slash(host, "night", computers=1)
        today = await room.app.daily.progress(host.id, room.app.clock())
        await room.app.daily.try_move(host.id, room.app.clock(), today.stamp, today.puzzle.solution[0])
        await moderate(room, room.member_who_may(MODERATOR), room.people[-1], "1 day", "Yes, bar")
        room.channel = room.guild.create_text_channel("turniej")
        await room.slash(host, "tournament", game="szachy", pace="day")
        for guest in guests:
            await room.tap(guest, "Join")
        await room.tap(host, "Start")
        for game in IN_THE_DATABASE:
            room.channel = room.guild.create_text_channel(game)
            await room.start(game, 2, 0, "Pace: a day")
            for _ in range(3):
                await room.tap_a_turn(random.Random(1))
    with closing(sqlite3.connect(path)) as saved:
        return "\n".join(saved.iterdump()) + "\n"


def main():
    folder = HERE / tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    folder.mkdir()
    (folder / "matches.jsonl").write_text("".join(f"{mid_game(info)}\n" for info in catalog.all()), "utf-8")
    with tempfile.TemporaryDirectory() as scratch:
        (folder / "database.sql").write_text(asyncio.run(database(Path(scratch, "saved.db"))), "utf-8")


if __name__ == "__main__":
    main()

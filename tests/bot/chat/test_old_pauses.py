"""A table that release 1.0.0 paused for two weeks, in that release's database."""

import json
import time

import pytest

from bot.chat.markdown import countdown
from storage import schema
from storage.store import sqlite_path
from tests.bot.chat.room import open_room
from tests.bot.tables.builders import DAY, TIC_TAC_TOE
from tests.storage.rows import as_it_is

COLUMNS = "id, version, guild_id, channel_id, due_at, body, saved_match"


async def save_as_the_first_release(location, snapshot, paused_until):
    table = snapshot.table.model_dump(
        mode="json", exclude={"pause_left", "pings", "unsent", "lobby_warned_at", "outlook"}
    )
    async with as_it_is(location) as database:
        await schema.migrate(database, schema.MIGRATIONS[:1])
        for offset, until in enumerate((paused_until, None)):
            ids = {"id": table["id"] + offset, "channel_id": table["channel_id"] + offset}
            body = json.dumps(table | ids | {"paused_until": until}, separators=(",", ":"))
            await database.run(
                f"INSERT INTO game_tables ({COLUMNS}) VALUES (?, 1, ?, ?, ?, ?, ?)",
                *(ids["id"], table["guild_id"], ids["channel_id"], paused_until, body, snapshot.match.dump()),
            )


@pytest.mark.slow
async def test_it_is_cut_short_by_the_upgrade_with_nobody_touching_it(location, tmp_path):
    async with open_room(tmp_path / "new.db") as room:
        await check_upgrade(room, location)


async def check_upgrade(room, location):
    players = await room.start(TIC_TAC_TOE, 2, 0, "Pace: a day")
    # With PostgreSQL the bot takes its time from the database.
    snapshot, now = await room.snapshot(), room.app.clock() if sqlite_path(location) else time.time()
    await save_as_the_first_release(location, snapshot, now + 14 * DAY)
    room.app.settings = room.app.settings.model_copy(update={"database": location})
    await room.restart()
    await room.wait(1)
    table = (await room.snapshot()).table
    assert f"resumes by itself {countdown(table, table.paused_until)}" in room.board().text
    assert set(room.notices()[-1].stored.ping_user_ids) == {person.id for person in players}
    due = dict(await room.app.store.database.run("SELECT id, due_at FROM game_tables"))
    assert [round((due[snapshot.table.id + offset] - now) / DAY) for offset in (0, 1)] == [3, 14]

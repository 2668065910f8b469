"""What any release saved must open and play on in this version."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot import Settings
from bot.app import App
from bot.chat.delivery.event_boards import event_page
from bot.chat.pages.table import BoardStyle, table_page
from bot.clock import Clock
from bot.events import old_nights
from bot.tables.model import Person
from bot.tables.preferences import UserPreferences
from bot.tables.rules.moves import Tap
from games import Match
from storage import Store, schema
from storage.store import sqlite_path
from tests.games.conformance.cases import random_play
from tests.storage.rows import as_it_is, contents_at

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/matches.jsonl"))
MATCHES = [
    pytest.param(line, id=f"{release.name}-{json.loads(line)['beginning']['game']}")
    for release in RELEASES
    for line in (release / "matches.jsonl").read_text("utf-8").splitlines()
]
EVENTS = {"1.0.0": ["sign-up"], "1.1.0": ["playing", "sign-up"]}
"""The phases of the nights and tournaments in each release's database."""


def test_there_is_something_to_open():
    assert len(MATCHES) >= 102


@pytest.mark.parametrize("saved", MATCHES)
def test_a_saved_match_opens_replays_and_plays_on(saved):
    match = Match.load(saved)
    *_, replayed = match.replay()
    assert replayed.state == match.state
    *_, ended = random_play(match, seed=1)
    assert ended.outcome


async def restore(old, location):
    """Put a release's database, with the schema that it had, into SQLite or PostgreSQL. Returns its rows."""
    (version,) = old.execute("SELECT version FROM schema_version").fetchone()
    names = {name for (name,) in old.execute("SELECT name FROM sqlite_master")}
    rows = {table: sorted(old.execute(f"SELECT * FROM {table}")) for table in schema.KEYS if table in names}
    async with as_it_is(location) as database:
        await schema.migrate(database, schema.MIGRATIONS[:version])
        for table in rows:
            for row in rows[table]:
                await database.run(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", *row)
    return rows


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
async def test_every_row_of_a_saved_database_is_migrated(release, location):
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript((release / "database.sql").read_text("utf-8"))
        before = await restore(old, location)
    await (await Store.open(location)).close()
    after = await contents_at(location)
    assert len(before["game_tables"]) >= 5
    for table, rows in before.items():
        assert [new[: len(row)] for row, new in zip(rows, after[table], strict=True)] == rows


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
async def test_a_saved_database_opens_and_plays_on(release, location):
    with closing(sqlite3.connect(sqlite_path(location) or ":memory:")) as old:
        old.executescript((release / "database.sql").read_text("utf-8"))
        if not sqlite_path(location):
            await restore(old, location)
        table_ids = [row[0] for row in old.execute("SELECT id FROM game_tables")]
        (saved_at,) = old.execute("SELECT MAX(beat_at) FROM heartbeats").fetchone()
        (guild_id,) = old.execute("SELECT guild_id FROM game_tables").fetchone()
        (quiet,) = old.execute("SELECT owner_id FROM preferences WHERE kind = 'person'").fetchone()
    app = App(Settings(workers=0, database=location), clock=Clock(lambda: saved_at))
    store, tables = app.store, app.tables
    await store.start()
    await app.outages.start()
    try:
        await old_nights.adopt_all(store.tables, tables, app.events)
        events = {one: await app.events.get(one) for one in await store.events.live_in_guild(guild_id)}
        assert sorted(event.phase for event in events.values()) == EVENTS[release.name]
        assert all(event_page(event).blocks for event in events.values())
        snapshots = [await tables.get(table_id) for table_id in table_ids if table_id not in events]
        paired = sum(len(event.waiting) for event in events.values())
        assert sorted(one.table.phase for one in snapshots) == [*["lobby"] * paired, "over", *["playing"] * 3]
        assert all(table_page(snapshot, BoardStyle()).blocks for snapshot in snapshots)
        assert not (await app.preferences.get(UserPreferences, quiet)).pings
        standings = await store.standings.of_game(snapshots[0].table.guild_id, "kolko-i-krzyzyk")
        assert [standing.rated for standing in standings] == [1, 1]
        for snapshot in (one for one in snapshots if one.table.phase == "playing"):
            seat = snapshot.match.to_act()[0]
            tap = Tap(1, Person(snapshot.table.players[seat].user_id, "Lis", "pl"), snapshot.table.at)
            played, _ = await tables.play(
                snapshot.table.id, tap, lambda latest, seat=seat: latest.match.moves(seat)[:1]
            )
            assert played.match.state != snapshot.match.state
    finally:
        await app.tasks.stop()
        await store.close()


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda release: release.name)
async def test_a_saved_bar_and_a_puzzle_half_solved_are_kept(release, location):
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript((release / "database.sql").read_text("utf-8"))
        rows = await restore(old, location)
    [(guild_id, barred, _, until)], [(solver_id, _, played_at, _)] = rows["bars"], rows["puzzle_solvers"]
    app = App(Settings(workers=0, database=location))
    await app.store.start()
    try:
        assert await app.store.moderation.barred_until(guild_id, barred, played_at) == until
        assert (await app.daily.progress(solver_id, played_at)).attempt.marks == (True,)
    finally:
        await app.tasks.stop()
        await app.searches.stop()
        await app.store.close()

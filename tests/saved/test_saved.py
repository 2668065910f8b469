"""What any release saved must open and play on in this version."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot import Settings
from bot.chat.pages.table import Looks, table_page
from bot.tables.hall import Hall
from bot.tables.model import Person
from bot.tables.moves import Tap
from bot.tables.preferences import PersonalChoices
from games import Match
from storage import Store
from tests.games.conformance.cases import random_play

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/matches.jsonl"))
MATCHES = [
    pytest.param(line, id=f"{release.name}-{json.loads(line)['beginning']['game']}")
    for release in RELEASES
    for line in (release / "matches.jsonl").read_text("utf-8").splitlines()
]


def test_there_is_something_to_open():
    assert len(MATCHES) >= 102


@pytest.mark.parametrize("saved", MATCHES)
def test_a_saved_match_opens_replays_and_plays_on(saved):
    match = Match.load(saved)
    *_, replayed = match.replay()
    assert replayed.state == match.state
    *_, ended = random_play(match, seed=1)
    assert ended.outcome


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
async def test_a_saved_database_opens_and_plays_on(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((release / "database.sql").read_text("utf-8"))
        table_ids = [row[0] for row in old.execute("SELECT id FROM game_tables")]
        (saved_at,) = old.execute("SELECT MAX(beat_at) FROM heartbeats").fetchone()
        (quiet,) = old.execute("SELECT owner_id FROM preferences WHERE kind = 'person'").fetchone()
    store = await Store.open(str(tmp_path / "old.db"))
    hall = Hall(Settings(workers=0), store, clock=lambda: saved_at)
    try:
        sittings = [await hall.look(table_id) for table_id in table_ids]
        assert sorted(sitting.table.phase for sitting in sittings) == ["lobby", "over", *["playing"] * 3]
        assert all(table_page(sitting, Looks()).blocks for sitting in sittings)
        assert not (await hall.preferences.get(PersonalChoices, quiet)).pings
        standings = await store.standings.of_game(sittings[0].table.guild_id, "kolko-i-krzyzyk")
        assert [standing.rated for standing in standings] == [1, 1]
        for sitting in (one for one in sittings if one.table.phase == "playing"):
            seat = sitting.match.to_act()[0]
            tap = Tap(1, Person(sitting.table.players[seat].user_id, "Lis", "pl"), sitting.table.at)
            played, _ = await hall.play(sitting.table.id, tap, lambda latest, seat=seat: latest.match.moves(seat)[:1])
            assert played.match.state != sitting.match.state
    finally:
        await hall.stop()
        await store.close()

"""The real bot on a database that really is full, locked, stopped or damaged."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from bot.chat.pages.apologies import NOT_SAVED
from bot.tables.repository import UNREADABLE
from games import catalog
from tests.bot.chat.room import Seen, open_room
from tests.storage.rows import contents

GAME = "kolko-i-krzyzyk"


@asynccontextmanager
async def locked(room):
    with closing(sqlite3.connect(room.bot.settings.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@asynccontextmanager
async def full(room):
    """SQLite at its page limit fails just as on a full disk. The triggers make each write need another page."""
    run = room.app.store.database.run
    await run("CREATE TABLE ballast (weight)")
    writes = ("INSERT ON game_tables", "UPDATE ON game_tables", "UPDATE ON heartbeats")
    for n, write in enumerate(writes):
        await run(f"CREATE TRIGGER grow{n} AFTER {write} BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END")
    await run("PRAGMA max_page_count = 1")
    yield
    await run("PRAGMA max_page_count = 1000000")


@pytest.fixture(autouse=True)
def _short_patience(monkeypatch):
    monkeypatch.setattr("storage.sqlite.BUSY_SECONDS", 0.01)


@pytest.fixture(params=[locked, full])
def trouble(request):
    return request.param


async def play(room, seated, *moves):
    for move in moves:
        await room.move(seated[(await room.match()).waiting_for()[0]], move)


async def moves_made(room):
    return [given.move for given in (await room.match()).inputs if given.kind == "move"]


async def games_counted(room):
    return [one.played for one in await room.app.store.standings.of_game(room.guild.id, GAME)]


async def test_a_winning_move_that_cannot_be_saved_is_refused_whole_and_can_be_made_later(room, trouble):
    seated = await room.start(GAME)
    await play(room, seated, "a1", "b1", "a2", "b2")
    board, saved = room.board().parts, await contents(room.app.store.database)
    async with trouble(room):
        assert room.refusal(await room.move(seated[0], "a3")) == NOT_SAVED.en
        assert await contents(room.app.store.database) == saved
    assert room.board().parts == board
    assert await moves_made(room) == ["a1", "b1", "a2", "b2"]

    await play(room, seated, "a3")
    assert (await room.match()).outcome.winners == (0,)
    assert await games_counted(room) == [1, 1]


async def test_a_button_refused_for_want_of_the_database_works_afterwards(room, trouble):
    seated = await room.start(GAME)
    board = room.board()
    action, button, _ = board.game_controls()[0]
    async with trouble(room):
        assert room.refusal(await room.use(seated[0], board, button)) == NOT_SAVED.en
    await room.use(seated[0], board, button)
    assert await moves_made(room) == [action.argument]


async def test_a_table_that_cannot_be_saved_does_not_take_the_channel(room, trouble):
    async with trouble(room):
        assert room.refusal(await room.slash(room.people[0], "play", game=GAME)) == NOT_SAVED.en
    assert await room.live_table() is None
    await room.start(GAME)
    assert (await room.snapshot()).table.phase == "playing"


async def test_a_player_who_could_not_move_is_not_timed_out(room, trouble):
    seated = await room.start(GAME)
    turn = (await room.snapshot()).table.turn_seconds
    async with trouble(room):
        await room.move(seated[0], "b2")
        await room.wait(turn + 20)
    await room.wait(turn / 2)
    assert await moves_made(room) == []
    await room.wait(turn / 2 + 10)
    assert len(await moves_made(room)) == 1, "the clock runs again"


async def test_a_word_sent_by_dm_that_cannot_be_saved_is_answered(room):
    seated = await room.start("slowka")
    while pickers := (match := await room.match()).waiting_for():
        await room.move(seated[pickers[0]], match.moves(pickers[0])[0])
    await room.wait(10)
    async with locked(room):
        await seated[0].user.send_dm("kot")
    assert NOT_SAVED.en in room.dms(seated[0])[-1].text


@pytest.mark.slow
async def test_play_goes_on_when_postgres_comes_back(postgres_server, postgres_url, monkeypatch):
    # The simulator waits out short timers in real time, so it would never see a quick heartbeat settle.
    monkeypatch.setattr("bot.tables.heartbeat.SHARED_BEAT_SECONDS", 30)
    async with open_room(postgres_url) as room:
        seated = await room.start(GAME)
        await play(room, seated, "a1", "b1", "a2", "b2")
        await asyncio.to_thread(postgres_server.stop)
        assert room.refusal(await room.move(seated[0], "a3")) == NOT_SAVED.en
        assert await seated[0].autocomplete(room.channel, "move", "move", "a") == []
        await room.wait(200)
        await asyncio.to_thread(postgres_server.start)
        await room.wait(40)
        assert await moves_made(room) == ["a1", "b1", "a2", "b2"]
        await play(room, seated, "a3")
        assert await games_counted(room) == [1, 1]


DAMAGE = {
    "cut short": "saved_match = substr(saved_match, 1, 90)",
    "not text": "saved_match = CAST(x'ff00fe' AS TEXT) || saved_match",
    "newer": "saved_match = json_set(saved_match, '$.version', 99)",
    "unknown game": "saved_match = json_set(saved_match, '$.beginning.game', 'bierki-2')",
    "wrong state": "saved_match = json_set(saved_match, '$.state', json('{}'))",
    "table": "body = '[]'",
}


async def damage_one_of_two(room, damage):
    """Leaves the room looking at the damaged table. Returns its players, and the other table's channel and players."""
    healthy = room.channel, await room.start(GAME)
    room.channel = room.guild.create_text_channel("inne")
    seated = await room.start(GAME)
    await room.wait(31)
    await room.app.store.database.run(f"UPDATE game_tables SET {damage} WHERE id = ?", room.table_id)
    await room.restart()
    return seated, healthy


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
async def test_an_unreadable_match_is_set_aside_and_stops_nothing_else(room, logged_errors, damage):
    seated, (other_channel, others) = await damage_one_of_two(room, damage)
    board = room.board()
    assert room.refusal(await room.use(seated[0], board, board.game_controls()[0][1])) == UNREADABLE.en
    assert f"Table {room.table_id:x} is set aside" in logged_errors.pop().getMessage()
    assert await room.app.store.tables.count_set_aside() == 1

    await room.slash(seated[0], "play", game=GAME)
    assert "Join" in room.board().labels
    room.channel = other_channel
    await play(room, others, "b2")
    assert await moves_made(room) == ["b2"]


async def test_an_unreadable_match_that_nobody_taps_frees_its_channel_when_its_clock_rings(room, logged_errors):
    _, (other_channel, _) = await damage_one_of_two(room, DAMAGE["cut short"])
    await room.wait(200)
    assert "set aside" in logged_errors.pop().getMessage()
    assert await room.live_table() is None
    room.channel = other_channel
    assert len(await moves_made(room)) == 1, "the other table's clock still rings"


async def test_forget_me_leaves_no_trace_in_finished_running_or_waiting_games(room):
    seated = await room.start(GAME)
    await play(room, seated, "a1", "b1", "a2", "b2", "a3")
    await room.start("makao", 3)
    leaver, stayer = room.people[:2]
    room.channel = room.guild.create_text_channel("inne")
    await room.slash(leaver, "play", game=GAME)
    await room.tap(leaver, "Leave")
    await room.slash(leaver, "night")
    await room.tap(stayer, "Join")
    room.channel = room.guild.create_text_channel("puste")
    await room.slash(leaver, "night")
    await room.tap(leaver, catalog.get((await room.event()).plan.offers[0]).name.en)
    assert leaver.id in (await room.event()).plan.votes
    await room.tap(leaver, "Pings", room.answer(await room.slash(leaver, "settings")))
    assert str(leaver.id) in repr(await contents(room.app.store.database))

    await room.tap(leaver, "Delete my data", Seen(room, (await room.slash(leaver, "forget-me")).response))
    kept = repr(await contents(room.app.store.database))
    assert str(leaver.id) not in kept
    assert '"Lis"' not in kept
    assert len(await room.app.store.tables.live_with(stayer.id)) == 1
    assert len(await room.app.store.events.with_user(stayer.id)) == 1


async def test_the_running_bot_prunes_a_finished_game_after_the_set_time(tmp_path):
    async with open_room(tmp_path / "test.db", keep_finished_days=0.1) as room:
        await play(room, await room.start(GAME), "a1", "b1", "a2", "b2", "a3")
        await room.restart()
        assert await room.app.store.tables.get(room.table_id)
        await room.wait(0.11 * 86_400)
        await room.restart()
        assert await room.app.store.tables.get(room.table_id) is None
        assert await games_counted(room) == [1, 1]


async def test_asking_for_the_board_while_writes_fail_leaves_one_board(room):
    seated = await room.start(GAME)
    board = room.board()
    async with full(room):
        await room.slash(seated[0], "board")
    assert [message.id for message in room.channel.history() if not message.flags.ephemeral] == [board.id]
    await room.move(seated[0], "b2")
    assert "takes `b2`" in Seen(room, board.message).text

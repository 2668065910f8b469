import pytest

from bot.tables.model import Table
from bot.tables.repository import FINISHED_IN_MEMORY, UNREADABLE, GameNotInstalled, TableRepository
from bot.tables.snapshot import GONE, Refusal, Snapshot
from games import catalog
from storage import Store
from tests.bot.tables.builders import (
    CHANNEL,
    FIRST_SEAT_WINS,
    GUILD,
    HOUR,
    TIC_TAC_TOE,
    deadlines,
    game_of,
    moves_made,
)


async def test_finished_tables_leave_memory_before_live_ones_and_still_load():
    repository = TableRepository(store := await Store.open(":memory:"))
    ids = range(1, FINISHED_IN_MEMORY + 10)
    for number in ids:
        table = Table(id=number, guild_id=1, channel_id=number, host=1, language="pl", at=0, touched_at=0)
        snapshot = Snapshot(table)
        if number > 1:
            snapshot.close(None)
        await repository.save(None, snapshot)
    assert len(repository) == FINISHED_IN_MEMORY + 1
    assert [(await repository.load(number, 0)).table.phase for number in ids] == ["lobby"] + ["over"] * (len(ids) - 1)
    assert len(repository) == FINISHED_IN_MEMORY + 1
    await store.close()


async def test_a_game_goes_on_after_a_restart_from_its_last_move(host, bot):
    table = await bot.add(game_of())
    for move in FIRST_SEAT_WINS:
        await bot.play(table, move)
        bot = await host.restart()
    game = await bot.tables.get(table)
    assert (moves_made(game), game.match.outcome.winners) == ([*FIRST_SEAT_WINS], (0,))


async def test_a_result_is_counted_once_however_often_its_table_is_saved(host, bot):
    table = await bot.add(game_of())
    await bot.play(table, *FIRST_SEAT_WINS)
    await bot.tables.change(table, lambda over: over.remark(GONE))
    standings = await host.store.standings.of_game(GUILD, TIC_TAC_TOE)
    assert sorted((one.name, one.played, one.won) for one in standings) == [("Ala", 1, 1), ("Bartek", 1, 0)]


async def test_each_process_sees_the_moves_made_through_the_other(host):
    one, other = await host.start_sharing()
    table = await one.add(game_of())
    for made, (mover, watcher) in enumerate([(one, other), (other, one), (one, other)], start=1):
        await mover.play(table, FIRST_SEAT_WINS[made - 1])
        for bot in (mover, watcher):
            assert moves_made(await bot.tables.get(table)) == [*FIRST_SEAT_WINS[:made]]


@pytest.mark.parametrize("column", ["body", "saved_match"])
async def test_a_table_that_cannot_be_read_is_set_aside_and_no_other_is_touched(host, bot, logged_errors, column):
    damaged, sound = await bot.add(game_of()), await bot.add(game_of(channel_id=1))
    await host.store.database.run(f"UPDATE game_tables SET {column} = '{{}}' WHERE id = ?", damaged)
    bot = await host.restart()
    with pytest.raises(Refusal) as refusal:
        await bot.tables.get(damaged)
    assert refusal.value.why == UNREADABLE
    assert "set aside" in logged_errors.pop().getMessage()
    assert (await bot.tables.in_channel(CHANNEL), await host.store.tables.count_set_aside()) == (None, 1)
    assert moves_made(await bot.play(sound, "b2")) == ["b2"]


async def test_a_table_whose_game_is_uninstalled_is_kept_and_loses_no_time(host, bot, monkeypatch):
    table = await bot.add(game_of())
    with monkeypatch.context() as uninstalled:
        uninstalled.setattr(catalog, "has", lambda game: game != TIC_TAC_TOE)
        bot = await host.restart()
        with pytest.raises(GameNotInstalled):
            await bot.tables.get(table)
        await host.run_until(HOUR)
    assert deadlines(await bot.tables.change(table, lambda game: None)) == [HOUR + 180, None]

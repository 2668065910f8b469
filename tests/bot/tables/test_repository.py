from bot.tables.model import Table
from bot.tables.repository import FINISHED_IN_MEMORY, TableRepository
from bot.tables.snapshot import Snapshot
from storage import Store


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

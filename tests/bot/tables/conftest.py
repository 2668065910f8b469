import pytest

from storage import Store
from tests.bot.tables.host import Host


@pytest.fixture
async def host():
    store = await Store.open(":memory:")
    yield Host(store)
    await store.close()


@pytest.fixture
async def bot(host):
    return await host.start()

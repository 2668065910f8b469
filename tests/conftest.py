import gc
import logging
import os

import pytest

from storage import Store
from tests import postgres


def pytest_collection_modifyitems(items):
    """The wire tests mostly wait, so they begin first, while the other workers still have work for the cores."""
    items.sort(key=lambda item: item.path.parent.name != "wire")


def pytest_collection_finish():
    """Ten thousand collected tests would slow every later garbage collection."""
    gc.freeze()


@pytest.fixture(autouse=True)
def _away_from_the_hosts_settings(monkeypatch, tmp_path):
    """No test may pick up a real token or database."""
    for name in [name for name in os.environ if name.startswith("SWIETLICA_")]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)


@pytest.fixture(autouse=True)
def logged_errors():
    """The bot and discord.py log their faults and carry on. A test that expects one takes it off this list."""
    handler = _Errors()
    logging.getLogger().addHandler(handler)
    yield handler.records
    logging.getLogger().removeHandler(handler)
    for record in handler.records:
        raise AssertionError(f"an error was logged: {record.getMessage()}") from getattr(record, "fault", None)


@pytest.fixture(scope="session")
def postgres_server():
    if not postgres.find_programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    with postgres.running_server() as server:
        yield server


@pytest.fixture
def postgres_url(postgres_server):
    """An empty database. A test may stop `postgres_server`: the next one starts it again."""
    postgres_server.start()
    return postgres_server.new_database()


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def location(request, tmp_path):
    """Every test that uses this runs on both databases."""
    return str(tmp_path / "test.db") if request.param == "sqlite" else request.getfixturevalue("postgres_url")


@pytest.fixture
async def store(location):
    opened = await Store.open(location)
    yield opened
    await opened.close()

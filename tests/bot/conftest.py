import itertools
from types import SimpleNamespace

import pytest

from tests.bot.chat.room import open_room


@pytest.fixture(autouse=True)
def _seeded_matches(monkeypatch):
    """Live tables draw their seeds from the system. Tests must repeat."""
    seeds = itertools.count(1)
    monkeypatch.setattr("games.engine.match.secrets", SimpleNamespace(randbits=lambda bits: next(seeds)))


@pytest.fixture
def fixed_offers(monkeypatch):
    """A game night draws its offers at random, and some games would end by themselves in the middle of a test."""

    monkeypatch.setattr("bot.events.rules.night._offers", lambda *_: ["warcaby", "chinczyk", "makao"])


@pytest.fixture
async def room(tmp_path):
    async with open_room(tmp_path / "test.db") as opened:
        yield opened

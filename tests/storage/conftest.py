import pytest

from storage import Store


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def location(request, tmp_path):
    """Every test that uses this runs on both databases."""
    return str(tmp_path / "test.db") if request.param == "sqlite" else request.getfixturevalue("postgres_url")


@pytest.fixture
async def store(location):
    opened = await Store.open(location)
    yield opened
    await opened.close()

import pytest

from games.engine import Chance


@pytest.fixture
def steady(monkeypatch):
    """A hand that never shakes, and meets only the risks that are likelier than one in three."""
    monkeypatch.setattr(Chance, "tremor", lambda self, spread: 0.0)
    monkeypatch.setattr(Chance, "uniform", lambda self, low=0.0, high=1.0: low + (high - low) / 3)

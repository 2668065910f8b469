"""`games.testing.check` passes sound games and names the fault in faulty ones."""

import subprocess
import sys
from pathlib import Path

import pytest

from games.testing import ConformanceError, cases, check
from tests.games.outside import about
from tests.games.testing.faulty import EXPECTED

ROOT = Path(__file__).parents[3]


@pytest.fixture
def installed(install, monkeypatch):
    monkeypatch.setattr(cases, "LONGEST_RANDOM_MATCH", 200)

    def installed(name, /, **changes):
        entry = about("specimen", **{"code": f'"rules:{name}"', "chance": None} | changes)
        return install(entry, rules=f"from tests.games.testing.faulty import {name}")

    return installed


@pytest.mark.parametrize(
    "name", ["Counting", "Safe", "PublicCombination", "AnnouncedPledges", "Heckling", "DeclaredAttention"]
)
def test_a_sound_game_passes(installed, name):
    installed(name)
    assert check("specimen", seeds=[1]) is None


@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")
@pytest.mark.parametrize("name", EXPECTED)
def test_a_breach_is_named(installed, name):
    message, changes = EXPECTED[name]
    installed(name, **changes)
    with pytest.raises(ConformanceError, match=f"^specimen.*{message}"):
        check("specimen", seeds=[1])


def test_an_unknown_game_is_no_breach():
    with pytest.raises(ValueError, match="no game called 'nothing'"):
        check("nothing")


def test_it_works_without_assert_and_imports_only_the_games(installed):
    program = """
import sys
import games.testing
try:
    games.testing.check("specimen")
except AssertionError as breach:
    print(breach)
print(sorted({"bot", "storage", "pytest", "PIL", "discord"} & set(sys.modules)))
"""
    prelude = f"import sys; sys.path[:0] = {[str(ROOT), str(installed('Twice').parent)]}"
    ran = subprocess.run([sys.executable, "-O", "-c", prelude + program], capture_output=True, text=True, check=True)
    assert ran.stdout.splitlines() == ["specimen/2p, seed 1: `moves` lists a move twice", "[]"]

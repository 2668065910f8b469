"""The guide's example, built as a wheel and installed with pip, works as a game from another package."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.games.outside import ABOUT, RULES

ROOT = Path(__file__).parents[3]
GUIDE = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")

pytestmark = pytest.mark.slow


def python(*arguments, site=None):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, filter(None, (ROOT, site)))), "PYTHONUTF8": "1"}
    ran = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, encoding="utf-8", env=environment)
    assert ran.returncode == 0, ran.stderr
    return ran


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside")
    project, package = folder / "project", folder / "project" / "twenty"
    package.mkdir(parents=True)
    (project / "pyproject.toml").write_text(re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL)[1], "utf-8")
    (package / "__init__.py").touch()
    (package / "rules.py").write_text(RULES, "utf-8")
    (package / "about.toml").write_text(re.sub(r"number = .*\n", "", ABOUT) + "[unfinished]\nminutes = 1\n", "utf-8")
    python("-m", "build", "--wheel", "--no-isolation", "--outdir", folder, project)
    offline = ("--no-index", "--no-deps", "--disable-pip-version-check")
    python("-m", "pip", "install", *offline, "--target", folder / "site", *folder.glob("*.whl"))
    return folder / "site"


def test_the_command_line_lists_it_and_reports_its_broken_neighbour(site):
    ran = python("-m", "bot", "games", site=site)
    assert ran.stdout.splitlines()[-1].split()[:2] == ["do-dwudziestu", "2"]
    assert f"{site / 'twenty' / 'about.toml'}: unfinished.code" in ran.stderr


def test_it_conforms_and_a_search_finds_it(site):
    program = """
import games.testing
games.testing.check("do-dwudziestu")
print(games.catalog.search("race to twenty")[0].id)
"""
    assert python("-c", program, site=site).stdout.split() == ["do-dwudziestu"]


def test_its_save_opens_only_where_it_is_installed(site):
    saved = python("-c", "from games import Match; print(Match('do-dwudziestu').dump())", site=site).stdout
    program = """
import sys
from games import Match, UnknownGame
try:
    print(Match.load(sys.argv[1]).to_act())
except UnknownGame as error:
    print(error.game_id)
"""
    assert python("-c", program, saved, site=site).stdout.strip() == "[0]"
    assert python("-c", program, saved).stdout.strip() == "do-dwudziestu"

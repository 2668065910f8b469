"""Installed as people install it, the program runs from any folder with all its data."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from games import catalog

pytestmark = pytest.mark.slow

PACKAGES = ("bot", "games", "storage")
USE_EVERY_GAME = """
import bot, games, storage
from bot.render import picture

bot.create_bot()
for info in games.catalog.all():
    assert picture(games.Match(info.id, seed=1)).startswith(b"\\x89PNG")
print(bot.__file__, games.__file__, storage.__file__, sep="\\n")
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_of(folder):
    found = (file for package in PACKAGES for file in (folder / package).rglob("*"))
    return {file.relative_to(folder) for file in found if file.is_file() and "__pycache__" not in file.parts}


@pytest.fixture
def source(pytestconfig, tmp_path):
    """A copy of the working tree, so that what is not yet committed is tested too."""
    copy = tmp_path / "source"
    for package in PACKAGES:
        shutil.copytree(pytestconfig.rootpath / package, copy / package, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(pytestconfig.rootpath / name, copy)
    return copy


def wheel(source):
    run(sys.executable, "-m", "build", "--no-isolation", source)
    return next((source / "dist").glob("*.whl"))


def git_url(source):
    git = ("git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false")
    for step in (("init",), ("add", "."), ("commit", "-m", "Test")):
        run(*git, *step)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("packed", [wheel, git_url])
def test_an_installed_copy_is_whole_and_runs_from_another_folder(source, tmp_path, packed):
    site = tmp_path / "site"
    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--no-compile")
    run(sys.executable, "-m", "pip", "install", *offline, "--target", site, packed(source))
    assert files_of(site) == files_of(source)

    installed = os.environ | {"PYTHONPATH": str(site)}
    listed = json.loads(run(shutil.which("swietlica", path=site / "bin"), "games", "--json", env=installed))
    assert [game["id"] for game in listed] == [info.id for info in catalog.all()]
    loaded = run(sys.executable, "-c", USE_EVERY_GAME, env=installed).splitlines()
    assert [Path(file).parents[1] for file in loaded] == [site] * len(PACKAGES)

"""Packages of games from other authors, written to a folder and put where Python finds installed ones."""

import importlib
import itertools
import re
import sys
from pathlib import Path

import pytest

from games import catalog

_GUIDE = (Path(__file__).parents[2] / "docs" / "adding-a-game.md").read_text("utf-8")
ABOUT, RULES = (re.findall(rf"```{language}\n(.*?)```", _GUIDE, re.DOTALL)[0] for language in ("toml", "python"))
"""The example game of the guide."""
_serial = itertools.count()


def about(game_id, **changes):
    """The example's entry under another id and name, with no number. A change is TOML text, or None to drop the key."""
    values = dict(line.split(" = ", 1) for line in ABOUT.splitlines()[1:])
    values |= {"number": None, "name": f'{{ en = "{game_id}", pl = "{game_id}" }}'} | changes
    return f'["{game_id}"]\n' + "".join(f"{key} = {value}\n" for key, value in values.items() if value is not None)


def forget_games():
    catalog._built_in.cache_clear()
    catalog._every_game.cache_clear()


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Call it with the text of an `about.toml` and of each module. It returns the package's folder."""
    site = tmp_path / "site"
    site.mkdir()
    monkeypatch.syspath_prepend(site)

    def install(about_toml, rules=RULES, **modules):
        name = f"outside_{next(_serial):04}"
        package, metadata = site / name, site / f"{name}-1.dist-info"
        package.mkdir()
        metadata.mkdir()
        for module, text in {"__init__": "", "rules": rules, **modules}.items():
            (package / f"{module}.py").write_text(text, "utf-8")
        if about_toml is not None:
            (package / "about.toml").write_text(about_toml, "utf-8")
        (metadata / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
        (metadata / "entry_points.txt").write_text(f"[swietlica.games]\n{name} = {name}\n")
        importlib.invalidate_caches()
        catalog._every_game.cache_clear()
        return package

    yield install
    catalog._every_game.cache_clear()
    for module in [module for module in sys.modules if module.startswith("outside_")]:
        del sys.modules[module]

import re
from pathlib import Path

import pytest

import games.logic
from bot import Settings, create_bot
from bot.render import picture
from games import Match, catalog
from games.testing import check
from tests.docs.generate import DOCS, PAGES
from tests.games.outside import forget_games

ALL_PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("name", PAGES)
def test_a_generated_page_is_up_to_date(name):
    assert (DOCS / name).read_text("utf-8") == PAGES[name]()


@pytest.mark.parametrize("page", ALL_PAGES, ids=lambda page: page.name)
def test_links_and_paths_lead_somewhere(page):
    text = page.read_text("utf-8")
    links = [page.parent / link for link in re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', text)]
    paths = [DOCS.parent / path for path in re.findall(r"`((?:games|bot|storage|tests|deploy)/[\w/.-]+)`", text)]
    assert [path for path in (*links, *paths) if not Path(path).exists()] == []


def test_the_library_example_runs(capsys):
    (example,) = blocks("library.md", "python")
    exec(example, {})
    assert "a6" in capsys.readouterr().out


def test_the_players_guide_names_every_command_in_both_languages():
    guide = (DOCS / "gracze.md").read_text("utf-8")
    commands = list(create_bot(Settings()).tree.walk_commands())
    assert len(commands) >= 14
    names = [name for command in commands for name in (command.name, command._locale_name.extras["pl"])]
    assert [name for name in names if f"`/{name}`" not in guide] == []


@pytest.fixture
def only_the_example_game(tmp_path, monkeypatch):
    folder = tmp_path / "logic" / "twenty"
    folder.mkdir(parents=True)
    for name, language in (("about.toml", "toml"), ("rules.py", "python")):
        (folder / name).write_text(blocks("adding-a-game.md", language)[0], "utf-8")
    monkeypatch.setattr(games.logic, "__path__", [*games.logic.__path__, str(folder.parent)])
    monkeypatch.setattr(catalog, "_ROOT", tmp_path)
    forget_games()
    yield catalog.get("do-dwudziestu")
    forget_games()


def test_the_example_game_conforms(only_the_example_game):
    check(only_the_example_game.id)
    assert picture(Match(only_the_example_game.id)).startswith(b"\x89PNG")

"""Reading `about.toml` files, and games from other packages."""

import json
import pickle

import pytest
from typer.testing import CliRunner

from bot.cli import app
from games import BadRecord, Match, UnknownGame, catalog
from games.engine import plugins
from games.engine.errors import CatalogError
from tests.games.outside import RULES, about, forget_games

BAD_KEYS = [
    ({"minutes": None}, "minutes"),
    ({"alias": '["x"]'}, "alias"),
    ({"rules.pl": None}, "rules.pl"),
    ({"rules.de": '"x"'}, "rules.de"),
    ({"minutes": '"2"'}, "minutes"),
    ({"minutes": "0"}, "minutes"),
    ({"players": "[]"}, "players"),
    ({"players": "[2, 31]"}, "players"),
    ({"family": '"bord"'}, "family"),
    ({"like": '"no-such-game"'}, "like"),
]


@pytest.fixture
def built_in(tmp_path, monkeypatch):
    def write(folder, text):
        path = tmp_path / "games" / folder / "about.toml"
        path.parent.mkdir(parents=True)
        path.write_text(text, "utf-8")
        return path

    monkeypatch.setattr(catalog, "_ROOT", tmp_path / "games")
    forget_games()
    yield write
    forget_games()


def complaint():
    with pytest.raises(CatalogError) as caught:
        catalog.get("one")
    return str(caught.value)


def outside_ids():
    return [info.id for info in catalog.all() if info not in catalog.built_in()]


def take(logged_errors):
    messages = [record.getMessage() for record in logged_errors]
    logged_errors.clear()
    return messages


@pytest.mark.parametrize(("changes", "key"), [*BAD_KEYS, ({"number": None}, "number")])
def test_a_fault_in_a_built_in_names_the_file_and_the_key(built_in, changes, key):
    path = built_in("logic/one", about("one", **{"number": 1} | changes))
    assert str(path) in complaint()
    assert f"one.{key}" in complaint()


def test_an_id_repeated_in_one_file_is_named(built_in):
    path = built_in("logic/one", about("one", number=1) + about("one", number=2))
    assert str(path) in complaint()
    assert "'one'" in complaint()


@pytest.mark.parametrize(("second", "number", "key"), [("one", 2, "one:"), ("two", 1, "two.number:")])
def test_a_repeated_id_or_number_names_both_files(built_in, second, number, key):
    paths = built_in("logic/a", about("one", number=1)), built_in("logic/b", about(second, number=number))
    assert all(str(path) in complaint() for path in paths)
    assert key in complaint()


def test_a_broken_built_in_is_not_taken_for_a_damaged_save(request):
    saved = Match("warcaby").dump()
    request.getfixturevalue("built_in")("logic/one", about("one", number=1, minutes=None))
    with pytest.raises(CatalogError):
        Match.load(saved)


def test_a_built_in_takes_its_family_from_its_folder(built_in):
    built_in("dice/one", about("one", number=2))
    built_in("elsewhere", about("two", number=1))
    assert [(info.id, info.family) for info in catalog.built_in()] == [("two", "other"), ("one", "dice")]


def test_a_built_in_is_traditional_from_number_201(built_in):
    built_in("logic/one", about("one", number=102) + about("two", number=201))
    assert [info.origin for info in catalog.built_in()] == ["rulebook", "traditional"]


def test_a_built_in_is_found_without_looking_at_other_packages(monkeypatch):
    forget_games()
    monkeypatch.setattr(plugins, "entry_points", lambda group: pytest.fail("entry points were scanned"))
    assert catalog.has("warcaby")
    assert Match.load(Match("warcaby").dump()).info.number == catalog.get("warcaby").number


def test_an_outside_game_can_be_found_and_played(install):
    install(about("wyscig-sum"))
    info = catalog.get("wyscig-sum")
    assert (info.number, info.family, info.origin) == (None, "other", "package")
    assert catalog.find("Wyścig sum") == catalog.search("wyscig-su")[0] == info
    assert catalog.find("None") is None
    match = Match("wyscig-sum")
    match.play(0, "dodaj 2")
    assert Match.load(match.dump()).state.total == 2


def test_games_without_a_number_come_last(install):
    install(about("b") + about("z", number=5000) + about("a"))
    assert [info.id for info in catalog.all()[-3:]] == ["z", "a", "b"]


def test_only_families_with_a_game_are_listed(install):
    install(about("one", family='"dice"'))
    assert list(catalog.families()) == ["board", "cards", "dice", "logic", "dexterity", "words", "party"]
    install(about("two"))
    assert catalog.families() == catalog.FAMILIES


def test_an_id_finds_its_own_game_even_if_another_has_that_name(install):
    name = catalog.get("chinczyk").name.en.lower()
    install(about(name))
    assert catalog.find(name).id == name


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        *BAD_KEYS,
        ({"number": 1}, "number"),
        *(({"code": f'"{code}"'}, "code") for code in ("rules:Missing", "rules:State", "rules:GOAL", "rules:OpenGame")),
        *(({"code": f'"{module}:Twenty"'}, "code") for module in ("absent", "raising", "exiting", "untyped")),
    ],
)
def test_a_broken_outside_game_is_left_out_and_its_neighbours_run(install, logged_errors, changes, key):
    package = install(
        about("before") + about("broken", **changes) + about("later"),
        raising="1 / 0",
        exiting="raise SystemExit",
        untyped=RULES.replace("step: Step) -> State:", "step):"),
    )
    assert outside_ids() == ["before", "later"]
    (message,) = take(logged_errors)
    assert str(package / "about.toml") in message
    assert f"broken.{key}" in message


@pytest.mark.parametrize("game_id", ["warcaby", "a|b", "../up", "two words", "Upper", "żaba", "21", "x" * 41, "x\\n"])
def test_a_taken_or_unsafe_id_is_left_out(install, logged_errors, game_id):
    install(about(game_id) + about("fine"))
    assert outside_ids() == ["fine"]
    assert len(take(logged_errors)) == 1


@pytest.mark.parametrize(
    ("text", "modules"),
    [("[oops", {}), (None, {}), ("number = 3", {}), (about("one"), {"__init__": "import no_such_module"})],
    ids=["bad toml", "no file", "no table", "import error"],
)
def test_a_broken_package_is_left_out_and_the_others_run(install, logged_errors, text, modules):
    package = install(text, **modules)
    install(about("fine"))
    assert outside_ids() == ["fine"]
    (message,) = take(logged_errors)
    assert package.name in message


def test_unreadable_entry_points_leave_the_built_ins_running(install, logged_errors):
    package = install(about("one"))
    (package.parent / f"{package.name}-1.dist-info" / "entry_points.txt").write_text("[swietlica.games]\nnonsense")
    assert catalog.all() == catalog.built_in()
    assert len(take(logged_errors)) == 1


def test_of_two_packages_with_one_id_the_first_by_name_runs(install, logged_errors):
    first, second = install(about("one", minutes=7)), install(about("one"))
    assert catalog.get("one").minutes == 7
    (message,) = take(logged_errors)
    assert first.name in message
    assert second.name in message


def test_a_variant_goes_with_its_broken_parent(install, logged_errors):
    chain = about("grandchild", like='"child"') + about("child", like='"parent"') + about("parent", minutes=None)
    install(chain + about("early", like='"late"') + about("late", like='"warcaby"'))
    assert outside_ids() == ["early", "late"]
    assert len(take(logged_errors)) == 3


def test_a_save_of_a_game_that_is_gone_says_which(install):
    package = install(about("one"))
    saved = Match("one").dump()
    (package / "about.toml").write_text("")
    forget_games()
    assert not catalog.has("one")
    with pytest.raises(UnknownGame, match="no game called 'one'") as caught:
        Match.load(saved)
    assert isinstance(caught.value, BadRecord)
    assert caught.value.game_id == pickle.loads(pickle.dumps(caught.value)).game_id == "one"


def test_the_command_line_lists_a_game_without_a_number(install):
    install(about("a-game-with-quite-a-long-id"))
    listed = CliRunner().invoke(app, ["games"]).stdout.splitlines()
    assert listed[-1].split()[:2] == ["a-game-with-quite-a-long-id", "2"]
    assert json.loads(CliRunner().invoke(app, ["games", "--json"]).stdout)[-1]["number"] is None


@pytest.mark.parametrize(
    ("game_id", "names"),
    [
        ("tysiac", "Tysiąc, tysiac, 1000, thousand, w tysiąca"),
        ("holdem", "hold’em, Texas Hold'em, texas holdem poker, poker holdem, teksas, NLHE"),
        ("pan", "pan, w pana, historyczny upadek Japonii"),
        ("kierki", "kierki, Hearts, serca, czarna dama"),
        ("szachy", "Chess, szachy, blitz"),
        ("cztery-w-rzedzie", "four in a row, czwórki, 4 w rzedzie, connect four, Connect 4"),
        ("reversi", "reversi, rewersi"),
        ("gomoku", "gomoku, five in a row, pięć w rzędzie"),
        ("mafia", "mafia, werewolf, wilkołaki"),
        ("wisielec", "hangman, wisielec, szubienica"),
    ],
)
def test_a_game_is_found_by_its_usual_names(game_id, names):
    for name in names.split(", "):
        assert ([found] if (found := catalog.find(name)) else catalog.search(name)) == [catalog.get(game_id)]

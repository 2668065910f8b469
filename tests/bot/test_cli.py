"""The commands that need no Discord. `run` and `doctor` are never given a token here."""

import json
import random
import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.reading import LARGEST_RECORD
from games import Match, catalog


def swietlica(*arguments, typed=None, **settings):
    environment = {f"SWIETLICA_{name.upper()}": str(value) for name, value in settings.items()}
    return CliRunner().invoke(app, [*map(str, arguments)], typed, environment, catch_exceptions=False)


def refusal(result, code=1):
    assert result.exit_code == code, result.output
    (sentence,) = result.stderr.splitlines()
    return sentence


@pytest.fixture(autouse=True)
def _logging_left_alone(monkeypatch):
    monkeypatch.setattr("bot.cli.serving.start_logging", lambda settings: None)


def test_games_lists_the_catalogue_for_people_and_for_programs():
    listed = json.loads(swietlica("games", "--json").stdout)
    assert [(game["number"], game["id"], tuple(game["players"]), game["hidden"]) for game in listed] == [
        (info.number, info.id, tuple(info.players), info.hidden) for info in catalog.all()
    ]
    lines = swietlica("games").stdout.splitlines()
    assert [line.split()[:2] for line in lines] == [[str(game["number"]), game["id"]] for game in listed]


def test_run_without_a_token_says_so_and_asks_not_to_be_restarted():
    assert "No token is set" in refusal(swietlica("run"), 78)
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("workers", "many"),
        ("workers", "-1"),
        ("language", "de"),
        ("think_seconds", "1,5"),
        ("keep_finished_days", "nan"),
        ("metrics_port", "70000"),
        ("discord_url", "localhost"),
        ("shard_ids", "0"),
        ("shard_ids", "a,b"),
    ],
)
def test_a_bad_setting_is_named(name, value):
    assert f"SWIETLICA_{name.upper()}" in refusal(swietlica("run", **{name: value}), 78)


def test_help_is_shown_and_a_missing_argument_is_named():
    assert "TARGET" in swietlica("backup", "--help").stdout.upper()
    assert "Missing argument" in swietlica("replay").stderr


def test_the_version_is_the_projects(pytestconfig):
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text("utf-8"))["project"]
    result = swietlica("--version")
    assert (result.exit_code, result.stdout) == (0, f"swietlica {project['version']}\n")


def test_some_of_the_shards_cannot_run_on_sqlite():
    assert "must share PostgreSQL" in refusal(swietlica("run", shard_count=2, shard_ids=1), 78)


def test_an_env_file_in_an_unknown_encoding_is_not_guessed_at():
    Path(".env").write_bytes("SWIETLICA_DATABASE=świetlica.db".encode("cp1250"))
    assert "save it as UTF-8" in refusal(swietlica("run"), 78)


def test_doctor_reports_each_check_and_creates_nothing():
    result = swietlica("doctor")
    assert result.exit_code == 1
    assert [line.split()[0] for line in result.stdout.splitlines()] == ["ok", "ok", "FAIL"]
    assert list(Path().iterdir()) == []
    Path("swietlica.db").write_text("not a database" * 100)
    assert "FAIL  The database swietlica.db cannot be read" in swietlica("doctor").stdout


def recorded(game="yatzy", most_moves=12, **start):
    match, dice = Match(game, seed=7, **start), random.Random(1)
    while not match.outcome and len(match.inputs) < most_moves:
        if seats := match.waiting_for():
            match.play(seats[0], dice.choice(match.moves(seats[0])))
        else:
            match.wait(match.timer())
    Path("game.json").write_text(match.dump(), encoding="utf-8")
    return match


@pytest.mark.parametrize("game", ["yatzy", "makao", "warcaby", "slowka"])
def test_replay_verifies_a_record_against_the_hash_that_the_table_showed(game):
    match = recorded(game)
    result = swietlica("replay", "game.json", "--hash", match.seed_hash()[:32].upper(), "--boards")
    assert result.exit_code == 0, result.output
    assert "Verified" in result.stdout
    assert all(given.move in result.stdout for given in match.inputs)


def test_replay_steps_through_to_the_result_even_when_the_input_ends():
    match = recorded("kolko-i-krzyzyk")
    result = swietlica("replay", "game.json", "--step", "--polish", typed="\n")
    assert match.outcome
    assert result.stdout.startswith("Kółko i krzyżyk")
    assert "Verified" in result.stdout
    assert "not finished" not in result.stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_replay_reads_a_record_that_an_editor_has_saved_again(encoding):
    saved = json.loads(recorded().dump())
    Path("game.json").write_text(json.dumps(saved, indent=2, ensure_ascii=False), encoding, newline="\r\n")
    assert "Verified" in swietlica("replay", "game.json").stdout


def test_replay_refuses_another_seed_s_hash_and_one_too_short_to_prove_anything():
    match = recorded()
    assert "does not have that hash" in refusal(swietlica("replay", "game.json", "--hash", "0" * 32))
    for short in ("", match.seed_hash()[:4]):
        assert "at least" in refusal(swietlica("replay", "game.json", "--hash", short))


def test_loaded_dice_are_never_called_verified():
    match = recorded(dice=[6] * 5, most_moves=1)
    assert "given dice" in refusal(swietlica("replay", "game.json", "--hash", match.seed_hash()))
    told = swietlica("replay", "game.json").stdout
    assert "chance is not checked" in told
    assert "Verified" not in told


def test_dice_that_the_seed_did_not_throw_are_found_out():
    saved = json.loads(recorded(dice=[6] * 5, most_moves=1).dump())
    saved["beginning"]["dice"] = []
    Path("game.json").write_text(json.dumps(saved))
    assert "another position" in refusal(swietlica("replay", "game.json"))


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda saved: saved["beginning"].update(seed="8"), "does not replay"),
        (lambda saved: saved["inputs"].insert(0, ["move", 1, "roll", 0, []]), "step 1 fails"),
        (lambda saved: saved["inputs"].insert(0, ["wait", 0, "", -5, []]), "step 1 fails"),
        (lambda saved: saved["inputs"].pop(), "another position"),
        (lambda saved: saved.update(version=99), "newer version"),
        (lambda saved: saved.update(rules_version=99), "newer version"),
        (lambda saved: saved.pop("state"), "state"),
        (lambda saved: saved["beginning"].update(game="no-such-game"), "no game called"),
        (lambda saved: saved["beginning"].update(players=99), "players"),
        (lambda saved: saved["beginning"]["options"].update({"\x1b[2J": 1}), "cannot be opened"),
    ],
)
def test_a_changed_record_gets_one_clear_sentence(change, told):
    saved = json.loads(recorded().dump())
    change(saved)
    Path("game.json").write_text(json.dumps(saved))
    sentence = refusal(swietlica("replay", "game.json"))
    assert told in sentence
    assert sentence.isprintable()


@pytest.mark.parametrize("data", [b"", b'{"version": 1, "beg', b"[]", b"\x89PNG\xff\xfe", b"[" * 5000], ids=len)
def test_a_file_that_is_no_record_gets_one_clear_sentence(data):
    Path("game.json").write_bytes(data)
    assert "game.json cannot be opened as a record" in refusal(swietlica("replay", "game.json"))


def test_an_oversized_or_missing_record_gets_one_clear_sentence():
    Path("game.json").write_text(recorded().dump() + " " * LARGEST_RECORD, encoding="utf-8")
    assert "10 MiB" in refusal(swietlica("replay", "game.json"))
    assert "cannot be read" in refusal(swietlica("replay", "other.json"))

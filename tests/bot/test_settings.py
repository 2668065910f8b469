import codecs
import re
from pathlib import Path

import pytest
from dotenv import dotenv_values
from pydantic import ValidationError

from bot import Settings

ROOT = Path(__file__).parents[2]
PLAIN = "SWIETLICA_TOKEN=abc.D-_f\n# Zażółć\nSWIETLICA_DATABASE=dane/świetlica.db\nSWIETLICA_WORKERS=3\n"
SAVED_AS = {
    "UTF-8": PLAIN.encode(),
    "UTF-8 with a BOM": PLAIN.encode("utf-8-sig"),
    "UTF-16": PLAIN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": codecs.BOM_UTF16_BE + PLAIN.encode("utf-16-be"),
    "CRLF": PLAIN.replace("\n", "\r\n").encode(),
    "trailing spaces": PLAIN.replace("\n", " \t\r\n").encode(),
    "spaces around =": PLAIN.replace("=", " = ").encode(),
    "double quotes": re.sub("=(.*)", r'="\1" ', PLAIN).encode(),
    "single quotes": re.sub("=(.*)", r"='\1'", PLAIN).encode(),
    "export": PLAIN.replace("SWIET", "export SWIET").encode(),
    "no last newline": PLAIN.rstrip().encode(),
    "other programs' lines": f"OTHER=1\n\n{PLAIN}".encode(),
}


@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
def test_an_env_file_reads_the_same_however_it_was_saved(saved):
    Path(".env").write_bytes(saved)
    read = Settings()
    assert (read.token.get_secret_value(), read.database, read.workers) == ("abc.D-_f", "dane/świetlica.db", 3)


@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_a_windows_path_keeps_its_backslashes(quote):
    path = r"C:\bot\new\tables\swietlica.db"
    Path(".env").write_text(f"SWIETLICA_DATABASE={quote}{path}{quote}")
    assert Settings().database == path


def test_the_environment_overrules_the_file_and_loses_its_quotes(monkeypatch):
    Path(".env").write_text("SWIETLICA_TOKEN=old")
    monkeypatch.setenv("SWIETLICA_TOKEN", ' "new" ')
    assert Settings().token.get_secret_value() == "new"


@pytest.mark.parametrize("empty", ["", " ", '""'])
def test_an_empty_value_means_the_default(monkeypatch, empty):
    defaults = Settings()
    for name in Settings.model_fields:
        monkeypatch.setenv(f"SWIETLICA_{name.upper()}", empty)
    assert Settings().model_dump() == defaults.model_dump()


def test_choices_may_be_in_any_case():
    read = Settings(language="PL", log_level="debug")
    assert (read.language, read.log_level) == ("pl", "DEBUG")


@pytest.mark.parametrize("listed", ["1,3", "1 3", "[1, 3]", '"3,1,1"'])
def test_shards_are_listed_as_people_write_lists(monkeypatch, listed):
    monkeypatch.setenv("SWIETLICA_SHARD_IDS", listed)
    assert Settings(shard_count=4).shards == (1, 3)


def test_secrets_stay_out_of_reprs_and_errors():
    secret = {"token": "hunter2", "database": "postgresql://bot:hunter2@db/bot"}
    with pytest.raises(ValidationError) as invalid:
        Settings(**secret, shard_ids="1")
    assert "hunter2" not in f"{Settings(**secret)!r} {Settings(**secret)} {invalid.value}"


def test_the_manual_gives_every_setting_with_its_default():
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    listed = dict(re.findall(r"^\| `SWIETLICA_(\w+)` \| `?([^|`]*?)`? ?\|", manual, re.MULTILINE))
    assert {name.lower() for name in listed} == set(Settings.model_fields)
    for name, default in listed.items():
        actual = getattr(Settings(), name.lower())
        assert getattr(Settings(**{name.lower(): default}), name.lower()) == actual, name
        assert bool(default) == bool(actual), name


def test_docs_and_deployment_files_name_only_real_settings():
    files = [*(ROOT / "docs").glob("*.md"), *filter(Path.is_file, (ROOT / "deploy").iterdir())]
    named = {name for file in files for name in re.findall(r"SWIETLICA_([A-Z_]+)", file.read_text(encoding="utf-8"))}
    assert {name.lower() for name in named} == set(Settings.model_fields)


def test_the_example_environment_is_valid_with_every_line_switched_on():
    example = (ROOT / "deploy" / "example.env").read_text(encoding="utf-8")
    Path(".env").write_text(example.replace("#SWIETLICA_", "SWIETLICA_"), encoding="utf-8")
    assert Settings().language == dotenv_values(".env")["SWIETLICA_LANGUAGE"]

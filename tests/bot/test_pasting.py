"""Tokens and channels as people paste them."""

import socket
from pathlib import Path

import pytest

from bot import Settings
from bot.cli import serving
from bot.cli.doctor import channel_id_in
from bot.cli.token_check import token_mistake
from tests.bot.test_cli import refusal, swietlica

TOKEN = f"{'M' * 26}.Gab-_1.{'x' * 38}"
CHANNEL = 1234567890123456789


@pytest.fixture(autouse=True)
def started(monkeypatch):
    """What `run` started. Neither the bot nor the demo really does, and Discord's address is a closed port."""
    started = []
    monkeypatch.setattr("bot.runner.run_until_stopped", lambda settings: started.append("bot"))
    monkeypatch.setattr(serving, "demo", lambda: started.append("demo"))
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("SWIETLICA_DISCORD_URL", f"http://127.0.0.1:{closed.getsockname()[1]}")
        yield started


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("SWIETLICA_TOKEN=Bot {}", '"Bot "'),
        ('SWIETLICA_TOKEN="bot\u00a0{}"', '"Bot "'),
        ("SWIETLICA_TOKEN=“{}”", "curly quotes"),
        ("SWIETLICA_TOKEN=„{}”", "curly quotes"),
        ("SWIETLICA_TOKEN=‘{}’", "curly quotes"),
        ("SWIETLICA_TOKEN=<{}>", "brackets"),
        ("SWIETLICA_TOKEN=`{}`", "backticks"),
        ("SWIETLICA_TOKEN={};", "semicolon"),
        ("SWIETLICA_TOKEN={}…", "shortened"),
        ("SWIETLICA_TOKEN={}\u200b", "invisible"),
        ("SWIETLICA_TOKEN={} SWIETLICA_LANGUAGE=pl", "a space"),
        ("SWIETLICA_TOKEN=SWIETLICA_TOKEN={}", "a second time"),
        ("SWIETLICA_TOKEN=paste-the-token-here", "example"),
        ("# Mine\nSWIETLICA_TOKEN: {}", "Line 2 of .env"),
        ("SWIETLICA_TOKEN {}", "Line 1 of .env"),
        ('SWIETLICA_TOKEN="{}', "Line 1 of .env"),
        ('SWIETLICA_TOKEN="{}”', "Line 1 of .env"),
        ("set SWIETLICA_TOKEN={}", "Line 1 of .env"),
        ('$env:SWIETLICA_TOKEN = "{}"', "Line 1 of .env"),
        ('"SWIETLICA_TOKEN={}"', "Line 1 of .env"),
        ("ŚWIETLICA_TOKEN={}", "Line 1 of .env"),
        ("DISCORD_TOKEN={}", "Line 1 of .env"),
        ("SWIETLICA_TOKEN=\n{}", "Line 2 of .env"),
        ("SWIETLICA_TOKEN={}\nSWIETLICA_TOKEN=", "Line 1 of .env"),
    ],
)
def test_a_slip_is_named_and_starts_nothing(saved, cause, started, caplog):
    Path(".env").write_text(saved.format(TOKEN), encoding="utf-8")
    result = swietlica("run", "--or-demo")
    assert cause in refusal(result, 78)
    assert "xxx" not in result.output + caplog.text
    assert started == []


@pytest.mark.parametrize(("name", "cause"), [(".env", "Line 1 of .env"), (".env.txt", "rename that file")])
def test_the_doctor_names_it_too_in_a_file_from_windows(name, cause):
    Path(name).write_text(f"SWIETLICA_TOKEN: {TOKEN}\r\n", encoding="utf-16")
    result = swietlica("doctor")
    assert (result.exit_code, cause in result.stdout.splitlines()[-1]) == (1, True)


@pytest.mark.parametrize(
    ("saved", "expected"),
    [
        ("SWIETLICA_TOKEN={}", "bot"),
        ("export SWIETLICA_TOKEN = '{}' # mine", "bot"),
        ("#SWIETLICA_TOKEN={}", "demo"),
        ('SWIETLICA_TOKEN=""\nGITHUB_TOKEN=abc', "demo"),
    ],
)
def test_a_right_token_starts_the_bot_and_none_the_demo(saved, expected, started, monkeypatch):
    monkeypatch.setattr(serving, "start_logging", lambda settings: None)
    Path(".env").write_text(saved.format(TOKEN))
    assert (swietlica("run", "--or-demo").exit_code, started) == (0, [expected])


def test_the_example_file_has_no_slip(pytestconfig):
    Path(".env").write_bytes((pytestconfig.rootpath / "deploy" / "example.env").read_bytes())
    assert token_mistake(Settings()) is None


@pytest.mark.parametrize(
    "pasted",
    [
        "{}",
        " “{}”\n",
        "<#{}>",
        "\\<#{}>",
        "https://discord.com/channels/111111111111111111/{}",
        "<https://ptb.discord.com/channels/111111111111111111/{}/222222222222222222>",
        "discordapp.com/channels/111111111111111111/{}/",
    ],
)
def test_a_channel_is_found_in_what_was_pasted(pasted):
    assert channel_id_in(pasted.format(CHANNEL)) == CHANNEL


@pytest.mark.parametrize("pasted", ["#gry", "", "12", f"<@{CHANNEL}>", "1.23457E+18", TOKEN])
def test_anything_else_is_refused_and_not_repeated(pasted):
    sentence = refusal(swietlica("doctor", "--channel", pasted), 2)
    assert "Copy Link" in sentence
    assert TOKEN not in sentence


def test_all_needs_a_channel():
    assert "--all needs --channel" in refusal(swietlica("doctor", "--all"), 2)

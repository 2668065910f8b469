"""Uploading the bot's own emojis, and using them and command mentions."""

import asyncio
import logging
from pathlib import Path

import discord as discord_py
import pytest

from bot.chat import emoji_sync
from bot.chat.delivery.emojis import Emojis
from bot.render.emoji_set import NAMES, VERSION
from bot.tasks import Tasks
from tests.wire import limits, start_game, until
from tests.wire.api_emojis import MOST_EMOJIS, add_emoji, remove_emoji
from tests.wire.world import walk

pytestmark = pytest.mark.slow
CURRENT = {f"{name}_sw{VERSION}" for name in NAMES}


@pytest.fixture
async def start_sync(club, monkeypatch):
    """The sync alone in this process, with its waits cut short."""
    monkeypatch.setattr(discord_py.http.Route, "BASE", f"{club.discord.url}/api/v10")
    monkeypatch.setattr(emoji_sync, "READ_SECONDS", 0.02)
    monkeypatch.setattr(emoji_sync, "PAUSE_SECONDS", 0)
    tasks = Tasks()

    def start(uploads=True):
        emoji_sync.EmojiSync(client, emojis := Emojis(), tasks, uploads).start()
        return lambda: emojis.in_text("Q♥") != "Q♥"

    async with discord_py.Client(intents=discord_py.Intents(guilds=True)) as client:
        await client.login(club.discord.token)
        yield start
        await tasks.stop()


async def more_reads(discord):
    before = discord.traffic.requests["list_emojis"]
    await until(lambda: discord.traffic.requests["list_emojis"] > before + 4)


def warnings_in(caplog):
    return [one.message for one in caplog.records if one.name.startswith("bot.") and one.levelno >= logging.WARNING]


async def test_only_our_older_emojis_go_and_only_once_the_new_ones_are_there(club, start_sync):
    discord, others = club.discord, {"logo", "joker", "logo_sw0", f"joker_sw{VERSION + 1}"}
    for name in (*others, "joker_sw0", "die_1_sw0"):
        add_emoji(discord, name)
    deleting = discord.traffic.fault("delete_emoji", hold=asyncio.Event())
    in_use = start_sync()
    await until(lambda: deleting.hits)
    assert in_use()
    assert set(discord.emojis) >= CURRENT
    deleting.hold.set()
    await more_reads(discord)
    assert set(discord.emojis) == CURRENT | others
    assert discord.traffic.requests["create_emoji"] == len(NAMES)


async def test_a_full_application_is_logged_once_and_the_upload_resumes(club, start_sync, monkeypatch, caplog):
    discord = club.discord
    monkeypatch.setattr(emoji_sync, "RETRY_SECONDS", 0)
    for name in ("joker_sw0", *(f"other{number}" for number in range(MOST_EMOJIS - 11))):
        add_emoji(discord, name)
    in_use = start_sync()
    await until(lambda: discord.traffic.statuses[400] >= 2)
    first_ten = {name: emoji for name, emoji in discord.emojis.items() if name in CURRENT}
    assert (len(first_ten), in_use(), "joker_sw0" in discord.emojis) == (10, False, True)
    for number in range(100):
        remove_emoji(discord, f"other{number}")
    await until(in_use)
    assert first_ten.items() <= discord.emojis.items()
    assert ["30008" in line for line in warnings_in(caplog)] == [True]


async def test_a_refused_upload_is_not_repeated_at_every_read(club, start_sync):
    refusing = club.discord.traffic.fault("create_emoji", status=403, times=100)
    start_sync()
    await more_reads(club.discord)
    assert refusing.hits == 1


async def test_other_processes_only_read_and_follow_what_is_there(club, start_sync, caplog):
    discord = club.discord
    discord.traffic.fault("list_emojis", status=403, times=2)
    add_emoji(discord, "joker_sw0")
    in_use = start_sync(uploads=False)
    await more_reads(discord)
    assert (set(discord.emojis), in_use(), len(warnings_in(caplog))) == ({"joker_sw0"}, False, 1)
    for name in CURRENT:
        add_emoji(discord, name)
    await until(in_use)
    remove_emoji(discord, f"joker_sw{VERSION}")
    await until(lambda: not in_use())


async def test_a_button_with_an_unknown_emoji_is_refused(club):
    button = {"type": 2, "custom_id": "a", "emoji": add_emoji(club.discord, "logo").payload()}
    body = {"components": [{"type": 1, "components": [button]}], "allowed_mentions": {}}
    assert list(limits.of_message(body, {})) == []
    remove_emoji(club.discord, "logo")
    assert list(limits.of_message(body, {})) == [f"no emoji has the id {button['emoji']['id']}"]


async def test_play_does_not_wait_for_the_upload_and_a_restart_uploads_nothing(club):
    discord = club.discord
    uploading = discord.traffic.fault("create_emoji", hold=asyncio.Event())
    bot = await club.running_bot(emojis=True)
    await until(lambda: uploading.hits)
    await club.table("makao")
    uploading.hold.set()
    await until(lambda: "Uploaded" in bot.log)
    assert set(discord.emojis) == CURRENT
    if (maps := Path(f"/proc/{bot.pid}/maps")).exists():
        assert "_imaging" not in await asyncio.to_thread(maps.read_text)

    await bot.stop()
    await bot.start()
    await start_game(discord, channel := discord.channel(club.guild), "yatzy", club.people[2:4])
    await until(lambda: str(discord.emojis[f"red_piece_sw{VERSION}"].id) in channel.board.text)
    roll = channel.board.control("Roll")
    for person in club.people[2:4]:
        discord.tap(person, channel.board, roll)
    await until(lambda: sum("die_" in str(part.get("emoji")) for part in walk(channel.board.components)) == 5)
    assert discord.traffic.requests["create_emoji"] == len(NAMES)

    # The host deletes the dice in the Developer Portal, and the board goes on without them.
    for name in [name for name in discord.emojis if "die_" in name]:
        remove_emoji(discord, name)
    before = channel.board
    await discord.slash(club.people[2], channel, "board").answer(10)
    await until(lambda: channel.board is not before and "die_" not in str(channel.board.components), seconds=10)
    assert all("no emoji has the id" in complaint for complaint in discord.complaints)
    discord.complaints.clear()


async def test_a_process_without_shard_0_mentions_commands_and_uploads_nothing(open_club, postgres_url):
    club = await open_club(postgres_url, shards=2)
    discord = club.discord
    await (await club.running_bot(shard_count=2, shard_ids="0")).stop()
    assert "list_emojis" not in discord.traffic.requests
    await club.running_bot(shard_count=2, shard_ids="1", emojis=True)
    channel, ids = discord.channel(discord.guild(shard=1)), {one["name"]: one["id"] for one in discord.commands}

    async def mentions_play():
        asked = await discord.slash(discord.person("Ola", "pl"), channel, "help").answer()
        return f"</play:{ids['play']}> otwiera" in asked.told

    await until(mentions_play)
    await until(lambda: discord.traffic.requests["list_emojis"])
    assert discord.emojis == {}

"""`swietlica doctor --channel`, as a process of its own."""

import asyncio
import re
import signal

import pytest

from games import catalog
from tests.wire import until
from tests.wire.api import ATTACH_FILES
from tests.wire.api_guilds import MANAGE_THREADS
from tests.wire.world import THREAD

pytestmark = pytest.mark.slow

SEND_MESSAGES = 1 << 11


@pytest.fixture
def channel(club):
    club.discord.api.announces_threads = True
    return club.discord.channel(club.guild)


async def doctor(club, *arguments):
    await (bot := club.bot()).launch("doctor", "--channel", *map(str, arguments))
    return await bot.exit_code(), bot.log


def failures(output):
    return re.findall(r"^FAIL  (.*)", output, re.MULTILINE)


def threads(club):
    return [channel for channel in club.discord.channels.values() if channel.type == THREAD]


async def test_each_kind_of_message_is_tried_and_timed_beside_a_game_that_goes_on(club, channel):
    discord, seen = club.discord, []
    await club.running_bot()
    table = await club.table("kolko-i-krzyzyk", channel=channel)
    before, notified = set(channel.messages), [list(person.notifications) for person in club.people]
    discord.watchers.append(lambda message: seen.append((message.edits, *message.files)))
    discord.network.delay = (0.03, 0.03)

    code, output = await doctor(club, f"https://discord.com/channels/{club.guild}/{channel.id}")
    assert code == 0, output
    tried = re.findall(r"^ok    (.+): posted in \d+ ms, edited in \d+ ms, deleted in \d+ ms", output, re.MULTILINE)
    pages = ["A lobby", "A board", "A board as text", "A hand", "A settings page", "A replay", "A record"]
    assert tried == [*pages, "A lobby in a thread"]
    assert re.search(r"ok    A reminder: posted in \d+ ms, deleted", output)
    assert {(edits, file) for edits in (0, 1) for file in ("board.png", "replay.gif", "record.json")} <= set(seen)
    assert int(re.search(r"Round trip: median (\d+) ms", output)[1]) >= 29
    assert set(channel.messages) == before
    assert [(thread.archived, thread.messages) for thread in threads(club)] == [(True, {})]
    assert [person.notifications for person in club.people] == notified
    assert discord.gateway.knocks == 1

    await (await table.play("b2")).answer()
    assert (await table.caught_up()).moves == [(0, "b2")]


async def test_all_tries_every_game_s_board_and_opens_no_database(club, channel, tmp_path):
    club.discord.permissions |= MANAGE_THREADS
    (tmp_path / "swietlica.db").write_text("not a database")
    code, output = await doctor(club, channel.id, "--all")
    assert code == 0, output
    assert re.findall(r"ok    The board of (\S+):", output) == [info.id for info in catalog.all()]
    assert (channel.messages, threads(club)) == ({}, [])
    assert [file.read_text() for file in tmp_path.glob("swietlica.db*")] == ["not a database"]


async def test_what_discord_refuses_is_named_and_the_rest_is_still_tried(club, channel):
    club.discord.permissions &= ~ATTACH_FILES
    club.discord.traffic.fault("edit", code=50035)
    club.discord.traffic.fault("open_thread", code=160006)
    code, output = await doctor(club, f"<#{channel.id}>")
    assert code == 1
    assert failures(output) == [
        "The bot lacks here: Attach Files.",
        "A lobby was not edited: HTTP 400, code 50035: Invalid Form Body; "
        "components.0.label: Must be between 1 and 80 in length.",
        *(
            f"{name} was not posted: HTTP 403, code 50013: Missing Permissions."
            for name in ("A board", "A hand", "A replay", "A record")
        ),
        "A thread was not opened: HTTP 400, code 160006: Maximum number of active threads reached.",
    ]
    assert "ok    A board as text" in output
    assert channel.messages == {}


async def test_a_channel_s_own_denial_counts_there_and_not_in_its_thread(club, channel):
    club.discord.api.denied[channel.id] = SEND_MESSAGES
    code, output = await doctor(club, channel.id)
    assert (code, failures(output)) == (1, ["The bot lacks here: Send Messages."])
    assert not club.discord.traffic.requests["post"]

    # Where uploads are limited the bot falls back on text, which must not hide the refusal from the doctor.
    club.discord.traffic.fault("post", code=400001, only_uploads=True)
    _, output = await doctor(club, club.discord.channel(club.guild, type=THREAD, parent_id=channel.id).id)
    assert [failure[:45] for failure in failures(output)] == ["A board was not posted: HTTP 403, code 400001"]


async def test_a_server_s_id_is_not_a_channel(club):
    code, output = await doctor(club, club.guild)
    assert code == 1
    assert "code 10003: Unknown Channel. That may be the id of a server" in failures(output)[0]


@pytest.mark.parametrize(("during", "how"), [("post", signal.SIGINT), ("open_thread", signal.SIGTERM)])
async def test_an_interruption_in_the_middle_of_a_request_leaves_nothing_behind(club, channel, during, how):
    held = club.discord.traffic.fault(during, hold=asyncio.Event())
    await (bot := club.bot()).launch("doctor", "--channel", str(channel.id))
    await until(lambda: held.hits)
    asyncio.get_running_loop().call_later(0.2, held.hold.set)
    assert await bot.stop(how) == 130
    assert channel.messages == {}
    assert [(one.archived, one.messages) for one in threads(club)] == ([] if during == "post" else [(True, {})])
    assert during != "post" or club.discord.traffic.requests["post"] == 1

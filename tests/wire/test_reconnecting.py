"""A gateway that is dead, refuses or hangs up, and a Discord that refuses the bot as it starts."""

import asyncio

import pytest

from bot.cli.common import NEEDS_A_PERSON
from tests.monitoring import get
from tests.wire import until
from tests.wire.gateway import HANG_UP

pytestmark = pytest.mark.slow

SHARDED = {"shard_count": 1}


async def health_says(bot, words, status=503):
    async def said():
        found = "/healthz" in bot.log and await get(bot.metrics_port, "healthz")
        assert bot.running, bot.log
        return found and found[0] == status and words in found[1]

    await until(said, f"/healthz to say {words!r}", seconds=30)


async def test_a_dead_resume_address_is_given_up_and_the_game_goes_on(club):
    gateway = club.discord.gateway
    gateway.give_dead_resume_url()
    bot = await club.running_bot(metrics_port=0)
    table = await club.table("kolko-i-krzyzyk")
    await gateway.cut()
    await health_says(bot, "not connected to Discord: the gateway cannot be reached")
    await health_says(bot, "ok", 200)
    assert (gateway.identified[0], gateway.resumed[0]) == (2, 0)
    await (await table.play("b2")).answer()
    assert (await table.after(1)).moves == [(0, "b2")]
    assert bot.log.count("Invite the bot") == 1


async def test_one_shard_s_dead_resume_address_leaves_the_other_connected(open_club):
    club = await open_club(shards=2)
    gateway = club.discord.gateway
    gateway.give_dead_resume_url()
    bot = await club.running_bot(shard_count=2, metrics_port=0)
    await health_says(bot, "ok", 200)
    await gateway.cut(shard=1)
    await until(lambda: gateway.identified[1] == 2, "a fresh connection", seconds=30)
    await health_says(bot, "ok", 200)
    assert gateway.identified[0] == 1
    assert "Not connected to Discord: the gateway cannot be reached" in bot.log


@pytest.mark.parametrize("sharding", [{}, SHARDED], ids=["plain", "sharded"])
async def test_a_resume_address_that_hangs_up_is_not_hammered(club, sharding):
    gateway = club.discord.gateway
    gateway.give_dead_resume_url(hanging_up=True)
    await club.running_bot(**sharding)
    await gateway.cut()
    await until(lambda: gateway.identified[0] == 2, "a fresh connection", seconds=30)
    assert gateway.knocks < 10


@pytest.mark.parametrize(
    ("trouble", "named", "sharding"),
    [(503, "HTTP 503", {}), (503, "HTTP 503", SHARDED), (HANG_UP, "closed the connection", {})],
    ids=["503", "503-sharded", "hang-up"],
)
async def test_a_first_handshake_that_fails_is_named_and_tried_again(club, trouble, named, sharding):
    club.discord.gateway.trouble = trouble
    await (bot := club.bot(metrics_port=0, **sharding)).launch("run")
    await health_says(bot, named)
    club.discord.gateway.trouble = None
    await health_says(bot, "ok", 200)
    await club.discord.slash(club.people[0], club.discord.channel(club.guild), "help").answer()


async def test_an_api_that_is_down_at_the_start_is_waited_for_and_sigterm_ends_the_wait(club):
    club.discord.traffic.fault("me", status=503, times=1000)
    await (bot := club.bot(metrics_port=0)).launch("run")
    await health_says(bot, "HTTP 503")
    await until(lambda: "again in 4 s" in bot.log, "the third wait")
    assert await bot.stop() == 0
    assert club.discord.traffic.requests["me"] == 3
    assert bot.log.endswith("Stopped\n")
    assert not bot.settings["database"].exists()


async def test_sessions_that_never_last_do_not_use_up_the_day_s_log_ins(club):
    gateway = club.discord.gateway
    gateway.forgetful = True
    bot = await club.running_bot(metrics_port=0)
    await health_says(bot, "too many log-ins")
    await until(lambda: "Connecting again in" in bot.log)
    knocks = gateway.knocks
    await asyncio.sleep(1.5)
    assert (gateway.identified[0], gateway.knocks) == (4, knocks)
    assert await bot.stop() == 0


async def test_refused_commands_are_named_with_discord_s_complaint(club):
    club.discord.traffic.fault("sync_commands", code=50035)
    await (bot := club.bot()).launch("run")
    assert await bot.exit_code() == NEEDS_A_PERSON
    assert bot.log == (
        "Discord refused the slash commands: HTTP 400, code 50035: Invalid Form Body; "
        "components.0.label: Must be between 1 and 80 in length.\n"
    )


async def test_commands_are_for_servers_and_the_bot_s_own_dms_and_the_presence_names_play(club):
    await club.running_bot()
    commands = {command["name"]: command for command in club.discord.commands}
    assert {tuple(command["integration_types"] or ()) for command in commands.values()} == {(0,)}
    # With no contexts given, Discord offers a command in all of them. 1 is the bot's DMs.
    in_dms = {name for name, command in commands.items() if 1 in (command["contexts"] or (0, 1, 2))}
    assert in_dms >= {"hand", "move", "leave", "help", "settings", "forget-me", "play", "board", "end"}
    assert not in_dms & {"night", "tournament", "stats", "leaderboard"}
    assert "/play" in club.discord.gateway.presence["game"]["name"]

"""The real process in chats and on servers that it is not a member of. Any request to their channels is a complaint."""

import json

import pytest

from bot.chat.custom_id import Verb
from tests.wire import until
from tests.wire.tables import controls_for
from tests.wire.test_payloads import OPENAPI, objections, with_ids_as_text

pytestmark = pytest.mark.slow

SERVER_ONLY = {"night", "tournament", "stats", "leaderboard", "moderate", "Challenge"}


async def test_the_doctor_says_whether_user_install_is_on(club):
    doctor = club.bot()
    await doctor.launch("doctor")
    assert await doctor.exit_code() == 0
    assert "User install is off" in doctor.log

    club.discord.user_install = True
    await doctor.launch("doctor")
    await doctor.exit_code()
    assert "scope=applications.commands&integration_type=1" in doctor.log.splitlines()[-1]


async def test_games_go_on_through_tokens_alone_and_through_a_crash(club):
    discord, (host, friend) = club.discord, club.people[:2]
    discord.user_install, discord.traffic.payloads = True, []
    bot = await club.running_bot()
    assert "integration_type=1" in bot.log
    for command in discord.commands:
        places = ([0], [0]) if command["name"] in SERVER_ONLY else ([0, 1], [0, 1, 2])
        assert (command["integration_types"], command["contexts"]) == places, command["name"]

    group, server = discord.chat_without_the_bot(host), discord.chat_without_the_bot(host, on_a_server=True)
    table = await club.table("kolko-i-krzyzyk", channel=group)
    await (await table.play("b2")).answer()
    await table.after(1)
    await table.caught_up()
    old = group.board

    await bot.kill()
    await bot.start()
    saved = await table.saved()
    await discord.slash(table.person(saved, 1), group, "move", move="a1").answer()
    await table.after(2)
    await table.caught_up()
    assert group.board is not old
    await discord.tap(host, old, "Refresh").answer()
    await until(lambda: "a newer message" in old.text)

    await discord.slash(host, server, "play", game="duren").answer()
    await discord.tap(friend, server.board, "Join").answer()
    await discord.tap(host, server.board, "Start").answer()
    await until(lambda: controls_for(server.board, Verb.HAND))
    hand = await discord.tap(friend, server.board, "My hand").answer()
    await until(lambda: hand.replies and hand.replies[0].files)
    assert "open_dm" not in discord.traffic.requests

    strict = discord.chat_without_the_bot(host, on_a_server=True)
    strict.member_may = 1 << 11
    assert "Use External Apps" in (await discord.slash(host, strict, "play", game="nim").answer()).told
    assert await club.ledger.run("SELECT DISTINCT guild_id FROM game_tables") == [(0,)]

    assert discord.traffic.requests["follow_up"]
    if not OPENAPI.exists():
        pytest.skip("the rest holds, but Discord's OpenAPI description is not in ../shared/data")
    description = json.loads(OPENAPI.read_text(encoding="utf-8"))
    sent = [(method, path, with_ids_as_text(body)) for method, path, body in discord.traffic.payloads]
    assert [objection for payload in sent for objection in objections(description, *payload)] == []

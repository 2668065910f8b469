"""The blocklist at a table, a server's changes to it, and whose own categories last."""

import discord
import pytest

from tests.bot.chat.room import Seen
from tests.bot.chat.test_word_round import submit, writing

MANAGER, MODERATOR = discord.Permissions(manage_guild=True), discord.Permissions(manage_messages=True)


async def own_words(room):
    return (await room.match()).state.sheets[0].words("own")


async def set_categories(room, typed):
    host = room.people[0]
    return await host.submit_modal(await room.tap(host, "Own categories"), {"own_categories": typed})


async def next_lobbys_categories(room):
    await room.slash(room.member_who_may(MODERATOR), "end")
    await room.slash(room.people[0], "play", game="slowka")
    return (await room.snapshot()).table.options.get("own_categories")


async def test_a_blocked_word_is_left_out_and_its_author_is_told(room):
    first, _ = await writing(room)
    assert "left out" in (await submit(room, first, await room.tap(first, "Write"), "kot, kurwa")).text
    await first.send_dm("koń, kutasy")
    assert "left out" in room.dms(first)[-1].text
    assert await own_words(room) == ["kot", "koń"]


@pytest.mark.slow
async def test_a_manager_adds_words_and_turns_the_filter_off(room):
    manager = room.member_who_may(MANAGER)
    page = room.answer(await room.slash(manager, "settings"))
    await manager.submit_modal(await room.tap(manager, "Added words", page), {"words": "Kapibara,\n kapibara, "})
    first, _ = await writing(room)
    await room.move(first, "own kapibary, kot")
    assert await own_words(room) == ["kot"]

    await room.slash(first, "leave")
    page = room.answer(await room.slash(manager, "settings"))
    assert "Added words (1)" in page.labels
    await room.tap(manager, "Word filter: on", page)
    first, _ = await writing(room)
    await room.move(first, "own kapibary, kurwa")
    assert await own_words(room) == ["kapibary", "kurwa"]


@pytest.mark.slow
async def test_a_name_is_masked_too(room):
    rude = room.people[1] = room.guild.add_member(room.env.create_user("Jan Kurwa"))
    await room.start("kolko-i-krzyzyk")
    await room.slash(rude, "leave")
    await room.slash(rude, "leaderboard")
    assert "Jan •••" in room.board().text
    assert not [seen for seen in room.channel.history() if "Kurwa" in str(Seen(room, seen).parts)]


@pytest.mark.slow
async def test_own_categories_last_for_rematches_and_beyond_only_if_a_moderator_saves_them(room):
    host = room.people[0]
    await room.slash(host, "play", game="slowka", computers=1)
    assert "not allowed" in room.refusal(await set_categories(room, "memy, kurwy"))
    await set_categories(room, "memy")
    assert "Only a moderator" in room.refusal(await room.tap(host, "Save for the server"))
    await room.tap(host, "Start")
    await room.slash(host, "end")
    await room.tap(host, "Rematch")
    assert (await room.snapshot()).table.options["own_categories"] == "memy"
    assert await next_lobbys_categories(room) is None

    await set_categories(room, "sery")
    await room.tap(room.member_who_may(MODERATOR), "Save for the server")
    await set_categories(room, "memy")
    await room.tap(host, "Add a computer")
    await room.tap(host, "Start")
    assert await next_lobbys_categories(room) == "sery"

"""Nights and tournaments through the simulated Discord, by taps, with restarts in between."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest

from bot.chat.custom_id import Action, Verb
from bot.chat.pages.event import act
from bot.events.rules.standings import standings
from bot.tables.preferences import ServerPreferences
from tests.bot.chat.room import Seen, open_room
from tests.bot.tables.builders import FIRST_SEAT_WINS, TIC_TAC_TOE
from tests.storage.rows import contents

pytestmark = pytest.mark.slow

DRAWN = ("b2", "a1", "a3", "c1", "b1", "b3", "a2", "c2", "c3")


async def gather(room, command, people, **options):
    await room.slash(room.people[0], command, **options)
    for person in room.people[1:people]:
        await room.tap(person, "Join")


async def tables(room):
    """Each table that the event waits for, as its channel and its people by seat."""
    event = await room.event()
    channels = {one.id: one for one in (room.channel, *room.channel.threads)}
    people = {person.id: person for person in room.people}
    return [
        (channels[one.channel_id], [people.get(event.entrants[index].player.user_id) for index in one.entrants])
        for one in event.waiting
    ]


async def get_ready(room, channel, people):
    for person in filter(None, people):
        await room.tap(person, "Ready", room.board(channel))


async def play(room, channel, people, moves=FIRST_SEAT_WINS):
    await get_ready(room, channel, people)
    for turn, move in enumerate(moves):
        await room.slash(people[turn % 2], "move", channel, move=move)


def said_in(room, channel):
    return [seen.text for message in channel.history() if not (seen := Seen(room, message)).parts]


async def test_a_knockout_with_a_bye_a_draw_a_no_show_and_restarts(location):
    async with open_room(location) as room:
        await gather(room, "tournament", 5, game=TIC_TAC_TOE, system="knockout")
        await room.tap(room.people[0], "Start")
        ((thread, pair),) = await tables(room)
        assert all(words in room.board().text for words in ("round 1 of 3", f"<#{thread.id}>", "Bye: "))
        assert room.channel.history()[-1].id == room.board().id
        assert all(f"<@{person.id}>" in said_in(room, thread)[0] for person in pair)
        assert f"<#{thread.id}>" in room.refusal(await room.tap(pair[0], "My table"))
        await play(room, thread, pair, DRAWN)
        await room.restart()
        assert [(channel.id, people) for channel, people in await tables(room)] == [(thread.id, pair[::-1])]
        await play(room, thread, pair[::-1])

        played, stood_up = await tables(room)
        await play(room, *played)
        await room.tap(stood_up[1][1], "Ready", room.board(stood_up[0]))
        await room.restart(after=600)
        assert len(await tables(room)) == 1
        await room.wait(181)
        ((thread, final),) = await tables(room)
        assert set(final) == {played[1][0], stood_up[1][1]}
        await play(room, thread, final)

        assert f"**{final[0].user.name}** wins the tournament" in room.board().text
        assert room.board().has_picture
        assert "the results are here" in said_in(room, room.channel)[-1]
        assert len(room.channel.threads) == 2
        assert sum(one.played for one in await room.app.store.standings.of_game(room.guild.id, TIC_TAC_TOE)) == 8


async def test_a_dated_night_is_split_over_threads_and_takes_a_latecomer_and_a_leaver(location):
    async with open_room(location) as room:
        host, late = room.people[0], room.people[6]
        await gather(room, "night", 6, pick=f"{TIC_TAC_TOE}, {TIC_TAC_TOE}", when="30m")
        await room.restart()
        await room.skip(15 * 60 + 1)
        (reminder,) = said_in(room, room.channel)
        assert all(f"<@{person.id}>" in reminder for person in room.people[:6])
        await room.skip(15 * 60)
        first, second, third = await tables(room)
        await room.tap(late, "Join")
        await play(room, *first)
        await play(room, *second)
        await get_ready(room, *third)
        await room.tap(third[1][0], "Leave")
        assert "Come back for the next game" in said_in(room, room.channel)[-1]

        await room.restart()
        await room.wait(46)
        following = await tables(room)
        assert {person for _, people in following for person in people} == {*room.people[:7]} - {third[1][0]}
        for table in following:
            await play(room, *table)
        assert "The game night is over" in room.board().text
        assert sum(row.points for row in standings(await room.event())) == 6 * (6 + 1) - 1
        assert len(room.channel.threads) == 3
        assert host.user.name in room.board().text


async def test_one_person_can_hold_a_tournament_with_computers(room):
    host = room.people[0]
    await room.slash(host, "tournament", game="blef", computers=7, rounds=2)
    await room.tap(host, "Start")
    for _ in range(2):
        ((thread, people),) = await tables(room)
        await get_ready(room, thread, people)
        await room.tap(host, "Leave now", room.answer(await room.slash(host, "leave", thread)))
    assert (await room.event()).phase == "over"
    assert "**Lis** · 0 (" in room.refusal(await room.tap(host, "Standings"))


@pytest.mark.parametrize("cause", ["Threads are switched off", "only from an ordinary text channel"])
async def test_without_threads_a_tournament_is_refused_and_a_night_keeps_to_one_table(room, cause):
    host = room.people[0]
    if "off" in cause:
        await room.app.preferences.change(ServerPreferences, room.guild.id, threads="never")
    else:
        await room.start("warcaby")
        await room.tap(host, "Play in a thread", room.answer(await room.slash(host, "play", game="makao")))
        room.channel = room.channel.threads[0]
        await room.slash(host, "end")
    assert cause in room.refusal(await room.slash(host, "tournament", game=TIC_TAC_TOE))
    await gather(room, "night", 2, pick="warcaby")
    assert cause in room.board().text
    assert cause in room.refusal(await room.tap(room.people[2], "Join"))
    await room.tap(host, "Start")
    assert (await room.snapshot()).table.phase == "playing"


async def test_a_refused_thread_is_reported_and_tried_again_and_a_deleted_one_is_replaced(room):
    await gather(room, "tournament", 4, game=TIC_TAC_TOE, system="knockout")
    room.env.inject_error("POST", f"/channels/{room.channel.id}/threads", status=403, code=50013)
    await room.tap(room.people[0], "Start")
    assert "Create Public Threads" in room.board().text
    assert "Create Public Threads" in said_in(room, room.channel)[0]
    await room.wait(31)
    assert "Create Public Threads" not in room.board().text
    (thread, pair), _ = await tables(room)
    room.env.backend.delete_channel(thread.id)
    await room.env.settle()
    assert set((await tables(room))[-1][1]) == set(pair)


@pytest.mark.parametrize("step", ["_collect", "_open_tables"])
async def test_work_that_a_crash_cut_off_is_finished_after_the_restart(room, monkeypatch, step):
    await gather(room, "tournament", 4, game=TIC_TAC_TOE, system="knockout")
    await room.tap(room.people[0], "Start")

    async def nothing(event):
        return event

    monkeypatch.setattr(room.app.event_runner, step, nothing)
    monkeypatch.setattr(room.app.event_runner, "_open_tables", nothing)
    semi_finals = await tables(room)
    for thread, people in semi_finals:
        await room.tap(people[0], "Ready", room.board(thread))
        await room.slash(people[1], "leave", thread)
    await room.restart()
    ((_, final),) = await tables(room)
    assert set(final) == {people[0] for _, people in semi_finals}


async def test_forgetting_and_withdrawing_in_mid_game_give_the_opponents_their_wins(room):
    await gather(room, "tournament", 4, game=TIC_TAC_TOE, system="knockout")
    await room.tap(room.people[0], "Start")
    first, second = await tables(room)
    for table in (first, second):
        await get_ready(room, *table)
    forgotten, withdrawn = first[1][0], second[1][0]
    await room.tap(forgotten, "Delete my data", room.answer(await room.slash(forgotten, "forget-me")))
    await room.tap(withdrawn, "Yes, withdraw", room.answer(await room.tap(withdrawn, "Leave")))
    ((_, final),) = await tables(room)
    assert set(final) == {first[1][1], second[1][1]}
    kept = repr(await contents(room.app.store.database))
    assert str(forgotten.id) not in kept and f'"{forgotten.user.name}"' not in kept


async def test_only_the_host_or_a_moderator_ends_it_and_its_data_then_expires(room):
    await gather(room, "tournament", 4, game=TIC_TAC_TOE, system="round-robin")
    await room.tap(room.people[0], "Start")
    assert "Only the host" in room.refusal(await room.slash(room.people[1], "end"))
    moderator = room.member_who_may(discord.Permissions(manage_messages=True))
    await room.tap(moderator, "Yes, end it", room.answer(await room.slash(moderator, "end")))
    assert "A moderator ended it" in room.board().text
    assert await room.app.store.tables.live_in_guild(room.guild.id) == []
    await room.app.store.retention.prune(ended_before=1e12, left_before=0, outages_before=0)
    kept = await contents(room.app.store.database)
    assert kept["events"] == kept["event_users"] == kept["event_tables"] == []


async def test_an_event_ends_when_the_bot_leaves_the_server_and_goes_with_its_data(room):
    await room.slash(room.people[0], "tournament", game=TIC_TAC_TOE, when="3d")
    await room.gateway_event("guild_remove", room.bot.get_guild(room.guild.id))
    assert (await room.event()).phase == "over"
    await room.app.store.retention.prune(ended_before=0, left_before=1e12, outages_before=0)
    assert (await contents(room.app.store.database))["events"] == []


async def test_the_hosts_options_reach_every_table_and_another_takes_over_from_a_host_who_is_gone(room):
    host, second = room.people[:2]
    await gather(room, "tournament", 5, game="nim")
    await room.tap(host, "Two legs")
    room.guild.remove_member(host)
    await room.tap(second, "Start")
    thread, people = (await tables(room))[0]
    assert host.id not in (await room.event()).users
    await get_ready(room, thread, people)
    room.channel = thread
    assert not (await room.match()).game.options.two_legs


async def test_the_old_offer_of_a_night_in_a_thread_still_opens_a_night(room):
    host = room.people[0]
    await room.slash(host, "play", game="makao")
    await room.forge(host, room.board(), Action(Verb.THREAD, argument="night,3,10 2 normal").pack(0))
    assert all(words in room.board().text for words in ("game 1 of 3", "Computer 2"))
    await room.tap(host, "Start")
    assert (await tables(room))[0][0].id == room.channel.threads[0].id


async def test_a_latecomer_can_leave_again_while_the_others_play_in_the_channel(room):
    await gather(room, "night", 2, pick="warcaby")
    night, late = room.board(), room.people[2]
    await room.tap(room.people[0], "Start")
    await room.tap(late, "Join", Seen(room, night.message))
    assert "From the next game: Jeż" in Seen(room, night.message).text
    assert "left the game night" in room.refusal(await room.slash(late, "leave"))
    assert ("Jeż" in Seen(room, night.message).text, (await room.snapshot()).table.phase) == (False, "playing")


async def test_bad_arguments_and_forged_controls_change_nothing(room):
    host = room.people[0]
    assert "`nic takiego`" in room.refusal(await room.slash(host, "night", pick="makao, nic takiego"))
    assert "cannot be read" in room.refusal(await room.slash(host, "night", when="kiedyś"))
    await room.slash(host, "night")
    before = await room.event()
    forged = [
        act(before.id, what, "x=9|²") for what in ("vote", "computer", "set", "option", "remove", "table", "rules", "?")
    ]
    for action in (*forged, act(before.id + 1, "join"), Action(Verb.EVENT), Action(Verb.NIGHT, argument="0 0 0")):
        assert room.refusal(await room.forge(host, room.board(), action.pack(0)))
    assert await room.event() == before


@pytest.mark.parametrize("mid_game", [False, True])
async def test_a_night_of_release_1_plays_on_with_its_old_buttons(room, mid_game):
    host, guest, newcomer = room.people[:3]
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript((Path(__file__).parents[2] / "saved/1.0.0/database.sql").read_text("utf-8"))
        (saved,) = old.execute("""SELECT body FROM game_tables WHERE body LIKE '%"night":{%'""").fetchone()
    # A real table lends its id, message and people to the night as that release saved it.
    await room.slash(host, "play", game=TIC_TAC_TOE)
    await room.tap(guest, "Join")
    if mid_game:
        await room.tap(host, "Start")
    board, table = room.board(), (await room.snapshot()).table.model_dump(mode="json")
    scores = [{"player": player, "points": 3} for player in table["players"]]
    table["night"] = json.loads(saved)["night"] | {
        "played": ["makao"],
        "scores": scores,
        "offers": ["makao"] * (not mid_game),
    }
    table["game"] = TIC_TAC_TOE if mid_game else ""
    await room.app.store.database.run("UPDATE game_tables SET body = ?", json.dumps(table, separators=(",", ":")))
    await room.restart()
    await room.restart()

    if mid_game:
        seated = await room.seated()
        for turn, move in enumerate(FIRST_SEAT_WINS):
            await room.tap(seated[turn % 2], move, Seen(room, board.message))
        assert all(words in room.board().text for words in ("game 3 of 4", "5 points", "4 points"))
    else:
        await room.tap_as_it_was(newcomer, board, "Join the queue")
        assert all(words in Seen(room, board.message).text for words in ("game 2 of 4", "**Sowa** · 3 points", "Jeż"))
        await room.forge(guest, room.board(), Action(Verb.VOTE_GAME, table["id"], "makao").pack(0))
        await room.tap_as_it_was(host, board, "Start")
        assert ((await room.match()).info.id, set(await room.seated())) == ("makao", {host, guest, newcomer})

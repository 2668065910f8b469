"""/moderate, voting out and keeping games to some channels, by taps."""

import re

import discord
import pytest

from bot.chat.pages.moderation import LOG_SHOWN, act
from bot.tables.preferences import ServerPreferences, UserPreferences
from games import catalog
from tests.bot.chat.room import Seen, open_room
from tests.bot.chat.test_events import tables
from tests.bot.tables.builders import FIRST_SEAT_WINS, HOUR, TIC_TAC_TOE
from tests.storage.rows import contents

slow = pytest.mark.slow
MODERATOR = discord.Permissions(manage_messages=True)
BARRED = "barred you from this server's games until <t:"


async def moderate(room, moderator, whom, *taps):
    """Returns the page after the last tap."""
    page = room.answer(await room.slash(moderator, "moderate", **({"player": whom} if whom else {})))
    for label in taps:
        await room.tap(moderator, label, page)
        page = Seen(room, page.message)
    return page


async def play_rated(room):
    seated = await room.start(TIC_TAC_TOE, 2, 0, "Rated: on")
    for turn, move in enumerate(FIRST_SEAT_WINS):
        await room.move(seated[turn % 2], move)
    return seated


async def test_a_player_is_removed_by_taps_alone_and_the_log_says_so(room):
    moderator, (troll, *_) = room.member_who_may(MODERATOR), await room.start("makao", 3)
    page = await moderate(room, moderator, None, troll.name, "Macao", "Yes, remove")
    assert "Removed" in page.text and page.message.flags.ephemeral
    assert (await room.snapshot()).people == [1, 2]
    assert f"removes <@{troll.id}>" in room.notices()[-1].text
    assert f"**Borsuk** removed **{troll.name}**: Macao" in (await moderate(room, moderator, None)).text


async def test_a_bar_says_until_when_outlasts_a_restart_and_ends_by_itself(location):
    async with open_room(location) as room:
        moderator, troll = room.member_who_may(MODERATOR), room.people[0]
        await moderate(room, moderator, troll, "1 hour", "Yes, bar")
        ends = room.env.now().timestamp() + HOUR
        await room.restart()
        said = room.refusal(await room.slash(troll, "play", game="makao"))
        assert int(re.search(f"{BARRED}([0-9]+):f>", said)[1]) == pytest.approx(ends, abs=2)
        await room.skip(HOUR + 1)
        await room.slash(troll, "play", game="makao")
        assert await room.seated() == [troll]


@slow
async def test_a_bar_holds_for_every_way_in_until_it_is_lifted(room):
    moderator, (host, troll, *_) = room.member_who_may(MODERATOR), room.people
    await play_rated(room)
    finished = room.board()
    await moderate(room, moderator, troll, "1 day", "Yes, bar")
    tries = [await room.tap(troll, "Rematch", finished)]
    await room.tap(host, "Rematch", finished)
    tries += [await room.tap(troll, "Rematch", finished), await room.tap(troll, "Join")]
    for command, options in (("play", {"game": "makao"}), ("night", {}), ("tournament", {"game": "makao"})):
        channel = room.guild.create_text_channel(command)
        tries.append(await room.slash(troll, command, channel, **options))
        await room.slash(host, command, channel, **options)
        tries.append(await room.tap(troll, "Join", room.board(channel)))
    words = room.guild.create_text_channel("slowa")
    await room.slash(host, "play", words, game="panstwa-miasta", computers=1)
    await room.tap(host, "Start", room.board(words))
    tries.append(await room.tap(troll, "Join", room.board(words)))
    assert [said for result in tries if BARRED not in (said := room.refusal(result))] == []

    assert "lifted" in (await moderate(room, moderator, None, troll.name, "Lift the bar")).text
    await room.tap(troll, "Join", room.board(words))
    assert len(await room.app.tables.of_user(troll.id)) == 1


@slow
async def test_a_bar_holds_for_challenges_and_queues_and_no_seat_is_kept(room):
    moderator, (host, troll, third, *_) = room.member_who_may(MODERATOR), room.people
    await play_rated(room)
    full, challenge = (room.guild.create_text_channel(name) for name in ("kolejka", "wyzwanie"))
    await room.slash(host, "play", full, game=TIC_TAC_TOE)
    for person in (third, troll):
        await room.tap(person, "Join", room.board(full))
    await room.slash(host, "play", challenge, game=TIC_TAC_TOE, opponent=troll)
    asked = room.board(challenge)
    await moderate(room, moderator, troll, "1 day", "Yes, bar")
    assert await room.app.store.tables.live_with(troll.id) == []
    tries = [
        await room.tap(troll, "Join the queue", room.board(full)),
        await room.tap_as_it_was(troll, asked, "Accept"),
    ]
    tries.append(await room.slash(troll, "play", challenge, game=TIC_TAC_TOE, opponent=host))
    assert [said for result in tries if BARRED not in (said := room.refusal(result))] == []
    assert "cannot play" in room.refusal(await room.slash(host, "play", challenge, game=TIC_TAC_TOE, opponent=troll))
    await room.tap(host, "Rematch")
    await room.tap(third, "Join")
    assert set(await room.seated()) == {host, third}


@slow
async def test_a_bar_takes_a_person_out_of_everything_on_this_server_and_no_other(room):
    moderator, (troll, friend, *_) = room.member_who_may(MODERATOR), room.people
    abroad = room.env.create_guild("Inny")
    visitor, far = abroad.add_member(troll.user), abroad.create_text_channel("gry")
    await room.slash(visitor, "play", far, game="makao")
    await room.start("makao", 3)
    for command, options in (("play", {"game": "makao"}), ("night", {}), ("tournament", {"game": "makao"})):
        channel = room.guild.create_text_channel(command)
        await room.slash(troll, command, channel, **options)
        await room.tap(friend, "Join", room.board(channel))
        if command == "tournament":
            await room.tap(troll, "Leave", room.board(channel))
    assert len((await moderate(room, moderator, troll)).menus[0]["options"]) == 4
    assert "Not playing" in (await moderate(room, moderator, troll, "7 days", "Yes, bar")).text
    assert [one.table.guild_id for one in await room.app.tables.of_user(troll.id)] == [abroad.id]
    events = [await room.app.events.get(one) for one in await room.app.store.events.live_in_guild(room.guild.id)]
    assert [(event.host, event.people) for event in events] == [(friend.id, [friend.id])] * 2
    await room.slash(visitor, "night", far)
    assert await room.app.store.events.live_in_guild(abroad.id)


@slow
async def test_someone_barred_in_the_middle_of_a_tournament_blocks_nothing(room):
    moderator, troll = room.member_who_may(MODERATOR), room.people[1]
    await room.slash(room.people[0], "tournament", game=TIC_TAC_TOE, system="knockout")
    for person in room.people[1:4]:
        await room.tap(person, "Join")
    await room.tap(room.people[0], "Start")
    ((thread, pair),) = [(thread, pair) for thread, pair in await tables(room) if troll in pair]
    await moderate(room, moderator, troll, "1 day", "Yes, bar")
    await room.tap(pair[1 - pair.index(troll)], "Ready", room.board(thread))
    event = await room.event()
    assert [one.result.forfeits for one in event.rounds[0].pairings if one.result] == [[event.index_of(troll.id)]]
    assert troll.id not in event.people


@slow
async def test_a_voided_result_leaves_every_total_as_it_was(location):
    async def totals():
        found = await contents(room.app.store.database)
        return [
            value for table in ("standings", "results", "seasons", "rivalries") for row in found[table] for value in row
        ]

    async with open_room(location) as room:
        moderator = room.member_who_may(MODERATOR)
        await play_rated(room)
        before = await totals()
        await room.wait(60)
        winner, loser = await play_rated(room)
        assert await totals() != before
        await room.restart()
        asked = [await moderate(room, moderator, loser, "Tic-tac-toe · place 2 · rated") for _ in range(2)]
        assert f"**{winner.name}** (1), **{loser.name}** (2)" in asked[0].text
        await room.tap(moderator, "Yes, void", asked[0])
        assert "already void" in room.refusal(await room.tap(moderator, "Yes, void", asked[1]))
        assert await totals() == [pytest.approx(one) if isinstance(one, float) else one for one in before]
        assert (await moderate(room, moderator, None)).text.count("voided a result") == 1


@slow
async def test_the_permission_is_checked_on_the_command_and_on_every_tap(room):
    moderator, (troll, other) = room.member_who_may(MODERATOR), await room.start("makao")
    room.guild.set_command_permissions(room.app.command_sync.ids["moderate"], {other: True})
    assert "Manage Messages" in room.refusal(await room.slash(other, "moderate", player=troll))
    questions = [await moderate(room, moderator, troll, choice) for choice in ("1 day", "Macao")]
    before = await contents(room.app.store.database)
    room.guild.remove_member(moderator)
    demoted = room.guild.add_member(moderator.user)
    for question in questions:
        for label in question.labels:
            assert "Manage Messages" in room.refusal(await room.tap(demoted, label, question))
    assert await contents(room.app.store.database) == before


@slow
async def test_a_control_that_makes_no_sense_changes_nothing(room):
    moderator, troll = room.member_who_may(MODERATOR), room.people[0]
    page = await moderate(room, moderator, troll)
    wrong = [("bar", 5), ("bar?", 5), ("void", 2**63), ("void", 1), ("remove", 1), ("lift", 0), ("log", -1), ("?", 0)]
    for what, value in wrong:
        assert room.refusal(await room.forge(moderator, page, act(what, value, troll.id, "Lis").pack(0)))
    found = await contents(room.app.store.database)
    assert found["bars"] == found["moderation_log"] == []


@slow
async def test_the_log_turns_pages_and_names_stay_text(room):
    moderator = room.member_who_may(MODERATOR)
    odd = room.guild.add_member(room.env.create_user("odd"), nick="@everyone **|" + "🦊" * 19)
    for person in (odd, *room.people[:LOG_SHOWN]):
        await moderate(room, moderator, person, "1 hour", "Yes, bar")
    first, older = await moderate(room, moderator, None), await moderate(room, moderator, None, "Older")
    assert (first.text.count(" barred "), older.text.count(" barred "), older.labels) == (LOG_SHOWN, 1, ["Newer"])
    assert "@\u200beveryone \\*\\*\\|" in older.text
    values = [option["value"] for option in (await moderate(room, moderator, odd)).menus[0]["options"]]
    assert max(len(value.encode("utf-16-le")) // 2 for value in values) <= 100


@slow
async def test_every_deed_can_be_done_in_polish(room):
    moderator, troll = room.member_who_may(MODERATOR), room.people[0]
    await room.app.preferences.change(UserPreferences, moderator.id, language="pl")
    await play_rated(room)
    await room.slash(troll, "night")
    taps = ("Wieczór gier", "Tak, usuń", "Kółko", "Tak, unieważnij", "3 dni", "Tak, zablokuj", "Zdejmij", "Wróć")
    log = (await moderate(room, moderator, troll, *taps)).text
    deeds = re.findall(r"\*\*Borsuk\*\* (.+?): \*\*Lis", log)
    assert deeds == ["zdejmuje blokadę", "nakłada blokadę", "unieważnia wynik", "usuwa z gry"]


@slow
async def test_a_table_votes_out_a_player_across_a_restart_and_plays_on(room):
    troll, first, second = await room.start("makao", 3)
    await room.tap(first, troll.name, room.answer(await room.more(first, "Vote someone out")))
    assert f"wants to vote out **{troll.name}** (1/2)" in room.board().text
    await room.restart()
    await room.tap(troll, "No")
    await room.tap(second, "Yes")
    assert (await room.snapshot()).people == [1, 2]
    assert f"<@{troll.id}> is voted out" in room.notices()[-1].text
    await room.slash(second, "leave")
    assert "counts for nobody" in room.board().text
    assert await room.app.store.standings.of_game(room.guild.id, "makao") == []


@slow
@pytest.mark.parametrize("table", [("makao", 2), ("makao", 3, 0, "Rated: on")])
async def test_no_vote_is_offered_to_two_players_or_in_a_rated_game(room, table):
    labels = room.answer(await room.tap((await room.start(*table))[0], "More")).labels
    assert "Resign" in labels and "Vote someone out" not in labels


@slow
async def test_a_game_at_a_night_gives_no_points_once_someone_is_voted_out(room):
    await room.slash(room.people[0], "night", pick="makao")
    for person in room.people[1:3]:
        await room.tap(person, "Join")
    await room.tap(room.people[0], "Start")
    troll, first, second = await room.seated()
    await room.tap(first, troll.name, room.answer(await room.more(first, "Vote someone out")))
    await room.tap(second, "Yes")
    await room.tap(second, "Yes, resign", Seen(room, (await room.more(second, "Resign")).response))
    event = await room.event()
    assert (event.phase, event.plan.played, troll.id in event.people) == ("break", [], False)


async def keep_games_to(room, *channels):
    with room.env.time_context():
        await room.app.preferences.change(ServerPreferences, room.guild.id, channels=[one.id for one in channels])


@slow
async def test_nothing_opens_outside_the_chosen_channels_and_their_threads(room):
    person, allowed = room.people[0], room.guild.create_text_channel("tylko-tu")
    await play_rated(room)
    finished = room.board()
    await room.slash(person, "play", game="makao")
    offer = room.answer(await room.slash(person, "play", game="makao"))
    await room.tap(person, "Play in a thread", offer)
    await room.slash(person, "end", room.channel.threads[0])
    offer = room.answer(await room.slash(person, "play", game="makao"))
    await room.slash(person, "end")
    await keep_games_to(room, allowed)
    tries = [await room.tap(person, "Rematch", finished), await room.tap(person, "Play in a thread", offer)]
    tries.append(await room.tap(person, "Play", room.answer(await room.slash(person, "rules", game="makao"))))
    for channel in (room.channel, room.channel.threads[0]):
        for command, options in (("play", {"game": "makao"}), ("night", {}), ("tournament", {"game": "makao"})):
            tries.append(await room.slash(person, command, channel, **options))
    assert {room.refusal(result) for result in tries} == {f"On this server, games are played in: <#{allowed.id}>"}
    await keep_games_to(room, room.channel)
    await room.slash(person, "play", room.channel.threads[0], game="makao")
    assert "Join" in room.board(room.channel.threads[0]).labels


@slow
async def test_a_deleted_channel_is_no_longer_one_of_the_chosen(room):
    manager = room.member_who_may(discord.Permissions(manage_guild=True))
    first, second = (room.guild.create_text_channel(name) for name in ("jeden", "dwa"))
    await keep_games_to(room, first, second)
    room.env.backend.delete_channel(first.id)
    await room.env.settle()
    assert room.refusal(await room.slash(manager, "play", game="makao")).endswith(f"in: <#{second.id}>")
    menu = next(part for part in room.answer(await room.slash(manager, "settings")).parts if "channel_types" in part)
    assert [int(one["id"]) for one in menu["default_values"]] == [second.id]
    room.env.backend.delete_channel(second.id)
    await room.env.settle()
    await room.restart()
    await room.slash(manager, "play", game="makao")
    assert "Join" in room.board().labels


async def test_a_barred_person_cannot_join_a_game_by_moving(room):
    moderator, (host, troll, *_) = room.member_who_may(MODERATOR), room.people
    await room.start("wisielec", 1)
    form = await room.tap(troll, "Solve")
    await moderate(room, moderator, troll, "1 day", "Yes, bar")
    tries = [await room.tap(troll, "A"), await room.move(troll, "e"), await troll.submit_modal(form, {"solve": "kot"})]
    assert await room.seated() == [host]
    assert all(BARRED in room.refusal(one) for one in (*tries, await room.tap(troll, "Solve")))


@slow
async def test_what_a_moderator_ends_is_logged_unless_any_host_could_have(location):
    async with open_room(location) as room:
        moderator = room.member_who_may(MODERATOR)
        for command, options in (("play", {"game": "makao"}), ("night", {})):
            await room.slash(moderator, command, **options)
            await room.slash(moderator, "end")
        assert "Nothing here" in (await moderate(room, moderator, None)).text
        await room.start("warcaby")
        await room.slash(moderator, "end")
        for command, options in (("night", {}), ("tournament", {"game": "makao"})):
            await room.slash(room.people[0], command, **options)
            await room.slash(moderator, "end")
        log = (await moderate(room, moderator, None)).text
        assert re.findall(r"\*\*Borsuk\*\* ended (.*)", log) == [
            "a tournament: Macao",
            "a game night",
            f"a table: {catalog.get('warcaby').name.en}",
        ]


@slow
@pytest.mark.parametrize("remover", ["host", "moderator"])
async def test_taking_a_rival_out_of_a_rated_event_wins_no_rating(room, remover):
    by, rival = room.people[:2] if remover == "host" else (room.member_who_may(MODERATOR), room.people[0])
    await room.slash(room.people[0], "night", pick=f"{TIC_TAC_TOE}, makao")
    await room.tap(rival if remover == "host" else by, "Join")
    await room.tap(room.people[0], "Rated: turn on")
    night = room.board()
    await room.tap(room.people[0], "Start")
    if remover == "host":
        await room.tap(
            by, f"Remove {rival.name}", room.answer(await room.tap(by, "Remove s", Seen(room, night.message)))
        )
    else:
        await moderate(room, by, rival, "Game night", "Yes, remove")
    assert await room.live_table() is None
    assert (await contents(room.app.store.database))["standings"] == []


@slow
async def test_everyone_at_a_table_of_thirty_can_be_picked(room):
    room.people += [room.guild.add_member(room.env.create_user(f"Gość {n}")) for n in range(20)]
    await room.slash(room.people[0], "play", game="panstwa-miasta")
    for person in room.people[1:]:
        await room.tap(person, "Join")
    assert "### Gość 19" in (await moderate(room, room.member_who_may(MODERATOR), None, "Gość 19")).text

"""Finding a game and an opponent: suggestions, challenges, the queue, more tables, and the server's role."""

import discord
import pytest

from bot.chat.command_sync import PolishTranslator
from bot.chat.delivery.invitations import ROLE_PING_SECONDS
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.choosing import TableRequest, which_game_page
from bot.chat.pages.table import BoardStyle, table_page
from bot.tables.model import Person
from bot.tables.preferences import ServerPreferences
from bot.tables.rules import lobby
from bot.tables.rules.seats import KEPT_SECONDS, LONGEST_QUEUE
from bot.tables.suggestions import ranked
from games import catalog
from tests.bot.chat.room import Seen, open_room
from tests.bot.chat.test_every_page_fits import check
from tests.bot.chat.test_moderation import MODERATOR, moderate
from tests.bot.tables.builders import lobby_of

ROLE_SELECT = 6
slow = pytest.mark.slow


async def suggested(room, typed=""):
    return await room.people[0].autocomplete(room.channel, "play", "game", typed)


async def tap_through(room, person, page, *labels):
    for label in labels:
        await room.tap(person, label, Seen(room, page.message))
    return Seen(room, page.message)


async def names(room):
    table = (await room.snapshot()).table
    return [player.name for player in table.players], [player.name for player in table.queue]


def pinged(room):
    return [notice.stored.ping_user_ids for notice in room.notices()]


@slow
async def test_suggestions_begin_with_what_the_server_plays_and_fold_variants(room):
    fresh = [catalog.get(one["value"]) for one in await suggested(room)]
    assert len(fresh) == 25 and not any(info.like for info in fresh)
    assert len({info.family for info in fresh[:6]}) == 6
    first, _ = await room.start("warcaby-rosyjskie")
    await room.slash(first, "leave")
    played = await suggested(room)
    assert played[0]["value"] == "warcaby-rosyjskie" and "warcaby" not in [one["value"] for one in played]
    assert played[1]["name"] == "1. Ludo · Chińczyk (+6 variants)"
    assert "parques" in [one["value"] for one in await suggested(room, "ludo")]
    await room.slash(first, "play", game=played[1]["name"])
    assert (await room.snapshot()).table.game == "chinczyk"


@slow
async def test_games_that_are_switched_off_are_not_suggested(room):
    assert "holdem" in [one["value"] for one in await suggested(room)]
    await room.app.preferences.change(ServerPreferences, room.guild.id, betting=False)
    assert not any(catalog.get(one["value"]).betting for one in await suggested(room))


async def test_three_taps_lead_from_no_game_to_a_lobby_across_a_restart(room):
    host = room.people[0]
    page = room.answer(await room.slash(host, "play"))
    await tap_through(room, host, page, "7")
    await room.restart()
    page = await tap_through(room, host, page, "Up to 15 min")
    offered = [catalog.find(label) for label in page.labels[:-1]]
    assert len(offered) == 5 and all(7 in info.players and info.minutes_for(7) <= 15 for info in offered)
    page = await tap_through(room, host, page, page.labels[0])
    assert (await room.snapshot()).table.game == offered[0].id
    assert page.text == f"Your table is in <#{room.channel.id}>" and not page.buttons


@slow
async def test_someone_alone_gets_computers_and_a_busy_channel_still_offers_a_thread(room):
    await room.start("warcaby")
    alone = room.people[2]
    page = room.answer(await room.slash(alone, "play", level="hard"))
    await tap_through(room, alone, page, "Just me", "Any length", "Macao", "Play in a thread")
    assert "**Computer 1** · hard" in room.board(room.channel.threads[0]).text


@slow
async def test_an_unknown_name_offers_the_nearest_games_and_keeps_the_rest_of_the_command(room):
    host, guest = room.people[:2]
    page = room.answer(await room.slash(host, "play", game="zagrajmy sobie w statki", opponent=guest))
    assert "no such game" in page.text and await room.live_table() is None
    await room.tap(host, "Battleships", page)
    table = (await room.snapshot()).table
    assert (table.game, table.challenged) == ("statki", guest.id)


@slow
@pytest.mark.parametrize("argument", ["", "makao x normal", "makao 99999999999 normal", " 0 best", " 0 easy -1"])
async def test_a_malformed_choice_is_refused(room, argument):
    page = room.answer(await room.slash(room.people[0], "play"))
    assert "not one of the choices" in room.refusal(await room.forge(room.people[0], page, f"ch|0||0|{argument}"))


async def test_a_challenge_keeps_its_seat_and_begins_when_accepted_after_a_restart(room):
    host, guest, stranger = room.people[:3]
    await room.slash(host, "play", game="warcaby", opponent=guest)
    assert await names(room) == (["Lis"], []) and pinged(room) == [[guest.id]]
    assert room.board().labels == ["Accept", "Decline", "Leave", "Rules"]
    await room.restart()
    for person, label in ((stranger, "Accept"), (stranger, "Decline"), (host, "Accept")):
        assert "not waiting for your answer" in room.refusal(await room.tap(person, label))
    assert "kept" in room.refusal(await room.tap(host, "Add a computer"))
    await room.tap(guest, "Accept")
    assert (await room.snapshot()).table.phase == "playing" and set(await room.seated()) == {host, guest}
    assert pinged(room) == [[guest.id], [host.id]]


@slow
async def test_a_challenge_from_the_context_menu_asks_for_the_game_and_may_be_declined(room):
    host, guest = room.people[:2]
    await room.tap(host, "Ludo", room.answer(await host.context_menu(room.channel, "Challenge", guest)))
    assert "waiting for: Sowa" in room.board().text
    await room.tap(guest, "Decline")
    assert await room.live_table() is None and "declined" in room.board().text
    assert pinged(room) == [[guest.id], [host.id]]


@slow
async def test_an_unanswered_challenge_ends_and_its_host_is_told(room):
    host, guest = room.people[:2]
    await room.slash(host, "play", game="warcaby", opponent=guest)
    await room.restart()
    await room.wait(KEPT_SECONDS - 30)
    assert await room.live_table()
    await room.wait(60)
    assert await room.live_table() is None and "no answer" in room.board().text
    assert pinged(room) == [[guest.id], [host.id]]


@slow
async def test_those_who_could_not_answer_cannot_be_challenged(room):
    host, guest = room.people[:2]
    robot = room.guild.add_member(room.env.create_user("Robot", bot=True))
    closed = room.guild.create_text_channel(
        "tajny", overwrites={guest: discord.PermissionOverwrite(view_channel=False)}
    )
    for opponent, channel, why in ((host, None, "yourself"), (robot, None, "A bot"), (guest, closed, "cannot see")):
        assert why in room.refusal(await room.slash(host, "play", channel, game="warcaby", opponent=opponent))
        assert why in room.refusal(await host.context_menu(channel or room.channel, "Challenge", opponent))
    assert "full" in room.refusal(await room.slash(host, "play", game="warcaby", computers=1, opponent=guest))
    page = room.answer(await host.context_menu(room.channel, "Challenge", guest))
    room.guild.remove_member(guest)
    assert "not on this server" in room.refusal(await room.tap(host, "Ludo", page))
    assert await room.live_table() is None and not room.notices()


@slow
async def test_a_challenge_uses_up_nobodys_limit_until_it_is_accepted(tmp_path):
    async with open_room(tmp_path / "test.db", tables_per_person=1) as room:
        host, guest = room.people[:2]
        other = room.guild.create_text_channel("druga")
        await room.slash(host, "play", game="warcaby", opponent=guest)
        await room.slash(guest, "play", other, game="makao")
        assert "Macao" in room.board(other).text
        assert "no more than 1 table" in room.refusal(await room.tap(guest, "Accept"))


@slow
async def test_forgetting_takes_a_person_out_of_a_challenge_and_a_queue(room):
    host, guest, third = room.people[:3]
    other = room.guild.create_text_channel("druga")
    await room.slash(host, "play", game="warcaby", opponent=guest)
    await room.slash(third, "play", other, game="warcaby", computers=1)
    await room.tap(guest, "Join the queue", room.board(other))
    await room.tap(guest, "Delete my data", room.answer(await room.slash(guest, "forget-me")))
    bodies = str(await room.app.store.database.run("SELECT body FROM game_tables"))
    assert "Jeż" in bodies and "Sowa" not in bodies and str(guest.id) not in bodies
    assert "Sowa" not in room.board().text + room.board(other).text


@slow
async def test_a_stranger_cannot_take_a_rematchs_seat(room):
    first, second = await room.start("warcaby")
    await room.tap(first, "Yes, resign", room.answer(await room.more(first, "Resign")))
    await room.tap(second, "Rematch")
    assert "kept for other people" in room.refusal(await room.tap(room.people[2], "Join"))
    await room.tap(first, "Join")
    assert (await room.snapshot()).table.phase == "playing" and set(await room.seated()) == {first, second}


async def test_a_freed_seat_goes_to_the_first_in_the_queue(room):
    host, guest, third, fourth = room.people[:4]
    await room.slash(host, "play", game="warcaby")
    await room.tap(guest, "Join")
    await room.tap(third, "Join the queue")
    assert "number 2" in room.refusal(await room.tap(fourth, "Join the queue"))
    assert "**In the queue:** Jeż, Bóbr" in room.board().text
    await room.restart()
    await room.tap(guest, "Leave")
    assert await names(room) == (["Lis", "Jeż"], ["Bóbr"]) and pinged(room) == [[third.id]]


async def crowd(room, people, channel=None):
    for person in room.people[1:people]:
        await room.tap(person, "Join", room.board(channel))


@slow
async def test_a_crowd_splits_into_even_tables_on_the_same_terms(room):
    host = room.people[0]
    await room.slash(host, "play", game="chinczyk")
    await room.tap(host, "Pace: a minute")
    await crowd(room, 9)
    assert "Only the host, or someone in the queue" in room.refusal(await room.tap(room.people[1], "Split"))
    await room.restart()
    before = room.board()
    assert "New tables" in room.refusal(await room.tap(host, "Split"))
    assert await names(room) == (["Lis", "Sowa", "Jeż"], []) and "(3/4)" in room.board().text
    assert "Nobody is in the queue" in room.refusal(await room.tap_as_it_was(host, before, "Split into more tables"))
    for thread, group in zip(room.channel.threads, (room.people[6:9], room.people[3:6]), strict=True):
        called = [Seen(room, message).stored.ping_user_ids for message in thread.history()]
        assert [person.id for person in group] in called
        await room.tap(group[0], "Start", room.board(thread))
        table = (await room.app.tables.in_channel(thread.id)).table
        assert (table.phase, table.pace, table.users) == ("playing", "fast", {person.id for person in group})


@slow
async def test_a_lobby_in_a_thread_splits_into_threads_beside_it(room):
    await room.app.preferences.change(ServerPreferences, room.guild.id, threads="always")
    await room.slash(room.people[0], "play", game="warcaby")
    (first,) = room.channel.threads
    await crowd(room, 4, first)
    await room.tap(room.people[3], "Split", room.board(first))
    assert "Jeż" in room.board(room.channel.threads[1]).text and "Jeż" not in room.board(first).text


@slow
async def test_a_split_that_fails_loses_nobodys_place(room):
    await room.slash(room.people[0], "play", game="chinczyk")
    await crowd(room, 5)
    before = await names(room)
    room.env.inject_error("POST", f"/channels/{room.channel.id}/threads", status=400, code=160006)
    assert "would not open a thread" in room.refusal(await room.tap(room.people[0], "Split"))
    await room.app.preferences.change(ServerPreferences, room.guild.id, threads="never")
    assert "switched off" in room.refusal(await room.tap(room.people[0], "Split"))
    assert await names(room) == before and not room.notices()


@slow
async def test_a_split_saves_both_tables_or_neither(location, monkeypatch):
    async with open_room(location) as room:
        await room.slash(room.people[0], "play", game="chinczyk")
        await crowd(room, 5)
        everyone, store, seated_at_each_save = sorted(person.id for person in room.people[:5]), room.app.store, []
        save = store.tables.save

        async def save_and_look(*rows):
            await save(*rows)
            tables = await room.app.repository.lobbies_in(room.guild.id)
            seated_at_each_save.append(sorted(user for one in tables for user in one.table.users))

        monkeypatch.setattr(store.tables, "save", save_and_look)
        await room.tap(room.people[0], "Split")
        assert len(await store.tables.live_in_guild(room.guild.id)) == 2
        assert seated_at_each_save and all(seated == everyone for seated in seated_at_each_save)


@slow
async def test_suggestions_challenges_queues_and_the_list_of_tables_work_on_either_database(location):
    async with open_room(location) as room:
        first, second, third = room.people[:3]
        await room.start("warcaby-rosyjskie")
        await room.slash(first, "leave")
        assert (await suggested(room))[0]["value"] == "warcaby-rosyjskie"
        await room.slash(first, "play", game="warcaby", opponent=second)
        await room.restart()
        assert "A seat is kept for you" in room.refusal(await room.slash(second, "tables"))
        await room.tap(second, "Decline")
        await room.slash(first, "play", game="warcaby")
        assert "Open to join" in room.refusal(await room.slash(second, "tables"))
        await crowd(room, 3)
        assert "You are in the queue" in room.refusal(await room.slash(third, "tables"))
        await room.tap(second, "Delete my data", room.answer(await room.slash(second, "forget-me")))
        assert await names(room) == (["Lis", "Jeż"], [])


async def name_role(room, manager, *roles):
    page = room.answer(await room.slash(manager, "settings"))
    return await room.use(manager, page, next(part for part in page.parts if part["type"] == ROLE_SELECT), list(roles))


@slow
async def test_the_servers_role_is_pinged_for_open_lobbies_and_not_too_often(room):
    manager, host = room.member_who_may(discord.Permissions(manage_guild=True)), room.people[0]
    role = room.guild.create_role("Gracze", mentionable=True)

    async def pings_after(**options):
        await room.slash(host, "play", game="makao", **options)
        await room.slash(host, "end")
        return [one.stored for one in room.notices() if one.stored.ping_role_ids]

    assert "never pings everyone" in room.refusal(await name_role(room, manager, room.guild.default_role))
    assert not await pings_after()
    await name_role(room, manager, role)
    assert not await pings_after(computers=1) and not await pings_after(opponent=room.people[1])
    (ping,) = await pings_after()
    assert (ping.ping_role_ids, ping.ping_user_ids, ping.mention_everyone) == ([role.id], [], False)
    await room.restart()
    assert len(await pings_after()) == 1
    await room.skip(ROLE_PING_SECONDS)
    assert len(await pings_after()) == 2
    await name_role(room, manager)
    await room.skip(ROLE_PING_SECONDS)
    assert len(await pings_after()) == 2


@slow
async def test_a_bar_takes_a_person_out_of_a_queue_and_no_seat_is_kept_for_them(room):
    moderator, (host, guest, troll, *_) = room.member_who_may(MODERATOR), room.people
    await room.slash(host, "play", game="warcaby")
    await crowd(room, 3)
    await moderate(room, moderator, troll, "1 hour", "Yes, bar")
    await room.tap(guest, "Leave")
    assert await names(room) == (["Lis"], [])
    await room.slash(host, "end")
    await room.slash(host, "play", game="warcaby", opponent=troll)
    assert await room.live_table() is None


@slow
async def test_the_fullest_lobbies_and_lists_of_games_fit_discord():
    for info in catalog.all():
        snapshot = lobby_of(info.id, 1)
        lobby.challenge(snapshot, 10**18, "W" * 32)
        for number in range(1, info.players[-1] - 1 + LONGEST_QUEUE):
            lobby.join(snapshot, Person(10**18 + number, "W" * 32, "pl"))
        await check(table_page(snapshot, BoardStyle()))
    for people in range(1, 31):
        request = TableRequest(opponent=2**63, people=people, minutes=0)
        games = ranked((), request.fits)
        assert games
        await check(which_game_page(request, games, MarkdownFormatter("pl")))


@slow
async def test_the_context_menu_has_a_polish_name(room):
    (menu,) = room.bot.tree.get_commands(type=discord.AppCommandType.user)
    payload = await menu.get_translated_payload(room.bot.tree, PolishTranslator())
    assert (payload["name"], payload["name_localizations"]) == ("Challenge", {"pl": "Wyzwij do gry"})


@slow
@pytest.mark.parametrize(("choices", "is_called"), [((), False), (("Pace: a day",), True)])
async def test_a_slow_games_rematch_calls_those_whose_seats_it_keeps(room, choices, is_called):
    first, second = await room.start("warcaby", 2, 0, *choices)
    for person in (first, second):
        await room.slash(person, "end")
    await room.tap(first, "Rematch")
    called = [one.stored.ping_user_ids for one in room.notices() if "asks for a rematch" in one.text]
    assert called == [[second.id]] * is_called

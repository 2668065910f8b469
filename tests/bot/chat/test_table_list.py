"""/tables."""

import re

import discord
import pytest

from bot.chat.pages.table_list import ON_A_PAGE, Entry, table_list_page
from bot.tables.model import Player, Table
from bot.tables.rules import moves, votes
from bot.tables.rules.waiting import Status, status_of
from bot.tables.snapshot import Snapshot
from games import catalog
from games.engine.text import LANGUAGES
from tests.bot.chat.room import Seen, open_room
from tests.bot.chat.test_every_page_fits import check
from tests.bot.tables import builders
from tests.bot.tables.builders import ALA, BARTEK, CELINA, DAY, HOUR, OPENED, TIC_TAC_TOE, WORD_ROUND, apply, game_of


async def listed(room, person):
    seen = room.answer(await room.slash(person, "tables"))
    assert seen.message.flags.ephemeral
    return seen


def order(seen):
    """The headings, and the channel that each link leads to."""
    found = re.findall(r"### (.*)|https://discord.com/channels/\d+/(\d+)", seen.text)
    return [heading or int(channel) for heading, channel in found]


def move_on(room, **options):
    room.channel = room.guild.create_text_channel("gry", **options)
    return room.channel.id


async def game_in_a_new_channel(room, pace, callers_turn):
    channel_id = move_on(room)
    first, _ = await room.start(TIC_TAC_TOE, 2, 0, f"Pace: {pace}")
    if (first is room.people[0]) != callers_turn:
        await room.tap(first, "b2")
    return channel_id


@pytest.mark.slow
async def test_tables_that_wait_come_first_and_the_soonest_first_and_then_open_lobbies(location):
    async with open_room(location) as room:
        theirs = await game_in_a_new_channel(room, "an hour", callers_turn=False)
        later = await game_in_a_new_channel(room, "3 days", callers_turn=True)
        sooner = await game_in_a_new_channel(room, "4 hours", callers_turn=True)
        deadline = room.env.now().timestamp() + 4 * HOUR
        lobby = move_on(room)
        await room.slash(room.people[2], "play", game="chinczyk")
        move_on(room)
        await room.slash(room.people[3], "play", game=TIC_TAC_TOE, computers=1)
        await room.restart()
        seen = await listed(room, room.people[0])
        assert order(seen) == ["Waiting for you", sooner, later, "Your tables", theirs, "Open to join", lobby]
        assert int(re.search(r"Your turn · ⏳ <t:(\d+):R>", seen.text)[1]) == pytest.approx(deadline, abs=60)
        assert "1/4" in seen.text and "Sowa" in seen.text


@pytest.mark.slow
async def test_time_lost_to_an_outage_is_shown_as_given_back(room):
    await room.start("mafia", 5, 0, "Pace: an hour")
    await game_in_a_new_channel(room, "an hour", callers_turn=True)

    async def time_left():
        shown = re.findall(r"⏳ <t:(\d+):R>", (await listed(room, room.people[0])).text)
        return [int(time) - room.env.now().timestamp() for time in shown]

    before = await time_left()
    await room.restart(after=DAY)
    assert len(before) == 2 and await time_left() == pytest.approx(before, abs=60)


@pytest.mark.slow
async def test_a_table_that_the_first_release_saved_is_listed(room):
    channel_id = await game_in_a_new_channel(room, "a day", callers_turn=True)
    await room.app.store.database.run("UPDATE game_tables SET body = json_remove(body, '$.outlook')")
    await room.restart()
    assert order(await listed(room, room.people[0])) == ["Waiting for you", channel_id]


async def test_a_lobby_is_listed_only_for_those_who_can_see_it_and_could_sit_down(room):
    caller, host, rival, insider = room.people[:4]
    here, may_see = room.channel, lambda allowed: discord.PermissionOverwrite(view_channel=allowed)
    hidden = move_on(room, overwrites={caller: may_see(False)})
    await room.slash(host, "play", game="chinczyk")
    challenge = move_on(room)
    await room.slash(host, "play", game=TIC_TAC_TOE, opponent=rival)
    room.channel = here
    assert "You are at no table" in (seen := await listed(room, caller)).text and order(seen) == []
    assert order(await listed(room, insider)) == ["Open to join", hidden]
    assert order(await listed(room, rival)) == ["Waiting for you", challenge, "Open to join", hidden]


@pytest.mark.slow
async def test_many_tables_come_in_pages_whose_buttons_outlive_a_restart_and_the_tables(room):
    caller, host = room.people[:2]
    for _ in range(ON_A_PAGE + 1):
        move_on(room)
        await room.slash(host, "play", game="chinczyk")
    first = await listed(room, caller)
    await room.restart()
    await room.use(caller, first, first.buttons[-1])
    second = Seen(room, first.message)
    assert (len(order(first)), len(order(second)), len({*order(first), *order(second)})) == (9, 2, 10)
    await room.slash(host, "end")
    await room.tap(caller, "Check again", second)
    assert len(order(Seen(room, first.message))) == 9


async def test_a_full_page_of_the_longest_names_fits():
    players = [Player(user_id=10**18 + seat, name="*_" * 16) for seat in range(30)]
    for language in LANGUAGES:
        game = max(catalog.all(), key=lambda info: len(getattr(info.name, language))).id
        ids = {"guild_id": 2**63, "channel_id": 2**63, "host": 1}
        snapshot = Snapshot(Table(**ids, game=game, players=players, language=language, at=0, touched_at=0))
        await check(table_list_page([Entry(snapshot, Status("replaced", OPENED))] * ON_A_PAGE, 1, 30, 1, language, 0))


@pytest.mark.parametrize("pace", ["normal", "day"])
def test_a_night_of_mafia_looks_the_same_for_every_role_before_and_after_acting(pace):
    roles = ["mafia", "detective", "doctor", "citizen", "citizen"]
    options = {"turn_seconds": DAY} if pace == "day" else {}
    game = game_of("mafia", 5, position={"roles": roles, "phase": "night"}, pace=pace, options=options)
    night = Status("move", game.wall_time(game.match.state.ends))
    for seat, person in enumerate(builders.PEOPLE[:3]):
        apply(game, moves.play, builders.tap(person), game.match.moves(seat)[-1:])
        assert {status_of(game, one.id) for one in builders.PEOPLE[:5]} == {night}


def test_a_races_alarm_is_not_shown():
    game = game_of(builders.JACK_HUNT, 3)
    assert game.match.timer() and status_of(game, ALA.id).until is None


def test_a_writer_sees_their_own_clock_and_nobody_elses():
    game = game_of("slowka", position=WORD_ROUND, pace="hour", options={"turn_seconds": HOUR})
    builders.play(game, game.match.moves(0)[0])
    assert status_of(game, ALA.id) == Status("move", OPENED + game.match.game.options.seconds)
    assert status_of(game, BARTEK.id) == Status("move", OPENED + HOUR)


def test_a_vote_a_pause_a_lost_seat_and_a_seat_left():
    game = game_of(builders.LUDO, 3)
    apply(game, votes.propose, CELINA, "pause")
    assert [status_of(game, one.id).kind for one in (ALA, BARTEK, CELINA)] == ["move", "vote", "others"]
    apply(game, votes.propose, BARTEK, "pause")
    assert status_of(game, ALA.id) == Status("paused", OPENED + 2 * HOUR)
    apply(builders.hand_to_computer(game, 1), votes.leave, CELINA.id)
    assert [status_of(game, one.id) for one in (BARTEK, CELINA)] == [Status("replaced"), None]

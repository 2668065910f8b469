"""After /forget-me, no row of any table holds the person, but for the exceptions in docs/privacy.md."""

import pytest

from bot.chat.custom_id import Verb
from bot.tables.preferences import ServerPreferences
from games.puzzles.kryptos import HiddenHand
from storage.schema import KEYS
from tests.bot.chat.room import Seen, open_room
from tests.bot.chat.test_events import tables
from tests.bot.chat.test_moderation import BARRED, MODERATOR, moderate, play_rated
from tests.bot.tables.builders import TIC_TAC_TOE
from tests.storage.rows import contents

pytestmark = pytest.mark.slow

NAME = "Jenot"
NOBODYS = {"match_inputs", "event_tables", "departures", "heartbeats", "outages"}
"""Tables that name no person. Any other, and so any new one, has to be filled by `use_everything`."""


async def tables_holding(room, *traces):
    found = await contents(room.app.store.database)
    return {table for table, rows in found.items() if any(str(trace) in repr(rows) for trace in traces)}


async def use_everything(room, person, friend, third):
    async def begin(host, command, *joining, taps=(), **options):
        """In a channel of its own."""
        room.channel = room.guild.create_text_channel("stol")
        await room.slash(host, command, **options)
        for one in joining:
            await room.tap(one, "Join")
        for one, label in taps:
            await room.tap(one, label)

    page = room.answer(await room.slash(person, "settings"))
    await room.tap(person, "Language: English", page)
    await room.tap(person, "Pings: by DM", Seen(room, page.message))
    await room.tap(person, "10", room.answer(await room.slash(person, "daily")))
    await moderate(room, person, room.people[-1], "1 hour", "Yes, bar")
    await play_rated(room)
    await room.tap(friend, "Rematch")
    await begin(person, "play", friend, game="makao")
    await begin(friend, "play", third, person, game=TIC_TAC_TOE)
    await begin(friend, "play", game=TIC_TAC_TOE, opponent=person)
    await begin(person, "play", game=TIC_TAC_TOE, opponent=friend)
    await begin(friend, "play", game=TIC_TAC_TOE, opponent=person, taps=[(person, "Decline")])
    for _ in range(2):
        await begin(person, "play", friend, third, game="makao", taps=[(person, "Pace: a day"), (person, "Start")])
        while (seated := await room.seated())[(await room.match()).waiting_for()[0]] is not person:
            match = await room.match()
            await room.move(seated[seat := match.waiting_for()[0]], match.moves(seat)[-1])
    await room.tap(friend, NAME, room.answer(await room.more(friend, "Vote someone out")))
    await room.press(third, Verb.AYE)
    await begin(person, "night", friend, third, pick="makao", taps=[(person, "Start")])
    await begin(friend, "night", person, when="2h")
    await begin(person, "night", friend)
    await room.slash(person, "end")
    await begin(person, "tournament", friend, third, room.people[3], game=TIC_TAC_TOE, taps=[(person, "Start")])
    await begin(person, "tournament", friend, game=TIC_TAC_TOE, taps=[(person, "Leave")])
    await begin(person, "tournament", friend, third, room.people[3], game=TIC_TAC_TOE, taps=[(person, "Start")])
    await room.slash(person, "leave", next(thread for thread, pair in await tables(room) if person in pair))
    await person.user.slash("play", game="makao")


async def forget(room, person):
    await room.tap(person, "Delete my data", room.answer(await room.slash(person, "forget-me")))


async def test_nothing_is_left_of_someone_who_used_everything(location, monkeypatch):
    puzzle = HiddenHand((2, 4, 6, 8), ("<=12", "13-24", "25-36"))
    monkeypatch.setattr("bot.workers.search_worker.search_batch", lambda *_: puzzle)
    async with open_room(location, tables_per_person=50) as room:
        role = room.guild.create_role("Moderator", permissions=MODERATOR)
        person = room.people[0] = room.guild.add_member(room.env.create_user(NAME), roles=[role])
        await room.app.preferences.change(ServerPreferences, room.guild.id, pictures=False)
        await use_everything(room, *room.people[:3])
        traces = person.id, NAME, person.user.dm_channel.id
        assert await tables_holding(room, *traces) == set(KEYS) - NOBODYS - {"bars"}
        await room.restart()
        await forget(room, person)
        assert await tables_holding(room, *traces) == set()


async def test_only_a_bar_is_left_of_someone_who_is_barred_and_it_still_holds(location):
    async with open_room(location) as room:
        moderator = room.member_who_may(MODERATOR)
        person = room.people[0] = room.guild.add_member(room.env.create_user(NAME))
        await play_rated(room)
        await moderate(room, moderator, person, "1 day", "Yes, bar")
        await forget(room, person)
        assert (await tables_holding(room, person.id), await tables_holding(room, NAME)) == ({"bars"}, set())
        assert BARRED in room.refusal(await room.slash(person, "play", game="makao"))
        assert "barred (data deleted)" in (await moderate(room, moderator, None)).text
        await moderate(room, moderator, None, "(data deleted)", "Lift the bar")
        await room.slash(person, "play", game="makao")
        assert await room.seated() == [person]

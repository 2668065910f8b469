"""Games of an hour to three days a move: who is told what, where, and how often."""

import pytest

from bot.chat.pages.lobby import PACES
from bot.tables.model import TURN_SECONDS
from storage import Unavailable
from tests.bot.chat.room import Seen, open_room
from tests.bot.chat.test_hands import close_dms
from tests.bot.tables.builders import DAY, FIRST_SEAT_WINS, HOUR, TIC_TAC_TOE

AN_HOUR = "Pace: an hour"


def pinged(room):
    return [set(notice.stored.ping_user_ids) for notice in room.notices()]


async def choose(room, person, way):
    await room.tap(person, f"Pings: {way}", room.answer(await room.slash(person, "settings")))


def refuse_posts(room, status, code=0, times=1):
    room.env.inject_error("POST", f"/channels/{room.channel.id}/messages", status=status, code=code, times=times)


async def slow_lobby(room):
    await room.slash(room.people[0], "play", game="chinczyk")
    await room.tap(room.people[0], AN_HOUR)
    return room.people[:3]


def test_every_pace_has_a_name():
    assert list(PACES) == list(TURN_SECONDS)


@pytest.mark.parametrize(
    ("pace", "seconds"),
    [
        ("an hour", HOUR),
        *(
            pytest.param(*case, marks=pytest.mark.slow)
            for case in (("4 hours", 4 * HOUR), ("a day", DAY), ("3 days", 3 * DAY))
        ),
    ],
)
async def test_a_turn_has_one_ping_at_a_time_until_its_time_runs_out(room, pace, seconds):
    first, second = await room.start(TIC_TAC_TOE, 2, 0, f"Pace: {pace}")
    (ping,) = room.notices()
    assert (
        f"<@{first.id}>, it is your turn. Time runs out <t:{round(room.env.now().timestamp() + seconds)}" in ping.text
    )
    await room.skip(seconds * 0.7)
    await room.wait(1)
    (reminder,) = room.notices()
    assert reminder.id != ping.id and pinged(room) == [{first.id}]
    await room.skip(seconds * 0.3)
    await room.wait(1)
    assert pinged(room) == [{second.id}]


@pytest.mark.slow
async def test_pings_are_tidied_across_restarts_and_both_players_hear_of_the_end_once(location):
    async with open_room(location) as room:
        players = await room.start(TIC_TAC_TOE, 2, 0, AN_HOUR)
        for turn, move in enumerate(FIRST_SEAT_WINS):
            if turn == 2:
                await room.restart()
            assert pinged(room) == [{players[turn % 2].id}]
            await room.tap(players[turn % 2], move)
        await room.restart()
        (ending,) = room.notices()
        assert pinged(room) == [{person.id for person in players}]
        assert f"the game is over.\n🏆 **{players[0].name}** wins!" in ending.text


@pytest.mark.slow
async def test_an_ending_that_a_crash_kept_back_is_told_after_the_restart(room):
    first, second = await room.start(TIC_TAC_TOE, 2, 0, AN_HOUR)
    room.env.inject_error("POST", f"/channels/{room.channel.id}/messages", status=400, code=40003, times=None)
    await room.slash(second, "leave")
    await room.wait(40)
    assert not room.notices()
    room.env.backend.faults.clear()
    await room.restart()
    await room.wait(40)
    assert pinged(room) == [{first.id, second.id}]


@pytest.mark.slow
async def test_a_ping_is_not_repeated_while_the_database_cannot_note_it(room, monkeypatch):
    first, second = await room.start(TIC_TAC_TOE, 2, 0, AN_HOUR)
    save, saves = room.app.store.tables.save, []

    async def only_the_move(*rows):
        saves.append(rows)
        if 1 < len(saves) < 4:
            raise Unavailable("the disk is full")
        await save(*rows)

    monkeypatch.setattr(room.app.store.tables, "save", only_the_move)
    await room.tap(first, "b2")
    await room.wait(20)
    assert (len(saves), pinged(room)) == (4, [{second.id}])
    await room.tap(second, "a1")
    assert pinged(room) == [{first.id}]


@pytest.mark.slow
async def test_a_channel_that_refuses_pings_is_not_asked_again(room):
    first, _ = await room.start(TIC_TAC_TOE, 2, 0, AN_HOUR)
    refuse_posts(room, 403, 50013)
    await room.tap(first, "b2")
    await room.wait(40)
    assert not room.notices()


@pytest.mark.slow
async def test_a_live_tables_reminder_goes_with_the_move_and_its_end_pings_nobody(room):
    first, second = await room.start(TIC_TAC_TOE)
    await room.wait(130)
    assert pinged(room) == [{first.id}]
    await room.tap(first, "b2")
    await room.slash(second, "leave")
    assert not room.notices()


@pytest.mark.slow
async def test_someone_who_left_earlier_is_not_told_of_the_end(room):
    first, second, third = await room.start("chinczyk", 3, 0, AN_HOUR)
    await room.slash(third, "leave")
    await room.slash(second, "leave")
    assert pinged(room) == [{first.id, second.id}]


@pytest.mark.slow
async def test_the_winner_is_told_when_the_rival_uses_forget_me(room):
    first, second = await room.start(TIC_TAC_TOE, 2, 0, AN_HOUR)
    await choose(room, second, "by DM")
    await room.tap(first, "b2")
    await room.tap(second, "Delete my data", room.answer(await room.slash(second, "forget-me")))
    assert pinged(room) == [{first.id}]
    assert not room.dms(second)
    saved = (await room.snapshot()).table.model_dump_json()
    assert str(second.id) not in saved and str(second.user.dm_channel.id) not in saved


# A ping, a DM or nothing


async def test_a_dm_takes_the_place_of_a_ping_and_is_tidied_too(room):
    first, second = await room.start(TIC_TAC_TOE, 2, 0, AN_HOUR)
    await choose(room, second, "by DM")
    await room.tap(second, "Language: polski", room.answer(await room.slash(second, "settings")))
    await room.tap(first, "b2")
    (dm,) = room.dms(second)
    assert not room.notices() and not dm.message.flags.suppress_notifications
    assert "twój ruch" in dm.text and dm.text.endswith(f"/{room.guild.id}/{room.channel.id}")
    await room.tap(second, "a1")
    assert not room.dms(second)
    await room.slash(first, "leave")
    assert ["Wygrywa" in dm.text for dm in room.dms(second)] == [True]
    assert pinged(room) == [{first.id}]


@pytest.mark.slow
async def test_a_closed_dm_falls_back_to_a_ping_and_is_tried_once(room):
    first, second = await room.start(TIC_TAC_TOE, 2, 0, AN_HOUR)
    await choose(room, second, "by DM")
    close_dms(room, second)
    for person, move in ((first, "b2"), (second, "a1"), (first, "a2")):
        await room.tap(person, move)
    assert pinged(room) == [{second.id}]
    assert sum(str(second.user.dm_channel.id) in request.path for request in room.env.http_requests) == 1


@pytest.mark.slow
async def test_the_old_switch_for_pings_still_works(room):
    first, second = await room.start(TIC_TAC_TOE, 2, 0, AN_HOUR)
    page = room.answer(await room.slash(second, "settings"))
    for pressed, shown in (("True", "Pings: in the channel"), ("False", "Pings: none")):
        await room.forge(second, Seen(room, page.message), f"P|0||0|pings={pressed}")
        options = (option for menu in Seen(room, page.message).menus for option in menu["options"])
        assert shown in [option["label"] for option in options if option["default"]]
    await room.tap(first, "b2")
    assert pinged(room) == [set()] and not room.dms(second)


@pytest.mark.slow
async def test_an_events_call_reaches_each_person_as_they_chose(room):
    host, by_dm, closed, quiet = room.people[:4]
    for person, way in ((by_dm, "by DM"), (closed, "by DM"), (quiet, "none")):
        await choose(room, person, way)
    close_dms(room, closed)
    await room.slash(host, "night", when="1h")
    for person in (by_dm, closed, quiet):
        await room.tap(person, "Join")
    await room.skip(HOUR - 60)
    await room.wait(1)
    assert pinged(room) == [{host.id}, {closed.id}]
    (dm,) = room.dms(by_dm)
    assert dm.text.endswith(f"<#{room.channel.id}>") and not room.dms(quiet)


# Lobbies


@pytest.mark.parametrize("pace", ["Pace: a minute", AN_HOUR])
async def test_the_queue_hears_that_the_game_has_begun_without_it(room, pace):
    host, guest, queued, by_dm = room.people[:4]
    await choose(room, by_dm, "by DM")
    await room.slash(host, "play", game=TIC_TAC_TOE)
    await room.tap(host, pace)
    for person in (guest, queued, by_dm):
        await room.tap(person, "Join")
    await room.tap(host, "Start")
    await room.restart()
    (told,) = (notice for notice in room.notices() if "without those in the queue" in notice.text)
    assert told.stored.ping_user_ids == [queued.id]
    assert ["without those in the queue" in dm.text for dm in room.dms(by_dm)] == [True]


@pytest.mark.slow
async def test_a_slow_lobby_calls_its_host_warns_them_and_tells_everyone_when_it_closes(room):
    host, guest, other = await slow_lobby(room)
    for person in (guest, other):
        await room.tap(person, "Join")
    (joined,) = room.notices()
    assert f"<@{host.id}>, somebody has joined" in joined.text
    closes_at = room.env.now().timestamp() + HOUR
    await room.restart()
    await room.skip(HOUR * 0.7)
    await room.wait(1)
    assert f"your table closes <t:{round(closes_at)}:R>" in room.notices()[-1].text
    assert pinged(room) == [{host.id}] * 2
    await room.skip(HOUR * 0.3)
    await room.wait(1)
    assert pinged(room) == [{host.id, guest.id, other.id}]
    assert "Nobody started the game" in room.notices()[0].text


@pytest.mark.slow
async def test_a_warning_goes_when_the_lobby_is_used_and_a_host_is_not_told_what_they_did(room):
    host, *_ = await slow_lobby(room)
    await room.skip(HOUR * 0.7)
    await room.wait(1)
    assert pinged(room) == [{host.id}]
    await room.tap(host, "Add a computer")
    assert not room.notices()
    await room.slash(host, "end")
    assert not room.notices()


@pytest.mark.slow
async def test_a_slow_challenge_that_fails_is_told_once(room):
    host, rival = room.people[:2]
    await room.slash(host, "play", game=TIC_TAC_TOE, opponent=rival)
    await room.tap(host, AN_HOUR)
    for _ in range(2):
        await room.skip(HOUR * 0.7)
        await room.wait(1)
        assert not any("closes" in notice.text for notice in room.notices())
    assert pinged(room) == [{rival.id}, {host.id}]


# Games on their own clock


@pytest.mark.slow
async def test_a_word_round_lasts_as_long_as_a_move(room):
    players = await room.start("slowka", 2, 0, "Pace: 4 hours")
    for seat, person in enumerate(players):
        await room.move(person, (await room.match()).moves(seat)[0])
    await room.wait(10)
    match = await room.match()
    assert match.game.options.is_slow and 4 * HOUR - 11 < match.timer() <= 4 * HOUR
    assert pinged(room) == [{person.id for person in players}]


# Pauses


@pytest.mark.slow
async def test_a_pause_ends_when_the_board_says_and_cannot_be_chained(room):
    first, second = await room.start(TIC_TAC_TOE)
    await room.more(first, "Pause")
    await room.tap(second, "Yes")
    assert f"resumes by itself <t:{round(room.env.now().timestamp() + 2 * HOUR)}:R>" in room.board().text
    await room.skip(2 * HOUR)
    await room.wait(1)
    assert "the pause is over" in room.notices()[0].text and pinged(room) == [{first.id}]
    assert "Pause" not in room.answer(await room.tap(first, "More")).labels
    assert "used up" in room.refusal(await room.forge(first, room.board(), f"p|{room.table_id:x}||0|pause"))


@pytest.mark.slow
async def test_a_pause_takes_the_turn_ping_away_and_its_end_brings_one(room):
    first, second = await room.start(TIC_TAC_TOE, 2, 0, AN_HOUR)
    await room.more(first, "Pause")
    await room.tap(second, "Yes")
    assert not room.notices()
    await room.tap(second, "Resume")
    assert pinged(room) == [{first.id}]

"""Mafia through the simulated Discord: above all, that the bot itself gives no role away."""

import json
import re

import pytest

from bot.chat.custom_id import Verb
from bot.tables.rules import lobby, moves
from tests.bot.chat.room import Seen, open_room
from tests.bot.chat.test_hands import close_dms
from tests.bot.tables.builders import DAY, PEOPLE, apply, due, lobby_of, tap, wake

FIVE = ["mafia", "detective", "doctor", "citizen", "citizen"]
TWENTY = ["mafia"] * 5 + ["detective", "doctor"] + ["citizen"] * 13


def public_traffic(room, since):
    """The requests to the channel or the board, without the times and ids that differ between any two nights."""
    sent = [r for r in room.env.http_requests[since:] if f"/channels/{room.channel.id}/" in r.path]
    board_edits = [r for r in room.env.http_requests[since:] if "My role" in json.dumps(r.json) and r not in sent]
    written = (json.dumps([request.method, request.json], ensure_ascii=False) for request in (*sent, *board_edits))
    return [re.sub(r'<t:\d+:R>|"nonce": "\w+"', "", line) for line in written]


def as_a_stranger_sees_it(room):
    messages = (Seen(room, message) for message in room.channel.history() if not message.flags.ephemeral)
    return json.dumps([(seen.id, seen.text, seen.parts, str(seen.message.edited_at)) for seen in messages])


async def act(room, person, way):
    """Choose the last name on offer: on a panel, in a DM, or by typing."""
    if way == 2:
        suggested = await person.autocomplete(room.channel, "move", "move", "")
        assert "Played" in room.refusal(await room.move(person, suggested[-1]["name"]))
        return
    screen = room.dms(person)[-1] if way else room.answer(await room.press(person, Verb.HAND))
    _, menu, option = screen.game_controls()[-1]
    await room.use(person, screen, menu, option and [option["value"]])
    assert "Your choice" in Seen(room, screen.message).text


@pytest.mark.slow
async def test_a_night_of_twenty_has_the_same_public_traffic_whoever_acts(room):
    room.people += [room.guild.add_member(room.env.create_user(f"Gość {n}")) for n in range(10)]
    seated, nights = await room.start("mafia", 20), []
    for roles, actors in ((TWENTY, ()), (TWENTY, (0, 1, 2)), (TWENTY[::-1], (13, 14, 7)), (TWENTY, range(20))):
        await room.arrange({"roles": roles, "phase": "day"})
        await room.wait(299)
        # Otherwise the earlier nights' pings would bury the board, and one nightfall would post it afresh.
        await room.slash(seated[0], "board")
        since = len(room.env.http_requests)
        await room.wait(1.5)
        nightfall = as_a_stranger_sees_it(room)
        for seat in actors:
            await act(room, seated[seat], seat % 3)
            assert as_a_stranger_sees_it(room) == nightfall
        await room.wait(44)
        assert as_a_stranger_sees_it(room) == nightfall
        assert sum(pick is not None for pick in (await room.match()).state.picks) == len(actors)
        nights.append(sorted(public_traffic(room, since), key=len))
        await room.wait(1)
        assert "Day 2" in room.board().text
    assert nights == nights[:1] * 4
    vote_ping_tidied, ping, board = nights[0]
    assert "DELETE" in vote_ping_tidied
    assert all(f"<@{person.id}>" in ping for person in seated)
    assert "Night 2" in board


@pytest.mark.slow
async def test_nothing_that_a_stranger_can_ask_for_shows_who_has_acted(room):
    seated, stranger = await room.start("mafia", 7), room.people[9]
    await room.arrange({"roles": [*FIVE, "citizen", "mafia"], "phase": "day"})
    for seat, person in enumerate(seated):
        await room.move(person, f"vote {(5, 5, 5, 1, 2, 3, 4)[seat]}")
    await room.wait(10.1)

    async def asked_for():
        await room.slash(stranger, "board")
        pages = [room.board(), room.answer(await room.more(stranger, "History"))]
        return re.sub(r"[0-9/]+/\w+\.png|\"attachment_id\": \"\d+\"", "", json.dumps([page.parts for page in pages]))

    before = await asked_for()
    assert "Night 2" in before
    for seat in (0, 1, 2):
        await act(room, seated[seat], seat)
        assert await asked_for() == before


async def test_a_night_move_does_not_even_resend_a_board_that_a_restart_has_forgotten(room):
    seated = await room.start("mafia", 5)
    await room.arrange({"roles": FIVE})
    await room.wait(30)
    await room.restart()
    since = len(room.env.http_requests)
    await act(room, seated[0], 1)
    await seated[1].user.send_dm((await room.snapshot()).table.players[0].name)
    assert (await room.match()).state.picks[:2] == (4, 0)
    assert public_traffic(room, since) == []


@pytest.mark.slow
async def test_closed_dms_do_not_name_the_partner_whose_hand_changed(room):
    seated = await room.start("mafia", 7)
    await room.arrange({"roles": [*FIVE, "citizen", "mafia"]})
    await room.wait(1)
    close_dms(room, seated[6])
    before = as_a_stranger_sees_it(room)
    await act(room, seated[0], 1)
    assert (await room.snapshot()).table.players[6].dm_closed
    assert as_a_stranger_sees_it(room) == before


@pytest.mark.slow
async def test_refusals_hints_and_computers_leave_the_channel_alone(tmp_path):
    async with open_room(tmp_path / "test.db", pacing=1) as room:
        person = next(filter(None, await room.start("mafia", 1, 6)))
        await room.wait(0.1)
        before = as_a_stranger_sees_it(room)
        assert "Your move now is" in room.refusal(await room.move(person, "vote 1"))
        assert "History" in room.refusal(await room.more(person, "Hint"))
        assert await room.people[1].autocomplete(room.channel, "move", "move", "") == []
        await room.wait(60)
        assert sum(pick is not None for pick in (await room.match()).state.picks) == 6
        assert as_a_stranger_sees_it(room) == before


@pytest.mark.slow
async def test_a_day_by_names_to_the_end(room):
    seated = await room.start("mafia", 5)
    await room.arrange({"roles": FIVE, "phase": "day", "dead": [4]})
    name = (await room.snapshot()).table.players[0].name
    assert await seated[1].autocomplete(room.channel, "move", "move", name) == [
        {"name": f"vote 1 · {name}", "value": f"vote 1 · {name}"}
    ]
    assert "You are out" in room.refusal(await room.tap(seated[4], name))
    await room.tap(seated[0], "Nobody")
    await room.tap(seated[1], name)
    await room.move(seated[2], f"głosuję na {name.lower()}")
    await room.move(seated[3], f"<@{seated[0].id}>")
    assert f"🗳 3 × **{name}**" in room.board().text
    await room.wait(10.1)
    assert f"Mafia: **{name}**" in room.board().text
    assert not {"Record", "Seed"} & {*room.board().labels, *re.findall(r"\w+", room.board().text)}


def test_at_a_day_a_move_all_the_living_are_told_alike_and_then_only_those_yet_to_vote():
    snapshot = lobby_of("mafia", 5, pace="day")
    apply(snapshot, lobby.begin)
    people = [next(one for one in PEOPLE if one.id == player.user_id) for player in snapshot.table.players]
    assert [notice.pings for notice in snapshot.notices] == [(0, 1, 2, 3, 4)]
    apply(snapshot, moves.play, tap(people[0], 60), snapshot.match.moves(0)[:1], at=60)
    assert (snapshot.notices, due(snapshot)) == ([], DAY * 2 / 3)
    assert [notice.pings for notice in wake(snapshot, DAY * 2 / 3).notices] == [(0, 1, 2, 3, 4)]
    (dawn,) = wake(snapshot, DAY).notices
    first, *others = snapshot.match.state.living
    assert dawn.pings == (first, *others)
    apply(snapshot, moves.play, tap(people[first], DAY + 60), ["vote nobody"], at=DAY + 60)
    assert [notice.pings for notice in wake(snapshot, DAY * 5 / 3).notices] == [tuple(others)]


@pytest.mark.slow
async def test_the_dead_are_offered_no_vote(room):
    seated = await room.start("mafia", 5)
    await room.arrange({"roles": FIVE, "dead": [4], "phase": "day"})
    living, dead = [room.answer(await room.tap(seated[seat], "More")).labels for seat in (0, 4)]
    assert set(living) - set(dead) == {"Pause", "End the game", "Vote someone out"}

"""A private message follows the game, or else says nothing that can change."""

import random

from bot.chat.delivery import hand_updater
from tests.bot.chat.room import Seen, open_room
from tests.bot.chat.truth import check_private_messages, open_panels

PARKED = "The board shows how the game stands"
THREE_HANDS = {"hands": ["9H 5C 6C 7C", "9S 10S 8D 7D", "5S 5D 6D 6S"], "top": "8H", "stock": "7S 10D 10C"}


def now(room, seen):
    return Seen(room, seen.message)


def edits_through_channels(room, since):
    return [one for one in room.env.http_requests[since:] if one.method == "PATCH" and "/channels/" in one.path]


async def test_a_third_player_sees_each_move_of_the_other_two(room):
    seated = await room.start("makao", 3)
    await room.arrange(THREE_HANDS)
    third = (await open_panels(room))[2]
    await room.move(seated[0], "9H")
    for message in (now(room, third), *room.dms(seated[2])):
        assert "9♥" in message.text and seated[1].name in message.text.split("▶")[1]
    await room.move(seated[1], "9S")
    for message in (now(room, third), *room.dms(seated[2])):
        assert "9♠" in message.text and "Your turn" in message.text


async def test_a_vote_and_a_pause_reach_the_panel_and_are_answered_from_it(room):
    first, second = await room.start("makao")
    panel = room.answer(await room.tap(first, "My hand"))
    await room.more(second, "Pause")
    assert "asks for a pause" in now(room, panel).text
    assert "Yes" not in room.dms(second)[0].labels
    await room.tap(first, "Yes", now(room, panel))
    paused = now(room, panel)
    assert "Paused" in paused.text and "Your turn" not in paused.text and not paused.game_controls()
    await room.tap(first, "Resume", paused)
    assert "Your turn" in now(room, panel).text and now(room, panel).game_controls()


async def test_opening_a_second_panel_retires_the_first(room):
    first, second = await room.start("makao")
    older, newer = [room.answer(await room.tap(first, "My hand")) for _ in range(2)]
    assert not now(room, older).buttons and now(room, newer).game_controls()
    await room.slash(second, "leave")
    assert "wins" in now(room, newer).text and not now(room, newer).buttons


async def test_a_panel_is_parked_before_its_token_expires(room):
    first, _ = await room.start("makao", 2, 0, "Pace: a day")
    panel = room.answer(await room.tap(first, "My hand"))
    await room.wait(13 * 60)
    assert now(room, panel).game_controls()
    await room.wait(110)
    assert PARKED in now(room, panel).text and now(room, panel).labels == ["Refresh"]


async def test_panels_are_parked_when_the_bot_stops(room):
    first, _ = await room.start("makao")
    panel = room.answer(await room.tap(first, "My hand"))
    with room.env._bot_scope():
        await room.app.stop()
    assert PARKED in now(room, panel).text


async def test_a_hand_that_has_been_tapped_follows_the_game_outside_the_global_limit(room):
    seated, dice = await room.start("makao", 3), random.Random(1)
    for person in seated:
        await room.tap(person, "Refresh", room.dms(person)[0])
    since = len(room.env.http_requests)
    for _ in range(6):
        await room.tap_a_turn(dice, by_dm=True)
        await check_private_messages(room)
    assert edits_through_channels(room, since) == []


async def test_while_the_bot_cannot_keep_up_a_hand_is_parked_until_its_owners_turn(room, monkeypatch):
    seated = await room.start("makao", 3)
    await room.arrange(THREE_HANDS)
    monkeypatch.setattr(hand_updater, "PARK_AFTER_SECONDS", -1)
    await room.move(seated[0], "9H")
    assert "Your turn" in room.dms(seated[1])[0].text and PARKED in room.dms(seated[2])[0].text
    since = len(room.env.http_requests)
    await room.move(seated[1], "9S")
    assert "Your turn" in room.dms(seated[2])[0].text
    assert str(seated[0].user.dm_channel.id) not in repr([one.path for one in edits_through_channels(room, since)])


async def test_quick_moves_merge_into_one_edit_but_the_player_on_turn_waits_for_none(tmp_path):
    async with open_room(tmp_path / "test.db", redraw_seconds=1) as room:
        seated = await room.start("makao", 3)
        await room.arrange(THREE_HANDS)
        await room.move(seated[0], "9H")
        assert "Your turn" in room.dms(seated[1])[0].text and "9♥" not in room.dms(seated[2])[0].text
        await room.wait(1.1)
        await check_private_messages(room)


async def test_a_hand_by_dm_is_parked_when_its_owner_turns_dms_off(room):
    first, _ = await room.start("makao")
    await room.tap(first, "Hands by DM", room.answer(await room.slash(first, "settings")))
    await room.move(first, (await room.match()).moves(0)[0])
    assert PARKED in room.dms(first)[0].text

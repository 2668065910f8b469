"""Private panels, and that nothing private goes anywhere else."""

import json
import random

import pytest

from games.kit.cards import shown
from tests.bot.chat.room import Seen


def close_dms(room, person):
    room.env.inject_error("POST", f"/channels/{person.user.dm_channel.id}/messages", status=403, code=50007, times=None)
    room.env.inject_error("PATCH", f"/channels/{person.user.dm_channel.id}/*", status=403, code=50007, times=None)


async def test_each_hand_comes_by_dm_as_one_message_that_plays(room):
    seated = await room.start("makao", 3)
    match = await room.match()
    for seat, person in enumerate(seated):
        (hand,) = room.dms(person)
        assert all(shown(card) in json.dumps(hand.parts, ensure_ascii=False) for card in match.state.hands[seat])
        assert any(str(room.channel.id) in part.get("url", "") for part in hand.parts)
    await room.tap_a_turn(random.Random(1), by_dm=True)
    assert (await room.match()).state != match.state
    assert [len(room.dms(person)) for person in seated] == [1, 1, 1]


async def test_my_hand_follows_the_game_and_still_works_after_15_minutes(room):
    _, second = await room.start("makao", 2, 0, "Pace: a day")
    panel = room.answer(await room.tap(second, "My hand"))
    assert panel.message.flags.ephemeral
    assert "Your turn" not in panel.text
    while (await room.match()).waiting_for() != [1]:
        await room.tap_a_turn(random.Random(1), by_dm=True)
    assert "Your turn" in Seen(room, panel.message).text
    await room.wait(16 * 60)
    await room.tap(second, "Refresh", Seen(room, panel.message))
    assert "Your turn" in Seen(room, panel.message).text


async def test_a_refused_card_is_explained_on_the_refreshed_panel(room):
    _, second = await room.start("makao")
    panel = room.answer(await room.tap(second, "My hand"))
    card = next(control for control in panel.game_controls() if control[0].verb == "m")
    await room.use(second, panel, card[1])
    assert "⚠️" in Seen(room, panel.message).text


async def test_dms_closed_in_mid_game_are_mentioned_once_and_not_tried_again(room):
    first, _ = await room.start("makao")
    close_dms(room, first)
    requests = len(room.env.http_requests)
    await room.tap_a_turn(random.Random(1))
    assert "gets no DMs" in room.board().text
    await room.tap_to_the_end()
    assert len([r for r in room.env.http_requests[requests:] if str(first.user.dm_channel.id) in r.path]) == 1


@pytest.mark.slow
async def test_eight_play_makao_with_two_closed_dms_and_a_leaver(room):
    for person in room.people[1:3]:
        close_dms(room, person)
    seated, dice = await room.start("makao", 8), random.Random(2)
    assert room.board().text.count("gets no DMs") == 2
    for _ in range(10):
        await room.tap_a_turn(dice)
    await room.slash(room.people[0], "leave")
    outcome = (await room.tap_to_the_end()).outcome
    assert outcome.ranking[-1] == (seated.index(room.people[0]),)


async def test_a_penalty_lapses_when_its_target_leaves(room):
    seated = await room.start("makao", 3)
    await room.arrange({"hands": ["2H 5C 6C 7C", "9S 10S 8D", "9H 5D 6D"], "top": "8H", "stock": "5S 6S 7S"})
    await room.move(seated[0], "2H")
    await room.slash(seated[1], "leave")
    await room.move(seated[2], "9H")
    assert (await room.match()).state.hands[2] == ("5D", "6D")


async def test_catch_is_always_offered_and_catches_a_missed_call(room):
    first, second = await room.start("makao")
    await room.arrange({"hands": ["9H 5C", "9S 10S 8D"], "top": "8H", "stock": "5S 6S 7S"})
    offered = room.board().labels
    assert "Catch" in offered
    await room.move(first, "9H")
    assert room.board().labels == offered
    await room.tap(second, "Catch")
    assert (await room.match()).state.hands[0] == ("5S", "5C")


async def test_no_request_shows_a_card_to_anyone_but_its_owner(room):
    seated, dice = await room.start("makao", 3), random.Random(3)
    laid, checked = set(), 0
    for _ in range(15):
        await room.tap_a_turn(dice)
        state = (await room.match()).state
        laid.update(state.pile)
        for seat, person in enumerate(seated):
            messages = [*room.channel.history(viewer=person), *person.user.dm_channel.history()]
            visible = json.dumps([Seen(room, message).parts for message in messages], ensure_ascii=False)
            secret = {card for other, hand in enumerate(state.hands) if other != seat for card in hand} - laid
            for card in secret | (set(state.stock) - laid):
                assert shown(card) not in visible
                assert f"|{card}" not in visible
            checked += sum(shown(card) in visible for card in state.hands[seat])
    assert checked


async def test_a_finished_card_game_asks_for_no_more_cards(room):
    first, _ = await room.start("duren")
    await room.arrange({"hands": ["AH", "7H 8H"]})
    await room.move(first, "AH")
    assert "wins" in room.board().text
    assert "Beat" not in room.board().text

"""The one board message, and what Discord may do to it."""

import pytest


async def test_a_move_edits_the_board_in_place_through_its_own_tap(room):
    white, _ = await room.start("warcaby")
    board, requests = room.board(), len(room.env.http_requests)
    await room.tap(white, "c3")
    assert room.board().labels[:2] == ["→ b4", "→ d4"]
    await room.tap(white, "→ d4")
    assert room.board().id == board.id
    assert "c3-d4" in room.board().text
    assert all("/interactions/" in request.path for request in room.env.http_requests[requests:])


async def test_a_buried_board_is_posted_afresh_on_the_next_turn(room):
    first, second = await room.start("kolko-i-krzyzyk")
    old = room.board()
    for line in range(7):
        await second.send(room.channel, f"gadu {line}")
    await room.tap(first, "a1")
    assert room.board().id == old.id
    await second.send(room.channel, "gadu")
    await room.tap(second, "b2")
    assert room.channel.last_message.id == room.board().id != old.id
    assert old.id not in [message.id for message in room.channel.history()]


async def test_the_board_command_brings_it_down(room):
    first, _ = await room.start("kolko-i-krzyzyk")
    old = room.board()
    await room.slash(room.people[2], "board")
    assert old.id not in [message.id for message in room.channel.history()]
    await room.tap(first, "a1")
    await room.wait(16 * 60)
    assert "takes" in room.board().text


async def test_a_deleted_board_comes_back(room):
    first, _ = await room.start("kolko-i-krzyzyk")
    old = room.board()
    room.env.backend.delete_message(room.channel.id, old.id)
    await room.env.settle()
    assert room.board().id != old.id
    await room.tap(first, "a1")
    assert "takes `a1`" in room.board().text


@pytest.mark.parametrize("code", [10008, 30046, 50083])
async def test_a_board_that_cannot_be_edited_is_replaced(room, code):
    first, _ = await room.start("kolko-i-krzyzyk")
    await room.restart()
    old = room.board()
    room.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=code)
    await room.move(first, "a1")
    assert room.board().id != old.id
    assert "takes `a1`" in room.board().text


async def test_an_expired_tap_keeps_its_move_and_redraws_through_the_channel(room):
    first, _ = await room.start("kolko-i-krzyzyk")
    room.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await first.click(room.board().message, label="a1")
    assert "takes `a1`" in room.board().text


async def test_play_goes_on_without_text_that_automod_blocks(room):
    first, _ = await room.start("kolko-i-krzyzyk")
    await room.restart()
    room.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=200000)
    await room.move(first, "a1")
    assert "**Player 1** takes `a1`" in room.board().text


async def test_a_channel_that_refuses_the_bot_is_not_asked_again_and_again(room):
    await room.start("kolko-i-krzyzyk")
    await room.restart()
    room.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    requests = len(room.env.http_requests)
    await room.wait(3 * 180)
    assert len([r for r in room.env.http_requests[requests:] if r.method == "PATCH"]) <= 2


@pytest.mark.parametrize("commands", [["play"], ["play", "Start"], ["night"], ["night", "Start"]], ids=" ".join)
async def test_a_deleted_channel_closes_its_table(room, commands):
    first, (command, *taps) = room.people[0], commands
    await room.slash(first, command, computers=1, **({"game": "makao"} if command == "play" else {}))
    for label in taps:
        await room.tap(first, label)
    room.env.backend.delete_channel(room.channel.id)
    await room.env.settle()
    assert await room.app.store.tables.live_with(first.id) == []
    assert await room.app.store.events.live_in_channel(room.channel.id) == []


async def test_a_deleted_thread_closes_its_table(room):
    await room.start("warcaby")
    other = room.people[2]
    await room.tap(other, "Play in a thread", room.answer(await room.slash(other, "play", game="makao")))
    assert await room.app.store.tables.live_with(other.id)
    room.env.backend.delete_channel(room.channel.threads[0].id)
    await room.env.settle()
    assert await room.app.store.tables.live_with(other.id) == []


async def test_a_player_can_switch_to_the_emoji_board(room):
    white, _ = await room.start("warcaby")
    await room.more(white, "Emoji board")
    assert not room.board().has_picture

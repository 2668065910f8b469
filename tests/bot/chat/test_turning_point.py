import pytest


@pytest.mark.slow
async def test_the_final_board_shows_where_the_game_turned_and_a_hint_says_why(room):
    first, second = await room.start("cztery-w-rzedzie")
    for person, column in zip((first, second) * 2 + (first,), "12121", strict=True):
        await room.move(person, column)
    assert "`1`. It stops a loss" in room.refusal(await room.more(second, "Hint"))
    assert "Turning point" not in room.board().labels
    room.refusal(await room.forge(first, room.board(), f"tp|{await room.live_table():x}||ff|"))
    await room.move(second, "7")
    await room.move(first, "1")
    shown = room.answer(await room.tap(room.people[5], "Turning point"))
    assert shown.message.flags.ephemeral and shown.has_picture
    assert f"On move 3, **{second.name}** played `7`" in shown.text and "After `1`" in shown.text


async def test_it_says_so_when_no_move_decided_the_game(room):
    first, _ = await room.start("cztery-w-rzedzie")
    await room.move(first, "4")
    await room.slash(first, "leave")
    await room.wait(20)
    assert "found no single move" in room.refusal(await room.tap(first, "Turning point"))

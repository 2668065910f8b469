"""Games played to their end through the simulated Discord."""

import random

import pytest

from games import catalog
from tests.bot.chat.good_turns import tap_a_good_turn
from tests.bot.chat.room import Room, open_room
from tests.bot.chat.truth import check_private_messages, open_panels

QUICK_GAMES = ("kolko-i-krzyzyk", "warcaby", "makao")
PLAYED_WELL = ("10000",)
"""Like the board games, it takes far longer at random."""
SHORTENED = {
    "zlap-karte": ["Cards: 9"],
    "tysiac": ["Play to: 300"],
    "pan": ["Length: one deal"],
    "kierki": ["Play until: one deal"],
}


@pytest.mark.parametrize(
    "info",
    [pytest.param(info, marks=() if info.id in QUICK_GAMES else pytest.mark.slow) for info in catalog.all()],
    ids=lambda info: info.id,
)
async def test_a_game_is_played_to_its_end_by_taps_alone(room, info):
    await room.start(info.id, info.players[0], 0, *SHORTENED.get(info.id, ()))
    well = info.family == "board" or info.id in PLAYED_WELL

    async def turn(room, dice):
        await (tap_a_good_turn if well else Room.tap_a_turn)(room, dice)
        await check_private_messages(room)

    await open_panels(room)
    match = await room.tap_to_the_end(turn=turn)
    assert match.outcome
    assert "Rematch" in room.board().labels
    assert await room.live_table() is None


async def test_draughts_is_played_by_typing_alone_across_a_restart(room):
    seated, dice = await room.start("warcaby"), random.Random(1)
    for turn in range(400):
        if turn == 10:
            before = (await room.match()).state
            await room.restart()
            assert (await room.match()).state == before
        if (match := await room.match()).outcome:
            break
        (seat,) = match.waiting_for()
        suggested = await seated[seat].autocomplete(room.channel, "move", "move", "")
        move = dice.choice([choice["value"] for choice in suggested])
        assert f"Played `{move}`" in room.refusal(await room.move(seated[seat], f" {move.upper()} "))
    assert match.outcome
    assert turn > 10


async def test_old_buttons_work_after_a_restart(room):
    first, _ = await room.start("kolko-i-krzyzyk")
    await room.restart()
    await room.tap(first, "b2")
    assert "takes `b2`" in room.board().text


async def test_one_person_plays_computers_to_the_end(room):
    await room.start("kuku", 1, 2)
    assert (await room.tap_to_the_end()).outcome


async def test_a_computers_turn_resumes_after_a_restart(tmp_path):
    async with open_room(tmp_path / "test.db", pacing=10) as room:
        await room.start("kolko-i-krzyzyk", 1, 1)
        if (await room.seated())[0]:
            await room.tap(room.people[0], "b2")
        made = len((await room.match()).moves((await room.match()).waiting_for()[0]))
        await room.restart()
        await room.wait(13)
        match = await room.match()
        assert len(match.moves((await room.seated()).index(room.people[0]))) == made - 1


async def test_a_game_of_luck_can_run_itself(room):
    await room.start("weze-i-drabiny", 1, 1)
    await room.tap(room.people[0], "Autoplay")
    await room.wait(1)
    assert (await room.match()).outcome


async def test_a_forced_move_plays_itself_but_a_throw_does_not(room):
    white, black = await room.start("warcaby")
    await room.move(white, "c3-d4")
    await room.move(black, "f6-e5")
    await room.wait(0.1)
    assert "d4xf6" in room.board().text
    await room.slash(white, "leave")

    await room.start("chinczyk")
    await room.wait(10)
    assert "Roll" in room.board().labels
    assert not (await room.match()).log()


async def test_a_piece_touched_in_american_draughts_must_move_even_after_a_restart(room):
    white, _ = await room.start("warcaby-amerykanskie")
    await room.tap(white, "c3")
    await room.restart()
    assert "You touched the piece on `c3`" in room.refusal(await room.move(white, "e3-f4"))
    await room.tap(white, "→ d4")
    assert "plays `c3-d4`" in room.board().text

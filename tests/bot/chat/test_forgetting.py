"""Memory follows the live tables, and not the number of games ever played."""

import gc

import pytest

from bot.chat.delivery import presenter
from bot.chat.delivery.boards import _BoardState
from bot.chat.delivery.private_messages import PrivateMessage

SEATS = 2


def kept():
    gc.collect()
    kinds = [type(one) for one in gc.get_objects()]
    return kinds.count(_BoardState), kinds.count(PrivateMessage)


@pytest.fixture(autouse=True)
def short_memory(monkeypatch):
    monkeypatch.setattr("bot.tables.repository.FINISHED_IN_MEMORY", 1)
    monkeypatch.setattr(presenter, "FINISHED_REMEMBERED", 1)


async def play_and_leave(room):
    first, second = await room.start("makao", SEATS)
    await room.slash(first, "leave")
    return second


async def test_boards_and_hands_of_finished_games_do_not_pile_up(room):
    await play_and_leave(room)
    boards, hands = kept()
    assert boards >= 1 and hands >= SEATS
    for _ in range(3):
        await play_and_leave(room)
    boards_now, hands_now = kept()
    assert boards_now <= boards and hands_now <= hands


async def test_a_forgotten_game_still_gives_its_replay(room):
    winner = await play_and_leave(room)
    old = room.board()
    for _ in range(2):
        await play_and_leave(room)
    (replay,) = room.answer(await room.tap(winner, "Replay", old)).message.attachments
    assert (await replay.read()).startswith(b"GIF8")

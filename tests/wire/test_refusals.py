"""Discord refuses a request, or never answers it, and the table goes on."""

import asyncio

import pytest

from bot.chat.custom_id import Verb
from tests.wire import start_game, until
from tests.wire.tables import Seated, controls_for
from tests.wire.test_faults import NOUGHTS, type_move
from tests.wire.world import ANSWER_SECONDS

pytestmark = pytest.mark.slow

WHY_NO_PICTURE = "Discord refused a picture"


def free_cells(table):
    return len(controls_for(table.channel.board, Verb.MOVE))


async def test_where_uploads_are_limited_play_goes_on_in_text_and_says_why_once(club):
    discord, seen = club.discord, []
    await club.running_bot()
    discord.uploads_limited_in.add(club.guild)
    discord.watchers.append(lambda message: seen.append(message.text))
    channel = discord.channel(club.guild)
    await start_game(discord, channel, "warcaby", club.people[:2])
    table = Seated(discord, club.ledger, channel)
    for _ in range(3):
        before = channel.board.text
        await type_move(table)
        await until(lambda before=before: channel.board.text != before, "the board to move on", seconds=10)
    assert "⚪" in channel.board.text and not channel.board.files
    rules = await discord.slash(club.people[0], channel, "rules").answer(10)
    assert "Typing with /move" in rules.told
    assert sum(WHY_NO_PICTURE in text for text in seen) == 1 and discord.traffic.statuses[403] == 1


async def test_a_hand_whose_picture_is_refused_comes_as_text(club):
    await club.running_bot()
    club.discord.traffic.fault("post", code=20009, only_uploads=True, times=2)
    await start_game(club.discord, club.discord.channel(club.guild), "makao", club.people[:2])
    await until(lambda: all(person.dm and person.dm.board for person in club.people[:2]), "both hands", seconds=10)
    assert all(controls_for(person.dm.board, Verb.MOVE) for person in club.people[:2])


async def test_a_hung_edit_is_given_up_and_mended_again_if_it_lands_after_all(club):
    await club.running_bot(request_seconds=0.5)
    table = await club.table(NOUGHTS)
    hung = club.discord.traffic.fault("edit_by_token", hold=asyncio.Event())
    await type_move(table, "a1")
    await until(lambda: hung.hits)
    await type_move(table, "b2")
    await until(lambda: free_cells(table) == 7, "the board to move on", seconds=10)
    hung.hold.set()
    await until(lambda: free_cells(table) == 8, "the hung edit to land")
    await until(lambda: free_cells(table) == 7, "the board to be mended", seconds=10)


async def test_a_post_whose_reply_never_comes_makes_one_board(club):
    await club.running_bot(request_seconds=0.5)
    table = await club.table(NOUGHTS)
    old, hung = table.channel.board, club.discord.traffic.fault("post", hold=asyncio.Event())
    club.discord.delete(old)
    await until(lambda: hung.hits and table.channel.board, "the board to be posted again", seconds=15)
    hung.hold.set()
    await type_move(table, "a1")
    await table.caught_up()
    assert len(table.channel.boards) == 1


async def test_a_message_edited_too_often_is_posted_afresh(club):
    await club.running_bot()
    table = await club.table("makao")
    await until(lambda: all(person.dm and person.dm.board for person in club.people[:2]))
    old = [table.channel.board, *(person.dm.board for person in club.people[:2])]
    club.discord.traffic.fault("edit", "edit_by_token", code=30046, times=3)
    await type_move(table)
    await until(lambda: not any(one.id in one.channel.messages for one in old), "all three to be replaced", seconds=8)
    await table.caught_up()


async def test_dms_opened_too_fast_are_opened_later_and_then_never_again(club):
    traffic = club.discord.traffic
    bot = await club.running_bot()
    traffic.fault("open_dm", code=40003)
    channel = club.discord.channel(club.guild)
    await start_game(club.discord, channel, "makao", club.people[:2])
    await until(lambda: all(person.dm and person.dm.board for person in club.people[:2]), "both hands", seconds=15)
    assert "no DMs" not in channel.board.text and traffic.requests["open_dm"] == 3
    await bot.stop()
    await bot.start()
    await club.table("makao")
    assert traffic.requests["open_dm"] == 3


async def test_a_slow_upload_does_not_keep_a_tap_from_being_answered_in_time(club):
    await club.running_bot()
    table = await club.table("makao")
    saved, club.discord.answer_seconds = await table.saved(), ANSWER_SECONDS
    club.discord.traffic.fault("answer", only_uploads=True, hold=asyncio.Event())
    tap = await club.discord.tap(table.person(saved, 0), table.channel.board, "My hand").answer(ANSWER_SECONDS)
    await until(lambda: tap.replies and tap.replies[-1].files, "the hand, picture and all", seconds=10)


async def test_a_dead_token_is_dropped_for_the_channel(club):
    await club.running_bot()
    table = await club.table(NOUGHTS)
    club.discord.token_seconds = 0
    await type_move(table, "a1")
    await table.caught_up()
    assert club.discord.traffic.statuses[401] == 1 and len(table.channel.boards) == 1


@pytest.mark.parametrize("route", ["answer", "edit_by_token"])
async def test_a_malformed_message_is_logged_with_the_path_of_the_field(club, route):
    bot = await club.running_bot()
    table = await club.table(NOUGHTS)
    club.discord.traffic.fault(route, code=50035)
    await type_move(table, "a1")
    await until(lambda: "components.0.label" in bot.log, "the field's path in the log", seconds=10)
    club.bots.remove(bot)  # Its log is meant to hold an error.

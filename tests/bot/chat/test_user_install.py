"""Tables where the bot is not a member. simcord has no such place, so its channel is passed off as a group chat."""

import random

import pytest

from bot.tables.rules import user_install
from games import catalog
from tests.bot.chat.room import Seen
from tests.bot.tables.builders import moves_made

MINUTE, HOUR, DAY = 60, 3600, 86_400


@pytest.fixture
async def chat(room):
    def as_a_group_chat(event, payload):
        if event == "INTERACTION_CREATE" and "guild_id" in payload:
            del payload["guild_id"]
            payload.update(context=2, user=payload.pop("member")["user"])
            payload["channel"] = {"id": payload["channel_id"], "type": 3}

    room.env.backend.subscribers.insert(0, as_a_group_chat)
    yield room
    paths = [request.path for request in room.env.http_requests]
    assert [path for path in paths if str(room.channel.id) in path or "/users/@me/channels" in path] == []


def boards(room):
    return [Seen(room, one) for one in room.channel.history() if one.author.bot and not one.flags.ephemeral]


@pytest.mark.slow
def test_the_games_that_are_refused_are_those_in_which_time_counts():
    refused = {info.id for info in catalog.all() if not user_install.can_play(info)}
    assert refused >= {"makao", "blef", "kurtuazja", "slowka", "panstwa-miasta", "mafia", "podrzuc-i-zlap"}
    assert not refused & {"szachy", "holdem", "warcaby", "statki", "tysiac", "yatzy", "wyscig-konny"}


@pytest.mark.slow
async def test_a_timed_game_or_option_is_refused_with_the_reason(chat):
    host = chat.people[0]
    assert "against the clock" in chat.refusal(await chat.slash(host, "play", game="makao"))
    rules = chat.answer(await chat.slash(host, "rules", game="makao"))
    assert "does not work here" in rules.text
    assert "Play" not in rules.labels
    listed = chat.answer(await chat.slash(host, "games", family="words")).text
    assert "🚫 `" in listed
    assert "cannot ping" in listed

    await chat.slash(host, "play", game="szachy")
    assert "starts a clock" in chat.refusal(await chat.tap(host, "Chess clock"))
    assert (await chat.snapshot()).table.options == {}


@pytest.mark.slow
async def test_a_game_with_hours_between_moves_is_played_on_one_board_and_nobody_runs_out_of_time(chat):
    await chat.start("kolko-i-krzyzyk")

    async def slow_turn(room, dice):
        before = moves_made(await room.snapshot())
        await room.skip(2 * DAY)
        assert moves_made(await room.snapshot()) == before
        await room.tap_a_turn(dice)

    await chat.tap_to_the_end(turn=slow_turn)
    (finished,) = boards(chat)
    assert await chat.app.store.database.run("SELECT * FROM standings") == []
    for person in chat.people[:2]:
        await chat.tap(person, "Rematch", finished)
    assert (await chat.snapshot()).table.phase == "playing"
    assert chat.board().game_controls()


@pytest.mark.slow
async def test_a_game_played_from_the_panels_keeps_one_board_current_past_its_first_token(chat):
    seated = await chat.start("duren")
    first = chat.board()
    for _ in range(5):
        await chat.skip(4 * MINUTE)
        match = await chat.match()
        seat = match.waiting_for()[0]
        await chat.move(seated[seat], match.moves(seat)[0])
        (board,) = boards(chat)
        assert board.has_picture
        assert f"<t:{round((await chat.snapshot()).table.touched_at)}:R>" in board.text
    assert board.id != first.id


async def test_a_refused_tap_on_an_old_board_brings_it_up_to_date(chat):
    first, _ = await chat.start("kolko-i-krzyzyk")
    await chat.skip(8 * DAY)
    assert (await chat.snapshot()).table.phase == "over"
    board = chat.board()
    assert "If nobody plays, it closes" in board.text
    _, button, _ = board.game_controls()[0]
    assert "over" in chat.refusal(await chat.use(first, board, button))
    assert "table has closed" in Seen(chat, board.message).text


@pytest.mark.slow
async def test_a_computer_s_answer_is_shown_after_a_restart(chat):
    await chat.start("gomoku", 1, 1)
    await chat.restart(after=HOUR)
    await chat.tap_a_turn(random.Random(1))
    (board,) = boards(chat)
    *_, mine, answer = moves_made(await chat.snapshot())
    assert mine in board.text
    assert answer in board.text


async def test_anyone_may_end_a_table_that_has_lain_for_a_day(chat):
    await chat.start("nim")
    assert "not playing" in chat.refusal(await chat.slash(chat.people[2], "end"))
    await chat.skip(DAY + HOUR)
    await chat.slash(chat.people[2], "end")
    assert "ends the game" in chat.board().text


async def test_a_plain_dm_is_never_a_move_there(chat):
    first, _ = await chat.start("kolko-i-krzyzyk")
    await first.send_dm("b2")
    assert "not counted" in chat.dms(first)[-1].text
    assert moves_made(await chat.snapshot()) == []


@pytest.mark.slow
async def test_one_person_can_open_only_a_few_such_tables(chat):
    for number in range(6):
        opened = await chat.slash(chat.people[0], "play", chat.guild.create_text_channel(f"k{number}"), game="nim")
    assert "5 tables at once" in chat.refusal(opened)

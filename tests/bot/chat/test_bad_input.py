import discord
import pytest

from bot.chat.custom_id import Action, Verb
from bot.chat.markdown import escaped
from games.logic.in_a_row.rules import TicTacToe
from tests.bot.chat.room import Seen


@pytest.mark.parametrize(
    ("who", "typed", "reason"),
    [
        (0, "c3-c4", "only dark squares"),
        (0, "banana", "not a legal move"),
        (0, "x" * 1001, "at most 1000 characters"),
        (1, "f6-e5", "not your turn"),
        (2, "c3-d4", "not playing"),
    ],
)
async def test_a_bad_move_gets_a_private_reason_and_changes_nothing(room, who, typed, reason):
    people = [*await room.start("warcaby"), room.people[2]]
    before = (await room.match()).dump()
    assert reason in room.refusal(await room.move(people[who], typed))
    assert (await room.match()).dump() == before


async def test_a_stranger_cannot_choose_a_piece_or_see_a_hand(room):
    _, black = await room.start("warcaby")
    assert "not playing" in room.refusal(await room.tap(room.people[2], "c3"))
    assert "not your turn" in room.refusal(await room.tap(black, "c3"))
    assert "not playing" in room.refusal(await room.slash(room.people[2], "hand"))


async def test_a_double_tap_moves_once(room):
    first, _ = await room.start("ryzyko")
    board = room.board()
    await room.tap(first, "Roll")
    made = len((await room.match()).log())
    assert room.refusal(await room.tap_as_it_was(first, board, "Roll"))
    assert len((await room.match()).log()) == made


async def test_a_button_of_a_finished_game_says_so(room):
    first, second = await room.start("kolko-i-krzyzyk")
    board = room.board()
    await room.slash(second, "leave")
    assert "over" in room.refusal(await room.tap_as_it_was(first, board, "b2"))


@pytest.mark.parametrize("verb", Verb)
@pytest.mark.parametrize("game", [pytest.param("makao", marks=pytest.mark.slow), None])
async def test_no_forged_id_breaks_anything(room, verb, game):
    if game:
        await room.start(game)
    else:
        await room.slash(room.people[0], "play", game="makao")
    before = await room.snapshot()
    for person, argument in ((room.people[2], ""), (room.people[0], "x=9|²"), (room.people[0], "9" * 40)):
        await room.forge(person, room.board(), Action(verb, before.table.id, argument, "x").pack(0))
    if verb not in (Verb.CONFIRM_RESIGN, Verb.LEAVE_NOW, Verb.FORGET, Verb.LEAVE):
        after = await room.snapshot()
        assert after.table.phase == before.table.phase
        assert (after.match and after.match.state) == (before.match and before.match.state)


@pytest.mark.parametrize(
    "custom_id", ["?", "m", "zz|1|1|1|1", "m|ffffffffffffffffff|1|0|a1", "m|-1|1|0|a1", "m|5|1|0|a1"]
)
async def test_an_unknown_id_is_answered(room, custom_id):
    await room.start("kolko-i-krzyzyk")
    assert room.refusal(await room.forge(room.people[0], room.board(), custom_id))


async def test_a_table_takes_no_taps_from_another_channel(room):
    first, _ = await room.start("kolko-i-krzyzyk")
    elsewhere = room.guild.create_text_channel("inny")
    await room.slash(first, "play", elsewhere, game="makao")
    await room.forge(first, room.board(elsewhere), room.board().buttons[0]["custom_id"])
    assert not (await room.match()).log()


async def test_a_bug_in_one_game_is_told_to_its_table_and_touches_no_other(room, monkeypatch, logged_errors):
    first, _ = await room.start("kolko-i-krzyzyk")
    elsewhere = room.guild.create_text_channel("inny")
    await room.slash(first, "play", elsewhere, game="warcaby", computers=1)
    with monkeypatch.context() as broken:
        broken.setattr(TicTacToe, "apply", lambda *_: {}["a secret hand"])
        told = room.refusal(await room.tap(first, "b2"))
        await room.tap(first, "Start", room.board(elsewhere))
    logged = logged_errors.pop().getMessage()
    fault_id = logged.split()[1]
    assert fault_id in told
    assert fault_id in room.notices()[-1].text
    assert "Turn" in room.board(elsewhere).text
    await room.tap(first, "b2")
    assert "takes `b2`" in room.board().text


async def test_a_bug_in_a_clock_closes_only_that_table(room, monkeypatch, logged_errors):
    await room.start("kolko-i-krzyzyk")
    monkeypatch.setattr(TicTacToe, "apply", lambda *_: 1 / 0)
    await room.wait(181)
    assert logged_errors.pop().getMessage().split()[1] in room.board().text
    logged_errors.clear()
    assert await room.live_table() is None


@pytest.mark.parametrize("name", ["@everyone", "**x** `y` ||z||", "[a](https://x.pl)", "<@1> # big", "discord.gg/abc"])
async def test_a_nickname_stays_text(room, name):
    room.people[0] = room.guild.add_member(room.env.create_user("psotnik"), nick=name)
    await room.start("warcaby")
    await room.wait(125)
    assert escaped(name) in room.board().text
    assert name not in room.board().text
    assert not any(seen.stored.mention_everyone for seen in (room.board(), *room.notices()))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("@everyone", "@\u200beveryone"),
        ("*a*_b_", r"\*a\*\_b\_"),
        ("https://x.pl", "https:\u200b//x.pl"),
        ("a\n# b", r"a \# b"),
        ("<t:1:R>", "\\<t:\u200b1:R\\>"),
        ("Żółć 10♥", "Żółć 10♥"),
    ],
)
def test_escaping(typed, shown):
    assert escaped(typed) == shown


async def test_without_attach_files_the_board_is_emoji_and_says_why(room):
    plain = {room.guild.me: discord.PermissionOverwrite(attach_files=False)}
    room.channel = room.guild.create_text_channel("bez-plikow", overwrites=plain)
    white, _ = await room.start("warcaby")
    board = room.board()
    assert not board.has_picture
    assert "Attach Files" in board.text
    assert not Seen(room, (await room.slash(white, "rules")).response).has_picture

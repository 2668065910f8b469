"""Playing against computers in the bot's own DM."""

import random

import pytest

from bot.chat.handlers.outside_servers import with_enough_computers
from games import catalog
from tests.bot.chat.room import open_room
from tests.bot.tables.builders import moves_made

DAY = 86_400


async def slash(room, name, by=0, **options):
    result = await room.people[by].user.slash(name, **options)
    assert result.acknowledged
    return result


async def start(room, game, **options):
    room.channel = room.people[0].user.dm_channel
    await slash(room, "play", game=game, **options)
    await room.tap(room.people[0], "Start")
    await room.live_table()


async def board(room):
    table = (await room.snapshot()).table
    return next(seen for seen in room.dms(room.people[0]) if seen.id == table.board_message)


async def my_moves(room):
    match, seat = await room.match(), (await room.seated()).index(room.people[0])
    return match.moves(seat)


def test_every_game_gets_computers_enough_to_start():
    for info in catalog.all():
        for asked in range(info.players[-1]):
            seated = len(with_enough_computers(info, ["easy"] * asked, "easy"))
            assert seated >= max(1, asked)
            assert 1 + seated in info.players


async def test_a_game_is_played_on_one_board_and_leaves_nothing_on_any_server(room):
    await start(room, "kolko-i-krzyzyk", level="easy")
    table = (await room.snapshot()).table
    assert {player.level for player in table.players} == {None, "easy"}
    await room.tap_to_the_end()
    (finished,) = room.dms(room.people[0])
    assert "Rematch" in finished.labels
    for name in ("standings", "results", "seasons", "preferences WHERE kind != 'commands'"):
        assert await room.app.store.database.run(f"SELECT * FROM {name}") == []

    await room.tap(room.people[0], "Rematch")
    again = (await room.snapshot()).table
    assert (again.id != table.id, again.phase, again.place) == (True, "playing", "bot_dm")


async def test_the_lobby_offers_nothing_that_needs_a_server_and_its_options_are_not_passed_on(room):
    person, room.channel = room.people[0], room.people[0].user.dm_channel
    await slash(room, "play", game="szachy")
    lobby = room.board()
    assert lobby.labels == ["Start", "Rules"]
    assert not [o for menu in lobby.menus for o in menu["options"] if o["label"].startswith(("Pace", "Rated"))]
    assert room.answer(await room.tap(person, "Rules")).id != lobby.id
    await room.tap(person, "Chess clock", lobby)
    await room.tap(person, "Start", lobby)
    assert (await room.snapshot()).table.options
    await slash(room, "play", by=1, game="szachy")
    room.channel = room.people[1].user.dm_channel
    assert (await room.snapshot()).table.options == {}


async def test_a_typed_move_brings_the_board_down_and_a_wrong_one_gets_the_reason(room):
    await start(room, "kolko-i-krzyzyk")
    move = (await my_moves(room))[0]
    await room.people[0].send_dm(move.upper())
    (shown,) = room.dms(room.people[0])
    assert shown.id == room.channel.history()[-1].id
    assert move in moves_made(await room.snapshot())
    await room.people[0].send_dm("z9")
    assert "not counted" in room.dms(room.people[0])[-1].text


async def test_a_new_game_replaces_a_lobby_at_once_and_a_game_only_when_asked(room):
    person, room.channel = room.people[0], room.people[0].user.dm_channel
    await slash(room, "play", game="warcaby")
    await start(room, "kolko-i-krzyzyk")
    assert "taken its place" in room.dms(person)[0].text
    question = room.answer(await slash(room, "play", game="nim"))
    assert (await room.snapshot()).table.game == "kolko-i-krzyzyk"
    await room.tap(person, "End it", question)
    assert (await room.snapshot()).table.game == "nim"
    assert "Start" in room.board().labels


async def test_board_and_end_never_mean_a_table_on_a_server(room):
    await room.start("kolko-i-krzyzyk")
    on_server = await room.snapshot()
    for command in ("board", "end"):
        assert "no game here" in room.refusal(await slash(room, command))
    await start(room, "nim")
    await slash(room, "end")
    assert (await room.snapshot()).table.phase == "over"
    assert (await room.app.tables.get(on_server.table.id)).version == on_server.version


async def test_the_host_s_limit_counts_everyone_s_dms_together(tmp_path):
    async with open_room(tmp_path / "test.db", tables_outside_servers=1) as room:
        await slash(room, "play", game="nim")
        assert "no room" in room.refusal(await slash(room, "play", by=1, game="nim"))
        await start(room, "kayles")
        assert (await room.snapshot()).table.game == "kayles"


@pytest.mark.slow
async def test_a_hand_lies_below_the_board_and_the_game_waits_through_days_and_a_restart(room):
    person = room.people[0]
    await start(room, "duren")
    before = moves_made(await room.snapshot())
    await room.skip(6 * DAY)
    await room.restart()
    assert moves_made(await room.snapshot()) == before
    public, hand = room.dms(person)
    assert "⏳" not in public.text + hand.text

    await room.tap_a_turn(random.Random(1), by_dm=True)
    await person.send_dm((await my_moves(room))[0])
    assert len(moves_made(await room.snapshot())) >= len(before) + 2
    assert [seen.id for seen in room.dms(person)] == [public.id, room.channel.history()[-1].id]
    await room.skip(7 * DAY + 1)
    assert "table has closed" in (await board(room)).text


@pytest.mark.slow
async def test_a_word_round_is_written_by_plain_messages(room):
    person = room.people[0]
    await start(room, "panstwa-miasta")
    while not (match := await room.match()).game.hear(
        match.seen_by(seat := (await room.seated()).index(person)), seat, "x"
    ):
        await room.wait(1)
    word = f"{match.state.letter}ababa"
    await person.send_dm(word)
    assert word.lower() in room.dms(person)[-1].text.lower()


async def test_forget_me_deletes_the_dm_s_table(room):
    await start(room, "nim")
    await room.tap(room.people[0], "Delete my data", room.answer(await slash(room, "forget-me")))
    assert await room.app.store.database.run("SELECT id FROM game_tables") == []
    assert not room.board().game_controls()


@pytest.mark.slow
async def test_someone_who_takes_no_dms_gets_the_board_through_their_own_tap(room):
    person, room.channel = room.people[0], room.people[0].user.dm_channel
    room.env.inject_error("POST", f"/channels/{room.channel.id}/messages", status=403, code=50007, times=None)
    await room.tap(person, "Play", room.answer(await slash(room, "rules", game="duren")))
    await room.tap(person, "Start")
    assert room.answer(await room.tap(person, "My hand", await board(room))).game_controls()

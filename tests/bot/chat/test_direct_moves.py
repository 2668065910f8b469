"""Moves sent as plain direct messages, and suggestions for typed ones."""

import pytest

from games import catalog
from tests.bot.tables.builders import moves_made


async def test_a_plain_dm_is_played_at_the_one_table_that_it_fits(room):
    person = room.people[0]
    await room.start("chinczyk")
    await person.send_dm("b2")
    assert "not counted" in room.dms(person)[-1].text

    room.channel = room.guild.create_text_channel("druga")
    first, second = await room.start("kolko-i-krzyzyk")
    await second.send_dm("b2")
    assert "at any of your tables" in room.dms(second)[-1].text
    await first.send_dm("B2")
    assert "Played `b2`" in room.dms(first)[-1].text
    assert moves_made(await room.snapshot()) == ["b2"]


@pytest.mark.slow
async def test_a_dm_that_fits_two_tables_is_played_only_where_its_author_says(room):
    person = room.people[0]
    for name in ("pierwsza", "druga"):
        room.channel = room.guild.create_text_channel(name)
        first, _ = await room.start("kolko-i-krzyzyk")
        if first is not person:
            await room.move(first, "a1")
    await person.send_dm("b2")
    question = room.dms(person)[-1]
    assert "b2" not in moves_made(await room.snapshot())
    await room.tap(person, next(row[1] for row in question.text.splitlines() if str(room.channel.id) in row), question)
    assert moves_made(await room.snapshot())[-1] == "b2"


@pytest.mark.parametrize(("game", "opening", "typed"), [("kayles", (), "12"), ("yatzy", ("roll",), "score three")])
async def test_an_exact_match_is_suggested_first(room, game, opening, typed):
    first, _ = await room.start(catalog.find(game).id)
    for move in opening:
        await room.move(first, move)
    assert (await first.autocomplete(room.channel, "move", "move", typed))[0]["value"] == typed

"""No game is lost by a slip, and whoever leaves is told from what."""

import pytest

from tests.bot.chat.room import Seen

pytestmark = pytest.mark.slow


async def test_resign_asks_first_even_on_a_button_of_release_1_0_0(room):
    first, second = await room.start("kolko-i-krzyzyk", 2, 0, "Rated: on")
    question = room.answer(await room.forge(first, room.board(), f"q|{room.table_id:x}||0|"))
    assert "counts as a loss" in question.text
    await room.tap(first, "Keep playing", question)
    await room.wait(30)
    assert Seen(room, question.message).text == "You are still in the game."
    assert not (await room.match()).outcome
    await room.tap(first, "Yes, resign", room.answer(await room.more(first, "Resign")))
    assert f"**{second.name}** wins!" in room.board().text


async def test_leaving_a_rated_game_can_be_taken_back_and_otherwise_happens_by_itself(room):
    first, second = await room.start("kolko-i-krzyzyk", 2, 0, "Rated: on")
    warning = room.answer(await room.slash(first, "leave"))
    assert f"**{first.name}** leaves the game <t:" in room.board().text
    await room.more(first, "Keep playing")
    await room.wait(20)
    assert "leaves" not in room.board().text
    assert Seen(room, warning.message).text == "You are still in the game."

    warning = room.answer(await room.slash(first, "leave"))
    await room.wait(20)
    assert f"**{second.name}** wins!" in room.board().text
    after = Seen(room, warning.message)
    assert (after.text, after.labels) == ("You have left the table.", [])


async def test_a_departure_outlives_a_restart(room):
    first, second = await room.start("kolko-i-krzyzyk", 2, 0, "Rated: on")
    await room.slash(first, "leave")
    await room.restart(after=60)
    assert not (await room.match()).outcome
    await room.wait(20)
    assert f"**{second.name}** wins!" in room.board().text


async def test_in_a_night_resigning_gives_up_one_game_and_leaving_all(room, fixed_offers):
    host, guest = room.people[:2]
    await room.slash(host, "night")
    await room.tap(guest, "Join")
    await room.tap(host, "Start")
    question = room.answer(await room.more(guest, "Resign"))
    assert "you stay for the rest of the night" in question.text
    await room.tap(guest, "Yes, resign", question)
    assert (await room.event()).people == [host.id, guest.id]
    await room.tap(host, "Start")
    assert "left the game night" in room.refusal(await room.slash(guest, "leave"))
    assert (await room.event()).people == [host.id]
    assert "needs a second player" in room.board().text


@pytest.mark.parametrize(("game", "people"), [("kolko-i-krzyzyk", 2), ("chinczyk", 3)])
async def test_being_forgotten_in_a_rated_game_leaves_the_winner_the_same_result_as_leaving(room, game, people):
    async def rating_after(going):
        *losers, winner = await room.start(game, people, 0, "Rated: on")
        for loser in losers:
            await going(loser)
        (standing,) = await room.app.store.standings.of_person(room.guild.id, winner.id)
        return standing.won, standing.rated, standing.mu

    async def leave(person):
        await room.slash(person, "leave")
        await room.slash(person, "leave")

    async def be_forgotten(person):
        await room.tap(person, "Delete my data", room.answer(await room.slash(person, "forget-me")))

    expected = await rating_after(leave)
    room.people = room.people[people:]
    assert await rating_after(be_forgotten) == expected
    assert expected[:2] == (1, 1)

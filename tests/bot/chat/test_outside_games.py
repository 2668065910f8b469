"""A game from another package: played like any other, and its tables kept while it is not installed."""

import sys

import discord
import pytest

from tests.bot.chat.room import Seen
from tests.games.outside import about, forget_games, install  # noqa: F401

GAME = "dwadziescia"


@pytest.fixture
def package(install):  # noqa: F811
    return install(about(GAME, family=None))


@pytest.fixture
def site(package):
    """Takes the package's folder off Python's path, and puts it back."""

    class Site:
        def remove(self):
            sys.path.remove(str(package.parent))
            forget_games()

        def restore(self):
            sys.path.insert(0, str(package.parent))
            forget_games()

    return Site()


async def one_move(room):
    match = await room.match()
    (seat,) = match.waiting_for()
    await room.move((await room.seated())[seat], match.moves(seat)[0])


async def test_it_is_suggested_listed_explained_and_played_to_the_end(package, room):
    person = room.people[0]
    assert (await person.autocomplete(room.channel, "play", "game", "dwadz"))[0] == {
        "name": f"{GAME}: {GAME}",
        "value": GAME,
    }
    listed = room.answer(await room.slash(person, "games", family="other"))
    assert f"### 1 game\n**{GAME}**" in listed.text
    await room.tap(person, GAME, listed)
    assert Seen(room, listed.message).text.startswith(f"### {GAME}\n")
    await room.start(GAME, 1, 1)
    assert (await room.tap_to_the_end()).outcome


async def test_a_table_waits_for_its_game_and_then_goes_on_with_its_clock_unspent(site, room):
    seated = await room.start(GAME)
    await one_move(room)
    before, board = await room.match(), room.board()
    site.remove()
    await room.restart()
    tapped = await room.use(seated[1], board, board.game_controls()[0][1])
    assert f"`{GAME}` is no longer installed" in room.refusal(tapped)
    await room.skip(3 * 86_400)

    site.restore()
    await room.restart()
    await room.use(seated[1], board, board.game_controls()[0][1])
    snapshot = await room.snapshot()
    moves = [given for given in snapshot.match.inputs if given.kind == "move"]
    assert snapshot.table.phase == "playing" and [given.seat for given in moves] == [0, 1]
    assert snapshot.match.now - before.now < 60
    await room.wait(60)
    assert (await room.snapshot()).table.phase == "playing"


async def test_only_a_moderator_can_clear_such_a_table(site, room):
    seated = await room.start(GAME)
    site.remove()
    await room.restart()
    assert "no longer installed" in room.refusal(await room.slash(seated[0], "end"))
    assert await room.live_table()
    await room.slash(room.member_who_may(discord.Permissions(manage_messages=True)), "end")
    assert await room.live_table() is None and await room.app.store.tables.count_set_aside() == 1


async def test_results_stay_and_a_player_can_still_be_forgotten(site, room):
    seated = await room.start(GAME)
    await room.slash(seated[1], "leave")
    await room.start(GAME)
    site.remove()
    await room.restart()
    assert f"**{GAME}** · 1 win in 1 game" in room.answer(await room.slash(seated[0], "stats")).text
    await room.tap(seated[0], "Delete my data", room.answer(await room.slash(seated[0], "forget-me")))
    assert await room.app.store.database.run("SELECT id FROM game_tables") == []


async def test_a_night_offers_another_game_instead(site, room):
    def offer_it(event, now):
        event.plan.offers[0] = GAME

    await room.slash(room.people[0], "night")
    with room.env.time_context():
        assert GAME in (await room.app.events.change((await room.event()).id, offer_it)).plan.offers
    site.remove()
    await room.restart()
    await room.slash(room.people[0], "board")
    offers = (await room.event()).plan.offers
    assert len(offers) == 3 and GAME not in offers

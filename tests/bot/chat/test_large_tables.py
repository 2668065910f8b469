"""Tables of twenty and thirty, and people who join a game under way."""

from itertools import pairwise

import pytest

from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.log import rows_taken
from bot.chat.pages.roster import players_page
from bot.chat.pages.table import BoardStyle, table_page
from bot.tables.model import Person, Player
from bot.tables.rules import joining, lobby, moves, results, votes
from storage import Standing
from tests.bot.chat.test_every_page_fits import check
from tests.bot.tables.builders import ALA, BARTEK, CELINA, apply, game_of, lobby_of, play, refused, tap, wake
from tests.games.crowd import GAME, crowd_game  # noqa: F401
from tests.games.outside import install  # noqa: F401

pytestmark = pytest.mark.usefixtures("crowd_game")


def crowd(size, **fields):
    snapshot = lobby_of(GAME, 1, **fields)
    snapshot.table.players += [Player(user_id=10**18 + n, name=f"{'_' * 30}{n:02}") for n in range(1, size)]
    return snapshot


def person(snapshot, seat):
    player = snapshot.table.players[seat]
    return Person(player.user_id, player.name, "pl")


def standings(snapshot):
    tally = results.tally(snapshot)
    after = tally.update({user: Standing(user_id=user, game=GAME, name="") for user in tally.users})
    return {standing.user_id: standing for standing in after}


@pytest.mark.parametrize("size", [20, 30])
async def test_every_page_fits_and_ratings_follow_the_places(size):
    snapshot = crowd(size, rated=True)
    page = table_page(snapshot, BoardStyle())
    await check(page)
    removable = [o for block in page.blocks for o in getattr(block, "options", ()) if o.emoji == "🚪"]
    assert len(removable) == size - 1
    apply(snapshot, lobby.begin)
    apply(snapshot, votes.propose, ALA, "end")
    page = table_page(snapshot, BoardStyle())
    await check(page)
    assert all(f"{n:02}**" in page.blocks[0] for n in range(1, size))
    assert rows_taken(page.blocks[-3].replace("\\", "")) < 12

    for _ in range(2):
        for seat in range(size):
            apply(snapshot, moves.play, tap(person(snapshot, seat)), [f"say {(21, 12, 3, 2, 1)[seat % 5]}"])
    await check(table_page(snapshot, BoardStyle()))
    everyone = players_page(snapshot, snapshot.match, MarkdownFormatter("pl", snapshot))
    await check(everyone)
    assert everyone.blocks[1].splitlines()[-1].startswith(f"{size - size // 5 + 1}\\. ")
    after = standings(snapshot)
    ratings = [results.rating(after[player.user_id]) for player in snapshot.table.players[:5]]
    assert len(after) == size and all(better > worse for better, worse in pairwise(ratings))


def test_thirty_late_players_get_one_reminder():
    snapshot = crowd(30)
    apply(snapshot, lobby.begin)
    assert [notice.pings for notice in wake(snapshot, 121).notices] == [tuple(range(30))]


def test_a_newcomer_has_a_result_but_moves_no_rating():
    def finished(late):
        snapshot = play(game_of(GAME, rated=True), "say 2", "say 1")
        if late:
            apply(snapshot, joining.join, CELINA)
        return standings(play(snapshot, "say 2", "say 1", *["say 21"] * late))

    without, after = finished(late=False), finished(late=True)
    assert (after[CELINA.id].played, after[CELINA.id].won, after[CELINA.id].rated) == (1, 1, 0)
    assert all(after[one.id].mu == without[one.id].mu != None for one in (ALA, BARTEK))  # noqa: E711


def test_who_may_not_join():
    snapshot = game_of(GAME, 3)
    apply(snapshot, votes.leave, CELINA.id)
    assert refused(snapshot, joining.join, ALA) == lobby.ALREADY_SEATED
    assert refused(snapshot, joining.join, CELINA) == joining.LEFT_BEFORE
    assert refused(game_of("chinczyk"), joining.join, CELINA) == lobby.STARTED


async def test_the_board_offers_join_between_rounds(room):
    seated = await room.start(GAME)
    await room.tap(seated[0], "say 1")
    assert "Join" not in room.board().labels
    await room.tap(seated[1], "say 1")
    await room.tap(room.people[2], "Join")
    assert "**Jeż** joins the game" in room.board().text
    await room.restart()
    for one, label in zip(await room.seated(), ("say 1", "say 2", "say 21"), strict=True):
        await room.tap(one, label)
    assert "**Jeż** wins" in room.board().text

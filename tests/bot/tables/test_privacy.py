"""/forget-me takes a person out of everything, and the others play on."""

import pytest

from bot.tables.preferences import UserPreferences
from bot.tables.privacy import remove_user
from bot.tables.rules import rematches, votes
from bot.tables.snapshot import Refusal
from games import catalog
from tests.bot.tables.builders import (
    ALA,
    BARTEK,
    CELINA,
    CHANNEL,
    FIRST_SEAT_WINS,
    GUILD,
    LUDO,
    OPENED,
    PEOPLE,
    TIC_TAC_TOE,
    apply,
    game_of,
    lobby_of,
    names,
    play,
)
from tests.storage.rows import contents


def mentions(saved, person):
    return str(person.id) in saved or person.name in saved


def forget(table, person):
    apply(table, remove_user, person.id)
    assert not mentions(table.table.model_dump_json(), person)
    return table


def test_a_forgotten_person_leaves_a_lobby_and_the_next_person_hosts():
    table = forget(lobby_of(LUDO, 3), ALA)
    assert (names(table), table.table.host) == (["Bartek", "Celina"], BARTEK.id)


@pytest.mark.parametrize(("seat", "host"), [(0, BARTEK), (1, ALA), (2, BARTEK)])
def test_a_forgotten_person_resigns_and_the_others_keep_their_seats(seat, host):
    game = forget(game_of(LUDO, 3, host=BARTEK.id), PEOPLE[seat])
    assert (game.table.phase, game.match.gone, game.table.host) == ("playing", (seat,), host.id)
    assert [game.table.seat_of(one.id) for one in PEOPLE[:3]] == [None if n == seat else n for n in range(3)]


def test_someone_who_had_already_left_a_game_is_forgotten_too():
    game = game_of(LUDO, 3)
    apply(game, votes.leave, CELINA.id)
    assert forget(game, CELINA).people == [0, 1]


def test_a_table_whose_only_person_is_forgotten_closes_and_mentions_nobody():
    game = forget(game_of(LUDO, people=1, computers=2), ALA)
    assert (game.table.phase, game.table.users) == ("over", set())


def test_a_rematch_forgets_someone_for_whom_it_was_waiting():
    table = rematches.rematch(play(game_of(), *FIRST_SEAT_WINS), ALA, OPENED)
    assert BARTEK.id in table.table.users
    assert names(forget(table, BARTEK)) == ["Ala"]
    assert "Bartek" not in table.table.model_dump_json()


async def test_nothing_of_a_forgotten_person_stays_in_the_database_or_in_memory(host, bot):
    finished = await bot.add(game_of())
    await bot.play(finished, *FIRST_SEAT_WINS)
    running = await bot.add(game_of(LUDO, 3))
    await bot.preferences.change(UserPreferences, ALA.id, dms=False)

    await bot.eraser.erase(ALA.id)
    assert not mentions(repr(await contents(host.store.database)), ALA)
    assert await bot.preferences.get(UserPreferences, ALA.id) == UserPreferences()
    with pytest.raises(Refusal):
        await bot.tables.get(finished)
    assert [(shown.table.id, shown.people) for shown in bot.published] == [(running, [1, 2])]
    assert [one.name for one in await host.store.standings.of_game(GUILD, TIC_TAC_TOE)] == ["Bartek"]


async def test_a_game_that_is_uninstalled_or_unreadable_does_not_stop_anyone_being_forgotten(
    host, bot, monkeypatch, logged_errors
):
    await bot.add(game_of(LUDO, 3))
    unreadable = await bot.add(game_of(channel_id=1))
    await host.store.database.run("UPDATE game_tables SET saved_match = '{}' WHERE id = ?", unreadable)
    monkeypatch.setattr(catalog, "has", lambda game: game != LUDO)
    bot = await host.restart()
    await bot.eraser.erase(ALA.id)
    assert "set aside" in logged_errors.pop().getMessage()
    assert not mentions(repr(await contents(host.store.database)), ALA)
    assert await bot.tables.in_channel(CHANNEL) is None

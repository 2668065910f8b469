import asyncio
from datetime import UTC, datetime

import pytest

from storage import Standing, Tally, results
from storage.results import Rivalry, SeasonStanding, season_of
from storage.standings import Details, record

GUILD, ALA, OLA, ELA = 7, 1, 2, 3
AUTUMN, WINTER = (datetime(*day, tzinfo=UTC).timestamp() for day in ((2026, 12, 31, 23, 59), (2027, 1, 1)))


async def finish(store, table_id, places, game="warcaby", at=AUTUMN):
    """A rated game, in which the winners gain 2 and the others lose 2."""

    def update(before):
        return [
            one._replace(
                name=f"Gracz {user}",
                played=one.played + 1,
                won=one.won + (places[user] == 0),
                rated=one.rated + 1,
                mu=(one.mu or 25) + (-2 if places[user] else 2),
                sigma=(one.sigma or 8) - 1,
            )
            for user, one in before.items()
        ]

    async with store.database.transaction() as sql:
        await record(sql, Tally(GUILD, game, list(places), update, Details(table_id, at, places, (25, 8))))


async def void(store, table_id, guild_id=GUILD):
    async with store.database.transaction() as sql:
        return await results.void(sql, guild_id, table_id)


@pytest.mark.parametrize(("month", "season"), [(1, "2027-Q1"), (3, "2027-Q1"), (4, "2027-Q2"), (12, "2027-Q4")])
def test_a_season_is_a_quarter(month, season):
    assert season_of(datetime(2027, month, 15, tzinfo=UTC).timestamp()) == season


async def test_a_season_counts_only_its_own_games(store):
    await finish(store, 1, {ALA: 0, OLA: 1})
    await finish(store, 2, {ALA: 1, OLA: 0}, at=WINTER)
    await finish(store, 3, {ALA: 1, OLA: 0}, "makao", WINTER)
    best = store.results.best_in_season
    assert await best(GUILD, "2026-Q4", None, 9) == [(ALA, "Gracz 1", 1, 1), (OLA, "Gracz 2", 1, 0)]
    assert await best(GUILD, "2027-Q1", None, 1) == [SeasonStanding(OLA, "Gracz 2", 2, 2)]
    assert await best(GUILD, "2027-Q1", "makao", 1) == [SeasonStanding(OLA, "Gracz 2", 1, 1)]


async def test_rivals_are_compared_by_place(store):
    await finish(store, 1, {ALA: 1, OLA: 1, ELA: 0})
    await finish(store, 2, {ALA: 0, OLA: 1}, "makao")
    assert await store.results.usual_rivals(GUILD, ALA, 5) == [
        Rivalry(OLA, "Gracz 2", "", ahead=1, behind=0, level=1),
        Rivalry(ELA, "Gracz 3", "", ahead=0, behind=1, level=0),
    ]
    assert [one[2:] for one in await store.results.between(GUILD, OLA, ALA)] == [
        ("makao", 0, 1, 0),
        ("warcaby", 0, 0, 1),
    ]


async def test_a_void_result_leaves_every_total_as_it_was_and_goes_only_once(store):
    await finish(store, 1, {ALA: 0, OLA: 1})
    await finish(store, 2, {ALA: 1, ELA: 0})
    assert await void(store, 2, guild_id=GUILD + 1) == []
    assert [len(await void(store, 2)) for _ in range(2)] == [2, 0]
    assert sorted(await store.standings.of_game(GUILD, "warcaby")) == [
        Standing("warcaby", ALA, "Gracz 1", 1, 1, 1, 27, 7),
        Standing("warcaby", OLA, "Gracz 2", 1, 0, 1, 23, 7),
    ]
    assert [one.rival_id for one in await store.results.usual_rivals(GUILD, ALA, 5)] == [OLA]
    assert len(await store.results.best_in_season(GUILD, "2026-Q4", None, 9)) == 2
    assert [one.table_id for one in await store.results.latest(GUILD, ALA, 9)] == [1]


async def test_thirty_players_finishing_several_games_at_once_are_all_counted(store):
    await asyncio.gather(*(finish(store, n, {user: user for user in range(30)}, f"g{n % 2}") for n in range(4)))
    assert [one[3:] for one in await store.results.between(GUILD, 5, 6)] == [(2, 0, 0)] * 2


async def test_someone_forgotten_is_in_nobodys_record(store):
    await finish(store, 1, {ALA: 0, OLA: 1})
    await store.retention.forget_person(ALA)
    assert await store.results.usual_rivals(GUILD, OLA, 5) == await store.results.latest(GUILD, ALA, 5) == []
    assert [one.user_id for one in await store.results.best_in_season(GUILD, "2026-Q4", None, 9)] == [OLA]


async def test_totals_outlive_single_results_but_not_their_server(store):
    await finish(store, 1, {ALA: 0, OLA: 1})
    await store.retention.prune(ended_before=WINTER, left_before=0, outages_before=0)
    assert (await void(store, 1), len(await store.results.between(GUILD, ALA, OLA))) == ([], 1)
    await store.retention.guild_left(GUILD, 1)
    await store.retention.prune(ended_before=0, left_before=2, outages_before=0)
    assert (
        await store.results.between(GUILD, ALA, OLA)
        == await store.results.best_in_season(GUILD, "2026-Q4", None, 9)
        == []
    )

"""Each person's record in each game on each server."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from storage import results
from storage.database import Database, Sql

_COLUMNS = "game, user_id, name, played, won, rated, mu, sigma"


class Standing(NamedTuple):
    game: str
    user_id: int
    name: str
    played: int = 0
    won: int = 0
    rated: int = 0
    mu: float | None = None
    sigma: float | None = None


class RatingFormula(NamedTuple):
    """A rating is `base + per_mu * mu + per_sigma * sigma`, rounded. As data, so that the database can rank by it."""

    base: float
    per_mu: float
    per_sigma: float


class Details(NamedTuple):
    table_id: int
    ended_at: float
    places: Mapping[int, int]
    """By user id."""
    first_rating: tuple[float, float]
    """The mu and sigma from which a first rated game starts."""


@dataclass(frozen=True, slots=True)
class Tally:
    """One result. `update` turns these people's standings before it into those after."""

    guild_id: int
    game: str
    users: Sequence[int]
    update: Callable[[Mapping[int, Standing]], Sequence[Standing]]
    details: Details | None = None
    """With these it also counts for a season and between rivals, and can be voided."""


async def record(sql: Sql, tally: Tally) -> None:
    before = {}
    for user_id in sorted(tally.users):
        # Writing the row locks it, so that two results for one person cannot overwrite each other.
        (row,) = await sql(
            f"""INSERT INTO standings (guild_id, {_COLUMNS}) VALUES (?, ?, ?, '', 0, 0, 0, NULL, NULL)
                ON CONFLICT (guild_id, game, user_id) DO UPDATE SET played = standings.played RETURNING {_COLUMNS}""",
            *(tally.guild_id, tally.game, user_id),
        )
        before[user_id] = Standing(*row)
    updated = tally.update(before)
    for after in updated:
        await sql(
            """UPDATE standings SET name = ?, played = ?, won = ?, rated = ?, mu = ?, sigma = ?
               WHERE guild_id = ? AND game = ? AND user_id = ?""",
            *(*after[2:], tally.guild_id, tally.game, after.user_id),
        )
    if tally.details:
        await results.add(sql, [_result(tally.guild_id, tally.details, before[one.user_id], one) for one in updated])


def _result(guild_id: int, details: Details, before: Standing, after: Standing) -> results.Result:
    mu, sigma = details.first_rating
    return results.Result(
        *(details.table_id, after.user_id, guild_id, after.game, details.ended_at, details.places[after.user_id]),
        won=after.won - before.won,
        rated=after.rated - before.rated,
        mu_change=(after.mu or mu) - (before.mu or mu),
        sigma_change=(after.sigma or sigma) - (before.sigma or sigma),
    )


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_person(self, guild_id: int, user_id: int) -> list[Standing]:
        return await self._where("guild_id = ? AND user_id = ? ORDER BY played DESC, game", guild_id, user_id)

    async def of_game(self, guild_id: int, game: str) -> list[Standing]:
        return await self._where("guild_id = ? AND game = ?", guild_id, game)

    async def most_played(self, guild_id: int) -> list[str]:
        """The ids of the games played on a server, by how often people have sat down to them."""
        rows = await self._database.scan(
            "SELECT game FROM standings WHERE guild_id = ? GROUP BY game ORDER BY SUM(played) DESC, game", guild_id
        )
        return [game for (game,) in rows]

    async def best_in_game(self, guild_id: int, game: str, formula: RatingFormula, limit: int) -> list[Standing]:
        """Rated players by rating, then the rest by wins."""
        rating = "COALESCE(ROUND(? + ? * mu + ? * sigma), 0)"
        return await self._where(
            f"guild_id = ? AND game = ? ORDER BY rated = 0, {rating} DESC, won DESC, played, user_id LIMIT ?",
            *(guild_id, game, *formula, limit),
        )

    async def best_overall(self, guild_id: int, limit: int) -> list[Standing]:
        """Each person's games and wins over all games: most wins first, and then fewest games."""
        rows = await self._database.scan(
            """WITH best AS (
                   SELECT guild_id, user_id, SUM(played) AS games, SUM(won) AS wins FROM standings WHERE guild_id = ?
                   GROUP BY guild_id, user_id ORDER BY wins DESC, games, user_id LIMIT ?
               )
               SELECT user_id,
                   (SELECT MAX(name) FROM standings WHERE guild_id = best.guild_id AND user_id = best.user_id),
                   games, wins
               FROM best ORDER BY wins DESC, games, user_id""",
            *(guild_id, limit),
        )
        return [Standing("", user_id, name, int(played), int(won)) for user_id, name, played, won in rows]

    async def _where(self, condition: str, *values: object) -> list[Standing]:
        rows = await self._database.scan(f"SELECT {_COLUMNS} FROM standings WHERE {condition}", *values)
        return [Standing(*row) for row in rows]

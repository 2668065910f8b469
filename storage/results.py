"""Single results, which a moderator can void, and their totals by season and by pair of rivals."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import chain, permutations
from typing import NamedTuple

from storage.database import Database, Sql


class Result(NamedTuple):
    """One person's part in one finished game."""

    table_id: int
    user_id: int
    guild_id: int
    game: str
    ended_at: float
    place: int
    """From 0. Those who tied share one."""
    won: int
    rated: int
    mu_change: float
    sigma_change: float


class SeasonStanding(NamedTuple):
    user_id: int
    name: str
    played: int
    won: int


class Rivalry(NamedTuple):
    """How often one person finished ahead of a rival, behind them, and level."""

    rival_id: int
    name: str
    game: str
    """Empty for the total of all games."""
    ahead: int
    behind: int
    level: int


_COLUMNS = ", ".join(Result._fields)
_NAME = "COALESCE((SELECT MAX(name) FROM standings WHERE guild_id = ? AND user_id = found.user_id), '')"


def season_of(time: float) -> str:
    """A season is a quarter of the year, in UTC: "2026-Q4"."""
    day = datetime.fromtimestamp(time, UTC)
    return f"{day.year}-Q{(day.month + 2) // 3}"


async def add(sql: Sql, results: Sequence[Result]) -> None:
    await sql(f"INSERT INTO results ({_COLUMNS}) VALUES {_marks(results)}", *chain(*results))
    await _count(sql, results, 1)


async def _count(sql: Sql, results: Sequence[Result], sign: int) -> None:
    # Rows are written in the order of their keys, so that two results at once cannot deadlock.
    results = sorted(results)
    seasons = [(one.guild_id, season_of(one.ended_at), one.game, one.user_id, sign, sign * one.won) for one in results]
    await sql(
        f"""INSERT INTO seasons VALUES {_marks(seasons)} ON CONFLICT (guild_id, season, game, user_id)
            DO UPDATE SET played = seasons.played + excluded.played, won = seasons.won + excluded.won""",
        *chain(*seasons),
    )
    rivalries = [
        (one.guild_id, one.user_id, other.user_id, one.game, *(sign * count for count in _compared(one, other)))
        for one, other in permutations(results, 2)
    ]
    if rivalries:
        await sql(
            f"""INSERT INTO rivalries VALUES {_marks(rivalries)} ON CONFLICT (guild_id, user_id, rival_id, game)
                DO UPDATE SET ahead = rivalries.ahead + excluded.ahead, behind = rivalries.behind + excluded.behind,
                    level = rivalries.level + excluded.level""",
            *chain(*rivalries),
        )


def _compared(one: Result, other: Result) -> tuple[bool, bool, bool]:
    return one.place < other.place, one.place > other.place, one.place == other.place


def _marks(rows: Sequence[Sequence[object]]) -> str:
    return ", ".join([f"({', '.join('?' * len(rows[0]))})"] * len(rows))


async def void(sql: Sql, guild_id: int, table_id: int) -> list[Result]:
    """Take a game out of every total, and return what was taken: nothing, if it is unknown or already void.

    Each rating gives back what this game added to it. Later games are not rated again.
    """
    taken = await sql(
        f"DELETE FROM results WHERE table_id = ? AND guild_id = ? RETURNING {_COLUMNS}", table_id, guild_id
    )
    results = sorted(Result(*row) for row in taken)
    for one in results:
        await sql(
            """UPDATE standings SET played = played - 1, won = won - ?, rated = rated - ?,
                   mu = CASE WHEN rated > ? THEN mu - ? END, sigma = CASE WHEN rated > ? THEN sigma - ? END
               WHERE guild_id = ? AND game = ? AND user_id = ?""",
            *(one.won, one.rated, one.rated, one.mu_change, one.rated, one.sigma_change),
            *(guild_id, one.game, one.user_id),
        )
    if results:
        await _count(sql, results, -1)
        emptied = {"standings": "played", "seasons": "played", "rivalries": "ahead + behind + level"}
        for table, count in emptied.items():
            await sql(f"DELETE FROM {table} WHERE guild_id = ? AND game = ? AND {count} = 0", guild_id, results[0].game)
    return results


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest(self, guild_id: int, user_id: int, limit: int) -> list[Result]:
        rows = await self._database.scan(
            f"SELECT {_COLUMNS} FROM results WHERE user_id = ? AND guild_id = ? ORDER BY ended_at DESC LIMIT ?",
            *(user_id, guild_id, limit),
        )
        return [Result(*row) for row in rows]

    async def players_in(self, table_ids: Sequence[int]) -> dict[int, list[tuple[int, str, int]]]:
        """The id, name and place of each person in each of these games, best first."""
        found: dict[int, list[tuple[int, str, int]]] = {table_id: [] for table_id in table_ids}
        if table_ids:
            rows = await self._database.scan(
                f"""SELECT table_id, user_id, name, place FROM results JOIN standings USING (guild_id, game, user_id)
                    WHERE table_id IN {_marks([table_ids])} ORDER BY place, name""",
                *table_ids,
            )
            for table_id, user_id, name, place in rows:
                found[table_id].append((user_id, name, place))
        return found

    async def best_in_season(self, guild_id: int, season: str, game: str | None, limit: int) -> list[SeasonStanding]:
        """Most wins first, and then fewest games. With no game, over all of them."""
        rows = await self._database.scan(
            f"""WITH found AS (
                    SELECT user_id, SUM(played) AS games, SUM(won) AS wins FROM seasons
                    WHERE guild_id = ? AND season = ? {"AND game = ?" if game else ""}
                    GROUP BY user_id ORDER BY wins DESC, games, user_id LIMIT ?
                )
                SELECT user_id, {_NAME}, games, wins FROM found ORDER BY wins DESC, games, user_id""",
            *(guild_id, season, *([game] if game else []), limit, guild_id),
        )
        return [SeasonStanding(user_id, name, int(played), int(won)) for user_id, name, played, won in rows]

    async def usual_rivals(self, guild_id: int, user_id: int, limit: int) -> list[Rivalry]:
        """Those met most often, over all games."""
        rows = await self._database.scan(
            f"""WITH found AS (
                    SELECT rival_id AS user_id, SUM(ahead) AS aheads, SUM(behind) AS behinds, SUM(level) AS levels,
                        SUM(ahead + behind + level) AS games
                    FROM rivalries WHERE guild_id = ? AND user_id = ? GROUP BY rival_id ORDER BY games DESC, 1 LIMIT ?
                )
                SELECT user_id, {_NAME}, aheads, behinds, levels FROM found ORDER BY games DESC, user_id""",
            *(guild_id, user_id, limit, guild_id),
        )
        return [Rivalry(rival_id, name, "", *map(int, counts)) for rival_id, name, *counts in rows]

    async def between(self, guild_id: int, user_id: int, rival_id: int) -> list[Rivalry]:
        """By game, the most played first."""
        rows = await self._database.scan(
            """SELECT game, ahead, behind, level FROM rivalries WHERE guild_id = ? AND user_id = ? AND rival_id = ?
               ORDER BY ahead + behind + level DESC, game""",
            *(guild_id, user_id, rival_id),
        )
        return [Rivalry(rival_id, "", *row) for row in rows]

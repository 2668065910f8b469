"""The schema, as a list of migrations. A released one is never edited: add another."""

from collections.abc import Sequence

from storage.database import Database, Sql
from storage.errors import Unusable

MIGRATIONS: tuple[Sequence[str], ...] = (
    (
        """CREATE TABLE game_tables (
            id BIGINT PRIMARY KEY,
            version BIGINT NOT NULL,
            guild_id BIGINT NOT NULL,
            channel_id BIGINT NOT NULL,
            due_at DOUBLE PRECISION,
            ended_at DOUBLE PRECISION,
            unshown_since DOUBLE PRECISION,
            body TEXT NOT NULL,
            saved_match TEXT,
            fault TEXT
        )""",
        "CREATE UNIQUE INDEX one_table_a_channel ON game_tables (channel_id) WHERE ended_at IS NULL",
        "CREATE INDEX tables_by_guild ON game_tables (guild_id, ended_at)",
        "CREATE INDEX tables_due ON game_tables (due_at) WHERE due_at IS NOT NULL",
        "CREATE INDEX tables_ended ON game_tables (ended_at) WHERE ended_at IS NOT NULL",
        "CREATE INDEX tables_unshown ON game_tables (unshown_since) WHERE unshown_since IS NOT NULL",
        """CREATE TABLE sitters (
            table_id BIGINT NOT NULL REFERENCES game_tables ON DELETE CASCADE,
            user_id BIGINT NOT NULL,
            PRIMARY KEY (table_id, user_id)
        )""",
        "CREATE INDEX sitters_by_user ON sitters (user_id)",
        """CREATE TABLE standings (
            guild_id BIGINT NOT NULL,
            game TEXT NOT NULL,
            user_id BIGINT NOT NULL,
            name TEXT NOT NULL,
            played BIGINT NOT NULL,
            won BIGINT NOT NULL,
            rated BIGINT NOT NULL,
            mu DOUBLE PRECISION,
            sigma DOUBLE PRECISION,
            PRIMARY KEY (guild_id, game, user_id)
        )""",
        "CREATE INDEX standings_by_user ON standings (user_id)",
        """CREATE TABLE preferences (
            kind TEXT NOT NULL,
            owner_id BIGINT NOT NULL,
            body TEXT NOT NULL,
            PRIMARY KEY (kind, owner_id)
        )""",
        "CREATE TABLE departures (guild_id BIGINT PRIMARY KEY, left_at DOUBLE PRECISION NOT NULL)",
        "CREATE TABLE heartbeats (shard BIGINT PRIMARY KEY, beat_at DOUBLE PRECISION NOT NULL)",
        """CREATE TABLE outages (
            shard BIGINT NOT NULL,
            ended DOUBLE PRECISION NOT NULL,
            began DOUBLE PRECISION NOT NULL,
            PRIMARY KEY (shard, ended)
        )""",
    ),
    (
        "ALTER TABLE game_tables ADD COLUMN archived BIGINT NOT NULL DEFAULT 0",
        """CREATE TABLE match_inputs (
            table_id BIGINT NOT NULL REFERENCES game_tables ON DELETE CASCADE,
            step BIGINT NOT NULL,
            inputs TEXT NOT NULL,
            PRIMARY KEY (table_id, step)
        )""",
        # Release 1.0.0 paused a table for up to two weeks. Waking it shortens that.
        """UPDATE game_tables SET due_at = 0
           WHERE due_at IS NOT NULL AND body LIKE '%"paused_until":%' AND body NOT LIKE '%"paused_until":null%'""",
        "CREATE INDEX standings_by_member ON standings (guild_id, user_id, played, won)",
        "CREATE UNIQUE INDEX tables_live ON game_tables (id, ended_at) WHERE ended_at IS NULL",
        """CREATE TABLE bars (
            guild_id BIGINT NOT NULL,
            user_id BIGINT NOT NULL,
            name TEXT NOT NULL,
            until DOUBLE PRECISION NOT NULL,
            PRIMARY KEY (guild_id, user_id)
        )""",
        """CREATE TABLE moderation_log (
            id BIGINT PRIMARY KEY,
            guild_id BIGINT NOT NULL,
            at DOUBLE PRECISION NOT NULL,
            deed TEXT NOT NULL,
            moderator_id BIGINT NOT NULL,
            moderator_name TEXT NOT NULL,
            user_id BIGINT NOT NULL,
            user_name TEXT NOT NULL,
            game TEXT NOT NULL,
            time DOUBLE PRECISION
        )""",
        "CREATE INDEX moderation_log_by_guild ON moderation_log (guild_id, at)",
        """CREATE TABLE results (
            table_id BIGINT NOT NULL,
            user_id BIGINT NOT NULL,
            guild_id BIGINT NOT NULL,
            game TEXT NOT NULL,
            ended_at DOUBLE PRECISION NOT NULL,
            place BIGINT NOT NULL,
            won BIGINT NOT NULL,
            rated BIGINT NOT NULL,
            mu_change DOUBLE PRECISION NOT NULL,
            sigma_change DOUBLE PRECISION NOT NULL,
            PRIMARY KEY (table_id, user_id)
        )""",
        "CREATE INDEX results_by_user ON results (user_id, guild_id, ended_at)",
        "CREATE INDEX results_ended ON results (ended_at)",
        """CREATE TABLE seasons (
            guild_id BIGINT NOT NULL,
            season TEXT NOT NULL,
            game TEXT NOT NULL,
            user_id BIGINT NOT NULL,
            played BIGINT NOT NULL,
            won BIGINT NOT NULL,
            PRIMARY KEY (guild_id, season, game, user_id)
        )""",
        "CREATE INDEX seasons_by_user ON seasons (user_id)",
        """CREATE TABLE rivalries (
            guild_id BIGINT NOT NULL,
            user_id BIGINT NOT NULL,
            rival_id BIGINT NOT NULL,
            game TEXT NOT NULL,
            ahead BIGINT NOT NULL,
            behind BIGINT NOT NULL,
            level BIGINT NOT NULL,
            PRIMARY KEY (guild_id, user_id, rival_id, game)
        )""",
        "CREATE INDEX rivalries_by_user ON rivalries (user_id)",
        "CREATE INDEX rivalries_by_rival ON rivalries (rival_id)",
        """CREATE TABLE events (
            id BIGINT PRIMARY KEY,
            version BIGINT NOT NULL,
            guild_id BIGINT NOT NULL,
            channel_id BIGINT NOT NULL,
            due_at DOUBLE PRECISION,
            ended_at DOUBLE PRECISION,
            unhandled BIGINT NOT NULL,
            body TEXT NOT NULL
        )""",
        "CREATE INDEX events_by_guild ON events (guild_id, ended_at)",
        "CREATE INDEX events_by_channel ON events (channel_id) WHERE ended_at IS NULL",
        "CREATE INDEX events_due ON events (due_at) WHERE due_at IS NOT NULL",
        "CREATE INDEX events_unhandled ON events (unhandled) WHERE unhandled = 1",
        """CREATE TABLE event_users (
            event_id BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
            user_id BIGINT NOT NULL,
            PRIMARY KEY (event_id, user_id)
        )""",
        "CREATE INDEX event_users_by_user ON event_users (user_id)",
        """CREATE TABLE event_tables (
            event_id BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
            table_id BIGINT NOT NULL,
            PRIMARY KEY (event_id, table_id)
        )""",
        """CREATE TABLE puzzle_solvers (
            user_id BIGINT PRIMARY KEY,
            version BIGINT NOT NULL,
            played_at DOUBLE PRECISION NOT NULL,
            body TEXT NOT NULL
        )""",
    ),
)

KEYS = {
    "game_tables": ("id",),
    "match_inputs": ("table_id", "step"),
    "sitters": ("table_id", "user_id"),
    "events": ("id",),
    "event_users": ("event_id", "user_id"),
    "event_tables": ("event_id", "table_id"),
    "bars": ("guild_id", "user_id"),
    "moderation_log": ("id",),
    "standings": ("guild_id", "game", "user_id"),
    "results": ("table_id", "user_id"),
    "seasons": ("guild_id", "season", "game", "user_id"),
    "rivalries": ("guild_id", "user_id", "rival_id", "game"),
    "puzzle_solvers": ("user_id",),
    "preferences": ("kind", "owner_id"),
    "departures": ("guild_id",),
    "heartbeats": ("shard",),
    "outages": ("shard", "ended"),
}
"""Every table of data, parents first, with its primary key, which is also its first columns."""


async def migrate(database: Database, migrations: Sequence[Sequence[str]] = MIGRATIONS) -> None:
    """Bring the schema up to date, all or nothing, after backing up what was there."""
    found = await version_of(database, database.run, len(migrations))
    if found == len(migrations):
        return
    if found:
        await database.back_up_before_migrating(found)
    async with database.transaction() as sql:
        await database.lock_schema(sql)
        found = await version_of(database, sql, len(migrations))
        await sql("CREATE TABLE IF NOT EXISTS schema_version (version BIGINT NOT NULL)")
        for migration in migrations[found:]:
            for statement in migration:
                await sql(statement)
        await sql("DELETE FROM schema_version")
        await sql("INSERT INTO schema_version VALUES (?)", len(migrations))


async def version_of(database: Database, sql: Sql, newest: int = len(MIGRATIONS)) -> int:
    """0 for an empty database. Raises Unusable for one from a newer version."""
    if not await database.has_table(sql, "schema_version"):
        return 0
    version: int = max((row[0] for row in await sql("SELECT version FROM schema_version")), default=0)
    if version > newest:
        raise Unusable(f"The database has schema {version}, from a newer Świetlica; this one knows up to {newest}.")
    return version

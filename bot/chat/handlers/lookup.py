"""Which table or game a command means."""

from bot.chat.delivery.boards import Boards
from bot.chat.delivery.reply import Reply
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from games import GameInfo, catalog
from games.engine import Text

NO_TABLE = Text("There is no game here. Open one with /play.", "Nie ma tu żadnej gry. Otwórz ją poleceniem /graj.")
MANY_TABLES = Text(
    "You are at several tables. Use this in the table's own channel.",
    "Grasz przy kilku stołach. Użyj tego na kanale danego stołu.",
)
NO_SUCH_GAME = Text("There is no such game. /games lists them all.", "Nie ma takiej gry. Wszystkie pokaże /gry.")
DID_YOU_MEAN = Text("There is no such game. Did you mean: {names}?", "Nie ma takiej gry. Czy chodzi o: {names}?")
SERVERS_ONLY = Text("This works only on a server.", "To działa tylko na serwerze.")


class TableLookup:
    def __init__(self, tables: TableService, boards: Boards) -> None:
        self._tables, self._boards = tables, boards

    async def table_here(self, reply: Reply) -> Snapshot:
        """The channel's table. In a DM, the person's only one."""
        interaction = reply.interaction
        if interaction.guild_id is None:
            mine = await self._tables.of_user(reply.person.id)
            if len(mine) > 1:
                raise Refusal(MANY_TABLES)
            snapshot = mine[0] if mine else None
        elif snapshot := await self._tables.in_channel(interaction.channel_id or 0):
            self._boards.note_permissions(snapshot.table.id, interaction)
        if snapshot is None:
            raise Refusal(NO_TABLE)
        reply.table_id = snapshot.table.id
        return snapshot


def game_named(typed: str) -> GameInfo:
    if info := catalog.find(typed):
        return info
    likely = catalog.search(typed) if any(map(str.isalpha, typed)) else []
    if len(likely) == 1:
        return likely[0]
    raise Refusal(DID_YOU_MEAN(names=tuple(info.name for info in likely[:5])) if likely else NO_SUCH_GAME)


def guild_of(reply: Reply) -> int:
    if reply.interaction.guild_id is None:
        raise Refusal(SERVERS_ONLY)
    return reply.interaction.guild_id

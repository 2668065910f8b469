"""Which table or game a command means."""

from contextlib import suppress

from bot.chat.reply import Reply
from bot.chat.stage import Stage
from bot.tables.hall import Hall
from bot.tables.sitting import Refusal, Sitting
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


async def tables_of(hall: Hall, user_id: int) -> list[Sitting]:
    found = []
    for table_id in await hall.store.tables.live_with(user_id):
        with suppress(Refusal):
            sitting = await hall.look(table_id)
            sitting.seat(user_id)
            found.append(sitting)
    return found


async def table_here(stage: Stage, reply: Reply) -> Sitting:
    """The channel's table. In a DM, the person's only one."""
    interaction = reply.interaction
    if interaction.guild_id is None:
        mine = await tables_of(stage.hall, reply.person.id)
        if len(mine) > 1:
            raise Refusal(MANY_TABLES)
        sitting = mine[0] if mine else None
    elif sitting := await stage.hall.in_channel(interaction.channel_id or 0):
        stage.boards.note_permissions(sitting.table.id, interaction)
    if sitting is None:
        raise Refusal(NO_TABLE)
    reply.table_id = sitting.table.id
    return sitting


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

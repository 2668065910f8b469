"""Which table or game a command means."""

from bot.chat import permissions
from bot.chat.custom_id import Action
from bot.chat.delivery.boards import Boards
from bot.chat.delivery.messages import clipped
from bot.chat.delivery.reply import Reply
from bot.chat.pages.choosing import TableRequest
from bot.chat.places import place_of, server_of
from bot.tables.preferences import ServerPreferences
from bot.tables.rules.lobby import NO_SUCH_CHOICE
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from bot.tables.suggestions import variants_of
from games import GameInfo, catalog
from games.engine import Language, Text
from games.engine.text import LANGUAGES, Formatter

NO_TABLE = Text("There is no game here. Open one with /play.", "Nie ma tu żadnej gry. Otwórz ją poleceniem /graj.")
MANY_TABLES = Text(
    "You are at several tables. Use this in the table's own channel.",
    "Grasz przy kilku stołach. Użyj tego na kanale danego stołu.",
)
NO_SUCH_GAME = Text("There is no such game. /games lists them all.", "Nie ma takiej gry. Wszystkie pokaże /gry.")
DID_YOU_MEAN = Text("There is no such game. Did you mean: {names}?", "Nie ma takiej gry. Czy chodzi o: {names}?")
VARIANTS = Text("{n:# variant|# variants}", "{n:# odmiana|# odmiany|# odmian}")
SERVERS_ONLY = Text("This works only on a server.", "To działa tylko na serwerze.")


class TableLookup:
    def __init__(self, tables: TableService, boards: Boards) -> None:
        self._tables, self._boards = tables, boards

    async def table_here(self, reply: Reply, or_elsewhere: bool = True) -> Snapshot:
        """The channel's table. In a DM with the bot that has none, the person's only one on a server."""
        interaction = reply.interaction
        if snapshot := await self._tables.in_channel(interaction.channel_id or 0):
            self._boards.note_permissions(snapshot.table.id, interaction)
        elif or_elsewhere and place_of(interaction) == "bot_dm":
            mine = [one for one in await self._tables.of_user(reply.person.id) if one.table.on_server]
            if len(mine) > 1:
                raise Refusal(MANY_TABLES)
            snapshot = mine[0] if mine else None
        if snapshot is None:
            raise Refusal(NO_TABLE)
        reply.table_id = snapshot.table.id
        return snapshot


def game_label(info: GameInfo, language: Language) -> str:
    """What a suggestion shows. It has both names, since many Poles keep their Discord in English."""
    names = " · ".join(
        dict.fromkeys((info.name.pl, info.name.en) if language == "pl" else (info.name.en, info.name.pl))
    )
    # The number or the id makes each label unique. Discord allows 100 characters.
    return clipped(f"{info.id}: {names}" if info.number is None else f"{info.number}. {names}", 100)


def folded_label(info: GameInfo, language: Language) -> str:
    """For a suggestion that stands for a game's variants too."""
    label, count = game_label(info, language), len(variants_of(info))
    longer = f"{label} (+{Formatter(language).format(VARIANTS(n=count))})"
    return longer if count and clipped(longer, 100) == longer else label


def _game_labelled(typed: str) -> GameInfo | None:
    """Some clients send a suggestion's label in place of its value."""
    labels = {typed.strip(), typed.rpartition(" (+")[0]}
    labelled = (info for info in catalog.all() for language in LANGUAGES if game_label(info, language) in labels)
    return next(labelled, None)


def game_named(typed: str) -> GameInfo:
    if info := _game_labelled(typed) or catalog.find(typed):
        return info
    likely = catalog.search(typed) if any(map(str.isalpha, typed)) else []
    if len(likely) == 1:
        return likely[0]
    raise Refusal(DID_YOU_MEAN(names=tuple(info.name for info in likely[:5])) if likely else NO_SUCH_GAME)


def request_in(action: Action) -> TableRequest:
    try:
        return TableRequest.unpack(action.argument)
    except ValueError:
        raise Refusal(NO_SUCH_CHOICE) from None


def check_board_would_be_seen(reply: Reply) -> None:
    if not permissions.answers_in_public(reply.interaction):
        raise Refusal(permissions.NOT_IN_PUBLIC)


def guild_of(reply: Reply) -> int:
    if not (guild_id := server_of(reply.interaction)):
        raise Refusal(SERVERS_ONLY)
    return guild_id


def game_channels(reply: Reply, server: ServerPreferences) -> tuple[int, ...]:
    """The channels to which the server keeps its games, without those that have since been deleted."""
    guild = reply.interaction.client.get_guild(reply.interaction.guild_id or 0)
    if guild is None or guild.unavailable:
        return server.channels
    return tuple(channel_id for channel_id in server.channels if guild.get_channel(channel_id))

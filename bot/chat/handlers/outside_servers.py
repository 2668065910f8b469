"""Opening a table that belongs to no server: in the bot's DM, or where someone has brought it by user install."""

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.boards import Boards
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.reply import Reply
from bot.chat.handlers import Routes
from bot.chat.handlers.lookup import check_board_would_be_seen, game_named, request_in
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.choosing import TableRequest
from bot.chat.pages.page import Page, PageButton
from bot.chat.places import place_of
from bot.tables.model import NO_SERVER, Place
from bot.tables.opening import TableOpener
from bot.tables.rules import lobby
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from games import GameInfo
from games.engine import Level, Text, Tone

GAME_UNDER_WAY = Text(
    "You have an unfinished game here: **{game}**. /board shows it.",
    "Masz tu niedokończoną grę: **{game}**. Pokaże ją /plansza.",
)
END_AND_PLAY = Text("End it, and play the new one", "Zakończ ją i zagraj w nową")
REPLACED = Text("A new game has taken its place.", "Jej miejsce zajęła nowa gra.")
CHAT_BUSY = Text(
    "This chat already has a table. /board shows it, and /end closes it.",
    "W tej rozmowie jest już stół. Pokaże go /plansza, a zamknie /zakończ.",
)
NO_CHALLENGES: dict[Place, Text] = {
    "bot_dm": Text(
        "Nobody else can play in this DM. Challenge them on a server.",
        "W tej rozmowie nikt inny nie zagra. Wyzwij tę osobę na serwerze.",
    ),
    "user_install": Text(
        "The bot cannot call anyone here. Leave `opponent` out, and they can tap **Join**.",
        "Bot nie może tu nikogo zawołać. Pomiń opcję `rywal`: wystarczy, że ta osoba naciśnie **Dołącz**.",
    ),
}
BOT_HAS_JOINED = Text(
    "The bot has joined this server since. Open a new table with /play.",
    "Bot dołączył już do tego serwera. Otwórz nowy stół poleceniem /graj.",
)
OPENED_BELOW = Text("The new table is below.", "Nowy stół jest poniżej.")


class OutsideServerHandlers:
    def __init__(self, tables: TableService, opener: TableOpener, presenter: Presenter, boards: Boards) -> None:
        self._tables, self._opener, self._presenter, self._boards = tables, opener, presenter, boards
        self.routes: Routes = {Verb.REPLACE_TABLE: self._replace, Verb.REFRESH_BOARD: self._refresh}

    async def open_table(self, reply: Reply, request: TableRequest, says_where: bool, may_end: int = 0) -> None:
        """In the bot's DM a lobby gives way to the new table, and a game under way only if it is the table `may_end`.

        With `says_where`, the private message that was tapped is replaced.
        """
        place, channel_id = place_of(reply.interaction), reply.interaction.channel_id or 0
        if request.opponent:
            raise Refusal(NO_CHALLENGES[place])
        plan, computers = game_named(request.game), [request.level] * request.computers
        if place == "bot_dm":
            computers = with_enough_computers(plan, computers, request.level)
        snapshot = await self._opener.new_lobby(NO_SERVER, channel_id, reply.person, plan, computers, place=place)
        snapshot.table.link_guild_id = reply.interaction.guild_id
        check_board_would_be_seen(reply)
        if old := await self._tables.in_channel(channel_id):
            if place != "bot_dm":
                raise Refusal(CHAT_BUSY)
            if old.match and old.table.id != may_end:
                await reply.show(_end_it_page(old, request, reply.fmt))
                return
            await self._tables.close(old.table.id, REPLACED)
        if says_where:
            await reply.show(Page.of(reply.fmt.format(OPENED_BELOW), accent=None))
        await self._add(reply, snapshot)

    async def rematch(self, reply: Reply, finished: Snapshot) -> None:
        if place_of(reply.interaction) != finished.table.place:
            raise Refusal(BOT_HAS_JOINED)
        check_board_would_be_seen(reply)
        await self._add(reply, await self._opener.rematch(finished, reply.person))

    async def _refresh(self, reply: Reply, action: Action) -> None:
        await self._boards.show(action.table, reply)

    async def _replace(self, reply: Reply, action: Action) -> None:
        if place_of(reply.interaction) != "bot_dm":
            raise Refusal(lobby.NO_SUCH_CHOICE)
        await self.open_table(reply, request_in(action), says_where=reply.in_private, may_end=action.table)

    async def _add(self, reply: Reply, snapshot: Snapshot) -> None:
        await self._tables.add(snapshot)
        reply.table_id = snapshot.table.id
        self._boards.note_permissions(snapshot.table.id, reply.interaction)
        await self._presenter.show(snapshot, reply)


def with_enough_computers(plan: GameInfo, computers: list[Level], level: Level) -> list[Level]:
    """The fewest, and at least one, with which a lone person can start the game."""
    seats = next((count for count in plan.players if count > max(1, len(computers))), 1)
    return computers + [level] * (seats - 1 - len(computers))


def _end_it_page(old: Snapshot, request: TableRequest, fmt: MarkdownFormatter) -> Page:
    replace = Action(Verb.REPLACE_TABLE, old.table.id, request.action().argument)
    button = PageButton(fmt.label(END_AND_PLAY), replace, Tone.RISKY)
    return Page.of(fmt.format(GAME_UNDER_WAY(game=old.info.name)), (button,))

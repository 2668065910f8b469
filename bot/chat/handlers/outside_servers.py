"""Opening a table that belongs to no server: in the bot's DM, or where someone has brought it by user install."""

from typing import cast

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.boards import Boards
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.reply import Reply
from bot.chat.handlers import Routes
from bot.chat.handlers.lookup import game_named
from bot.chat.pages.page import Page, PageButton
from bot.chat.places import place_of
from bot.tables.model import NO_SERVER
from bot.tables.opening import TableOpener
from bot.tables.rules import lobby
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from games import GameInfo
from games.engine import Level, Text, Tone
from games.engine.mind import LEVELS

GAME_UNDER_WAY = Text(
    "You have an unfinished game here: **{game}**. /board shows it.",
    "Masz tu niedokończoną grę: **{game}**. Pokaże ją /plansza.",
)
END_AND_PLAY = Text("End it, and play the new one", "Zakończ ją i zagraj w nową")
REPLACED = Text("A new game has taken its place.", "Jej miejsce zajęła nowa gra.")
OPENED_BELOW = Text("The new table is below.", "Nowy stół jest poniżej.")


class OutsideServerHandlers:
    def __init__(self, tables: TableService, opener: TableOpener, presenter: Presenter, boards: Boards) -> None:
        self._tables, self._opener, self._presenter, self._boards = tables, opener, presenter, boards
        self.routes: Routes = {Verb.REPLACE_TABLE: self._replace}

    async def open_table(self, reply: Reply, plan: GameInfo, computers: list[Level], level: Level = "normal") -> None:
        """In the bot's DM, computers of `level` fill the seats that the game needs."""
        await self._open_in_dm(reply, plan, with_enough_computers(plan, computers, level), may_end=None)

    async def rematch(self, reply: Reply, finished: Snapshot) -> None:
        await self._add(reply, await self._opener.rematch(finished, reply.person))

    async def _open_in_dm(self, reply: Reply, plan: GameInfo, computers: list[Level], may_end: int | None) -> None:
        """A lobby gives way to the new table at once, and a game under way only if it is the table `may_end`."""
        old = await self._tables.in_channel(reply.interaction.channel_id or 0)
        snapshot = await self._new_lobby(reply, plan, computers)
        if old and old.match and old.table.id != may_end:
            wanted = f"{plan.id} {len(computers)} {computers[0] if computers else 'normal'}"
            replace = Action(Verb.REPLACE_TABLE, old.table.id, wanted)
            button = PageButton(reply.fmt.label(END_AND_PLAY), replace, Tone.RISKY)
            await reply.privately(Page.of(reply.fmt.format(GAME_UNDER_WAY(game=old.info.name)), (button,)))
            return
        if old:
            await self._tables.close(old.table.id, REPLACED)
        if may_end:
            await reply.show(Page.of(reply.fmt.format(OPENED_BELOW), accent=None))
        await self._add(reply, snapshot)

    async def _replace(self, reply: Reply, action: Action) -> None:
        try:
            game, count, level = action.argument.split()
            plan, chosen = game_named(game), LEVELS[LEVELS.index(cast("Level", level))]
            computers = [chosen] * min(int(count), plan.players[-1])
        except ValueError:
            raise Refusal(lobby.NO_SUCH_CHOICE) from None
        if place_of(reply.interaction) != "bot_dm":
            raise Refusal(lobby.NO_SUCH_CHOICE)
        await self._open_in_dm(reply, plan, with_enough_computers(plan, computers, chosen), may_end=action.table)

    async def _new_lobby(self, reply: Reply, plan: GameInfo, computers: list[Level]) -> Snapshot:
        interaction = reply.interaction
        channel_id, place = interaction.channel_id or 0, place_of(interaction)
        return await self._opener.new_lobby(NO_SERVER, channel_id, reply.person, plan, computers, place=place)

    async def _add(self, reply: Reply, snapshot: Snapshot) -> None:
        await self._tables.add(snapshot)
        reply.table_id = snapshot.table.id
        self._boards.note_permissions(snapshot.table.id, reply.interaction)
        await self._presenter.show(snapshot, reply)


def with_enough_computers(plan: GameInfo, computers: list[Level], level: Level) -> list[Level]:
    """The fewest, and at least one, with which a lone person can start the game."""
    seats = next((count for count in plan.players if count > max(1, len(computers))), 1)
    return computers + [level] * (seats - 1 - len(computers))

"""Calling a vote to put a player out."""

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.reply import Reply
from bot.chat.handlers import Routes
from bot.chat.handlers.menu import ASKED, DONE
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.page import Page, Select, SelectOption, in_menus
from bot.tables.rules import removal
from bot.tables.rules.lobby import NO_SUCH_CHOICE
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal
from games.engine import Seat, Text

WHAT_IT_MEANS = Text(
    "If most of the table agrees, that player is out. The game goes on, but counts for nobody's results.",
    "Jeśli zgodzi się większość stołu, ta osoba opuści grę. Gra potoczy się dalej, ale nikomu się nie policzy.",
)
WHOM = Text("Whom to vote out?", "Kogo wykluczyć?")


class VoteOutHandlers:
    def __init__(self, tables: TableService, presenter: Presenter) -> None:
        self._tables, self._presenter = tables, presenter
        self.routes: Routes = {Verb.VOTE_OUT: self._vote_out}

    async def _vote_out(self, reply: Reply, action: Action) -> None:
        if not action.argument:
            await self._ask_whom(reply, action.table)
            return
        if not action.argument.isdecimal():
            raise Refusal(NO_SUCH_CHOICE)
        seat = int(action.argument)
        snapshot = await self._tables.change(action.table, lambda one: removal.propose(one, reply.person, seat))
        self._presenter.show_soon(snapshot)
        await reply.show(Page.of(reply.fmt.format(ASKED if snapshot.table.vote else DONE), accent=None))

    async def _ask_whom(self, reply: Reply, table_id: int) -> None:
        snapshot = await self._tables.get(table_id)
        fmt = MarkdownFormatter(reply.language, snapshot)
        options = [
            SelectOption(fmt.label(Text.same("{who}")(who=Seat(seat))), Action(Verb.VOTE_OUT, table_id, str(seat)))
            for seat in removal.candidates(snapshot, reply.person)
        ]
        menus = in_menus(Select(fmt.label(WHOM), Action(Verb.MENU), tuple(options)))
        await reply.show(Page.of(fmt.format(WHAT_IT_MEANS), *menus))

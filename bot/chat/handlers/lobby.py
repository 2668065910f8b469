"""The lobby's controls."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery import forms
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.reply import Reply
from bot.chat.delivery.sender import Sender
from bot.chat.handlers import Routes
from bot.chat.pages.apologies import TAP_AGAIN
from bot.chat.pages.lobby import typed_options
from bot.clock import Clock
from bot.tables.opening import TableOpener
from bot.tables.rules import check_in, joining, lobby, seats, terms, votes
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from bot.tasks import Tasks
from games.engine import Text
from games.engine.mind import LEVELS

NEEDS_MODERATOR = Text(
    "Only a moderator can save that for the server. It lasts for this table and its rematches.",
    "Dla serwera może to zapisać tylko moderator. Przy tym stole i w rewanżach i tak zostaje.",
)
QUEUED = Text(
    "The table is full, so you are number {n} in its queue. You get a seat if one comes free.",
    "Stół jest pełny, więc czekasz w kolejce z numerem {n}. Dostaniesz miejsce, gdy któreś się zwolni.",
)
QUEUED_FOR_KEPT = Text(
    "The remaining seats are kept for other people, so you are number {n} in the queue.",
    "Pozostałe miejsca są zarezerwowane dla innych, więc czekasz w kolejce z numerem {n}.",
)
TEXTS_SAVED = Text(
    "Saved. The server's new tables of this game start with that.",
    "Zapisane. Nowe stoły tej gry na tym serwerze zaczną od tego.",
)


class LobbyHandlers:
    def __init__(
        self,
        tables: TableService,
        opener: TableOpener,
        presenter: Presenter,
        sender: Sender,
        tasks: Tasks,
        clock: Clock,
    ) -> None:
        self._tables, self._opener, self._presenter = tables, opener, presenter
        self._sender, self._tasks, self._clock = sender, tasks, clock
        for_the_host: Routes = {
            Verb.START: self._start,
            Verb.ADD_COMPUTER: self._add_computer,
            Verb.REMOVE: self._remove,
            Verb.OPTION: self._option,
            Verb.OPTION_LIST: self._option,
            Verb.OPEN_OPTIONS: self._open_options,
            Verb.SEND_OPTIONS: self._send_options,
            Verb.TABLE_SETTING: self._table_setting,
        }
        self.routes: Routes = {
            Verb.JOIN: self._join,
            Verb.LEAVE: self._leave,
            Verb.ANSWER_CHALLENGE: self._answer_challenge,
            Verb.SIDE: self._side,
            Verb.SAVE_TEXTS: self._save_texts,
            Verb.READY: self._ready,
            **{verb: partial(self._with_a_host, handler) for verb, handler in for_the_host.items()},
        }

    async def _with_a_host(
        self, handler: Callable[[Reply, Action], Awaitable[None]], reply: Reply, action: Action
    ) -> None:
        """Without a privileged intent the bot is not told who leaves a server, so it asks when someone else taps."""
        table, person = (await self._tables.get(action.table)).table, reply.person
        is_for_another = table.phase == "lobby" and not table.event and table.host != person.id
        if is_for_another and await self._sender.has_left(table.guild_id, table.host):
            change = partial(lobby.replace_absent_host, host=table.host, by=person)
            self._presenter.show_soon(await self._tables.change(table.id, change))
        await handler(reply, action)

    async def _join(self, reply: Reply, action: Action) -> None:
        asked_at = self._clock.from_discord(reply.tap().at)
        table = (await self._tables.get(action.table)).table
        await self._opener.check_may_sit(reply.person.id, table.id, table.guild_id)
        joined = await self._presenter.change_and_show(
            reply, action.table, lambda one: joining.join(one, reply.person, asked_at)
        )
        if place := seats.place_in_queue(joined.table, reply.person.id):
            await reply.tell((QUEUED_FOR_KEPT if seats.awaited(joined.table) else QUEUED)(n=place))

    async def _answer_challenge(self, reply: Reply, action: Action) -> None:
        if accepts := action.argument == "yes":
            table = (await self._tables.get(action.table)).table
            await self._opener.check_may_sit(reply.person.id, table.id, table.guild_id)
        await self._presenter.change_and_show(
            reply, action.table, lambda one: lobby.answer_challenge(one, reply.person, accepts)
        )

    async def _save_texts(self, reply: Reply, action: Action) -> None:
        if not reply.interaction.permissions.manage_messages:
            raise Refusal(NEEDS_MODERATOR)
        table = (await self._tables.get(action.table)).table
        await self._opener.remember_texts(table)
        await reply.tell(TEXTS_SAVED)

    async def _ready(self, reply: Reply, action: Action) -> None:
        await self._presenter.change_and_show(reply, action.table, lambda one: check_in.ready(one, reply.person))

    async def _leave(self, reply: Reply, action: Action) -> None:
        def leave(snapshot: Snapshot) -> None:
            # A tap that lands just after Start must not resign the game.
            lobby.open_lobby(snapshot)
            votes.leave(snapshot, reply.person.id)

        await self._presenter.change_and_show(reply, action.table, leave)

    async def _start(self, reply: Reply, action: Action) -> None:
        started = await self._presenter.change_and_show(reply, action.table, lambda one: lobby.start(one, reply.person))
        self._tasks.spawn(self._opener.remember_options(started.table))

    async def _add_computer(self, reply: Reply, action: Action) -> None:
        level = next((level for level in LEVELS if level == action.argument), None)
        if level is None:
            raise Refusal(lobby.NO_SUCH_CHOICE)
        await self._presenter.change_and_show(
            reply, action.table, lambda snapshot: lobby.add_computer(snapshot, reply.person, level)
        )

    async def _remove(self, reply: Reply, action: Action) -> None:
        await self._presenter.change_and_show(
            reply, action.table, lambda snapshot: lobby.remove(snapshot, reply.person, action.argument)
        )

    async def _side(self, reply: Reply, action: Action) -> None:
        side = int(action.argument) if action.argument.isdecimal() else None
        await self._presenter.change_and_show(
            reply, action.table, lambda snapshot: lobby.choose_side(snapshot, reply.person, side)
        )

    async def _option(self, reply: Reply, action: Action) -> None:
        name, _, index = action.argument.partition("=")
        picked = reply.picked if action.verb is Verb.OPTION_LIST else [index]
        await self._presenter.change_and_show(
            reply, action.table, lambda snapshot: terms.pick_option(snapshot, reply.person, name, picked)
        )

    async def _open_options(self, reply: Reply, action: Action) -> None:
        snapshot = await self._tables.get(action.table)
        lobby.hosted_by(snapshot.copy(snapshot.now), reply.person)
        if (form := typed_options(snapshot)) is None:
            raise Refusal(lobby.NO_SUCH_CHOICE)
        if not await reply.open_form(
            forms.modal(form, Action(Verb.SEND_OPTIONS, action.table), reply.fmt, reply.interaction)
        ):
            raise Refusal(TAP_AGAIN)

    async def _send_options(self, reply: Reply, action: Action) -> None:
        typed = forms.answers(reply.interaction)
        with forms.echo_on_refusal(typed):
            await self._presenter.change_and_show(
                reply, action.table, lambda snapshot: terms.set_options(snapshot, reply.person, typed)
            )

    async def _table_setting(self, reply: Reply, action: Action) -> None:
        name, _, value = action.argument.partition("=")
        await self._presenter.change_and_show(
            reply, action.table, lambda snapshot: terms.set_table(snapshot, reply.person, name, value)
        )

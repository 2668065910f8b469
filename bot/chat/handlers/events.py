"""/night, /tournament, and the controls of their messages."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

import discord

from bot.chat import permissions
from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.event_boards import EventBoards
from bot.chat.delivery.reply import Reply
from bot.chat.delivery.sender import Sender
from bot.chat.delivery.threads import why_no_threads
from bot.chat.handlers import Routes
from bot.chat.handlers.lookup import game_named, guild_of
from bot.chat.handlers.menu import DONE
from bot.chat.handlers.opening import allowed_here, require
from bot.chat.pages import event as pages
from bot.chat.pages import night as night_pages
from bot.chat.pages import tournament as tournament_pages
from bot.chat.pages.event import EventFormatter
from bot.chat.pages.leaving import LEFT_NIGHT
from bot.chat.pages.page import Page
from bot.chat.pages.screen import lines
from bot.events.model import Event, NightPlan, TournamentPlan
from bot.events.moderation import Moderation
from bot.events.opening import EventOpener
from bot.events.rules import night, sign_up, tournament
from bot.events.runner import EventRunner
from bot.events.service import Change, EventService
from bot.tables.opening import TableOpener
from bot.tables.preferences import Preferences, ServerPreferences
from bot.tables.rules.lobby import NO_SUCH_CHOICE
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal
from games.engine import Code, Text
from games.engine.mind import LEVELS

Command: TypeAlias = Callable[[Reply], Awaitable[object]]
Control: TypeAlias = Callable[[Reply, Event, str], Awaitable[object]]

LEFT = Text("You are no longer taking part.", "Nie bierzesz już udziału.")
WHICH_PICK = Text.same("{name}: {why}")
TOO_MANY_PICKS = Text(
    "You picked {picked} games, and the night has room for {n}.",
    "Wybranych gier jest {picked}, a wieczór mieści ich {n}.",
)
_FOR_THE_HOST = ("start", "computer", "set", "option", "whom", "end")
MOST_GAMES, USUAL_GAMES = 20, 4


class EventHandlers:
    def __init__(
        self,
        events: EventService,
        opener: EventOpener,
        runner: EventRunner,
        boards: EventBoards,
        tables: TableService,
        table_opener: TableOpener,
        preferences: Preferences,
        sender: Sender,
        moderation: Moderation,
        show_rules: Callable[[Reply, str], Awaitable[None]],
    ) -> None:
        self._events, self._opener, self._runner, self._boards = events, opener, runner, boards
        self._tables, self._table_opener, self._preferences = tables, table_opener, preferences
        self._sender, self._moderation = sender, moderation
        self.routes: Routes = {Verb.EVENT: self._on_control, Verb.NIGHT: self._night_again}
        self._controls: dict[str, Control] = {
            "join": self._join,
            "leave": self._leave,
            "start": self._start,
            "vote": self._vote,
            "computer": self._add_computer,
            "set": self._set_term,
            "option": self._set_option,
            "whom": self._ask_whom_to_remove,
            "remove": self._remove,
            "end": self._end,
            "table": self._my_table,
            "standings": self._standings,
            "rules": lambda reply, _, game: show_rules(reply, game),
            "board": lambda reply, event, _: boards.answer(event.id, reply, repost=True),
        }

    async def night(
        self, reply: Reply, games: int | None, minutes: int, computers: int, pick: str, when: str | None
    ) -> None:
        playlist = [_picked(name) for name in map(str.strip, pick.split(",")) if name]
        if len(playlist) > (room := games or MOST_GAMES):
            raise Refusal(TOO_MANY_PICKS(picked=len(playlist), n=room))
        games = games or len(playlist) or USUAL_GAMES
        await self.open(
            reply, NightPlan(games=games, minutes=max(1, minutes // games), playlist=playlist), computers, when
        )

    async def open(
        self, reply: Reply, plan: NightPlan | TournamentPlan, computers: int, when: str | None, pace: str | None = None
    ) -> None:
        interaction, guild_id = reply.interaction, guild_of(reply)
        server = await self._preferences.get(ServerPreferences, guild_id)
        if not await allowed_here(reply, server):
            return
        require(reply, *permissions.for_a_table(isinstance(interaction.channel, discord.Thread)))
        place, no_threads = (guild_id, interaction.channel_id or 0), why_no_threads(interaction, server)
        event = await self._opener.new_event(
            place, server, no_threads, reply.person, plan, ["normal"] * computers, when
        )
        if pace:
            sign_up.set_term(event, reply.person, "pace", pace, event.at)
        await self._show(reply, await self._events.add(event))

    def or_else(self, for_table: Command, control: str) -> Command:
        """/leave, /end and /board mean the channel's table, unless it has none and does have an event."""

        async def command(reply: Reply) -> None:
            channel_id, user_id = reply.interaction.channel_id or 0, reply.person.id
            here = await self._events.in_channel(channel_id)
            mine = [one for one in here if user_id in one.people or (user_id == one.host and control != "leave")]
            if not here or await self._table_opener.is_channel_free(channel_id):
                is_for_event = bool(here)
            else:
                # A latecomer to a night is not at its table, and may still want to leave.
                table = await self._tables.in_channel(channel_id) if mine and control == "leave" else None
                is_for_event = table is not None and table.table.seat_of(user_id) is None
            if is_for_event:
                await self._controls[control](reply, (mine or here)[0], "")
            else:
                await for_table(reply)

        return command

    async def _night_again(self, reply: Reply, action: Action) -> None:
        try:
            games, minutes, computers = map(int, action.argument.split())
        except ValueError:
            raise Refusal(NO_SUCH_CHOICE) from None
        if not (0 < games <= MOST_GAMES and 0 <= computers < night.MOST):
            raise Refusal(NO_SUCH_CHOICE)
        await self.night(reply, games, games * minutes, computers, "", None)

    async def _on_control(self, reply: Reply, action: Action) -> None:
        try:
            hex_id, what, value = action.argument.split(" ", 2)
            event_id, control = int(hex_id, 16) % 2**48, self._controls[what]
        except (ValueError, KeyError):
            raise Refusal(NO_SUCH_CHOICE) from None
        event = await self._events.get(event_id)
        if event.channel_id != reply.interaction.channel_id:
            raise Refusal(NO_SUCH_CHOICE)
        # Without a privileged intent the bot is not told who leaves a server, so it asks when someone else taps.
        host = event.host
        if what in _FOR_THE_HOST and host != reply.person.id and await self._sender.has_left(event.guild_id, host):
            event = await self._events.change(
                event_id, lambda one, _: sign_up.replace_absent_host(one, host, reply.person)
            )
            self._runner.wake_soon(event.id, event.guild_id)
        try:
            await control(reply, event, value)
        finally:
            if reply.is_select and not (reply.updated or reply.in_private):
                self._boards.resend_soon(event_id)

    async def _change(self, reply: Reply, event: Event, change: Change, said: Text = DONE) -> None:
        """`said` is the answer if the change was asked for in private or by a command."""
        event = await self._events.change(event.id, change)
        if reply.message_id is None or reply.in_private:
            self._runner.wake_soon(event.id, event.guild_id)
            await reply.show(Page.of(reply.fmt.format(said), accent=None))
        else:
            await self._show(reply, event)

    async def _show(self, reply: Reply, event: Event) -> None:
        try:
            await self._boards.answer(event.id, reply)
        finally:
            self._runner.wake_soon(event.id, event.guild_id)

    async def _join(self, reply: Reply, event: Event, _: str) -> None:
        await self._table_opener.check_may_sit(reply.person.id, event.id, event.guild_id)
        await self._change(reply, event, lambda event, now: sign_up.join(event, reply.person, now))

    async def _leave(self, reply: Reply, event: Event, confirmed: str) -> None:
        is_night = isinstance(event.plan, NightPlan)
        if event.phase == "playing" and not (is_night or confirmed) and reply.person.id in event.people:
            await reply.privately(pages.question_page(event, _formatter(reply, event), "leave"))
        else:
            said = LEFT_NIGHT if is_night else LEFT
            await self._change(reply, event, lambda event, _: sign_up.leave(event, reply.person.id), said)

    async def _start(self, reply: Reply, event: Event, _: str) -> None:
        await self._change(reply, event, lambda event, now: sign_up.start(event, reply.person, now))

    async def _vote(self, reply: Reply, event: Event, game: str) -> None:
        await self._change(reply, event, lambda event, now: night.vote(event, reply.person.id, game, now))

    async def _add_computer(self, reply: Reply, event: Event, asked: str) -> None:
        if (level := next((level for level in LEVELS if level == asked), None)) is None:
            raise Refusal(NO_SUCH_CHOICE)
        await self._change(reply, event, lambda event, now: sign_up.add_computer(event, reply.person, level, now))

    async def _set_term(self, reply: Reply, event: Event, choice: str) -> None:
        name, _, value = choice.partition("=")
        await self._change(reply, event, lambda event, now: sign_up.set_term(event, reply.person, name, value, now))

    async def _set_option(self, reply: Reply, event: Event, choice: str) -> None:
        name, _, index = choice.partition("=")
        await self._change(reply, event, lambda event, now: sign_up.set_option(event, reply.person, name, index, now))

    async def _ask_whom_to_remove(self, reply: Reply, event: Event, _: str) -> None:
        sign_up.check_host(event, reply.person, event.at)
        await reply.privately(pages.removal_page(event, _formatter(reply, event)))

    async def _remove(self, reply: Reply, event: Event, key: str) -> None:
        await self._change(reply, event, lambda event, now: sign_up.remove(event, reply.person, key, now))

    async def _end(self, reply: Reply, event: Event, confirmed: str) -> None:
        def end(event: Event, now: float) -> None:
            sign_up.end(event, reply.person, reply.interaction.permissions.manage_messages, now)

        if confirmed or not (event.phase == "playing" or event.dated):
            await self._change(reply, event, end)
            if reply.person.id != event.host:
                await self._moderation.note_event_ended(reply.interaction.id, event, reply.person)
        else:
            # Tried on this unsaved copy, so that only someone who may end it is asked.
            end(event, event.at)
            await reply.privately(pages.question_page(event, _formatter(reply, event), "end"))

    async def _my_table(self, reply: Reply, event: Event, _: str) -> None:
        if (entrant := event.index_of(reply.person.id)) is None or entrant not in tournament.still_in(event):
            raise Refusal(sign_up.NOT_IN)
        await reply.privately(pages.my_table_page(event, entrant, _formatter(reply, event)))

    async def _standings(self, reply: Reply, event: Event, _: str) -> None:
        fmt, plan = _formatter(reply, event), event.plan
        rows = (
            night_pages.standing_lines(event, fmt)
            if isinstance(plan, NightPlan)
            else tournament_pages.standing_lines(event, plan, fmt)
        )
        await reply.privately(Page.of(lines(f"### {fmt.format(pages.STANDINGS)}", *rows)))


def _formatter(reply: Reply, event: Event) -> EventFormatter:
    return EventFormatter(event, reply.language)


def _picked(name: str) -> str:
    try:
        return game_named(name).id
    except Refusal as refusal:
        raise Refusal(WHICH_PICK(name=Code(name[:50]), why=refusal.why)) from None

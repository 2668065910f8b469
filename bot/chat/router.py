"""The one way in for every interaction: whatever happens, it is answered in time and with a reason."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeAlias

import discord

from bot import metrics
from bot.chat.actions import Action, Verb
from bot.chat.boards import NETWORK_TROUBLE
from bot.chat.handlers import browsing, choices, finishing, hearing, lobby, menu, opening, playing
from bot.chat.pacing import TapLimit
from bot.chat.reply import DEAD_INTERACTION, Reply
from bot.chat.stage import Stage
from bot.chat.voice import ChatVoice
from bot.recent import Recent
from bot.tables.hall import FAULT, NOT_SAVED
from bot.tables.preferences import PersonalChoices
from bot.tables.sitting import Refusal, Sitting
from bot.tables.tasks import report
from games.engine import Text
from storage import StorageError

log = logging.getLogger(__name__)

UNKNOWN = Text("That control no longer works. Try /board.", "Ten przycisk już nie działa. Użyj /plansza.")
TOO_FAST = Text(
    "Slow down: at most {n} taps a second are taken.", "Wolniej: bot przyjmuje najwyżej {n} dotknięć na sekundę."
)
STOPPING = Text(
    "The bot is restarting, and every game is saved. Try again in a moment.",
    "Bot uruchamia się ponownie, a wszystkie gry są zapisane. Spróbuj za chwilę.",
)
PATIENCE_SECONDS = 2.0
IDS_REMEMBERED = 500

Handler: TypeAlias = Callable[[Stage, Reply, Action], Awaitable[None]]
HANDLERS: dict[Verb, Handler] = {
    **browsing.HANDLERS,
    **choices.HANDLERS,
    **finishing.HANDLERS,
    **hearing.HANDLERS,
    **lobby.HANDLERS,
    **menu.HANDLERS,
    **opening.HANDLERS,
    **playing.HANDLERS,
}


class Router:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.limit = TapLimit(stage.hall.settings.taps_per_second)
        self._heard: Recent[int, bool] = Recent(IDS_REMEMBERED, bool)
        self._answering: set[asyncio.Task[Any]] = set()
        self._stopping = False

    async def stop(self) -> None:
        """Turn new interactions away, and give those under way a moment to be answered."""
        self._stopping = True
        if self._answering:
            _, unfinished = await asyncio.wait(self._answering, timeout=PATIENCE_SECONDS)
            for task in unfinished:
                task.cancel()

    async def on_control(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, self._dispatch)

    async def answer(self, interaction: discord.Interaction, work: Callable[[Reply], Awaitable[None]]) -> None:
        # The gateway may deliver an event twice, and its first copy has the answer.
        if self._heard.peek(interaction.id) or self.stage.client.is_closed():
            return
        self._heard[interaction.id] = True
        if task := asyncio.current_task():
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)
        hall, reply, began = self.stage.hall, Reply(interaction), time.perf_counter()
        hall.tasks.later(("answer", interaction.id), PATIENCE_SECONDS, lambda: _buy_time(reply))
        try:
            try:
                await self._attempt(reply, work)
            finally:
                hall.tasks.cancel(("answer", interaction.id))
            await reply.finish()
        except (discord.HTTPException, *NETWORK_TROUBLE) as error:
            log.warning("An interaction could not be answered: %s", getattr(error, "code", type(error).__name__))
        metrics.INTERACTIONS.observe(time.perf_counter() - began)

    async def _attempt(self, reply: Reply, work: Callable[[Reply], Awaitable[None]]) -> None:
        hall = self.stage.hall
        if self._stopping:
            await reply.tell(STOPPING)
            return
        if not self.limit.allows(user_id := reply.interaction.user.id):
            await reply.tell(TOO_FAST(n=round(hall.settings.taps_per_second)))
            return
        try:
            reply.language = (await hall.preferences.get(PersonalChoices, user_id)).language or reply.language
            await work(reply)
        except Refusal as refusal:
            await reply.tell(refusal.why, ChatVoice(reply.language, await self._table_of(reply)))
        except StorageError as error:
            log.warning("%s", error)
            metrics.NOT_SAVED.inc()
            hall.timekeeper.database_failed(error)
            await reply.tell(NOT_SAVED)
        except NETWORK_TROUBLE:
            raise
        except Exception as error:
            if isinstance(error, discord.HTTPException) and error.code in DEAD_INTERACTION:
                raise
            fault_id = report(error, "answering an interaction")
            if sitting := await self._table_of(reply):
                hall.tell_of_fault(sitting, fault_id)
            await reply.tell(FAULT(id=fault_id))

    async def _table_of(self, reply: Reply) -> Sitting | None:
        with suppress(Refusal, StorageError):
            return None if reply.table_id is None else await self.stage.hall.look(reply.table_id)
        return None

    async def _dispatch(self, reply: Reply) -> None:
        interaction = reply.interaction
        action = Action.unpacked(str(dict(interaction.data or {}).get("custom_id", "")))
        if action and action.verb is Verb.MENU:
            action = Action.unpacked(reply.values[0]) if reply.values else None
        if action is None or action.verb not in HANDLERS:
            raise Refusal(UNKNOWN)
        if action.table:
            table = (await self.stage.hall.look(action.table)).table
            in_its_channel = interaction.channel_id == table.channel_id
            if not in_its_channel and (interaction.guild_id is not None or table.seat_of(reply.person.id) is None):
                raise Refusal(UNKNOWN)
            reply.table_id = table.id
            if in_its_channel:
                self.stage.boards.note_permissions(table.id, interaction)
        await HANDLERS[action.verb](self.stage, reply, action)


async def _buy_time(reply: Reply) -> None:
    """If Discord will not take this, the real answer finds that out too, and logs it."""
    with suppress(discord.HTTPException, *NETWORK_TROUBLE):
        await reply.acknowledge()

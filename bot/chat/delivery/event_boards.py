"""An event's one public message, its announcements, and the threads of its tables."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord

from bot.cache import DefaultLruCache
from bot.chat.delivery import errors
from bot.chat.delivery.boards import CHANNEL_GONE
from bot.chat.delivery.pacing import EditSerializer
from bot.chat.delivery.pings import Pings
from bot.chat.delivery.reply import Reply
from bot.chat.delivery.sender import Sender
from bot.chat.delivery.threads import ThreadTables
from bot.chat.http_errors import describe
from bot.chat.pages import night
from bot.chat.pages.event import EventFormatter
from bot.chat.pages.page import Page
from bot.chat.pages.tournament import name_of_tournament, tournament_page
from bot.events.model import Announcement, Event, NightPlan, Pairing
from bot.events.service import EventService
from bot.tables.snapshot import Refusal, Snapshot
from bot.tasks import Tasks
from games.engine import Text

log = logging.getLogger(__name__)

TABLE = Text("{event} · table {n}", "{event} · stół {n}")
_REMEMBERED = 500
_ATTEMPTS = 4


@dataclass(slots=True)
class _State:
    """Losing it costs at most a needless edit, or a refused one."""

    page_hash: int | None = None
    repost: bool = False
    muted: bool = False
    may_attach: bool = True
    behind: bool = False
    """The last attempt failed in a way that may pass."""


def event_page(event: Event, muted: bool = False, may_attach: bool = True) -> Page:
    fmt, pictures = EventFormatter(event, muted=muted), event.pictures and may_attach
    if isinstance(event.plan, NightPlan):
        return night.night_page(event, event.plan, fmt, pictures)
    return tournament_page(event, event.plan, fmt, pictures)


class EventBoards:
    def __init__(self, events: EventService, tasks: Tasks, sender: Sender, pings: Pings, threads: ThreadTables) -> None:
        self._events, self._tasks, self._sender, self._pings, self._threads = events, tasks, sender, pings, threads
        self._edits = EditSerializer(tasks)
        self._states: DefaultLruCache[int, _State] = DefaultLruCache(_REMEMBERED, _State)

    async def show(self, event_id: int) -> bool:
        """Returns False if it should be tried again."""
        draw = partial(self._draw, event_id, None)
        await self._edits.run_next(event_id, draw, partial(self._again, event_id))
        return not self._states[event_id].behind

    async def answer(self, event_id: int, reply: Reply, repost: bool = False) -> None:
        """As `show`, in answer to a tap or a command. Taps that come during an edit are merged into the next."""
        state = self._states[event_id]
        state.repost, state.may_attach = state.repost or repost, reply.may_attach
        if reply.is_select:
            # A menu goes on showing what was picked until its message is edited.
            state.page_hash = None
        run = self._edits.run_next if reply.message_id is None else self._edits.run
        await run(event_id, partial(self._draw, event_id, reply), partial(self._again, event_id))

    def resend_soon(self, event_id: int) -> None:
        self._states[event_id].page_hash = None
        self._tasks.spawn(self._again(event_id))

    async def replace_deleted(self, channel_id: int, deleted: set[int]) -> None:
        for event in await self._events.in_channel(channel_id):
            if event.message_id in deleted:
                self.resend_soon(event.id)

    async def announce(self, event: Event, announcement: Announcement) -> bool:
        """Returns False if it should be tried again."""
        fmt, people = EventFormatter(event), [event.host] if announcement.to == "host" else event.people
        try:
            text = f"{fmt.format(_name(event))}: {fmt.format(announcement.text)}"
            await self._pings.call(event.channel_id, text, filter(None, people))
        except (discord.HTTPException, *errors.NETWORK_TROUBLE) as error:
            return not errors.is_temporary(error)
        return True

    async def open_in_thread(self, event: Event, pairing: Pairing, snapshot: Snapshot) -> None:
        name = EventFormatter(event).label(TABLE(event=_name(event), n=pairing.number))
        await self._threads.open(snapshot, name, reuse=event.threads.get(pairing.number))

    async def _again(self, event_id: int) -> None:
        with suppress(Refusal):
            await self.show(event_id)

    async def _draw(self, event_id: int, reply: Reply | None) -> None:
        state = self._states[event_id]
        state.behind = False
        for _ in range(_ATTEMPTS):
            event = await self._events.get(event_id)
            try:
                return await self._deliver(event, state, reply)
            except (discord.HTTPException, *errors.NETWORK_TROUBLE) as error:
                state.page_hash = None
                if errors.is_temporary(error) or not isinstance(error, discord.HTTPException):
                    log.warning("An event could not be drawn (%s), and will be tried again", type(error).__name__)
                    state.behind = True
                    return None
                if error.code in errors.DEAD_INTERACTION:
                    reply = None
                elif not await self._recover(error, event, state):
                    return None
        return None

    async def _recover(self, error: discord.HTTPException, event: Event, state: _State) -> bool:
        """Returns whether to try again."""
        if error.code in errors.NEEDS_A_NEW_MESSAGE and not state.repost:
            state.repost = True
        elif error.code == errors.BLOCKED_BY_AUTOMOD and not state.muted:
            state.muted = True
        elif error.code == errors.MISSING_PERMISSIONS and state.may_attach:
            state.may_attach = False
        else:
            if error.code == errors.UNKNOWN_CHANNEL and event.phase != "over":
                await self._events.change(event.id, lambda gone, now: gone.close(CHANNEL_GONE, now))
            is_our_bug = error.code == errors.INVALID_FORM_BODY
            log.log(logging.ERROR if is_our_bug else logging.INFO, "Discord refused an event: %s", describe(error))
            return False
        return True

    async def _deliver(self, event: Event, state: _State, reply: Reply | None) -> None:
        # The standings of a long round robin take too long for the event loop.
        page = await asyncio.to_thread(event_page, event, state.muted, state.may_attach)
        if event.message_id is None or event.repost or state.repost:
            await self._post(event, page, reply if reply and reply.message_id is None else None)
            state.repost = False
        elif reply and reply.message_id == event.message_id and hash(page) != state.page_hash:
            await reply.update(page)
        elif hash(page) != state.page_hash:
            await self._sender.edit(event.channel_id, event.message_id, page)
        state.page_hash = hash(page)

    async def _post(self, event: Event, page: Page, command: Reply | None) -> None:
        # After a crash between posting and saving, the same nonce makes Discord return the message that it has.
        nonce = f"{event.id:x}-{event.version:x}"
        message_id = (command and await command.publicly(page)) or await self._sender.post(
            event.channel_id, page, nonce
        )

        def move(moved: Event, now: float) -> None:
            moved.message_id, moved.repost = message_id, False

        await self._events.change(event.id, move)
        if event.message_id and event.message_id != message_id:
            with suppress(discord.HTTPException, *errors.NETWORK_TROUBLE):
                await self._sender.delete(event.channel_id, event.message_id)


def _name(event: Event) -> Text:
    return night.TITLE if isinstance(event.plan, NightPlan) else name_of_tournament(event.plan)

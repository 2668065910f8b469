"""Plain direct messages to the bot: a typed move, or writing for a game that is listening, which an edit replaces."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias

import discord

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.boards import Boards
from bot.chat.delivery.hands import Hands
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.reply import Reply
from bot.chat.delivery.sender import Sender
from bot.chat.handlers import Routes
from bot.chat.handlers.playing import LEFT_OUT, PLAYED
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.apologies import NOT_SAVED
from bot.chat.pages.page import Page, PageButton
from bot.chat.pages.panel import link_to
from bot.chat.pages.screen import lines
from bot.faults import log_failure
from bot.tables.model import Person
from bot.tables.outages import OutageTracker
from bot.tables.preferences import Preferences, UserPreferences
from bot.tables.rules import messages
from bot.tables.rules.moves import Tap
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from games.engine import Code, Language, Text, Tone, Words
from storage import StorageError

NO_GAME = Text(
    "You are in no game now that takes moves from here, so that was not counted. "
    "Open one with /play, here or on a server; /help tells more.",
    "Nie grasz teraz w żadną grę, która przyjmuje stąd ruchy, więc to się nie liczy. "
    "Otwórz ją przez /graj, tu albo na serwerze; więcej powie /pomoc.",
)
FITS_NO_TABLE = Text(
    "That is not a move that you can make now at any of your tables, so it was not counted. "
    "Use the buttons or /move in the table's channel.",
    "To nie jest ruch, który możesz teraz zrobić przy którymś ze swoich stołów, więc się nie liczy. "
    "Użyj przycisków albo /ruch na kanale stołu.",
)
NOT_COUNTED = Text(
    "Your message was not counted. On your turn, send a move here, or use the board's buttons.",
    "Ta wiadomość się nie liczy. W swojej kolejce wyślij tu ruch albo użyj przycisków pod planszą.",
)
MESSAGE_GONE = Text("That message is gone. Send it again.", "Tej wiadomości już nie ma. Wyślij ją jeszcze raz.")
WHICH_TABLE = Text(
    "That fits several of your games. Which is it for?", "To pasuje do kilku twoich gier. O którą chodzi?"
)
MOST_OFFERED = 5

_Route: TypeAlias = Callable[[list[Snapshot], discord.Message, Language], Awaitable[Page | None]]
_Rule: TypeAlias = Callable[[Snapshot, Tap, messages.Message], list[str]]


class DirectMessageHandlers:
    def __init__(
        self,
        tables: TableService,
        preferences: Preferences,
        outages: OutageTracker,
        presenter: Presenter,
        boards: Boards,
        hands: Hands,
        sender: Sender,
        language: Language,
    ) -> None:
        self._tables, self._preferences, self._outages = tables, preferences, outages
        self._presenter, self._hands, self._sender, self._language = presenter, hands, sender, language
        self._boards = boards
        self.routes: Routes = {Verb.DM_TO_TABLE: self._pick_table}

    async def on_message(self, message: discord.Message) -> None:
        await self._answer(message, self._route)

    async def on_edit(self, message: discord.Message) -> None:
        await self._answer(message, self._route_edit)

    async def _answer(self, sent: discord.Message, route: _Route) -> None:
        try:
            tables = await self._tables.of_user(sent.author.id)
            chosen = (await self._preferences.get(UserPreferences, sent.author.id)).language
            spoken = (snapshot.table.players[snapshot.seat(sent.author.id)].language for snapshot in tables)
            # A move made here could not be shown in a chat that the bot is not a member of.
            running = [one for one in tables if one.table.phase == "playing" and one.table.place != "user_install"]
            page = await route(running, sent, chosen or next(spoken, None) or self._language)
        except StorageError as error:
            log_failure(error, "taking a direct message")
            self._outages.database_failed(error)
            # Both languages, since the person's choice is in the database that has just failed.
            page = Page.of(NOT_SAVED.pl, NOT_SAVED.en, accent=None)
        if page:
            with suppress(discord.Forbidden):
                await self._sender.post(sent.channel.id, page)

    async def _route(self, running: list[Snapshot], sent: discord.Message, language: Language) -> Page | None:
        message, fmt = _plain(sent), MarkdownFormatter(language)
        fitting = [snapshot for snapshot in running if messages.as_move(snapshot, message)]
        # A round that has just closed says so itself.
        fitting = fitting or [snapshot for snapshot in running if messages.as_writing(snapshot, message)][:1]
        if len(fitting) > 1:
            return _which_table(fitting, message, fmt)
        likely = fitting or [one for one in running if one.table.place == "bot_dm"] or running
        if len(likely) != 1:
            return Page.of(fmt.format(FITS_NO_TABLE if running else NO_GAME), accent=None)
        snapshot = likely[0]
        try:
            return await self._play(snapshot, sent, messages.play, language)
        except Refusal as refusal:
            return _said(snapshot, language, refusal.why, "" if fitting else NOT_COUNTED)

    async def _route_edit(self, running: list[Snapshot], sent: discord.Message, language: Language) -> Page | None:
        message = _plain(sent)
        for snapshot in running:
            if before := messages.earlier_version(snapshot, message):
                # Discord also reports a pin or a link's preview as an edit, and may deliver an event late or twice.
                if before.checksum == message.checksum or before.at > message.at:
                    return None
                try:
                    return await self._play(snapshot, sent, messages.play_edit, language)
                except Refusal as refusal:
                    return _said(snapshot, language, refusal.why)
        return Page.of(MarkdownFormatter(language).format(messages.EDIT_NOT_COUNTED), accent=None) if running else None

    async def _play(self, snapshot: Snapshot, sent: discord.Message, rule: _Rule, language: Language) -> Page | None:
        """Writing is answered with the player's list, and a move at this DM's own table with its hand or board.

        Returns what else there is to say.
        """
        message, seat = _plain(sent), snapshot.seat(sent.author.id)
        player = snapshot.table.players[seat]
        # An edit has no id of its own.
        tap_id = hash((message.id, message.at, message.checksum)) if sent.edited_at else message.id
        tap = Tap(tap_id, Person(message.author, player.name, player.language), message.at)
        changed, played = await self._tables.play_by(snapshot.table.id, tap, lambda one, made: rule(one, made, message))
        try:
            is_here = snapshot.table.place == "bot_dm"
            if not is_here and messages.as_writing(snapshot, message) is None:
                return _said(changed, language, PLAYED(move=Code(played[0])))
            if is_here and not (player.hand_message or messages.as_writing(snapshot, message)):
                self._boards.invalidate(changed.table.id, repost=True)
                return None
            with suppress(discord.Forbidden):
                await self._hands.post_dm(changed, seat, sent.channel.id)
            return _said(changed, language, LEFT_OUT) if changed.table.blocklist.blocks(message.text) else None
        finally:
            self._presenter.show_soon(changed)

    async def _pick_table(self, reply: Reply, action: Action) -> None:
        """The answer to WHICH_TABLE. The DM is fetched again and not kept in memory, so this works after a restart."""
        try:
            sent = await self._sender.fetch(reply.interaction.channel_id or 0, int(action.argument))
        except (ValueError, discord.NotFound):
            raise Refusal(MESSAGE_GONE) from None
        if sent.author.id != reply.person.id:
            raise Refusal(MESSAGE_GONE)
        page = await self._play(await self._tables.get(action.table), sent, messages.play, reply.language)
        await reply.update(page or Page.of("✅", accent=None))


def _plain(sent: discord.Message) -> messages.Message:
    return messages.Message(sent.id, sent.author.id, sent.content, (sent.edited_at or sent.created_at).timestamp())


def _said(snapshot: Snapshot, language: Language, *words: Words) -> Page:
    fmt = MarkdownFormatter(language, snapshot)
    link = f"-# {link_to(snapshot.table)}" if snapshot.table.on_server else ""
    return Page.of(lines(*map(fmt.format, words), link), accent=None)


def _which_table(fitting: list[Snapshot], message: messages.Message, fmt: MarkdownFormatter) -> Page:
    offered = list(enumerate(fitting[:MOST_OFFERED], start=1))
    listed = (f"`{number}` {fmt.format(one.info.name)} · {link_to(one.table)}" for number, one in offered)
    buttons = (
        PageButton(str(n), Action(Verb.DM_TO_TABLE, one.table.id, str(message.id)), Tone.MAIN) for n, one in offered
    )
    return Page.of(lines(fmt.format(WHICH_TABLE), *listed), tuple(buttons))

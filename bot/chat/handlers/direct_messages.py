"""Plain direct messages to the bot, which some games take as moves: words in a word round, for one."""

from contextlib import suppress

import discord

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.hands import Hands
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.reply import Reply
from bot.chat.delivery.sender import Sender
from bot.chat.handlers import Routes
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.apologies import NOT_SAVED
from bot.chat.pages.page import Page, PageButton
from bot.chat.pages.panel import link_to
from bot.faults import log_failure
from bot.tables.model import Person
from bot.tables.outages import OutageTracker
from bot.tables.preferences import Preferences, UserPreferences
from bot.tables.rules.moves import Tap
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from games import IllegalMove
from games.engine import Language, Text, Tone
from storage import StorageError

NOT_LISTENING = Text(
    "No game is taking words from you now, so that was not counted. If a round has just ended, it came too late. "
    "/help tells more.",
    "Żadna gra nie czeka teraz na twoje słowa, więc to się nie liczy. Jeśli runda właśnie się skończyła, "
    "wiadomość przyszła za późno. Więcej powie /pomoc.",
)
WHICH_TABLE = Text("You are in several rounds. Which is that for?", "Trwa kilka twoich rund. Do której to dopisać?")
MOST_OFFERED = 5


class DirectMessageHandlers:
    def __init__(
        self,
        tables: TableService,
        preferences: Preferences,
        outages: OutageTracker,
        presenter: Presenter,
        hands: Hands,
        sender: Sender,
        language: Language,
    ) -> None:
        self._tables, self._preferences, self._outages = tables, preferences, outages
        self._presenter, self._hands, self._sender, self._language = presenter, hands, sender, language
        self.routes: Routes = {Verb.DM_TO_TABLE: self._pick_table}

    async def on_message(self, message: discord.Message) -> None:
        try:
            await self._route(message)
        except StorageError as error:
            log_failure(error, "taking a direct message")
            self._outages.database_failed(error)
            # Both languages, since the person's choice is in the database that has just failed.
            page = Page.of(NOT_SAVED.pl, NOT_SAVED.en, accent=None)
            with suppress(discord.Forbidden):
                await self._sender.post(message.channel.id, page)

    async def _route(self, message: discord.Message) -> None:
        tables = await self._tables.of_user(message.author.id)
        listening = [snapshot for snapshot in tables if _as_move(snapshot, message) is not None]
        listening = [snapshot for snapshot in listening if _is_in_time(snapshot, message)] or listening[:1]
        chosen = (await self._preferences.get(UserPreferences, message.author.id)).language
        spoken = [snapshot.table.players[snapshot.seat(message.author.id)].language for snapshot in tables]
        fmt = MarkdownFormatter(chosen or next(iter(spoken), None) or self._language)
        if len(listening) == 1:
            try:
                await self._play(listening[0], message)
                return
            except Refusal as refusal:
                page = Page.of(MarkdownFormatter(fmt.language, listening[0]).format(refusal.why), accent=None)
        elif listening:
            offered = list(enumerate(listening[:MOST_OFFERED], start=1))
            page = Page.of(
                "\n".join((fmt.format(WHICH_TABLE), *(f"`{number}` {link_to(one.table)}" for number, one in offered))),
                tuple(
                    PageButton(str(n), Action(Verb.DM_TO_TABLE, one.table.id, str(message.id)), Tone.MAIN)
                    for n, one in offered
                ),
            )
        else:
            page = Page.of(fmt.format(NOT_LISTENING), accent=None)
        with suppress(discord.Forbidden):
            await self._sender.post(message.channel.id, page)

    async def _play(self, snapshot: Snapshot, message: discord.Message) -> None:
        seat = snapshot.seat(message.author.id)
        player = snapshot.table.players[seat]
        tap = Tap(message.id, Person(message.author.id, player.name, player.language), message.created_at.timestamp())

        def moves_in(latest: Snapshot) -> list[str]:
            # Worked out again under the table's lock, since an earlier message may have added to the player's words.
            if (move := _as_move(latest, message)) is None:
                raise Refusal(NOT_LISTENING)
            return [move]

        changed, _ = await self._tables.play(snapshot.table.id, tap, moves_in)
        try:
            with suppress(discord.Forbidden):
                await self._hands.post_dm(changed, seat, message.channel.id)
        finally:
            self._presenter.show_soon(changed)

    async def _pick_table(self, reply: Reply, action: Action) -> None:
        """The answer to WHICH_TABLE. The DM is fetched again and not kept in memory, so this works after a restart."""
        try:
            message = await self._sender.fetch(reply.interaction.channel_id or 0, int(action.argument))
        except (ValueError, discord.NotFound):
            raise Refusal(NOT_LISTENING) from None
        if message.author.id != reply.person.id:
            raise Refusal(NOT_LISTENING)
        await self._play(await self._tables.get(action.table), message)
        await reply.update(Page.of("✅", accent=None))


def _as_move(snapshot: Snapshot, message: discord.Message) -> str | None:
    if snapshot.table.phase != "playing":
        return None
    match, seat = snapshot.running(), snapshot.seat(message.author.id)
    return match.game.hear(match.seen_by(seat), seat, message.content)


def _is_in_time(snapshot: Snapshot, message: discord.Message) -> bool:
    """A game may take a message after its round has closed, only to refuse it as late."""
    with suppress(IllegalMove):
        return bool(snapshot.running().understand(snapshot.seat(message.author.id), _as_move(snapshot, message) or ""))
    return False

"""Opening a table: here, or in a thread if this channel is busy."""

import discord

from bot.chat import permissions
from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.boards import Boards
from bot.chat.delivery.invitations import Invitations
from bot.chat.delivery.presenter import Presenter
from bot.chat.delivery.reply import Reply
from bot.chat.delivery.sender import Sender
from bot.chat.delivery.threads import NEEDED_FOR_THREADS, ThreadTables
from bot.chat.handlers import Routes
from bot.chat.handlers.lookup import game_channels, game_named, guild_of, request_in
from bot.chat.handlers.outside_servers import OutsideServerHandlers
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.choosing import TableRequest
from bot.chat.pages.page import Page, PageButton
from bot.chat.places import place_of
from bot.tables.opening import TableOpener
from bot.tables.preferences import Preferences, ServerPreferences
from bot.tables.rules import lobby
from bot.tables.service import CHANNEL_BUSY, TableService
from bot.tables.snapshot import Refusal, Snapshot
from games.engine import Text, Tone

WRONG_CHANNEL = Text("On this server, games are played in:", "Na tym serwerze gra się na:")
OPEN_THREAD = Text("Play in a thread", "Zagraj w wątku")
BUSY_NO_THREAD = Text(
    "This channel already has a table. /board shows it, and /end closes it.",
    "Na tym kanale jest już stół. Pokaże go /plansza, a zamknie /zakończ.",
)
TABLE_IS_IN = Text("Your table is in", "Twój stół jest w")
NOT_YOURSELF = Text("You cannot challenge yourself.", "Nie da się wyzwać samego siebie.")
NOT_A_BOT = Text(
    "A bot cannot accept a challenge. To play the computer, use /play with `computers`.",
    "Bot nie przyjmie wyzwania. Z komputerem zagrasz przez /graj z opcją `komputery`.",
)
NOT_A_MEMBER = Text("That person is not on this server.", "Tej osoby nie ma na tym serwerze.")
CANNOT_PLAY = Text("That person cannot play on this server just now.", "Ta osoba nie może teraz grać na tym serwerze.")
CANNOT_SEE = Text(
    "{name} cannot see this channel. Challenge them in another.", "{name} nie widzi tego kanału. Spróbuj na innym."
)


class OpeningHandlers:
    def __init__(
        self,
        tables: TableService,
        opener: TableOpener,
        preferences: Preferences,
        presenter: Presenter,
        boards: Boards,
        threads: ThreadTables,
        sender: Sender,
        invitations: Invitations,
        outside: OutsideServerHandlers,
    ) -> None:
        self._outside = outside
        self._tables, self._opener, self._preferences = tables, opener, preferences
        self._presenter, self._boards, self._threads = presenter, boards, threads
        self._sender, self._invitations = sender, invitations
        self.routes: Routes = {Verb.PLAY: self._play, Verb.THREAD: self._thread, Verb.REMATCH: self._rematch}

    async def open_table(
        self, reply: Reply, request: TableRequest, in_thread: bool = False, says_where: bool = False
    ) -> None:
        """With `says_where`, the private message that was tapped is replaced once the table is open."""
        if place_of(reply.interaction) != "server":
            await self._outside.open_table(reply, request, says_where)
            return
        interaction, guild_id = reply.interaction, guild_of(reply)
        channel, server = interaction.channel, await self._preferences.get(ServerPreferences, guild_id)
        if not await allowed_here(reply, server):
            return
        snapshot = await self._new_lobby(reply, guild_id, request)
        parent = channel if isinstance(channel, discord.TextChannel) and server.threads != "never" else None
        if parent and (in_thread or server.threads == "always"):
            await self._open_in_thread(reply, snapshot)
        elif await self._opener.is_channel_free(snapshot.table.channel_id):
            await self._open_here(reply, snapshot)
            if says_where:
                await _say_where(reply, snapshot.table.channel_id)
        elif parent:
            offer = PageButton(reply.fmt.label(OPEN_THREAD), request.action(Verb.THREAD), Tone.MAIN, "🧵")
            page = Page.of(reply.fmt.format(CHANNEL_BUSY), (offer,))
            await (reply.show(page) if says_where else reply.privately(page))
            return
        else:
            raise Refusal(BUSY_NO_THREAD)
        await self._invitations.send(snapshot, interaction.channel_id or 0)

    async def opponent(self, reply: Reply, user_id: int) -> discord.Member:
        """Raises Refusal unless this person could answer a challenge here."""
        if user_id == reply.person.id:
            raise Refusal(NOT_YOURSELF)
        if user_id == reply.interaction.application_id:
            raise Refusal(NOT_A_BOT)
        member, channel = await self._sender.member(guild_of(reply), user_id), reply.interaction.channel
        if member is None:
            raise Refusal(NOT_A_MEMBER)
        if member.bot:
            raise Refusal(NOT_A_BOT)
        if await self._opener.is_barred(member.guild.id, user_id):
            raise Refusal(CANNOT_PLAY)
        place = channel.parent if isinstance(channel, discord.Thread) else channel
        if isinstance(place, discord.abc.GuildChannel) and not place.permissions_for(member).view_channel:
            raise Refusal(CANNOT_SEE(name=member.display_name))
        return member

    async def _new_lobby(self, reply: Reply, guild_id: int, request: TableRequest) -> Snapshot:
        opponent = await self.opponent(reply, request.opponent) if request.opponent else None
        plan, computers = game_named(request.game), [request.level] * request.computers
        channel_id = reply.interaction.channel_id or 0
        snapshot = await self._opener.new_lobby(guild_id, channel_id, reply.person, plan, computers)
        if opponent:
            lobby.challenge(snapshot, opponent.id, opponent.display_name)
        return snapshot

    async def _open_here(self, reply: Reply, snapshot: Snapshot) -> None:
        interaction = reply.interaction
        require(reply, *permissions.for_a_table(isinstance(interaction.channel, discord.Thread)))
        await self._tables.add(snapshot)
        self._boards.note_permissions(snapshot.table.id, interaction)
        await self._presenter.show(snapshot, reply)

    async def _open_in_thread(self, reply: Reply, snapshot: Snapshot) -> None:
        require(reply, *NEEDED_FOR_THREADS)
        name = MarkdownFormatter(snapshot.table.language).label(snapshot.info.name)
        thread_id = await self._threads.open(snapshot, name)
        self._boards.note_permissions(snapshot.table.id, reply.interaction)
        await _say_where(reply, thread_id)

    async def _play(self, reply: Reply, action: Action) -> None:
        await self.open_table(reply, TableRequest(game_named(action.argument).id))

    async def _thread(self, reply: Reply, action: Action) -> None:
        await self.open_table(reply, request_in(action), in_thread=True)

    async def _rematch(self, reply: Reply, action: Action) -> None:
        finished = await self._tables.get(action.table)
        if finished.table.phase != "over" or finished.match is None:
            raise Refusal(lobby.NO_SUCH_CHOICE)
        waiting = await self._tables.in_channel(finished.table.channel_id)
        if waiting and reply.person.id in waiting.table.expected and not waiting.table.challenged:
            # Someone else has asked for the same rematch first.
            await self._opener.check_may_sit(reply.person.id, waiting.table.id, waiting.table.guild_id)
            await self._presenter.change_and_show(
                reply, waiting.table.id, lambda snapshot: lobby.join(snapshot, reply.person)
            )
        elif not finished.table.on_server:
            await self._outside.rematch(reply, finished)
        elif await allowed_here(reply, await self._preferences.get(ServerPreferences, finished.table.guild_id)):
            rematch = await self._opener.rematch(finished, reply.person)
            await self._open_here(reply, rematch)
            await self._invitations.call_to_rematch(rematch)


async def _say_where(reply: Reply, channel_id: int) -> None:
    await reply.show(Page.of(f"{reply.fmt.format(TABLE_IS_IN)} <#{channel_id}>", accent=None))


async def allowed_here(reply: Reply, server: ServerPreferences) -> bool:
    """Whether the server allows games in this channel. If not, the person is told where it does."""
    channel = reply.interaction.channel
    here = {reply.interaction.channel_id, channel.parent_id if isinstance(channel, discord.Thread) else None}
    chosen = game_channels(reply, server)
    if not chosen or here & set(chosen):
        return True
    places = " ".join(f"<#{channel_id}>" for channel_id in chosen)
    await reply.privately(Page.of(f"{reply.fmt.format(WRONG_CHANNEL)} {places}", accent=None))
    return False


def require(reply: Reply, *needed: str) -> None:
    if missing := permissions.lacking(reply.interaction.app_permissions, *needed):
        raise Refusal(missing)

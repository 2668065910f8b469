"""/tables: the caller's tables, those waiting for them first, and then the server's open lobbies."""

import math

import discord

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.reply import Reply
from bot.chat.handlers import Routes
from bot.chat.pages.table_list import ON_A_PAGE, Entry, table_list_page
from bot.tables.repository import TableRepository
from bot.tables.rules import waiting
from bot.tables.service import TableService


class TableListHandlers:
    def __init__(self, tables: TableService, repository: TableRepository) -> None:
        self._tables, self._repository = tables, repository
        self.routes: Routes = {Verb.TABLES: self._turn_page}

    async def show(self, reply: Reply, page: int = 0) -> None:
        person, interaction = reply.person, reply.interaction
        entries = [*await self._own(person.id), *await self._open_lobbies(interaction)]
        pages = max(1, math.ceil(len(entries) / ON_A_PAGE))
        page = min(page, pages - 1)
        shown = entries[page * ON_A_PAGE : (page + 1) * ON_A_PAGE]
        now = interaction.created_at.timestamp()
        await reply.show(table_list_page(shown, page, pages, person.id, reply.language, now))

    async def _turn_page(self, reply: Reply, action: Action) -> None:
        await self.show(reply, int(action.argument) if action.argument.isdecimal() else 0)

    async def _own(self, user_id: int) -> list[Entry]:
        found = [
            ((not status.is_wanted, status.until or math.inf, snapshot.table.id), Entry(snapshot, status))
            for snapshot in await self._tables.listed_for(user_id)
            if (status := waiting.status_of(snapshot, user_id))
        ]
        return [entry for _, entry in sorted(found)]

    async def _open_lobbies(self, interaction: discord.Interaction) -> list[Entry]:
        lobbies = await self._repository.lobbies_in(interaction.guild_id) if interaction.guild_id else []
        found = (
            Entry(snapshot, None)
            for snapshot in lobbies
            if waiting.is_open_to(snapshot, interaction.user.id) and _may_see(interaction, snapshot.table.channel_id)
        )
        return sorted(found, key=lambda entry: -entry.snapshot.table.touched_at)


def _may_see(interaction: discord.Interaction, channel_id: int) -> bool:
    """The bot does not know who is in a private thread, so its lobby is listed only there."""
    if channel_id == interaction.channel_id:
        return True
    channel = interaction.guild and interaction.guild.get_channel_or_thread(channel_id)
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    member = interaction.user
    return bool(channel and isinstance(member, discord.Member) and channel.permissions_for(member).view_channel)

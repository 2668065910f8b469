"""Telling Discord which slash commands there are, in both languages."""

import hashlib
import json
from contextlib import suppress
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.chat.delivery.errors import INVALID_FORM_BODY
from bot.chat.http_errors import describe
from bot.chat.permissions import has_user_install
from bot.tasks import Tasks
from storage import Store

REFETCH_SECONDS = 60.0


class CommandsRefused(Exception):
    """Discord finds the commands malformed, so sending them again will not help."""


def both(en: str, pl: str) -> locale_str:
    return locale_str(en, pl=pl)


class PolishTranslator(app_commands.Translator):
    async def translate(self, string: locale_str, locale: discord.Locale, context: Any) -> str | None:
        return string.extras.get("pl") if locale is discord.Locale.polish else None


def _set_places(tree: app_commands.CommandTree[Any], user_install: bool) -> None:
    """A `guild_only` command needs the bot on the server. The others work wherever the application can be used."""
    for command in tree.get_commands():
        anywhere = not command.guild_only
        by_user = anywhere and user_install
        command.allowed_installs = app_commands.AppInstallationType(guild=True, user=by_user)
        command.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=anywhere, private_channel=by_user
        )


class CommandSync:
    def __init__(self, tree: app_commands.CommandTree[Any], store: Store, tasks: Tasks) -> None:
        self._tree, self._store, self._tasks = tree, store, tasks
        self.ids: dict[str, int] = {}
        """By English name, for mentions. It is filled in place as they become known."""

    async def sync_if_changed(self) -> None:
        """Discord allows few updates of commands in a day, so a hash of the last one is kept in the database."""
        tree, store = self._tree, self._store
        _set_places(tree, user_install=has_user_install(tree.client))
        await tree.set_translator(translator := PolishTranslator())
        ours = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
        digest = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
        key = "commands", tree.client.application_id or 0
        if await store.preference(*key) != digest or len(registered := await tree.fetch_commands()) != len(ours):
            try:
                registered = await tree.sync()
            except discord.HTTPException as error:
                if error.code != INVALID_FORM_BODY:
                    raise
                raise CommandsRefused(f"Discord refused the slash commands: {describe(error)}") from None
            await store.set_preference(*key, digest)
        self._note_ids(registered)

    def fetch_ids_soon(self, delay: float = 0.0) -> None:
        """For a process that does not register the commands. It asks again until the one that does has done so."""
        self._tasks.later(self, delay, self._fetch_ids)

    async def _fetch_ids(self) -> None:
        # Help shows plain names meanwhile, so a failure costs nothing.
        with suppress(discord.HTTPException, aiohttp.ClientError, OSError):
            self._note_ids(await self._tree.fetch_commands())
        if any(command.name not in self.ids for command in self._tree.get_commands()):
            self.fetch_ids_soon(REFETCH_SECONDS)

    def _note_ids(self, registered: list[app_commands.AppCommand]) -> None:
        self.ids.update({command.name: command.id for command in registered})

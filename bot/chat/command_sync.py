"""Telling Discord which slash commands there are, in both languages."""

import hashlib
import json
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.chat.delivery.errors import INVALID_FORM_BODY
from bot.chat.http_errors import describe
from storage import Store


class CommandsRefused(Exception):
    """Discord finds the commands malformed, so sending them again will not help."""


def both(en: str, pl: str) -> locale_str:
    return locale_str(en, pl=pl)


class PolishTranslator(app_commands.Translator):
    async def translate(self, string: locale_str, locale: discord.Locale, context: Any) -> str | None:
        return string.extras.get("pl") if locale is discord.Locale.polish else None


async def sync_if_changed(tree: app_commands.CommandTree[Any], store: Store) -> None:
    """Discord allows few updates of commands in a day, so a hash of the last one is kept in the database."""
    await tree.set_translator(translator := PolishTranslator())
    ours = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    digest = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
    key = "commands", tree.client.application_id or 0
    if await store.preference(*key) != digest or len(await tree.fetch_commands()) != len(ours):
        try:
            await tree.sync()
        except discord.HTTPException as error:
            if error.code != INVALID_FORM_BODY:
                raise
            raise CommandsRefused(f"Discord refused the slash commands: {describe(error)}") from None
        await store.set_preference(*key, digest)

"""The least that the bot needs, and naming what it lacks."""

import discord

from games.engine import Text

NAMES = {
    "view_channel": Text("View Channel", "Wyświetlanie kanału"),
    "send_messages": Text("Send Messages", "Wysyłanie wiadomości"),
    "send_messages_in_threads": Text("Send Messages in Threads", "Wysyłanie wiadomości w wątkach"),
    "create_public_threads": Text("Create Public Threads", "Tworzenie wątków publicznych"),
    "attach_files": Text("Attach Files", "Załączanie plików"),
    "embed_links": Text("Embed Links", "Zamieszczanie linków"),
    "read_message_history": Text("Read Message History", "Czytanie historii czatu"),
}
WANTED = discord.Permissions(**dict.fromkeys(NAMES, True))
MISSING = Text("The bot lacks a permission here: **{names}**.", "Botowi brakuje tu uprawnienia: **{names}**.")


def for_a_table(in_thread: bool) -> tuple[str, ...]:
    return "view_channel", "send_messages_in_threads" if in_thread else "send_messages"


def lacking(held: discord.Permissions, *needed: str) -> Text | None:
    names = tuple(NAMES[name] for name in needed if not (held.administrator or getattr(held, name)))
    return MISSING(names=names) if names else None


def may_attach(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is None or not lacking(interaction.app_permissions, "attach_files")


def invitation(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=WANTED)

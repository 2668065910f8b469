"""The least that the bot needs, and naming what it lacks."""

import discord

from bot.chat.places import place_of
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
NOT_IN_PUBLIC = Text(
    "Only you would see the board: on a server without the bot, you need **Use External Apps** and **Send Messages**.",
    "Planszę widać by było tylko u ciebie: na serwerze bez bota potrzebujesz uprawnień **Używanie zewnętrznych "
    "aplikacji** i **Wysyłanie wiadomości**.",
)


def for_a_table(in_thread: bool) -> tuple[str, ...]:
    return "view_channel", "send_messages_in_threads" if in_thread else "send_messages"


def lacking(held: discord.Permissions, *needed: str) -> Text | None:
    names = tuple(NAMES[name] for name in needed if not (held.administrator or getattr(held, name)))
    return MISSING(names=names) if names else None


def may_attach(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is None or not lacking(interaction.app_permissions, "attach_files")


def answers_in_public(interaction: discord.Interaction) -> bool:
    """On a server without the bot, Discord shows an answer to everyone only if the person may use outside apps."""
    if interaction.guild_id is None or place_of(interaction) == "server":
        return True
    held, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    may_write = held.send_messages_in_threads if in_thread else held.send_messages
    return held.administrator or (held.use_external_apps and may_write)


def has_user_install(client: discord.Client) -> bool:
    """Whether the host has switched it on in the Developer Portal."""
    return client.application is not None and client.application.user_integration_config is not None


def user_install_link(client: discord.Client) -> str | None:
    link = discord.utils.oauth_url(client.application_id or 0, scopes=("applications.commands",))
    return f"{link}&integration_type=1" if has_user_install(client) else None


def invitation(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=WANTED)

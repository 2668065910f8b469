"""/settings and /forget-me."""

import re

from pydantic import ValidationError

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery import forms
from bot.chat.delivery.reply import Reply, app_language
from bot.chat.handlers import Routes
from bot.chat.handlers.lookup import game_channels, guild_of
from bot.chat.pages.apologies import TAP_AGAIN
from bot.chat.pages.page import Page, PageButton
from bot.chat.pages.settings import NEEDS_MANAGER, blocked_words_form, settings_page
from bot.chat.places import place_of
from bot.tables.preferences import Model, Preferences, ServerPreferences, UserPreferences
from bot.tables.privacy import UserEraser
from bot.tables.rules.lobby import NO_SUCH_CHOICE
from bot.tables.snapshot import Refusal
from games.engine import Text, Tone

ARE_YOU_SURE = Text(
    "This deletes your results, ratings, puzzle streak, settings and finished games on every server, and takes you "
    "out of games in progress. It does not lift a moderator's bar. It cannot be undone.",
    "To usunie twoje wyniki, rankingi, serię zagadek, ustawienia i zakończone gry na wszystkich serwerach "
    "oraz wycofa cię z trwających gier. Nie zdejmie blokady od moderatora. Nie da się tego cofnąć.",
)
NOT_EVERYONE = Text(
    "The bot never pings everyone. Choose a role that people take for themselves.",
    "Bot nigdy nie woła wszystkich. Wybierz rolę, którą chętni mogą sobie nadać.",
)
NOT_MENTIONABLE = Text(
    "The bot may not ping that role. In the role's settings, allow anyone to mention it.",
    "Bot nie może wołać tej roli. W jej ustawieniach zezwól wszystkim na wzmianki o niej.",
)
FORGET = Text("Delete my data", "Usuń moje dane")
FORGOTTEN = Text("Your data has been deleted.", "Twoje dane zostały usunięte.")


class SettingsHandlers:
    def __init__(self, preferences: Preferences, eraser: UserEraser) -> None:
        self._preferences, self._eraser = preferences, eraser
        self.routes: Routes = {
            Verb.PERSONAL_SETTING: self._personal,
            Verb.SERVER_SETTING: self._server,
            Verb.OPEN_BLOCKED: self._open_blocked,
            Verb.SEND_BLOCKED: self._send_blocked,
            Verb.FORGET: self._forget,
        }

    async def show(self, reply: Reply) -> None:
        server = await self._preferences.get(ServerPreferences, guild_of(reply)) if _manages(reply) else None
        server = server and server.model_copy(update={"channels": game_channels(reply, server)})
        await reply.show(
            settings_page(await self._preferences.get(UserPreferences, reply.person.id), server, reply.fmt)
        )

    async def ask_to_forget(self, reply: Reply) -> None:
        confirm = PageButton(reply.fmt.label(FORGET), Action(Verb.FORGET), Tone.RISKY)
        await reply.privately(Page.of(reply.fmt.format(ARE_YOU_SURE), (confirm,)))

    async def _change(self, reply: Reply, model: type[Model], owner_id: int, argument: str) -> Model:
        name, _, value = argument.partition("=")
        if name not in model.model_fields:
            raise Refusal(NO_SUCH_CHOICE)
        try:
            value = _role_to_ping(reply) if name == "lobby_role" else value
            chosen = reply.values if name == "channels" else value or None
            return await self._preferences.change(model, owner_id, **{name: chosen})
        except ValidationError:
            raise Refusal(NO_SUCH_CHOICE) from None

    async def _personal(self, reply: Reply, action: Action) -> None:
        changed = await self._change(reply, UserPreferences, reply.person.id, action.argument)
        reply.language = changed.language or app_language(reply.interaction)
        await self.show(reply)

    async def _server(self, reply: Reply, action: Action) -> None:
        if not _manages(reply):
            raise Refusal(NEEDS_MANAGER)
        await self._change(reply, ServerPreferences, guild_of(reply), action.argument)
        await self.show(reply)

    async def _open_blocked(self, reply: Reply, action: Action) -> None:
        if not _manages(reply):
            raise Refusal(NEEDS_MANAGER)
        form = blocked_words_form(await self._preferences.get(ServerPreferences, guild_of(reply)))
        if not await reply.open_form(forms.modal(form, Action(Verb.SEND_BLOCKED), reply.fmt, reply.interaction)):
            raise Refusal(TAP_AGAIN)

    async def _send_blocked(self, reply: Reply, action: Action) -> None:
        if not _manages(reply):
            raise Refusal(NEEDS_MANAGER)
        typed = re.split(r"[,;\n]", forms.answers(reply.interaction).get("words", ""))
        words = dict.fromkeys(" ".join(word.lower().split()) for word in typed if word.strip())
        await self._preferences.change(ServerPreferences, guild_of(reply), blocked_words=tuple(words))
        await self.show(reply)

    async def _forget(self, reply: Reply, action: Action) -> None:
        await self._eraser.erase(reply.person.id)
        await reply.show(Page.of(reply.fmt.format(FORGOTTEN), accent=None))


def _manages(reply: Reply) -> bool:
    return place_of(reply.interaction) == "server" and reply.interaction.permissions.manage_guild


def _role_to_ping(reply: Reply) -> str:
    """The id of the role that was picked, or nothing if the menu was cleared."""
    if not reply.values:
        return ""
    guild, picked = reply.interaction.guild, reply.values[0]
    role = guild.get_role(int(picked)) if guild and picked.isdecimal() else None
    if role is None:
        raise Refusal(NO_SUCH_CHOICE)
    if role.is_default():
        raise Refusal(NOT_EVERYONE)
    if not (role.mentionable or reply.interaction.app_permissions.mention_everyone):
        raise Refusal(NOT_MENTIONABLE)
    return picked

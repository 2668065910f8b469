"""Settings, and being forgotten."""

from pydantic import ValidationError

from bot.chat.actions import Action, Verb
from bot.chat.handlers.finding import guild_of
from bot.chat.page import Key, Page
from bot.chat.pages.choices import NEEDS_MANAGER, settings_page
from bot.chat.reply import Reply
from bot.chat.stage import Stage
from bot.tables import hosting
from bot.tables.lobby import NO_SUCH_CHOICE
from bot.tables.preferences import Choices, PersonalChoices, ServerChoices
from bot.tables.sitting import Refusal
from games.engine import Text, Tone

ARE_YOU_SURE = Text(
    "This deletes your results, ratings, settings and finished games on every server, and takes you out of games "
    "in progress. It cannot be undone.",
    "To usunie twoje wyniki, rankingi, ustawienia i zakończone gry na wszystkich serwerach oraz wycofa cię "
    "z trwających gier. Nie da się tego cofnąć.",
)
FORGET = Text("Delete my data", "Usuń moje dane")
FORGOTTEN = Text("Your data has been deleted.", "Twoje dane zostały usunięte.")


async def settings(stage: Stage, reply: Reply) -> None:
    preferences = stage.hall.preferences
    server = await preferences.get(ServerChoices, guild_of(reply)) if _manages(reply) else None
    await reply.show(settings_page(await preferences.get(PersonalChoices, reply.person.id), server, reply.voice))


async def ask_to_forget(reply: Reply) -> None:
    confirm = Key(reply.voice.label(FORGET), Action(Verb.FORGET), Tone.RISKY)
    await reply.privately(Page.of(reply.voice.say(ARE_YOU_SURE), (confirm,)))


def _manages(reply: Reply) -> bool:
    return reply.interaction.guild_id is not None and reply.interaction.permissions.manage_guild


async def _change(stage: Stage, reply: Reply, model: type[Choices], owner_id: int, argument: str) -> Choices:
    name, _, value = argument.partition("=")
    if name not in model.model_fields:
        raise Refusal(NO_SUCH_CHOICE)
    try:
        chosen = reply.values if name == "channels" else value or None
        return await stage.hall.preferences.change(model, owner_id, **{name: chosen})
    except ValidationError:
        raise Refusal(NO_SUCH_CHOICE) from None


async def _personal(stage: Stage, reply: Reply, action: Action) -> None:
    changed = await _change(stage, reply, PersonalChoices, reply.person.id, action.argument)
    reply.language = changed.language or reply.app_language
    await settings(stage, reply)


async def _server(stage: Stage, reply: Reply, action: Action) -> None:
    if not _manages(reply):
        raise Refusal(NEEDS_MANAGER)
    await _change(stage, reply, ServerChoices, guild_of(reply), action.argument)
    await settings(stage, reply)


async def _forget(stage: Stage, reply: Reply, action: Action) -> None:
    await hosting.forget(stage.hall, reply.person.id)
    await reply.show(Page.of(reply.voice.say(FORGOTTEN), accent=None))


HANDLERS = {Verb.PERSONAL_SETTING: _personal, Verb.SERVER_SETTING: _server, Verb.FORGET: _forget}

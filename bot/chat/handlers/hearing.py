"""Plain direct messages, for games that listen to them."""

from contextlib import suppress

import discord

from bot.chat.actions import Action, Verb
from bot.chat.components import built
from bot.chat.handlers.finding import tables_of
from bot.chat.page import Key, Page
from bot.chat.pages.panel import link_to, panel_page
from bot.chat.reply import Reply
from bot.chat.stage import Stage
from bot.chat.voice import ChatVoice
from bot.tables.hall import NOT_SAVED
from bot.tables.model import Person
from bot.tables.moves import Tap
from bot.tables.preferences import PersonalChoices
from bot.tables.sitting import Refusal, Sitting
from bot.tables.tasks import log_failure
from games import IllegalMove
from games.engine import Text, Tone
from storage import StorageError

NOT_LISTENING = Text(
    "No game is taking words from you now, so that was not counted. If a round has just ended, it came too late. "
    "/help tells more.",
    "Żadna gra nie czeka teraz na twoje słowa, więc to się nie liczy. Jeśli runda właśnie się skończyła, "
    "wiadomość przyszła za późno. Więcej powie /pomoc.",
)
WHICH_TABLE = Text("You are in several rounds. Which is that for?", "Trwa kilka twoich rund. Do której to dopisać?")
MOST_OFFERED = 5


async def on_direct_message(stage: Stage, message: discord.Message) -> None:
    try:
        await _take(stage, message)
    except StorageError as error:
        log_failure(error, "taking a direct message")
        stage.hall.timekeeper.database_failed(error)
        # Their language is in the database.
        page = Page.of(NOT_SAVED.pl, NOT_SAVED.en, accent=None)
        with suppress(discord.Forbidden):
            await message.channel.send(view=(await built(page))[0])


async def _take(stage: Stage, message: discord.Message) -> None:
    tables = await tables_of(stage.hall, message.author.id)
    listening = [sitting for sitting in tables if _heard(sitting, message) is not None]
    listening = [sitting for sitting in listening if _is_in_time(sitting, message)] or listening[:1]
    chosen = (await stage.hall.preferences.get(PersonalChoices, message.author.id)).language
    spoken = [sitting.table.players[sitting.seat(message.author.id)].language for sitting in tables]
    voice = ChatVoice(chosen or next(iter(spoken), None) or stage.hall.settings.language or "en")
    if len(listening) == 1:
        try:
            await _add(stage, listening[0], message)
            return
        except Refusal as refusal:
            page = Page.of(ChatVoice(voice.language, listening[0]).say(refusal.why), accent=None)
    elif listening:
        offered = list(enumerate(listening[:MOST_OFFERED], start=1))
        page = Page.of(
            "\n".join((voice.say(WHICH_TABLE), *(f"`{number}` {link_to(one.table)}" for number, one in offered))),
            tuple(Key(str(n), Action(Verb.HEAR, one.table.id, str(message.id)), Tone.MAIN) for n, one in offered),
        )
    else:
        page = Page.of(voice.say(NOT_LISTENING), accent=None)
    with suppress(discord.Forbidden):
        await message.channel.send(view=(await built(page))[0])


def _heard(sitting: Sitting, message: discord.Message) -> str | None:
    if sitting.table.phase != "playing":
        return None
    match, seat = sitting.running(), sitting.seat(message.author.id)
    return match.game.hear(match.seen_by(seat), seat, message.content)


def _is_in_time(sitting: Sitting, message: discord.Message) -> bool:
    """A game may go on listening only to say that the words are late."""
    with suppress(IllegalMove):
        return bool(sitting.running().understand(sitting.seat(message.author.id), _heard(sitting, message) or ""))
    return False


async def _add(stage: Stage, sitting: Sitting, message: discord.Message) -> None:
    seat = sitting.seat(message.author.id)
    player = sitting.table.players[seat]
    tap = Tap(message.id, Person(message.author.id, player.name, player.language), message.created_at.timestamp())

    def heard(latest: Sitting) -> list[str]:
        # Asked again under the table's lock, since the message before may have changed the list.
        if (move := _heard(latest, message)) is None:
            raise Refusal(NOT_LISTENING)
        return [move]

    changed, _ = await stage.hall.play(sitting.table.id, tap, heard)
    try:
        page = panel_page(changed, seat, player.language, pictures=False, link=True)
        with suppress(discord.Forbidden):
            await stage.hands.send_anew(changed, seat, message.channel, page)
    finally:
        stage.show_soon(changed)


async def _hear(stage: Stage, reply: Reply, action: Action) -> None:
    """The message is fetched again, so that the question outlives a restart."""
    channel = stage.client.get_partial_messageable(reply.interaction.channel_id or 0)
    try:
        message = await channel.fetch_message(int(action.argument))
    except (ValueError, discord.NotFound):
        raise Refusal(NOT_LISTENING) from None
    if message.author.id != reply.person.id:
        raise Refusal(NOT_LISTENING)
    await _add(stage, await stage.hall.look(action.table), message)
    await reply.update(Page.of("✅", accent=None))


HANDLERS = {Verb.HEAR: _hear}

"""Opening a table: here, or in a thread if this channel is busy."""

from typing import Final, cast

import discord

from bot.chat import permissions
from bot.chat.actions import Action, Verb
from bot.chat.handlers.finding import game_named, guild_of
from bot.chat.page import Key, Page
from bot.chat.pages.night import TITLE as NIGHT
from bot.chat.reply import Reply
from bot.chat.stage import Stage
from bot.chat.voice import ChatVoice
from bot.tables import hosting, lobby
from bot.tables.hall import CHANNEL_BUSY
from bot.tables.model import Night
from bot.tables.preferences import ServerChoices
from bot.tables.sitting import Refusal, Sitting
from games import GameInfo
from games.engine import Level, Text, Tone
from games.engine.mind import LEVELS

WRONG_CHANNEL = Text("On this server, games are played in:", "Na tym serwerze gra się na:")
OPEN_THREAD = Text("Play in a thread", "Zagraj w wątku")
BUSY_NO_THREAD = Text(
    "This channel already has a table. /board shows it, and /end closes it.",
    "Na tym kanale jest już stół. Pokaże go /plansza, a zamknie /zakończ.",
)
THREAD_FAILED = Text("Discord would not open a thread here.", "Discord nie pozwolił otworzyć tu wątku.")
TABLE_IS_IN = Text("Your table is in", "Twój stół jest w")
THREAD_ARCHIVE_MINUTES: Final = 10080


async def open_table(
    stage: Stage, reply: Reply, plan: GameInfo | Night, computers: list[Level], in_thread: bool = False
) -> None:
    hall, interaction, guild_id = stage.hall, reply.interaction, guild_of(reply)
    channel, server = interaction.channel, await hall.preferences.get(ServerChoices, guild_id)
    if not await _allowed_here(reply, server):
        return
    sitting = await hosting.draft_table(hall, guild_id, interaction.channel_id or 0, reply.person, plan, computers)
    parent = channel if isinstance(channel, discord.TextChannel) and server.threads != "never" else None
    if parent and (in_thread or server.threads == "always"):
        await _open_in_thread(stage, reply, sitting, parent)
    elif await hall.store.tables.live_in_channel(sitting.table.channel_id) is None:
        await _open_here(stage, reply, sitting)
    elif parent:
        what = f"night,{plan.games},{plan.minutes}" if isinstance(plan, Night) else plan.id
        thread = Action(Verb.THREAD, argument=f"{what} {len(computers)} {computers[0] if computers else 'normal'}")
        offer = Key(reply.voice.label(OPEN_THREAD), thread, Tone.MAIN, "🧵")
        await reply.privately(Page.of(reply.voice.say(CHANNEL_BUSY), (offer,)))
    else:
        raise Refusal(BUSY_NO_THREAD)


async def _allowed_here(reply: Reply, server: ServerChoices) -> bool:
    channel = reply.interaction.channel
    here = {reply.interaction.channel_id, channel.parent_id if isinstance(channel, discord.Thread) else None}
    if not server.channels or here & set(server.channels):
        return True
    places = " ".join(f"<#{channel_id}>" for channel_id in server.channels)
    await reply.privately(Page.of(f"{reply.voice.say(WRONG_CHANNEL)} {places}", accent=None))
    return False


async def _open_here(stage: Stage, reply: Reply, sitting: Sitting) -> None:
    interaction = reply.interaction
    _require(reply, *permissions.for_a_table(isinstance(interaction.channel, discord.Thread)))
    await stage.hall.add(sitting)
    stage.boards.note_permissions(sitting.table.id, interaction)
    await stage.show(sitting, reply)


async def _open_in_thread(stage: Stage, reply: Reply, sitting: Sitting, parent: discord.TextChannel) -> None:
    _require(reply, "create_public_threads", *permissions.for_a_table(in_thread=True))
    name = ChatVoice(sitting.table.language).label(NIGHT if sitting.table.night else sitting.info.name)
    try:
        thread = await parent.create_thread(
            name=name, type=discord.ChannelType.public_thread, auto_archive_duration=THREAD_ARCHIVE_MINUTES
        )
    except discord.HTTPException:
        raise Refusal(THREAD_FAILED) from None
    sitting.table.channel_id = thread.id
    await stage.hall.add(sitting)
    stage.boards.note_permissions(sitting.table.id, reply.interaction)
    await stage.show(sitting)
    await reply.show(Page.of(f"{reply.voice.say(TABLE_IS_IN)} {thread.mention}", accent=None))


def _require(reply: Reply, *needed: str) -> None:
    if missing := permissions.lacking(reply.interaction.app_permissions, *needed):
        raise Refusal(missing)


async def _play(stage: Stage, reply: Reply, action: Action) -> None:
    await open_table(stage, reply, game_named(action.argument), [])


async def _thread(stage: Stage, reply: Reply, action: Action) -> None:
    plan: GameInfo | Night
    try:
        what, count, level = action.argument.split()
        if what.startswith("night,"):
            games, minutes = map(int, what.split(",")[1:])
            plan = Night(games=games, minutes=minutes)
        else:
            plan = game_named(what)
        computers = [LEVELS[LEVELS.index(cast("Level", level))]] * min(int(count), lobby.MOST_AT_A_NIGHT)
    except ValueError:
        raise Refusal(lobby.NO_SUCH_CHOICE) from None
    await open_table(stage, reply, plan, computers, in_thread=True)


async def _rematch(stage: Stage, reply: Reply, action: Action) -> None:
    hall, finished = stage.hall, await stage.hall.look(action.table)
    if finished.table.phase != "over" or finished.match is None:
        raise Refusal(lobby.NO_SUCH_CHOICE)
    waiting = await hall.in_channel(finished.table.channel_id)
    if waiting and reply.person.id in waiting.table.expected:
        # Someone else has asked for the same rematch first.
        await stage.change(reply, waiting.table.id, lambda sitting: lobby.join(sitting, reply.person))
    elif await _allowed_here(reply, await hall.preferences.get(ServerChoices, finished.table.guild_id)):
        sitting = lobby.rematch(finished, reply.person, hall.clock())
        await hosting.check_may_open(hall, sitting)
        await _open_here(stage, reply, sitting)


HANDLERS = {Verb.PLAY: _play, Verb.THREAD: _thread, Verb.REMATCH: _rematch}

"""Reading: the list of games, rules, and results."""

import discord

from bot.chat.actions import Action, Verb
from bot.chat.handlers.finding import game_named, guild_of
from bot.chat.pages.guide import Filter, games_page, rules_page
from bot.chat.pages.standings import leaderboard_page, stats_page
from bot.chat.reply import Reply
from bot.chat.stage import Stage
from bot.tables.preferences import ServerChoices


async def games(stage: Stage, reply: Reply, wanted: Filter) -> None:
    server = await stage.hall.preferences.get(ServerChoices, reply.interaction.guild_id or 0)
    await reply.show(games_page(wanted, reply.voice, server.betting))


async def rules(stage: Stage, reply: Reply, typed: str | None) -> None:
    """With no game named: this channel's, or else the list."""
    if typed is None and (sitting := await stage.hall.in_channel(reply.interaction.channel_id or 0)):
        typed = sitting.table.game
    if not typed:
        await games(stage, reply, Filter())
        return
    on_a_server = reply.interaction.guild_id is not None
    await reply.show(rules_page(game_named(typed), reply.voice, reply.may_attach, may_play=on_a_server))


async def stats(stage: Stage, reply: Reply, whose: discord.abc.User) -> None:
    standings = await stage.hall.store.standings.of_person(guild_of(reply), whose.id)
    await reply.privately(stats_page(whose.display_name, standings, reply.voice, reply.may_attach))


async def leaderboard(stage: Stage, reply: Reply, typed: str | None) -> None:
    info, guild_id, saved = game_named(typed) if typed else None, guild_of(reply), stage.hall.store.standings
    standings = await (saved.of_game(guild_id, info.id) if info else saved.totals(guild_id))
    page = leaderboard_page(info, standings, reply.voice, reply.may_attach)
    if await reply.publicly(page) is None:
        await reply.privately(page)


async def _games(stage: Stage, reply: Reply, action: Action) -> None:
    await games(stage, reply, Filter.unpacked(action.argument))


async def _rules(stage: Stage, reply: Reply, action: Action) -> None:
    await rules(stage, reply, action.argument)


HANDLERS = {Verb.GAMES: _games, Verb.RULES: _rules}

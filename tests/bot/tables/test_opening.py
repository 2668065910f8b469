"""New lobbies follow the server's settings and the host's limits."""

import pytest

from bot.tables.opening import NO_BETTING, PERSON_FULL, SERVER_FULL, TOO_MANY_COMPUTERS
from bot.tables.preferences import ServerPreferences
from bot.tables.rules import lobby, terms
from bot.tables.snapshot import Refusal
from games import catalog
from tests.bot.tables.builders import (
    ALA,
    BARTEK,
    CELINA,
    CHANNEL,
    DRAUGHTS,
    FIRST_SEAT_WINS,
    GUILD,
    LUDO,
    game_of,
    lobby_of,
)


async def new_lobby(bot, game=LUDO, person=ALA, guild=GUILD, channel=CHANNEL, computers=()):
    plan = catalog.get(game) if isinstance(game, str) else game
    return await bot.opener.new_lobby(guild, channel, person, plan, [*computers])


async def refusal(attempt):
    with pytest.raises(Refusal) as refused:
        await attempt
    return refused.value.why


async def test_a_lobby_opens_with_its_host_the_computers_asked_for_and_the_servers_choices(bot):
    await bot.preferences.change(ServerPreferences, GUILD, pace="day", pictures=False)
    table = (await new_lobby(bot, computers=["easy", "hard"])).table
    assert [(one.user_id, one.level) for one in table.players] == [(ALA.id, None), (None, "easy"), (None, "hard")]
    assert (table.game, table.host, table.pace, table.pictures, table.rated) == (LUDO, ALA.id, "day", False, False)


async def test_a_table_speaks_its_servers_language_or_else_the_bots_or_else_its_openers(host, bot):
    assert (await new_lobby(bot)).table.language == "pl"
    bot = await host.restart(language="en")
    assert (await new_lobby(bot)).table.language == "en"
    await bot.preferences.change(ServerPreferences, GUILD, language="pl")
    assert (await new_lobby(bot, person=ALA._replace(language="en"))).table.language == "pl"


async def test_more_computers_than_fit_are_refused_with_the_number_that_do(bot):
    assert len((await new_lobby(bot, computers=["easy"] * 3)).table.players) == 4
    assert await refusal(new_lobby(bot, computers=["easy"] * 4)) == TOO_MANY_COMPUTERS(counts="2–4", n=3)


async def test_a_rematch_keeps_its_players_choices_until_the_server_changes_its_own(bot):
    async def terms_of_rematch():
        table = (await bot.opener.rematch(old, ALA)).table
        return table.language, table.pace, table.pictures

    await bot.preferences.change(ServerPreferences, GUILD, language="en", pace="day")
    old = await new_lobby(bot, computers=["easy"])
    terms.set_table(old, ALA, "language", "pl")
    terms.set_table(old, ALA, "pace", "fast")
    lobby.start(old, ALA)
    assert await terms_of_rematch() == ("pl", "fast", True)
    await bot.preferences.change(ServerPreferences, GUILD, pace="normal", pictures=False)
    assert await terms_of_rematch() == ("pl", "normal", False)


async def test_a_server_can_switch_betting_games_off_and_other_games_stay(bot):
    assert (await new_lobby(bot, "poker-klasyczny")).table.game == "poker-klasyczny"
    await bot.preferences.change(ServerPreferences, GUILD, betting=False)
    assert await refusal(new_lobby(bot, "poker-klasyczny")) == NO_BETTING
    assert (await new_lobby(bot, LUDO)).table.game == LUDO


async def test_a_server_remembers_the_last_options_of_each_game_but_not_invalid_ones(bot):
    async def next_time(game, options, **fields):
        await bot.opener.remember_options(lobby_of(game, options=options, **fields).table)
        return (await new_lobby(bot, game)).table.options

    assert await next_time(DRAUGHTS, {"huffing": True}) == {"huffing": True}
    assert await next_time("ryzyko", {"option of an older version": 1}) == {}
    assert await next_time(DRAUGHTS, {}) == {}


async def test_a_server_has_a_limit_of_open_tables_which_holds_for_rematches_too(host):
    bot = await host.start(tables_per_server=2)
    finished = await bot.play(await bot.add(game_of()), *FIRST_SEAT_WINS)
    for channel in (1, 2):
        assert await bot.opener.is_channel_free(channel)
        await bot.add(await new_lobby(bot, channel=channel))
        assert not await bot.opener.is_channel_free(channel)
    assert await refusal(new_lobby(bot, person=CELINA)) == SERVER_FULL(n=2)
    assert await refusal(bot.opener.rematch(finished, BARTEK)) == SERVER_FULL(n=2)
    assert (await new_lobby(bot, guild=GUILD + 1)).table.guild_id == GUILD + 1

    bot = await host.restart(tables_per_server=1)
    assert await refusal(new_lobby(bot)) == SERVER_FULL(n=1)


async def test_a_person_has_a_limit_of_tables_over_all_servers(host):
    bot = await host.start(tables_per_person=2)
    tables = [await bot.add(await new_lobby(bot, guild=number, channel=number)) for number in (1, 2)]
    assert await refusal(new_lobby(bot)) == PERSON_FULL(n=2)
    await bot.opener.check_may_sit(ALA.id, tables[0], 1)
    await bot.opener.check_may_sit(BARTEK.id, 404, 1)

    bot = await host.restart(tables_per_person=1)
    assert await refusal(bot.opener.check_may_sit(ALA.id, 404, 1)) == PERSON_FULL(n=1)

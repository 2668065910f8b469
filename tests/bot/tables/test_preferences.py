"""What servers and people have chosen."""

from types import SimpleNamespace

import pytest
from pydantic import ValidationError

from bot.tables.preferences import ServerPreferences, UserPreferences


async def test_until_they_choose_otherwise_people_get_dms_and_pings_and_servers_get_pictures_and_every_game(bot):
    person, server = await bot.preferences.get(UserPreferences, 1), await bot.preferences.get(ServerPreferences, 1)
    assert (person.dms, person.pings, server.pictures, server.betting) == (True, True, True, True)


async def test_choices_add_up_belong_to_their_owner_and_outlast_a_restart(host, bot):
    await bot.preferences.change(UserPreferences, 1, dms=False)
    await bot.preferences.change(UserPreferences, 1, language="pl")
    for process in (bot, await host.restart()):
        assert await process.preferences.get(UserPreferences, 1) == UserPreferences(dms=False, language="pl")
        assert await process.preferences.get(UserPreferences, 2) == UserPreferences()
        assert await process.preferences.get(ServerPreferences, 1) == ServerPreferences()


async def test_a_value_that_is_not_a_choice_is_refused_and_not_kept(bot):
    with pytest.raises(ValidationError):
        await bot.preferences.change(ServerPreferences, 1, pace="never")
    assert (await bot.preferences.get(ServerPreferences, 1)).pace == "normal"


async def test_a_choice_made_through_one_process_soon_reaches_the_other_which_never_overwrites_it(host, monkeypatch):
    monkeypatch.setattr("bot.tables.preferences.time", SimpleNamespace(monotonic=lambda: host.now))
    one, other = await host.start_sharing()
    assert (await other.preferences.get(UserPreferences, 1)).dms
    await one.preferences.change(UserPreferences, 1, dms=False)
    host.now += 30
    assert not (await other.preferences.get(UserPreferences, 1)).dms

    await one.preferences.change(UserPreferences, 1, pings=False)
    assert not (await other.preferences.change(UserPreferences, 1, language="pl")).pings

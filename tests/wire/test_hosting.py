"""What the host sees: starting, being refused, the doctor, and stopping."""

import re
import signal
import sys

import pytest
import yarl

from bot.cli.common import NEEDS_A_PERSON
from tests.wire import until
from tests.wire.server import INVITED_WITH
from tests.wire.world import BOT_ID

pytestmark = pytest.mark.slow

WRONG_TOKEN = "not.the.right-token"


def invitation_in(text):
    (link,) = re.findall(r"https://\S+", text)
    return dict(yarl.URL(link).query)


async def test_a_wrong_token_gets_one_sentence_and_a_code_that_stops_restarts(club):
    bot = club.bot(token=WRONG_TOKEN)
    await bot.launch("run")
    assert await bot.exit_code() == NEEDS_A_PERSON
    assert re.fullmatch(r"Discord refused SWIETLICA_TOKEN[^.\n]+\.\n", bot.log)
    assert club.discord.traffic.statuses == {401: 1}


async def test_a_token_that_is_reset_while_the_bot_runs_stops_it_with_a_sentence(club):
    bot = await club.running_bot()
    club.discord.token = WRONG_TOKEN
    await club.discord.gateway.drop()
    club.discord.gateway.restore()
    assert await bot.exit_code() == NEEDS_A_PERSON
    assert bot.log.splitlines()[-1].startswith("Discord refused SWIETLICA_TOKEN")


async def test_the_doctor_checks_the_token_and_gives_the_invitation(club):
    well, ill = club.bot(), club.bot(token=WRONG_TOKEN)
    await well.launch("doctor")
    await ill.launch("doctor")
    assert (await well.exit_code(), await ill.exit_code()) == (0, 1)
    wanted = {"client_id": str(BOT_ID), "scope": "bot applications.commands", "permissions": str(INVITED_WITH)}
    assert invitation_in(well.log) == wanted
    assert "FAIL  Discord refused SWIETLICA_TOKEN" in ill.log
    assert set(club.discord.traffic.requests) == {"me", "application"}
    assert not club.discord.gateway.identified
    assert not well.settings["database"].exists()


async def test_commands_are_synced_only_when_they_differ(club):
    bot, syncs = club.bot(), []
    for lost in (0, 0, 1):
        del club.discord.commands[:lost]
        await bot.start()
        syncs.append(club.discord.traffic.requests["sync_commands"])
        assert await bot.stop(signal.SIGINT) == 0
    assert syncs == [1, 1, 2]
    assert invitation_in(bot.log.splitlines()[0])["client_id"] == str(BOT_ID)

    # As if another version of the bot had been the last to sync.
    await club.ledger.run("UPDATE preferences SET body = 'other' WHERE kind = 'commands'")
    await bot.start()
    assert club.discord.traffic.requests["sync_commands"] == 3


@pytest.mark.skipif(sys.platform != "linux", reason="finds processes through /proc")
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL], ids=["term", "kill"])
async def test_workers_end_with_the_bot_even_in_the_middle_of_a_thought(club, how):
    bot = await club.running_bot(workers=2, think_seconds=30)
    for _ in range(2):
        table = await club.table("warcaby", people=1, computers=1, level="hard")
        if table.person(saved := await table.saved(), saved.match.waiting_for()[0]):
            await table.play()
    await until(lambda: len(bot.workers()) == 2, "a second worker, which starts only while the first is busy")
    assert await bot.stop(how) == (0 if how is signal.SIGTERM else -how)
    await until(lambda: not bot.family(), "the workers to end", seconds=25)


async def test_the_table_speaks_its_openers_language_and_private_answers_their_readers(club):
    discord = club.discord
    polish, english = discord.person("Jeż", "pl"), discord.person("Fox")
    await club.running_bot()
    channel = discord.channel(club.guild)
    await discord.slash(polish, channel, "play", game="kółko i krzyżyk").answer()
    lobby = await until(lambda: channel.board)
    assert "Przy stole" in lobby.text
    assert lobby.control("Dołącz")

    asked = [discord.slash(person, discord.channel(club.guild), "hand") for person in (polish, english)]
    await until(lambda: all(one.told for one in asked))
    assert asked[0].told.startswith("Nie ma tu żadnej gry")
    assert asked[1].told.startswith("There is no game here")
    suggested = await discord.slash(polish, channel, "play", typing="game", game="mlynek").answer()
    assert suggested.answer_data["choices"][0]["name"].startswith("17. Młynek")
    polish_names = {command["name"]: command["name_localizations"]["pl"] for command in discord.commands}
    assert polish_names.items() >= {"play": "graj", "leave": "wyjdź", "end": "zakończ"}.items()

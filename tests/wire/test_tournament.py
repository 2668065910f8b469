"""A whole tournament against the real process, which is killed again and again."""

import asyncio
import random
from collections import Counter

import pytest

from bot.chat.custom_id import Verb
from bot.events.model import Event
from bot.events.rules.standings import standings
from tests.wire import until
from tests.wire.tables import controls_for

pytestmark = pytest.mark.slow

PEOPLE = 4


async def saved_event(club):
    ((body,),) = await club.ledger.run("SELECT body FROM events")
    return Event.model_validate_json(body)


async def play_on(club):
    """Everyone taps Ready when asked, and then the first legal move, with which the first seat wins."""
    discord = club.discord
    while (event := await saved_event(club)).phase != "over":
        for pairing in (pairing for pairing in event.waiting if pairing.channel_id):
            saved, thread = await club.ledger.read(pairing.table_id), discord.channels[pairing.channel_id]
            board, players = thread.messages.get(saved.table.board_message), saved.table.players
            if saved.table.phase == "lobby" and board:
                person = discord.people[next(player.user_id for player in players if player.awaited)]
                await discord.tap(person, board, controls_for(board, Verb.READY)[0]).answer()
            elif saved.table.phase == "playing":
                seat = saved.match.waiting_for()[0]
                person = discord.people[players[seat].user_id]
                await discord.slash(person, thread, "move", move=saved.match.moves(seat)[0]).answer()
        await asyncio.sleep(0.02)


async def sign_up(club, system):
    discord, channel = club.discord, club.discord.channel(club.guild)
    await discord.slash(club.people[0], channel, "tournament", game="kolko-i-krzyzyk", system=system).answer()
    board = await until(lambda: channel.board, "the sign-up")
    await asyncio.gather(*(discord.tap(person, board, "Join").answer() for person in club.people[1:PEOPLE]))
    await until(lambda: f"({PEOPLE}/64)" in channel.board.text, "everyone to be listed")
    await discord.tap(club.people[0], channel.board, "Start").answer()
    return channel


async def check_the_end(club, channel, games):
    await until(lambda: "🏆" in channel.board.text.split("\n", 1)[1], "the winner to be shown")
    event = await saved_event(club)
    pairings = [pairing for one in event.rounds for pairing in one.pairings]
    tables = await club.ledger.run("SELECT id FROM game_tables WHERE ended_at IS NOT NULL")
    assert sorted(pairing.table_id for pairing in pairings) == sorted(table_id for (table_id,) in tables)
    assert await club.ledger.run("SELECT COUNT(*) FROM game_tables") == [(games,)]
    won = Counter(dict(await club.ledger.run("SELECT user_id, won FROM standings")))
    assert {event.entrants[row.entrant].player.user_id: row.points for row in standings(event)} == dict(won)
    assert won.total() == games


async def test_a_tournament_counts_every_game_once_although_the_bot_is_killed(club):
    bot, dice = await club.running_bot(), random.Random(1)
    channel = await sign_up(club, "round-robin")
    # Each kill comes as a table ends, while its result is being collected or the next round is being opened.
    for ended in (0, 2, 4):

        async def so_many_ended(ended=ended):
            return (await club.ledger.run("SELECT COUNT(*) FROM game_tables WHERE ended_at IS NOT NULL"))[0][0] >= ended

        playing = asyncio.create_task(play_on(club))
        await until(so_many_ended, "tables to end")
        await asyncio.sleep(dice.uniform(0, 0.03))
        await bot.kill()
        playing.cancel()
        await bot.start()
    await asyncio.wait_for(play_on(club), 120)
    await check_the_end(club, channel, games=6)


async def test_two_processes_on_postgres_run_one_tournament_and_its_own_is_killed(open_club, postgres_url):
    club = await open_club(postgres_url, shards=2)
    own, _ = await asyncio.gather(*(club.running_bot(shard_count=2, shard_ids=shard) for shard in (0, 1)))
    channel = await sign_up(club, "knockout")
    await own.kill()

    async def opened_by_the_other():
        return (waiting := (await saved_event(club)).waiting) and all(pairing.channel_id for pairing in waiting)

    await until(opened_by_the_other, "the other process to open the tables")
    await own.start()
    await asyncio.wait_for(play_on(club), 120)
    await check_the_end(club, channel, games=3)

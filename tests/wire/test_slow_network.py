"""Whole games with the delay of a real network, and Discord's own rate limits."""

import asyncio
from collections import defaultdict

import pytest

from bot.chat.custom_id import Verb
from games.computer import choose
from tests.wire import until
from tests.wire.server import REAL_DELAY
from tests.wire.tables import action_of, controls_for

pytestmark = pytest.mark.slow

GAMES = ("kolko-i-krzyzyk", "makao", "duren", "licytacja", "kryptos", "nim")


async def play_to_the_end(table):
    """Nobody waits for a message to catch up: a move that is not yet on it is typed."""
    while not (saved := await table.saved()).match.outcome:
        if not (waiting := saved.match.waiting_for()) or saved.table.players[waiting[0]].act_at:
            await asyncio.sleep(0.1)
            continue
        move = choose(saved.match, waiting[0], seed=len(saved.moves), effort=1)
        await table.send(saved, waiting[0], move, on=table.hand(saved, waiting[0])).answer()
        await asyncio.sleep(0.05)
    return await table.caught_up()


async def test_games_reach_their_end_and_no_message_ever_goes_back(open_club):
    club = await open_club(delay=REAL_DELAY, global_limit=(50, 1), channel_limit=(5, 5), token_limit=(5, 2))
    stamps = defaultdict(list)

    def note_stamp(message):
        found = [action_of(control).stamp for control in controls_for(message, Verb.MOVE)]
        stamps[message] += [int(stamp) for stamp in found if stamp.isdecimal()][:1]

    club.discord.watchers.append(note_stamp)
    await club.running_bot()
    club.people += [club.discord.person(f"Gracz {number}") for number in range(2 * len(GAMES))]
    tables = await asyncio.gather(*(club.table(game, skipping=2 * place) for place, game in enumerate(GAMES)))
    async with asyncio.timeout(200):
        ended = await asyncio.gather(*map(play_to_the_end, tables))
    assert all(saved.table.phase == "over" for saved in ended)
    assert sum(len(set(seen)) > 2 for seen in stamps.values()) >= len(GAMES)
    assert [seen for seen in stamps.values() if seen != sorted(seen)] == []
    await until(lambda: not club.discord.unanswered, "every tap to be answered")


async def test_a_hand_tapped_while_an_older_edit_is_on_its_way_never_goes_back(club):
    await club.running_bot()
    table = await club.table("makao")
    await until(lambda: all(person.dm and person.dm.board for person in club.people[:2]))
    saved, texts = await table.saved(), []
    hand = table.hand(saved, 1)
    held = club.discord.traffic.fault("edit", hold=asyncio.Event(), times=100)
    club.discord.watchers.append(lambda message: message is hand and texts.append(message.text))
    while (saved := await table.saved()).match.waiting_for() == [0]:
        await table.play()
        await table.after(len(saved.moves) + 1)
    await until(lambda: held.hits >= 2, "both hands to be on their way")
    await club.discord.slash(table.person(saved, 1), table.channel, "move", move=saved.match.moves(1)[0]).answer()
    await table.after(len(saved.moves) + 1)
    await club.discord.tap(table.person(saved, 1), hand, "Refresh").answer()
    held.hold.set()
    wanted = await table.fresh_hand(await table.caught_up(), 1)
    await until(lambda: len(texts) >= 2 and hand.text == wanted.text)
    assert set(texts[texts.index(wanted.text) :]) == {wanted.text}

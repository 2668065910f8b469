"""Two processes, a shard each, and one PostgreSQL. The tables are on shard 1, and DMs arrive at shard 0."""

import asyncio
import time

import pytest

from bot.tables.heartbeat import SHARED_BEAT_SECONDS
from tests.wire import until
from tests.wire.tables import turn_moves

pytestmark = pytest.mark.slow

FAST_PACE = ["Pace: a minute"]
REMINDED_AFTER = 40


@pytest.fixture
async def club(open_club, postgres_url):
    club = await open_club(postgres_url, shards=2)
    club.guild = club.discord.guild(shard=1)
    await asyncio.gather(*(club.running_bot(shard_count=2, shard_ids=shard) for shard in (0, 1)))
    return club


async def play_makao(club, table, moves, by_dm):
    """Each move must be saved once, and shown."""
    for turn in range(moves):
        before = await table.saved()
        if not before.match.waiting_for():
            return
        if by_dm(turn):
            await table.play_by_dm()
        else:
            await (await table.play()).answer()
        await table.after(len(before.moves) + 1)
        seat = before.match.waiting_for()[0]
        assert (await table.caught_up()).moves == [*before.moves, (seat, turn_moves(before.match, seat)[0])]


async def every_hand_is_right(table):
    """A hand's alt text lists its cards."""
    saved = await table.saved()
    seats = range(saved.match.players)
    wanted = [await table.fresh_hand(saved, seat) for seat in seats]
    return [table.hand(saved, seat).alt_texts for seat in seats] == [hand.alt_texts for hand in wanted]


async def test_makao_goes_on_across_shards_and_each_reminder_comes_once_though_a_process_is_killed(club):
    doomed = club.bots[1]
    assert club.discord.traffic.requests["sync_commands"] == 1

    # Shard 0 sets this timer as it takes the tap, and shard 1 sets it because the table is its own.
    contested = await club.table("makao", choices=FAST_PACE)
    await contested.play_by_dm()
    contested_at = time.monotonic()

    # Other people, since /move in a DM cannot tell which table is meant by someone who sits at two.
    table = await club.table("makao", people=4, skipping=2)
    await play_makao(club, table, 6, by_dm=lambda turn: turn % 2)

    # Only shard 1 sets this one. It falls due after that process has died.
    await asyncio.sleep(contested_at + 12 - time.monotonic())
    orphan = await club.table("makao", choices=FAST_PACE)

    await until(lambda: contested.channel.notices, "the first reminder", seconds=REMINDED_AFTER + 60)
    await asyncio.sleep(SHARED_BEAT_SECONDS)
    await doomed.kill()
    assert not orphan.channel.notices

    await play_makao(club, table, 3, by_dm=lambda turn: True)
    await until(lambda: orphan.channel.notices, "the dead process's reminder", seconds=REMINDED_AFTER + 60)

    await doomed.start()
    await play_makao(club, table, 3, by_dm=lambda turn: turn % 2)
    await asyncio.sleep(SHARED_BEAT_SECONDS)
    assert len((await table.saved()).moves) >= 10
    for reminded in (contested, orphan):
        # On a slow machine the next turn's reminder may have come too. It names another deadline.
        said = [notice.text for notice in reminded.channel.notices]
        assert "it is your turn" in said[0]
        assert said.count(said[0]) == 1
        assert len(reminded.channel.boards) == 1
    assert club.discord.unanswered == []


async def test_two_processes_racing_at_one_table_move_once_and_leave_the_newest_messages(club):
    discord, refusals = club.discord, []
    table = await club.table("makao", people=3)
    await until(lambda: all(person.dm and person.dm.board for person in club.people[:3]), "three hands")

    def note_refusal(message):
        if "⚠️" in message.text or (message.private and "✅" not in message.text):
            refusals.append(message)

    discord.watchers.append(note_refusal)
    for _ in range(2):
        before = await table.caught_up()
        seat = before.match.waiting_for()[0]
        move = turn_moves(before.match, seat)[0]
        both = [table.send(before, seat, move, on=on) for on in (table.board(before), table.hand(before, seat))]
        for sent in both:
            await sent.answer()
        await until(lambda: refusals, "one of the two to be refused")
        refusals.clear()
        assert (await table.after(len(before.moves) + 1)).moves == [*before.moves, (seat, move)]

    # Shard 1's edits hang while shard 0 takes a whole round of moves, and land last.
    saved, release = await table.caught_up(), asyncio.Event()
    seat = saved.match.waiting_for()[0]
    board, hands = (discord.traffic.fault(route, hold=release, times=9) for route in ("edit_by_token", "edit"))
    discord.slash(table.person(saved, seat), table.channel, "move", move=turn_moves(saved.match, seat)[0])
    await until(lambda: board.hits and hands.hits, "the edits to hang")
    await asyncio.sleep(1)
    board.times = hands.times = 0
    for _ in range(3):
        await table.play_by_dm()
    edits = discord.traffic.statuses[200]
    release.set()
    await until(lambda: discord.traffic.statuses[200] >= edits + board.hits + hands.hits, "the old edits to land")
    await table.caught_up()
    await until(lambda: every_hand_is_right(table), "every hand to catch up")


async def test_a_panel_follows_a_move_that_was_made_in_a_dm_and_so_in_the_other_process(club):
    table = await club.table("makao", people=3)
    watcher = table.person(await table.saved(), 2)
    panel = (await club.discord.tap(watcher, table.channel.board, "My hand").answer()).original
    await table.play_by_dm()
    wanted = await table.fresh_hand(await table.caught_up(), 2)
    await until(lambda: panel.text == wanted.text, "the panel to follow", seconds=5 * SHARED_BEAT_SECONDS)

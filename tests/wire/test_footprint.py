"""The running bot uses the settings that keep its memory down. What each one does is tested beside its code."""

import asyncio
import platform
from pathlib import Path

import pytest

from tests.wire import until

pytestmark = pytest.mark.slow

RUSH = 5


def heaps_of_threads(pid):
    """glibc reserves 64 MB for each, and forbids access to the part that is not yet used."""
    regions = [line.split() for line in Path(f"/proc/{pid}/maps").read_text().splitlines()]
    reserved = [span.split("-") for span, access, *_ in regions if access == "---p"]
    return [start for start, end in reserved if int(end, 16) - int(start, 16) > 32 * 2**20]


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="the heaps are glibc's")
async def test_the_bot_and_its_helpers_each_keep_one_heap(club):
    async def the_computer_has_moved():
        saved = await table.saved()
        return any(not table.person(saved, seat) for seat, _ in saved.moves)

    bot = await club.running_bot(workers=1)
    table = await club.table("warcaby", people=1, computers=1, level="hard")
    if table.person(saved := await table.saved(), saved.match.waiting_for()[0]):
        await table.play()
    await until(the_computer_has_moved)
    assert [heaps_of_threads(pid) for pid in bot.family()] == [[], [], []]


async def test_after_a_rush_one_connection_does_the_work(club):
    def ask_for_help():
        return discord.slash(club.people[0], channel, "help").answer()

    await club.running_bot(taps_per_second=100)
    discord, traffic, channel = club.discord, club.discord.traffic, club.discord.channel(club.guild)
    held = traffic.fault("answer", times=RUSH, hold=asyncio.Event())
    rush = asyncio.gather(*(ask_for_help() for _ in range(RUSH)))
    await until(lambda: held.hits == RUSH, "the rush to arrive")
    held.hold.set()
    await rush
    after_the_rush = traffic.connections.copy()
    for _ in range(2 * RUSH):
        await ask_for_help()
    assert len(after_the_rush) >= RUSH
    assert len(traffic.connections - after_the_rush) <= 2

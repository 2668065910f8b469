"""The running bot uses the settings that keep its memory down. What each one does is tested beside its code."""

import platform
from pathlib import Path

import pytest

from tests.wire import until

pytestmark = pytest.mark.slow


def heaps_of_threads(pid):
    """glibc reserves 64 MB for each, and forbids access to the part that is not yet used."""
    regions = [line.split() for line in Path(f"/proc/{pid}/maps").read_text().splitlines()]
    reserved = [span.split("-") for span, access, *_ in regions if access == "---p"]
    return [start for start, end in reserved if int(end, 16) - int(start, 16) > 32 * 2**20]


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="the heaps are glibc's")
@pytest.mark.parametrize("tuning", [True, False])
async def test_the_bot_and_its_workers_each_keep_one_heap_unless_tuning_is_off(club, tuning):
    async def the_computer_has_moved():
        saved = await table.saved()
        return any(not table.person(saved, seat) for seat, _ in saved.moves)

    bot = await club.running_bot(workers=1, tuning=tuning)
    table = await club.table("warcaby", people=1, computers=1, level="hard")
    if table.person(saved := await table.saved(), saved.match.waiting_for()[0]):
        await table.play()
    await until(the_computer_has_moved)
    assert [not heaps_of_threads(pid) for pid in bot.family()] == [tuning] * 3

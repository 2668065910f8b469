"""The heap's settings hold for a whole process, so each is tried in a new one."""

import platform
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="the settings are glibc's")

WORK = """
import ctypes, threading
thread = threading.Thread(target=bytes, args=(2000,))
thread.start()
thread.join()
pictures = [bytes(30_000) for _ in range(500)]
ctypes.CDLL(None).malloc_stats()
"""


def report_after(setting):
    """What glibc says of its heaps, once a thread has run and 500 pictures are held."""
    program = f"from bot import tuning\n{setting}\n{WORK}"
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stderr


def mapped_blocks(report):
    return int(report.partition("max mmap regions =")[2].split()[0])


def test_a_thread_gets_no_heap_of_its_own():
    assert report_after("").count("Arena ") > 1
    assert report_after("tuning.share_one_heap()").count("Arena ") == 1


def test_a_rush_of_pictures_stays_off_the_heap():
    assert mapped_blocks(report_after("")) < 50
    assert mapped_blocks(report_after("tuning.keep_files_off_the_heap()")) > 400


def test_a_program_that_embeds_the_bot_keeps_its_own_settings():
    program = """
import gc, sys
def settings(): return gc.get_threshold(), gc.get_freeze_count(), sys.getswitchinterval()
before = settings()
import bot
bot.create_bot(bot.Settings(database=":memory:"))
assert settings() == before
"""
    assert report_after(program).count("Arena ") > 1


OLD_CYCLE = """
import gc, weakref
from bot import tuning

class Cycle:
    def __init__(self):
        self.itself = self

tuning.tune_bot()
old = Cycle()
gc.collect()
watched = weakref.ref(old)
del old
# About as many objects as 15,000 moves leave to the collector, some of them in use at each collection.
for _ in range(400):
    in_flight = [Cycle() for _ in range(10_000)]
print(watched() is None)
"""


@pytest.mark.slow
def test_a_cycle_that_has_reached_the_oldest_generation_is_freed_in_good_time():
    assert subprocess.run([sys.executable, "-c", OLD_CYCLE], capture_output=True, text=True).stdout == "True\n"

"""The bot's own clock, by which every table's time is kept, and how far Discord's clock is from it.

The host's wall clock may be wrong, and may step either way. So it only says where the bot's clock starts. From there
the monotonic clock moves it on, and Discord's timestamps are converted before they are compared with it.
"""

import math
import sys
import time
from collections.abc import Callable

STALL_SECONDS = 2.0
"""A reading that is overdue by more than this means that the process was not running."""
_BATCH_SECONDS, _BATCH_EVENTS = 60.0, 10


def monotonic() -> float:
    # Looked up at each call, since a simulator may replace it.
    return time.monotonic()


def time_suspended() -> float:
    """How long the machine has slept since it started, where the monotonic clock leaves that out."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME) - time.clock_gettime(time.CLOCK_MONOTONIC)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC_RAW) - time.clock_gettime(time.CLOCK_UPTIME_RAW)
    return 0.0


class Clock:
    """Call it for the time in seconds since 1970. It never goes back, and it reports each jump to its listeners."""

    def __init__(
        self,
        wall: Callable[[], float],
        monotonic: Callable[[], float] = monotonic,
        suspended: Callable[[], float] = time_suspended,
        pulse: bool = False,
    ) -> None:
        self.wall, self._monotonic, self._suspended = wall, monotonic, suspended
        self.pulse = pulse
        """Whether it is read between heartbeats too, to find short gaps. A simulator would crawl through so many."""
        self._gap_listeners: list[Callable[[float, float], None]] = []
        self._origin: float | None = None
        self._last = self._slept = 0.0
        self._longest_silence = math.inf
        self._offset = _DiscordOffset()

    def start(self, at: float) -> None:
        """Set the clock, before anything has been timed by it. Otherwise it starts from the wall clock."""
        self._origin, self._last, self._slept = at - self._monotonic(), at, self._suspended()

    def __call__(self) -> float:
        if self._origin is None:
            self.start(self.wall())
        assert self._origin is not None
        # The figure is a difference of two readings, so it wavers a little even on a machine that never sleeps.
        if (slept := self._suspended() - self._slept) > 1:
            self._origin += slept
            self._slept += slept
        before = self._last
        now = self._last = max(before, self._origin + self._monotonic())
        if now - before > self._longest_silence or slept > STALL_SECONDS:
            self._report_gap(before, now)
        return now

    def add_gap_listener(self, listener: Callable[[float, float], None]) -> None:
        """It gets the gap's start and end before the reading that finds it returns, so nothing acts on that first."""
        self._gap_listeners.append(listener)

    def _report_gap(self, began: float, ended: float) -> None:
        for listener in self._gap_listeners:
            listener(began, ended)

    def expect_reading_within(self, seconds: float) -> None:
        """From now on, a longer time between two readings is a gap."""
        self()
        self._longest_silence = seconds + STALL_SECONDS

    def catch_up(self, to: float) -> None:
        """Move on to a time that another process has already reached."""
        if (behind := to - (now := self())) > 0:
            self.start(to)
            self._offset.shift(-behind)
            if behind > STALL_SECONDS:
                self._report_gap(now, to)

    # Discord's clock

    @property
    def discord_offset(self) -> float | None:
        """What to add to this clock's time to get Discord's. None until the first event."""
        return self._offset.seconds

    def note_event(self, discord_time: float) -> None:
        """An event with this timestamp has just arrived."""
        now = self()
        self._offset.add(discord_time - now, now)

    def from_discord(self, discord_time: float) -> float:
        """When something that has already happened did, by this clock."""
        now, offset = self(), self.discord_offset
        return now if offset is None else min(now, discord_time - offset)


class _DiscordOffset:
    """An event can arrive late but never early, so the largest offset is the truest, and late events change nothing.

    Only this batch of events and the one before it count, so that a clock that runs a little fast is followed too.
    """

    def __init__(self) -> None:
        self._earlier = self._largest = self._batch_began = -math.inf
        self._events = 0

    @property
    def seconds(self) -> float | None:
        return max(self._earlier, self._largest) if self._events else None

    def add(self, offset: float, now: float) -> None:
        if self._events >= _BATCH_EVENTS and now - self._batch_began >= _BATCH_SECONDS:
            self._earlier, self._largest, self._events = self._largest, -math.inf, 0
        if not self._events:
            self._batch_began = now
        self._largest = max(self._largest, offset)
        self._events += 1

    def shift(self, seconds: float) -> None:
        self._earlier += seconds
        self._largest += seconds

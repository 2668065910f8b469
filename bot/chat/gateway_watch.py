"""Deciding when discord.py's own reconnecting has failed, and keeping log-ins within Discord's daily limit."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.settings import Settings

log = logging.getLogger(__name__)

LOG_INS_A_DAY = 400
"""For all of the bot's processes together. At 1000, Discord resets the token."""
RETRIES, PATIENCE_SECONDS = 2, 75.0
"""How often and for how long a shard may try to come back. discord.py gives one handshake 60 seconds."""
RETRIES_BESIDE_OTHERS, PATIENCE_BESIDE_OTHERS_SECONDS = 10, 900.0
"""The same while other shards are up, since starting afresh interrupts them too."""
_LIBRARY_LOGGERS = ("discord.client", "discord.shard")


class LogInAllowance:
    """Lets each shard log in twice at once, with two log-ins to spare, and after that at the daily rate."""

    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        shards = len(settings.shards)
        self._clock, self._burst = clock, 2 * shards + 2
        self._gap = 86_400 / LOG_INS_A_DAY * (settings.shard_count or 1) / shards
        self._full_at = clock()

    def seconds_until(self, log_ins: int) -> float:
        return max(0.0, self._full_at - self._clock() - (self._burst - log_ins) * self._gap)

    def spend(self) -> None:
        self._full_at = max(self._full_at, self._clock()) + self._gap


class GatewayWatch:
    """Follows the shards of one client after another."""

    def __init__(self, settings: Settings) -> None:
        self.log_ins, self._shards = LogInAllowance(settings), set(settings.shards)
        self.trouble: str | None = None
        """Why the bot is not connected, if that is known."""
        self._up: set[int] = set()
        self._drops: Counter[int] = Counter()
        self._hopeless, self._changed = False, asyncio.Event()

    @property
    def all_up(self) -> bool:
        return self._up == self._shards

    def shard_up(self, shard: int) -> None:
        self._up.add(shard)
        del self._drops[shard]
        if self.all_up:
            self.trouble = None
        self._changed.set()

    def shard_down(self, shard: int) -> None:
        """Called when a shard drops, and again each time that it fails to come back."""
        if shard in self._up:
            self._up.remove(shard)
            self._changed.set()
        self._drops[shard] += 1
        if self._drops[shard] > 1 + (RETRIES_BESIDE_OTHERS if self._up else RETRIES):
            self._give_up(self.trouble or "the gateway closed the connection")

    async def before_log_in(self) -> None:
        while seconds := self.log_ins.seconds_until(1):
            self._give_up("too many log-ins, since no session lasts")
            await asyncio.sleep(seconds)
        self.log_ins.spend()

    async def until_hopeless(self) -> None:
        """Returns when only a new client will help: discord.py would try a dead resume address for ever."""
        try:
            while not self._hopeless:
                patience = PATIENCE_BESIDE_OTHERS_SECONDS if self._up else PATIENCE_SECONDS
                self._changed.clear()
                async with asyncio.timeout(None if self.all_up else patience):
                    await self._changed.wait()
        except TimeoutError:
            self._give_up(self.trouble or "the gateway does not answer")

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Wrap one client's `connect` in this."""
        self._up, self._drops, self._hopeless = set(), Counter(), False
        for name in _LIBRARY_LOGGERS:
            logging.getLogger(name).addFilter(self._note_failure)
        try:
            yield
        finally:
            for name in _LIBRARY_LOGGERS:
                logging.getLogger(name).removeFilter(self._note_failure)

    def _note_failure(self, record: logging.LogRecord) -> bool:
        # discord.py tells why a handshake failed only in its log, as an error with a long traceback.
        if not (record.exc_info and record.exc_info[1]):
            return True
        self.trouble = handshake_trouble(record.exc_info[1])
        log.warning("Not connected to Discord: %s", self.trouble)
        return False

    def _give_up(self, trouble: str) -> None:
        self.trouble, self._hopeless = trouble, True
        self._changed.set()


def handshake_trouble(error: BaseException) -> str:
    """The error's own message is not used, since it may hold a proxy's address with its password."""
    match error:
        # After a first handshake fails, discord.py trips over the socket that it does not have.
        case AttributeError(__context__=BaseException() as cause):
            return handshake_trouble(cause)
        case aiohttp.ClientResponseError():
            return f"the gateway answered HTTP {error.status}"
        case TimeoutError():
            return "the gateway does not answer"
        case aiohttp.ClientError() | OSError():
            return f"the gateway cannot be reached ({type(error).__name__})"
        case discord.ConnectionClosed():
            return f"the gateway closed the connection with code {error.code}"
        case _:
            return f"the gateway closed the connection ({type(error).__name__})"

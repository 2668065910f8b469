"""The real `python -m bot`, which can only ever be pointed at the loopback Discord."""

import asyncio
import os
import re
import signal
import sys
from contextlib import suppress
from pathlib import Path

from tests.wire.world import PATIENCE_SECONDS, until

REPOSITORY = Path(__file__).parents[2]


class BotProcess:
    """Keyword arguments are settings. It runs in `folder`, where its database and its log are kept."""

    def __init__(self, discord, folder, name="bot", **settings):
        self._discord, self._folder, self._log = discord, Path(folder), Path(folder, f"{name}.log")
        self.settings = {"token": discord.token, "database": Path(folder, "swietlica.db")} | settings
        self._process = None

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self._process:
            # Its own group, so that not even a worker that missed its parent's death outlives the test.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.pid, signal.SIGKILL)
            await self._process.wait()

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process.returncode is None

    @property
    def log(self):
        """Both output streams of every run so far."""
        return self._log.read_text(encoding="utf-8") if self._log.exists() else ""

    @property
    def metrics_port(self):
        """The one that it was given for `metrics_port=0`."""
        return int(re.findall(r"on 127\.0\.0\.1, port (\d+)", self.log)[-1])

    async def launch(self, *arguments):
        inherited = {key: value for key, value in os.environ.items() if not key.startswith("SWIETLICA_")}
        settings = self.settings | {"discord_url": self._discord.url}
        ours = {f"SWIETLICA_{key.upper()}": str(value) for key, value in settings.items()}
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "bot", *arguments),
                env=inherited | ours | {"PYTHONPATH": str(REPOSITORY), "PYTHONUTF8": "1"},
                cwd=self._folder,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    async def start(self):
        """Returns once all its shards have identified, and so take taps."""
        shards = [int(shard) for shard in str(self.settings.get("shard_ids", "")).split(",") if shard]
        identified = self._discord.gateway.identified
        before = {shard: identified[shard] for shard in shards or range(self._discord.shards)}
        await self.launch("run")
        await until(lambda: not self.running or all(identified[s] > n for s, n in before.items()), "the bot to connect")
        assert self.running, self.log

    async def exit_code(self):
        return await asyncio.wait_for(self._process.wait(), PATIENCE_SECONDS)

    async def stop(self, how=signal.SIGTERM):
        self._process.send_signal(how)
        return await self.exit_code()

    async def kill(self):
        await self.stop(signal.SIGKILL)

    def family(self):
        """The ids of the living processes in its group: itself and its workers. Linux only."""
        found = []
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                state, _, group = stat.read_text().rpartition(")")[2].split()[:3]
                if int(group) == self.pid and state != "Z":
                    found.append(int(stat.parent.name))
        return sorted(found)

    def workers(self):
        return [
            pid for pid in self.family() if b"bot.workers.search_worker" in Path(f"/proc/{pid}/cmdline").read_bytes()
        ]

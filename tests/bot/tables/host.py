"""The parts of a bot that keep its tables, on a real database, with a clock that the test moves and no Discord."""

import asyncio

from bot.clock import Clock
from bot.settings import Settings
from bot.tables.computer_turns import ComputerTurns
from bot.tables.heartbeat import Heartbeat
from bot.tables.opening import TableOpener
from bot.tables.outages import OutageTracker
from bot.tables.preferences import Preferences
from bot.tables.privacy import UserEraser
from bot.tables.repository import TableRepository
from bot.tables.scheduler import Scheduler
from bot.tables.service import TableService
from bot.tasks import Tasks
from bot.workers.search_pool import SearchPool
from tests.bot.tables.builders import OPENED, PEOPLE, tap


class FakeTimeTasks(Tasks):
    """Timers that go by the test's clock, since real ones would take minutes."""

    def __init__(self, clock):
        super().__init__()
        self.clock, self.timers, self.running = clock, {}, []

    def later(self, key, seconds, work):
        self.timers[key] = self.clock() + max(0, seconds), work

    def is_set(self, key):
        return key in self.timers

    def cancel(self, key):
        self.timers.pop(key, None)

    def spawn(self, work):
        finished = asyncio.Event()
        self.running.append(finished)

        async def watched():
            try:
                await work
            finally:
                finished.set()

        super().spawn(watched())


class Process:
    """One running bot. `published` is what its players would be shown."""

    def __init__(self, store, now, **settings):
        clock = Clock(now, monotonic=now, suspended=lambda: 0.0)
        clock.note_event(now())
        self.settings = settings = Settings(**{"gather_seconds": 0} | settings)
        self.tasks, self.published, self.caught_up = FakeTimeTasks(now), [], []
        self.preferences, self.repository = Preferences(store), TableRepository(store)
        self.outages = OutageTracker(settings, store, clock, self.tasks)
        self.tables = TableService(settings, self.repository, self.outages, clock, self._saved, self.published.append)
        self.searches = SearchPool(workers=0, seconds=0.001)
        computers = ComputerTurns(self.tables, self.searches, clock)
        self.scheduler = Scheduler(settings, clock, self.tasks, self.tables, self.outages, computers)
        self.heartbeat = Heartbeat(settings, store, clock, self.tasks, self.outages, self.scheduler, self._catch_up)
        self.opener = TableOpener(settings, store, self.preferences, clock)
        self.eraser = UserEraser(store, self.repository, self.tables, self.preferences)

    def _saved(self, snapshot):
        self.scheduler.schedule(snapshot)
        self.heartbeat.leave_idle()

    async def _catch_up(self, is_ours, saved_before):
        self.caught_up.append(saved_before)

    async def add(self, snapshot):
        return (await self.tables.add(snapshot)).table.id

    async def play(self, table_id, *typed):
        """Each move is made by the person whose turn it is."""
        for move in typed:
            person = PEOPLE[(await self.tables.get(table_id)).match.waiting_for()[0]]
            made = tap(person, self.tasks.clock() - OPENED)
            snapshot, _ = await self.tables.play(table_id, made, lambda _, move=move: [move])
        return snapshot


class Host:
    """A database, and the processes that run on it. The clock starts when the builders' tables open."""

    def __init__(self, store):
        self.store, self.now, self.processes = store, OPENED, []

    async def start(self, **settings):
        process = Process(self.store, lambda: self.now, **settings)
        self.processes.append(process)
        await process.outages.start()
        for shard in process.settings.shards:
            await process.heartbeat.shard_up(shard)
        return process

    async def start_sharing(self):
        """Two processes with a shard each, as on PostgreSQL. The builders' server is on the first one's shard."""
        self.store.database.shared = True
        return [await self.start(shard_count=2, shard_ids=(shard,)) for shard in (0, 1)]

    async def restart(self, at=None, **settings):
        """Every process is killed now, and a new one starts at that time."""
        self.processes.clear()
        self.now = self.now if at is None else OPENED + at
        return await self.start(**settings)

    async def refuse_writes(self, refuse=True):
        await self.store.database.run(f"PRAGMA query_only = {int(refuse)}")

    async def run_until(self, seconds):
        """Fire the timers in order, and let the work of each finish before the next."""
        for _ in range(2000):
            everyones = [process.tasks for process in self.processes]
            for tasks in everyones:
                while tasks.running:
                    await tasks.running.pop().wait()
            timers = [(when, tasks, key) for tasks in everyones for key, (when, _) in tasks.timers.items()]
            when, tasks, key = min(timers, key=lambda timer: timer[0])
            if when > OPENED + seconds:
                self.now = OPENED + seconds
                return
            self.now = max(self.now, when)
            tasks.spawn(tasks.timers.pop(key)[1]())
        raise AssertionError("the timers never rest")

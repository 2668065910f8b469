"""People who play on the loopback Discord by taps, and what the bot's processes use meanwhile. Linux only."""

import asyncio
import math
import os
import sqlite3
import time
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.chat.custom_id import Verb
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.screen import turn_line
from bot.chat.pages.table import BoardStyle, table_page
from bot.tables.model import Table
from bot.tables.rules.clocks import moves_made
from bot.tables.saved_match import load_match
from bot.tables.snapshot import Snapshot
from games import catalog
from storage.store import connect
from tests.benchmarks.playing import table_size
from tests.bot.chat.roles import without_role
from tests.wire import BotProcess, Discord, start_game
from tests.wire.api import DEFERRED, THINKING, UPDATE
from tests.wire.tables import action_of, as_message, controls_for, table_id_of
from tests.wire.world import ANSWER_SECONDS, PATIENCE_SECONDS

NO_LIMITS = {
    "answer_seconds": PATIENCE_SECONDS,
    "global_limit": (10**6, 1),
    "channel_limit": (10**6, 1),
    "token_limit": (10**6, 1),
}
TABLES_A_SERVER = 4
MOST_PICKS = 5
HAND_SECONDS = 1.0
DEFERS = (THINKING, DEFERRED)


def cpu_seconds(pid):
    """Of all the process's threads, by the kernel's clock for it, which is finer than /proc."""
    return time.clock_gettime(~pid << 3 | 2)


def stolen_seconds():
    """For which a virtual machine wanted its cores and was not given them."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def megabytes(pid, measure="Rss"):
    """Resident now. "Rss" counts a shared page in each process that has it, and "Pss" divides it among them."""
    with suppress(OSError, IndexError):
        return int(Path(f"/proc/{pid}/smaps_rollup").read_text().split(f"{measure}:")[1].split()[0]) * 1024 / 1e6
    return 0.0


@dataclass
class Move:
    game: str
    race: bool
    seconds: float | None
    """From the tap until the board showed the move. None if that was not seen in time."""
    deferred: bool = False
    shows: bool = True
    """Some taps leave the board as it was, such as a reaction while others are still to react."""


class Crowd:
    def __init__(self, discord, bots, query):
        self.discord, self.bots, self.bot, self.query = discord, bots, bots[0], query
        self.turns, self.watching = [], set()
        """For each turn begun: whether the hand by DM was current in time, and whether it or the panel was."""
        self.moves, self.refused, self.picks, self.typed, self.games = [], 0, 0, 0, 0
        self.hands = self.hands_asked_for = self.animations = 0
        self.tables, self.longest_game = {}, math.inf
        discord.watchers.append(self._seen)

    def table(self, dice):
        guilds = self.discord.guilds
        guild = (
            guilds[-1] if len(self.tables) % TABLES_A_SERVER else self.discord.guild(len(guilds) % self.discord.shards)
        )
        channel = self.discord.channel(guild)
        self.tables[channel] = Friends(self, channel, dice)
        return self.tables[channel]

    def processes(self):
        return [pid for bot in self.bots for pid in bot.family()]

    def megabytes(self):
        return sum(map(megabytes, self.processes()))

    def _seen(self, message):
        self.animations += "board.gif" in message.files
        if (table := self.tables.get(message.channel)) and not (message.private or message.is_a_line):
            table.drawn_at.append(time.monotonic())
            table.drawn.set()


@asynccontextmanager
async def crowd(limits=None, postgres_url=None, **settings):
    """A running bot, with Discord's own limits unless others are given: on SQLite, or two on PostgreSQL."""
    settings = {"emojis": False} | settings
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        discord = await stack.enter_async_context(Discord(shards=2 if postgres_url else 1, **limits or {}))
        shared = [{"database": postgres_url, "shard_count": 2, "shard_ids": shard} for shard in (0, 1)]
        bots = []
        for own in shared if postgres_url else [{}]:
            bots.append(
                await stack.enter_async_context(BotProcess(discord, folder, f"bot{len(bots)}", **settings | own))
            )
            await bots[-1].start()
        if postgres_url:
            database = await connect(postgres_url)
            stack.push_async_callback(database.close)
            query = database.run
        else:
            file = stack.enter_context(closing(sqlite3.connect(bots[0].settings["database"], isolation_level=None)))

            async def query(statement, *values):
                return file.execute(statement, values).fetchall()

        yield Crowd(discord, bots, query)
        for log in (bot.log for bot in bots):
            if faults := [line for line in log.splitlines() if " ERROR " in line]:
                print(f"The bot logged {len(faults)} errors:\n{log[log.index(faults[0]) :][:3000]}")
        if discord.complaints:
            print(f"Discord refused {len(discord.complaints)} payloads, first: {discord.complaints[0]}")


class Friends:
    """The people at one table. They read the database only to learn whose turn it is and what is legal."""

    def __init__(self, crowd, channel, dice):
        self._crowd, self._discord, self._dice, self.channel = crowd, crowd.discord, dice, channel
        self._people = [self._discord.person(f"Gracz {number}") for number in range(10)]
        self.drawn, self.drawn_at = asyncio.Event(), []
        self.over, self._dump, self._match, self._picked = True, None, None, 0

    async def sit_down(self, game, people, computers=0):
        board = await start_game(self._discord, self.channel, game, self._people[:people], computers)
        self._id, self._version, self._panels, self.over = table_id_of(board), 0, {}, False
        self._crowd.games += 1

    async def choose(self):
        """Open a hand or pick a piece as needed. Returns what `play` takes, or None if no person has a move."""
        self._picked += 1
        table, match = await self._read()
        self.over = table.phase == "over"
        free = [seat for seat, player in enumerate(table.players) if player.present and player.act_at is None]
        seats = [seat for seat in match.waiting_for() or match.to_act() if seat in free]
        if self.over or not seats:
            return None
        if moves_made(match) >= self._crowd.longest_game:
            for user_id in table.users:
                await _answer(self._discord.slash(self._discord.people[user_id], self.channel, "leave"))
            return None
        seat = self._dice.choice(seats)
        player, legal = table.players[seat], match.moves(seat)
        person, message = self._discord.people[player.user_id], self.channel.messages.get(table.board_message)
        if message is None or not legal:
            return None
        if match.game.has_panel and not self._offered(message, match, seat, legal):
            message = await self._hand(person, _turn_line(Snapshot(table, match), seat), message) or message
        draft = ""
        for _ in range(MOST_PICKS):
            if not (offered := self._offered(message, match, seat, legal, draft)):
                break
            control, action = self._dice.choice(offered)
            if action.verb is Verb.MOVE and match.game.ask_first(match.seen_by(seat), seat, action.argument):
                break
            if action.verb is Verb.MOVE:
                return match, message, lambda: self._discord.tap(person, message, control)  # noqa: B023
            self._crowd.picks += 1
            draft = action.argument
            message = (await _answer(self._discord.tap(person, message, control))).original or message
        self._crowd.typed += 1
        return match, None, lambda: self._discord.slash(person, self.channel, "move", move=self._dice.choice(legal))

    async def play(self, before, message, send, patience=ANSWER_SECONDS):
        """Send the move and time it. Returns whether it was played."""
        self.drawn_at.clear()
        sent = await _answer(send(), patience)
        # An overloaded bot defers first, and only then plays or refuses. A prompt deferral may be a silent refusal.
        prompt = sent.answered_at is not None and sent.answered_at - sent.sent_at < 1
        while not _has_moved(before, after := (await self._read())[1]):
            in_doubt = (
                sent.answer_type in DEFERS
                and not sent.told
                and time.monotonic() < sent.sent_at + (1 if prompt else 2 * patience)
            )
            if not in_doubt:
                self._crowd.refused += 1
                return False
            await asyncio.sleep(0.25)
        if sent.original and sent.original.private and controls_for(sent.original, Verb.HAND):
            self._panels[sent.person] = sent.original
        self._watch_hands(self._table, before, after, sent.sent_at)
        move = Move(before.info.id, before.game.tempo(before.state).contested, None)
        if sent.answered_at is None:
            shown_at = None
        elif message and message.channel is self.channel and not message.private:
            move.deferred = sent.answer_type != UPDATE
            move.shows = not (move.deferred and _look_alike(before, after))
            shown_at = None if move.deferred else sent.answered_at
        elif _look_alike(before, after):
            shown_at = sent.answered_at  # A secret move, which only the private answer shows.
        elif self.drawn_at and self.drawn_at[-1] < sent.answered_at and await self._board_is_current():
            shown_at = sent.answered_at  # The board came before the private answer, and the later one counts.
        else:
            shown_at = await self._next_board(sent.answered_at, patience)
        move.seconds = shown_at and shown_at - sent.sent_at
        self._crowd.moves.append(move)
        return True

    async def _board_is_current(self):
        table, match = await self._read()
        wanted = await as_message(table_page(Snapshot(table, match), BoardStyle()).without_files())
        board = self.channel.messages.get(table.board_message)
        return board is not None and board.text == wanted.text

    async def _next_board(self, since, patience):
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while not self.drawn_at or self.drawn_at[-1] < since:
                    self.drawn.clear()
                    await self.drawn.wait()
        return next((at for at in self.drawn_at if at >= since), None)

    async def _hand(self, person, line, board):
        """The hand by DM or the panel if it has caught up with the turn, and otherwise "My hand"."""
        self._crowd.hands += 1
        for hand in (person.dm and person.dm.board, self._panels.get(person)):
            if hand and line in hand.text and controls_for(hand, Verb.HAND) and table_id_of(hand) == self._id:
                return hand
        self._crowd.hands_asked_for += 1
        panel = self._panels.get(person)
        on = panel if panel and controls_for(panel, Verb.HAND) else board
        if not (buttons := controls_for(on, Verb.HAND)):
            return None
        self._panels[person] = (await _answer(self._discord.tap(person, on, buttons[0]))).original or board
        return self._panels[person]

    def _watch_hands(self, table, before, after, began_at):
        """For each turn that this move has begun: whether its player has a current hand in time, without asking."""

        async def watch(person, line):
            def is_current(hand):
                return bool(hand) and line in hand.text

            deadline, by_dm, on_panel = began_at + HAND_SECONDS + self._discord.network.delay[1], False, False
            while not by_dm and (left := deadline - time.monotonic()) > 0:
                await asyncio.sleep(min(0.2, left))
                if self._picked != picked:
                    return  # The table's next move came first, and its player may have asked for the hand.
                by_dm = is_current(person.dm and person.dm.board)
                on_panel = on_panel or is_current(self._panels.get(person))
            self._crowd.turns.append((by_dm, by_dm or on_panel))

        picked, snapshot = self._picked, Snapshot(table, after)
        if table.phase == "playing" and after.info.hidden and not snapshot.contested:
            for seat in set(after.waiting_for()) - set(before.waiting_for()):
                if table.players[seat].present and after.panel(seat):
                    person = self._discord.people[table.players[seat].user_id]
                    self._crowd.watching.add(task := asyncio.create_task(watch(person, _turn_line(snapshot, seat))))
                    task.add_done_callback(self._crowd.watching.discard)

    def _offered(self, message, match, seat, legal, draft=""):
        def leads_on(action):
            is_move = action.verb is Verb.MOVE and (match.game.free_input or action.argument in legal)
            return action.argument and (is_move or action.verb is Verb.DRAFT)

        actions = [(control, action_of(control)) for control in message.controls()]
        if any(action.verb is Verb.ROLE for _, action in actions):
            on_board = message.channel is self.channel and not message.private
            screen = match.board(draft) if on_board else match.panel(seat, draft)
            actions = [(control, without_role(action, screen)) for control, action in actions]
        return [(control, action) for control, action in actions if leads_on(action)]

    async def _read(self):
        query = "SELECT version, body, saved_match, archived FROM game_tables WHERE id = ? AND version > ?"
        for version, body, dump, archived in await self._crowd.query(query, self._id, self._version):
            self._version, self._table = version, Table.model_validate_json(body)
            if dump != self._dump:
                query = "SELECT step, inputs FROM match_inputs WHERE table_id = ? AND step < ? ORDER BY step"
                batches = await self._crowd.query(query, self._id, archived) if archived else ()
                self._dump, self._match = dump, load_match(dump, archived, batches)
        return self._table, self._match


def _turn_line(snapshot, seat):
    """It holds the turn's deadline, so a hand that has it was drawn during this turn."""
    return turn_line(snapshot, MarkdownFormatter("en", snapshot), seat)


def _has_moved(before, after):
    return any(given.kind == "move" for given in after.inputs[len(before.inputs) :])


def _look_alike(one, other):
    return one.log() == other.log() and one.waiting_for() == other.waiting_for() and one.board() == other.board()


async def _answer(sent, patience=ANSWER_SECONDS):
    """One that goes unanswered is for the benchmark to count."""
    with suppress(AssertionError):
        await sent.answer(patience + 1)
    return sent


def mixed_games(dice, with_computer):
    """The whole catalogue, round and round: a game, its people and its computers."""
    while True:
        for info in dice.sample(catalog.all(), len(catalog.all())):
            seats = table_size(info)
            computers = int(seats > 1 and dice.random() < with_computer)
            yield info.id, seats - computers, computers

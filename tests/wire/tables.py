"""Playing by taps, and reading what the bot has saved."""

import asyncio
import time
from typing import NamedTuple

from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.messages import MessageBuilder
from bot.chat.pages.panel import panel_page
from bot.chat.pages.table import BoardStyle, table_page
from bot.tables.model import Table
from bot.tables.saved_match import load_match
from bot.tables.snapshot import Snapshot
from bot.workers.renderer import Renderer
from games import Match
from storage.store import connect
from storage.tables import Tables
from tests.wire.world import PATIENCE_SECONDS, Message, until


def action_of(control):
    return Action.unpack(control.value if control.custom_id.startswith(Verb.MENU) else control.custom_id)


def controls_for(message, *verbs):
    """Such as Verb.MOVE for whole moves, and Verb.DRAFT for picking a piece."""
    return [control for control in message.controls() if action_of(control).verb in verbs]


def table_id_of(message):
    return next(action.table for action in map(action_of, message.controls()) if action.table)


async def start_game(discord, channel, game, people, computers=0, choices=(), level="normal"):
    """Open, fill and start a table, in any language, and return its board. `choices` are labels in the lobby."""
    before = channel.board
    await discord.slash(people[0], channel, "play", game=game, computers=computers, level=level).answer()
    board = await until(lambda: channel.board is not before and channel.board, "the lobby")
    (join,), (start,) = controls_for(board, Verb.JOIN), controls_for(board, Verb.START)
    for person, control in (*((guest, join) for guest in people[1:]), *((people[0], label) for label in choices)):
        edits = board.edits
        await discord.tap(person, board, control).answer()
        await until(lambda edits=edits: board.edits > edits, "the lobby to change")
    await discord.tap(people[0], board, start).answer()
    await until(lambda: not controls_for(channel.board, Verb.START), "the game to start")
    return channel.board


def turn_moves(match, seat):
    """Without calls and catches, whose moment may pass before a tap arrives."""
    return [move for move in match.moves(seat) if match.game.decision(match.seen_by(None), move) is None]


class Saved(NamedTuple):
    table: Table
    match: Match | None
    version: int

    @property
    def moves(self):
        return [(given.seat, given.move) for given in self.match.inputs if given.kind == "move"]


class Ledger:
    """Reads the bot's database from outside, while the bot runs or after it has died."""

    def __init__(self, database):
        self._address, self._database = str(database), None
        self._connecting = asyncio.Lock()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self._database:
            await self._database.close()

    async def _connected(self):
        async with self._connecting:
            self._database = self._database or await connect(self._address, claim=False)
        return self._database

    async def run(self, statement):
        return await (await self._connected()).run(statement)

    async def read(self, table_id):
        row = await Tables(await self._connected()).get(table_id)
        match = row.saved_match and load_match(row.saved_match, row.archived, row.batches)
        return Saved(Table.model_validate_json(row.body), match, row.version)


class Seated:
    """A running table, seen both from its channel and from the database."""

    def __init__(self, discord, ledger, channel):
        self.discord, self.ledger, self.channel = discord, ledger, channel
        self.id = table_id_of(channel.board)

    async def saved(self):
        return await self.ledger.read(self.id)

    def person(self, saved, seat):
        return self.discord.people.get(saved.table.players[seat].user_id)

    def board(self, saved):
        return self.channel.messages.get(saved.table.board_message)

    def hand(self, saved, seat):
        channel_id, message_id = saved.table.players[seat].hand_message or (None, None)
        return channel_id and self.discord.channels[channel_id].messages[message_id]

    async def fresh_hand(self, saved, seat):
        """As it would be if it were sent now."""
        snapshot = Snapshot(saved.table, saved.match, saved.version)
        return await as_message(panel_page(snapshot, seat, saved.table.players[seat].language, link=True))

    def send(self, saved, seat, move, on=None):
        """Tap the move if the message has a fresh button for it, and otherwise type it."""
        on, person, player = on or self.board(saved), self.person(saved, seat), saved.table.players[seat]
        for control in controls_for(on, Verb.MOVE):
            action = action_of(control)
            oldest = player.moved_at if saved.match.game.hidden else player.turn_began or 0
            fresh = not action.stamp.isdecimal() or int(action.stamp) >= oldest
            if action.argument == move and fresh:
                return self.discord.tap(person, on, control)
        return self.discord.slash(person, on.channel, "move", move=move)

    async def play(self, move=None):
        """Whoever is to move makes this move, or else the first legal one."""
        saved = await self.saved()
        seat = saved.match.waiting_for()[0]
        return self.send(saved, seat, move or turn_moves(saved.match, seat)[0])

    async def play_by_dm(self):
        """Likewise, from the hand in their DMs. Returns once the move is answered and saved."""

        async def with_a_hand():
            saved = await self.saved()
            return saved if self.hand(saved, saved.match.waiting_for()[0]) else None

        saved = await until(with_a_hand, "a hand by DM")
        seat = saved.match.waiting_for()[0]
        sent = await self.send(saved, seat, turn_moves(saved.match, seat)[0], on=self.hand(saved, seat)).answer()
        await self.after(len(saved.moves) + 1)
        return sent

    async def after(self, moves):
        async def played():
            return saved if len((saved := await self.saved()).moves) >= moves else None

        return await until(played, f"move {moves} to be saved")

    async def caught_up(self):
        """Wait until the board, picture and all, and the hand of whoever is to move, show what is saved."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while behind := await self._behind(saved := await self.saved()):
            assert time.monotonic() < deadline, "shown:\n{}\nsaved:\n{}".format(*behind)
            await asyncio.sleep(0.05)
        return saved

    async def _behind(self, saved):
        """What a message shows and what it should, if they differ."""
        snapshot, board = Snapshot(saved.table, saved.match, saved.version), self.board(saved)
        wanted = await as_message(table_page(snapshot, BoardStyle()))
        if not board or (board.text, _labels(board), board.files) != (wanted.text, _labels(wanted), wanted.files):
            return board and board.text, wanted.text
        for seat in saved.match.waiting_for() if snapshot.info.hidden and not snapshot.contested else ():
            if self.person(saved, seat):
                hand, wanted = self.hand(saved, seat), await self.fresh_hand(saved, seat)
                if not hand or (_labels(hand), hand.files) != (_labels(wanted), wanted.files):
                    return hand and (hand.text, _labels(hand)), (wanted.text, _labels(wanted))
        return None


async def as_message(page):
    view, files = await MessageBuilder(Renderer()).build(page)
    return Message(None, None, components=view.to_components(), files={one.filename: one.fp.read() for one in files})


def _labels(message):
    return [control.label for control in message.controls()]

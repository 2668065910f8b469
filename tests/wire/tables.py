"""Playing by taps, and reading what the bot has saved."""

from typing import NamedTuple

from bot.chat.actions import Action, Verb
from bot.tables.model import Table
from games import Match
from storage.store import connect
from storage.tables import Tables
from tests.wire.world import until


def action_of(control):
    return Action.unpacked(control.value if control.custom_id.startswith(Verb.MENU) else control.custom_id)


def controls_for(message, *verbs):
    """Such as Verb.MOVE for whole moves, and Verb.DRAFT for picking a piece."""
    return [control for control in message.controls() if action_of(control).verb in verbs]


def table_id_of(message):
    return next(action.table for action in map(action_of, message.controls()) if action.table)


async def start_game(discord, channel, game, people, computers=0, choices=()):
    """Open, fill and start a table, in any language, and return its board. `choices` are labels in the lobby."""
    before = channel.board
    await discord.slash(people[0], channel, "play", game=game, computers=computers).answer()
    board = await until(lambda: channel.board is not before and channel.board, "the lobby")
    (join,), (start,) = controls_for(board, Verb.JOIN), controls_for(board, Verb.START)
    for person, control in (*((guest, join) for guest in people[1:]), *((people[0], label) for label in choices)):
        edits = board.edits
        await discord.tap(person, board, control).answer()
        await until(lambda edits=edits: board.edits > edits, "the lobby to change")
    await discord.tap(people[0], board, start).answer()
    await until(lambda: not controls_for(channel.board, Verb.START), "the game to start")
    return channel.board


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

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self._database:
            await self._database.close()

    async def read(self, table_id):
        self._database = self._database or await connect(self._address, claim=False)
        row = await Tables(self._database).get(table_id)
        return Saved(Table.model_validate_json(row.body), row.saved_match and Match.load(row.saved_match), row.version)

"""What a finished game offers: its replay, its record, and a file for other programs."""

import asyncio
from datetime import UTC, datetime

from bot.chat import permissions
from bot.chat.custom_id import Action, Verb
from bot.chat.delivery.reply import Reply
from bot.chat.handlers import Routes
from bot.chat.markdown import name_of
from bot.chat.pages.page import Attachment, Page
from bot.chat.pages.table import REPLAY, releases_record, seed_hash_line
from bot.tables.rules import lobby, results
from bot.tables.service import TableService
from bot.tables.snapshot import Refusal, Snapshot
from bot.workers.renderer import Renderer
from games import Match
from games.engine import Text

NOT_YET = Text("That is given out only once the game has ended.", "To jest dostępne dopiero po zakończeniu gry.")
KEPT_SECRET = Text(
    "This game's record would show everyone's secrets, and the lobby did not allow that.",
    "Zapis tej gry ujawniłby tajemnice graczy, a przed grą nikt na to nie pozwolił.",
)
ABOUT_THE_RECORD = Text(
    "`swietlica replay FILE` steps through this game and checks every throw and deal. Attach it to a bug report.",
    "`swietlica replay PLIK` odtwarza tę grę i sprawdza każdy rzut i rozdanie. Dołącz go do zgłoszenia błędu.",
)
ABOUT_THE_EXPORT = Text(
    "The game as a {format} file, which other programs can open.",
    "Partia w pliku {format}, który otworzysz w innych programach.",
)


class RecordHandlers:
    def __init__(self, tables: TableService, renderer: Renderer) -> None:
        self._tables, self._renderer = tables, renderer
        self._one_replay_at_a_time = asyncio.Lock()
        self.routes: Routes = {Verb.REPLAY: self._replay, Verb.RECORD: self._record, Verb.EXPORT: self._export}

    async def _replay(self, reply: Reply, action: Action) -> None:
        match = _finished(reply, await self._tables.get(action.table))
        await reply.acknowledge(thinking=True)
        async with self._one_replay_at_a_time:
            gif = await self._renderer.replay(match, reply.language)
        title = f"{reply.fmt.label(REPLAY)}: {reply.fmt.label(match.info.name)}"
        await reply.privately(Page.of(f"### {title}", Attachment("replay.gif", gif, title, reply.language)))

    async def _record(self, reply: Reply, action: Action) -> None:
        snapshot = await self._tables.get(action.table)
        match = _finished(reply, snapshot)
        if not releases_record(snapshot):
            raise Refusal(KEPT_SECRET)
        record = Attachment(f"{match.info.id}-{action.table:x}.json", match.dump().encode(), language=reply.language)
        await reply.privately(Page.of(reply.fmt.format(ABOUT_THE_RECORD), seed_hash_line(snapshot, reply.fmt), record))

    async def _export(self, reply: Reply, action: Action) -> None:
        snapshot = await self._tables.get(action.table)
        table, match = snapshot.table, _finished(reply, snapshot)
        if not (file_format := match.game.export_format):
            raise Refusal(lobby.NO_SUCH_CHOICE)
        if not releases_record(snapshot):
            raise Refusal(KEPT_SECRET)
        names = [table.blocklist.censor(name_of(player, reply.language)) for player in table.players]
        text = match.export(names, datetime.fromtimestamp(table.at, UTC).date(), results.result(snapshot))
        file = Attachment(f"{match.info.id}-{table.id:x}.{file_format.lower()}", text.encode(), language=reply.language)
        await reply.privately(Page.of(reply.fmt.format(ABOUT_THE_EXPORT(format=file_format)), file))


def _finished(reply: Reply, snapshot: Snapshot) -> Match:
    if snapshot.table.phase != "over" or snapshot.match is None:
        raise Refusal(NOT_YET)
    if not reply.may_attach and (missing := permissions.lacking(reply.interaction.app_permissions, "attach_files")):
        raise Refusal(missing)
    return snapshot.match

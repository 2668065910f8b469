"""The bot's real pages for tables that are never saved, with which `swietlica doctor` tries a channel."""

import time
from collections.abc import AsyncIterator
from typing import NamedTuple

from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.page import Attachment, Page
from bot.chat.pages.panel import panel_page
from bot.chat.pages.settings import settings_page
from bot.chat.pages.table import BoardStyle, table_page
from bot.tables.model import Person, Table
from bot.tables.preferences import ServerPreferences, UserPreferences
from bot.tables.rules import lobby
from bot.tables.snapshot import Snapshot
from bot.workers.renderer import Renderer
from games import GameInfo, catalog
from games.engine import Language


class Sample(NamedTuple):
    name: str
    posted: Page
    edited: Page


class SamplePages:
    """`host` sits at each table, and computers take the other seats."""

    def __init__(self, renderer: Renderer, host: Person, guild_id: int, channel_id: int) -> None:
        self._renderer, self._host, self._guild_id, self._channel_id = renderer, host, guild_id, channel_id

    def lobby(self) -> Sample:
        info, style = catalog.all()[0], BoardStyle()
        return Sample("A lobby", table_page(self._lobby(info, 1), style), table_page(self._lobby(info, 2), style))

    async def others(self, every_game: bool) -> AsyncIterator[Sample]:
        """One of each other kind of page, and with `every_game` each game's board too."""
        language: Language = self._host.language
        before, after = self._first_move(catalog.all()[0])
        for name, style in (("A board", BoardStyle()), ("A board as text", BoardStyle(pictures=False))):
            yield Sample(name, table_page(before, style), table_page(after, style))

        with_secrets = (self._first_move(info) for info in catalog.all() if info.hidden)
        dealt = next(table for table in with_secrets if panel_page(table[0], 0, language).has_files)
        yield Sample("A hand", *(panel_page(snapshot, 0, language, link=True) for snapshot in dealt))

        fmt, personal = MarkdownFormatter(language), UserPreferences()
        servers = ServerPreferences(), ServerPreferences(channels=(self._channel_id,))
        yield Sample("A settings page", *(settings_page(personal, server, fmt) for server in servers))

        matches = [snapshot.match for snapshot in (before, after) if snapshot.match]
        title = fmt.label(after.info.name)
        replays = [Attachment("replay.gif", await self._renderer.replay(match, language), title) for match in matches]
        records = [Attachment("record.json", match.dump().encode()) for match in matches]
        for name, files in (("A replay", replays), ("A record", records)):
            yield Sample(name, *(Page.of(f"### {fmt.format(after.info.name)}", file) for file in files))

        for info in catalog.all() if every_game else ():
            yield Sample(f"The board of {info.id}", *(table_page(one, BoardStyle()) for one in self._first_move(info)))

    def _lobby(self, info: GameInfo, players: int) -> Snapshot:
        host, now = self._host, time.time()
        where = {"guild_id": self._guild_id, "channel_id": self._channel_id}
        table = Table.model_validate(
            where | {"game": info.id, "host": host.id, "language": host.language, "at": now, "touched_at": now}
        )
        snapshot = Snapshot(table, now=now)
        lobby.join(snapshot, host)
        for _ in range(players - 1):
            lobby.add_computer(snapshot, host, "easy")
        return snapshot

    def _first_move(self, info: GameInfo) -> tuple[Snapshot, Snapshot]:
        """A table as it begins, and after a move if anybody has one."""
        before = self._lobby(info, info.players[0])
        lobby.begin(before)
        after = before.copy(before.now)
        match = after.running()
        for seat in match.to_act():
            if moves := match.moves(seat):
                match.play(seat, moves[0])
                break
        return before, after

"""Each game's real messages, with the longest names and a vote open, against Discord's limits."""

from itertools import islice

import pytest

from bot.chat.delivery.messages import MOST_TEXT, MessageBuilder
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.guide import rules_page
from bot.chat.pages.page import Picture
from bot.chat.pages.panel import panel_page
from bot.chat.pages.table import BoardStyle, table_page
from bot.tables.model import Player, Table, Vote
from bot.tables.snapshot import Snapshot
from bot.workers.renderer import Renderer
from games import Match, catalog
from games.engine.text import LANGUAGES
from tests.bot.chat.room import walk
from tests.games.conformance.cases import random_play


async def check(page):
    pictures = sum(isinstance(block, Picture) for block in page.blocks)
    assert sum(len(block) for block in page.blocks if isinstance(block, str)) <= MOST_TEXT
    view, _ = await MessageBuilder(Renderer()).build(page.without_files())
    parts = list(walk(view.to_components()))
    assert len(parts) + pictures <= 40
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    values = [[option["value"] for option in part["options"]] for part in parts if "options" in part]
    for names in (ids, *values):
        assert len(set(names)) == len(names)
        assert all(len(name) <= 100 for name in names)
    assert all(1 <= len(names) <= 25 for names in values)


@pytest.mark.parametrize("info", catalog.all(), ids=lambda info: info.id)
async def test_lobby_rules_boards_and_hands(info):
    players = [Player(user_id=10**18 + seat, name="W" * 32) for seat in range(info.players[-1])]
    table = Table(id=2**48 - 1, guild_id=1, channel_id=1, game=info.id, host=10**18, language="pl", at=0, touched_at=0)
    table.players, table.verifiable = players, True
    for language in LANGUAGES:
        table.language = language
        await check(table_page(Snapshot(table), BoardStyle()))
        await check(rules_page(info, MarkdownFormatter(language), pictures=True, may_play=True))

    table.phase, table.vote = "playing", Vote(motion="end", ayes=[0], until=0)
    # Such a board has all that one on a server has, and a button and a line more.
    table.place = "user_install"
    for turn, match in enumerate(islice(random_play(Match(info.id, len(players), seed=1), 1), 0, 120, 13)):
        if not match.outcome:
            table.language, pictures = LANGUAGES[turn % 2], turn % 4 < 2
            await check(table_page(Snapshot(table, match), BoardStyle(pictures=pictures)))
            await check(panel_page(Snapshot(table, match), (match.to_act() or [0])[0], table.language, "", pictures))

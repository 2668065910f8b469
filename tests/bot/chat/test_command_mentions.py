import re

import pytest

from bot.chat.command_sync import PolishTranslator
from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.guide import help_page


@pytest.mark.parametrize("language", ["en", "pl"])
async def test_each_plain_name_becomes_a_mention_of_that_command_by_its_english_name(room, language):
    tree, fmt, ids = room.bot.tree, MarkdownFormatter(language), room.app.command_sync.ids
    payloads = [await command.get_translated_payload(tree, PolishTranslator()) for command in tree.walk_commands()]
    english = {one["name_localizations"]["pl"] if language == "pl" else one["name"]: one["name"] for one in payloads}
    named = [english[name] for name in re.findall(r"\*\*/(.+?)\*\*", help_page(fmt, {}).blocks[0])]
    assert set(named) == set(english.values()) - {"help"}
    assert re.findall("</.+?>", help_page(fmt, ids).blocks[0]) == [f"</{name}:{ids[name]}>" for name in named]

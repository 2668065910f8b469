import re

from bot.chat.command_sync import PolishTranslator
from games import catalog
from tests.bot.chat.room import Seen


async def test_browsing_narrows_by_family_size_and_length(room):
    person = room.people[0]
    page = room.answer(await room.slash(person, "games", family="cards", players=7, minutes=10))
    fitting = [i.number for i in catalog.all() if i.family == "cards" and 7 in i.players and i.minutes_for(7) <= 10]
    assert [int(number) for number in re.findall(r"`(\d+)`", page.text)] == fitting[:12]
    await room.tap(person, "Macao", page)
    rules = Seen(room, page.message)
    assert rules.has_picture
    assert "House rulings" in rules.text
    await room.tap(person, "Play", rules)
    assert "Join" in room.board().labels


async def test_the_list_and_the_rules_say_which_games_come_from_the_rulebooks(room):
    person = room.people[0]
    page = room.answer(await room.slash(person, "games"))
    assert "Games from 201 on are traditional" in page.text
    await room.tap(person, "From the rulebooks", page)
    assert "102 games" in Seen(room, page.message).text
    assert "min · from the rulebooks" in room.answer(await room.slash(person, "rules", game="warcaby")).text


async def test_rules_without_a_name_are_this_tables(room):
    await room.start("warcaby")
    assert "9. Draughts" in room.answer(await room.slash(room.people[2], "rules")).text


async def test_help_names_every_command(room):
    text = room.answer(await room.slash(room.people[0], "help")).text
    assert [command.name for command in room.bot.tree.walk_commands() if f"/{command.name}" not in text] == ["help"]
    assert "**Challenge**" in text


async def test_commands_fit_discord_in_both_languages(room):
    tree = room.bot.tree
    payloads = [await command.get_translated_payload(tree, PolishTranslator()) for command in tree.walk_commands()]
    assert len(payloads) == 18
    for part in (part for payload in payloads for part in (payload, *payload["options"])):
        for name in (part["name"], part["name_localizations"]["pl"]):
            assert re.fullmatch(r"[-\w]{1,32}", name)
            assert name == name.lower()
        assert all(0 < len(text) <= 100 for text in (part["description"], part["description_localizations"]["pl"]))

"""Votes, rematches and nights say where they stand, and a server's settings hold everywhere."""

import pytest

from bot.tables.preferences import ServerPreferences
from games import catalog
from tests.bot.chat.room import Seen

pytestmark = pytest.mark.slow


async def test_a_vote_shows_who_has_voted_and_when_it_lapses(room):
    seated = await room.start("chinczyk", 4, 0, "Pace: a day")
    await room.slash(seated[0], "end")
    await room.tap(seated[2], "No")
    for_, first, against, second = (f"**{person.name}**" for person in seated)
    until = round((await room.snapshot()).table.vote.until)
    assert f"For: {for_} · Against: {against} · Yet to vote: {first}, {second}\n" in room.board().text
    assert f"The vote lapses <t:{until}:R>." in room.board().text
    await room.slash(seated[3], "leave")
    assert "> The vote lapses" in room.board().text and "Yes" not in room.board().labels


async def test_an_agreed_draw_is_said_once(room):
    first, second = await room.start("kolko-i-krzyzyk")
    await room.more(first, "Offer a draw")
    await room.tap(second, "Yes")
    assert room.board().text.endswith("\n🤝 **A draw by agreement.**")


async def test_a_nights_vote_has_rules_scoring_and_names(room, fixed_offers):
    host, guest = room.people[:2]
    await room.slash(host, "night")
    await room.tap(guest, "Join")
    name = catalog.get((await room.event()).plan.offers[0]).name.en
    await room.tap(guest, f"{name} (")
    assert all(words in room.board().text for words in ("🗳 Sowa", "Yet to vote: Lis", "1 more for each player you"))
    rules = room.answer(await room.tap(guest, f"Rules: {name}"))
    assert name in rules.text and "Typing with /move" in rules.text


async def test_ending_in_a_night_says_whether_it_is_the_game_or_the_night(room, fixed_offers):
    host, guest = room.people[:2]
    await room.slash(host, "night")
    await room.tap(guest, "Join")
    await room.tap(host, "Start")
    assert "this game only" in room.refusal(await room.slash(host, "end"))
    game = room.board()
    assert "wants to end this game, but not the night" in game.text
    await room.tap(guest, "Yes")
    assert "ended this game, but not the night" in Seen(room, game.message).text

    await room.tap(host, "Start")
    await room.more(host, "End the night")
    assert "wants to end the whole night" in room.board().text
    await room.tap(guest, "Yes")
    assert "The players ended the game night" in room.board().text
    assert await room.live_table() is None


async def test_a_rematch_names_whom_it_waits_for_and_not_a_leaver(room):
    await room.start("chinczyk", 4)
    lis, sowa, jez, bobr = room.people[:4]
    await room.slash(bobr, "leave")
    for person in (lis, sowa):
        await room.slash(person, "end")
    await room.tap(lis, "Rematch")
    assert set(room.board().text.split("waiting for: ")[1].splitlines()[0].split(", ")) == {"Sowa", "Jeż"}
    await room.tap(jez, "Leave")
    assert "waiting for: Sowa\n" in room.board().text
    await room.tap(sowa, "Join")
    assert (await room.snapshot()).table.phase == "playing"


async def test_a_servers_language_and_no_pictures_hold_beyond_new_lobbies(room):
    await room.start("warcaby", 1, 1)
    person = room.people[0]
    await room.slash(person, "leave")
    finished = room.board()
    await room.app.preferences.change(ServerPreferences, room.guild.id, language="pl", pictures=False)
    await room.tap(person, "Rematch", finished)
    assert "Więcej" in room.board().labels and not room.board().has_picture
    leaderboard, stats, rules = [
        room.answer(await room.slash(person, one)) for one in ("leaderboard", "stats", "rules")
    ]
    assert "Ranking: wszystkie gry" in leaderboard.text and "0 wins in 1 game" in stats.text
    assert not any(page.has_picture for page in (leaderboard, stats, rules))


async def test_the_rules_lead_back_to_the_same_page_of_the_same_list(room):
    person = room.people[0]
    page = room.answer(await room.slash(person, "games", players=4, minutes=20))
    await room.use(person, page, page.buttons[-1])
    before = Seen(room, page.message)
    assert [menu["placeholder"] for menu in before.menus[1:]] == ["All kinds", "4 players", "Up to 20 min"]
    variant = next(o["label"] for o in before.menus[0]["options"] if catalog.find(o["label"]).like)
    await room.tap(person, variant, before)
    await room.tap(person, catalog.get(catalog.find(variant).like).name.en, Seen(room, page.message))
    await room.tap(person, "Back to the list", Seen(room, page.message))
    assert Seen(room, page.message).text == before.text != page.text

import discord
import pytest

from games import catalog
from tests.bot.chat.room import open_room


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        ("ludo", "chinczyk"),
        ("Chińczyk", "chinczyk"),
        ("checkers", "warcaby"),
        ("backgammon", "tryktrak"),
        ("battleship", "statki"),
        ("państwa-miasta", "panstwa-miasta"),
        ("45", "makao"),
        ("kolko", "kolko-i-krzyzyk"),
    ],
)
async def test_a_game_is_found_by_the_names_people_use(room, typed, game):
    suggested = await room.people[0].autocomplete(room.channel, "play", "game", typed)
    assert suggested[0]["value"] == game
    assert len(suggested) <= 25
    await room.slash(room.people[0], "play", game=typed)
    assert (await room.snapshot()).table.game == game


def test_every_name_and_alias_means_its_own_game():
    assert [(i.id, name) for i in catalog.all() for name in (i.id, *i.aliases) if catalog.find(name) != i] == []


async def test_an_unknown_game_is_refused(room):
    assert "no such game" in room.refusal(await room.slash(room.people[0], "play", game="quidditch"))
    assert await room.live_table() is None


async def test_only_the_host_starts_and_only_with_enough_players(room):
    host, guest, third = room.people[:3]
    await room.slash(host, "play", game="warcaby")
    assert "for 2 players" in room.refusal(await room.tap(host, "Start"))
    await room.tap(guest, "Join")
    assert "already" in room.refusal(await room.tap(guest, "Join"))
    assert "full" in room.refusal(await room.tap(third, "Join"))
    assert "Only the host, Lis" in room.refusal(await room.tap(guest, "Start"))
    await room.tap(host, "Remove Sowa")
    assert "Sowa" not in room.board().text


async def test_the_host_leaves_and_the_next_person_hosts(room):
    host, guest = room.people[:2]
    await room.slash(host, "play", game="makao", computers=1)
    await room.tap(guest, "Join")
    await room.tap(host, "Leave")
    await room.tap(guest, "Start")
    assert (await room.snapshot()).table.phase == "playing"


async def test_a_lobby_expires_and_frees_its_channel(room):
    await room.slash(room.people[0], "play", game="makao")
    lobby = room.board()
    await room.wait(15 * 60 + 1)
    assert await room.live_table() is None
    assert "Nobody started" in room.board().text
    assert room.board().id == lobby.id


async def test_a_servers_last_options_are_remembered(room):
    first, _ = await room.start("makao", 2, 0, "Popular rules: on")
    assert (await room.match()).game.options.popular
    await room.slash(first, "leave")
    await room.slash(first, "play", game="makao")
    assert "Popular rules: on" in room.board().text


async def test_a_typed_option_survives_a_restart_in_its_form(room):
    host = room.people[0]
    await room.slash(host, "play", game="slowka")
    form = await room.tap(host, "Own categories")
    await room.restart()
    (field,) = (part["component"]["custom_id"] for part in form.modal["components"])
    await host.submit_modal(form, {field: "Sery, **Grzyby**"})
    assert r"\*\*Grzyby" in room.board().text


async def test_the_lobby_switches_the_tables_language_but_not_a_persons(room):
    await room.slash(room.people[0], "play", game="warcaby")
    await room.tap(room.people[0], "Language: polski")
    assert {"Dołącz", "Start"} <= set(room.board().labels)
    assert "already" in room.refusal(await room.tap(room.people[0], "Dołącz"))


async def test_the_hosts_language_setting_comes_before_the_openers(tmp_path):
    async with open_room(tmp_path / "test.db", language="pl") as room:
        await room.slash(room.people[0], "play", game="warcaby")
        assert "Dołącz" in room.board().labels


async def test_a_chosen_side_is_kept_and_a_rematch_swaps(room):
    host, guest = room.people[:2]
    fox = catalog.get("lis-i-gesi").sides[1].en
    assert await room.start("lis-i-gesi", 2, 0, fox) == [guest, host]
    await room.slash(guest, "leave")
    finished = room.board()
    assert "for those who played" in room.refusal(await room.tap(room.people[2], "Rematch", finished))
    await room.tap(guest, "Rematch", finished)
    assert (await room.snapshot()).table.phase == "lobby"
    await room.tap(host, "Rematch", finished)
    assert await room.seated() == [host, guest]
    assert (await room.snapshot()).table.phase == "playing"


async def test_a_busy_channel_offers_a_thread(room):
    await room.start("warcaby")
    other = room.people[2]
    offer = room.answer(await room.slash(other, "play", game="makao", computers=2))
    await room.tap(other, "Play in a thread", offer)
    (thread,) = room.channel.threads
    await room.tap(other, "Start", room.board(thread))
    assert "Computer 2" in room.board(thread).text
    assert (await room.snapshot()).table.game == "warcaby"


async def test_a_missing_permission_is_named(room):
    silent = {room.guild.me: discord.PermissionOverwrite(send_messages=False)}
    channel = room.guild.create_text_channel("cicho", overwrites=silent)
    assert "Send Messages" in room.refusal(await room.slash(room.people[0], "play", channel, game="makao"))


async def test_tables_are_limited_for_a_person_and_for_a_server(tmp_path):
    async with open_room(tmp_path / "test.db", tables_per_person=1, tables_per_server=2) as room:
        second, third = (room.guild.create_text_channel(name) for name in ("druga", "trzecia"))
        await room.slash(room.people[0], "play", game="makao")
        assert "no more than 1 table" in room.refusal(await room.slash(room.people[0], "play", second, game="makao"))
        await room.slash(room.people[1], "play", second, game="makao")
        assert "no more than 1 table" in room.refusal(await room.tap(room.people[1], "Join"))
        assert "limit of 2" in room.refusal(await room.slash(room.people[2], "play", third, game="makao"))


async def test_taps_are_limited_for_each_person(tmp_path):
    async with open_room(tmp_path / "test.db", taps_per_second=0.001) as room:
        await room.slash(room.people[0], "help")
        assert "Slow down" in room.refusal(await room.slash(room.people[0], "help"))
        assert "/play" in room.refusal(await room.slash(room.people[1], "help"))


async def test_a_lobby_goes_on_when_its_host_has_left_the_server(room):
    host, second, third = room.people[:3]
    await room.slash(host, "play", game="chinczyk")
    for person in (second, third):
        await room.tap(person, "Join")
    assert "Only the host" in room.refusal(await room.tap(third, "Start"))
    room.guild.remove_member(host)
    await room.tap(third, "Start")
    assert (await room.snapshot()).table.phase == "playing"
    assert set(await room.seated()) == {second, third}


async def test_on_and_off_only_ever_say_how_things_stand(room):
    await room.slash(room.people[0], "play", game="kolko-i-krzyzyk")
    await room.tap(room.people[0], "Rated: turn on")
    labels = [option["label"] for menu in room.board().menus for option in menu["options"]]
    assert (await room.snapshot()).table.rated and "Rated: turn off" in labels
    assert not [label for label in labels if label.endswith((": on", ": off"))]

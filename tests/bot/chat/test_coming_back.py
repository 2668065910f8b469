"""Game nights, ratings, replays, settings and privacy."""

import io
import random
import sqlite3
from contextlib import closing

import discord
import pytest
from PIL import Image

from bot.tables.rules import results
from games import Match, catalog
from storage.results import season_of
from tests.bot.chat.room import Seen, open_room

MANAGER = discord.Permissions(manage_guild=True)


async def standings(room, game):
    return {one.user_id: one for one in await room.app.store.standings.of_game(room.guild.id, game)}


async def win_at_tic_tac_toe(room, *choices):
    seated = await room.start("kolko-i-krzyzyk", 2, 0, *choices)
    for turn, field in enumerate(("a1", "a2", "b1", "b2", "c1")):
        await room.tap(seated[turn % 2], field)
    return seated


def everything_stored(room):
    with closing(sqlite3.connect(room.bot.settings.database)) as database:
        return "\n".join(database.iterdump())


async def test_a_game_night_runs_from_votes_to_a_podium(room):
    host, second, third = room.people[:3]
    await room.slash(host, "night", games=2, minutes=20)
    await room.tap(second, "Join")
    offers = (await room.event()).plan.offers
    assert len(offers) == 3
    assert all(2 in catalog.get(game).players and catalog.get(game).minutes <= 10 for game in offers)
    await room.tap(second, catalog.get(offers[1]).name.en + " (")
    await room.tap(host, "Start")
    assert (await room.snapshot()).table.game == offers[1]
    await room.slash(second, "leave")

    await room.restart()
    assert "game 2 of 2" in room.board().text
    await room.tap(third, "Join")
    assert (await room.event()).people == [host.id, third.id]
    choice = catalog.get((await room.event()).plan.offers[0])
    assert choice.id != offers[1]
    await room.tap(third, choice.name.en + " (")
    await room.wait(46)
    assert (await room.snapshot()).table.game == choice.id
    await room.slash(third, "leave")

    podium = room.board()
    assert "`1` **Lis** · 4 points" in podium.text
    assert podium.has_picture
    assert await room.live_table() is None


async def test_a_rated_result_moves_ratings_once(room):
    winner, loser = await win_at_tic_tac_toe(room, "Rated: on")
    await room.restart()
    await room.tap(winner, "Replay")
    table = await standings(room, "kolko-i-krzyzyk")
    assert [table[person.id][3:6] for person in (winner, loser)] == [(1, 1, 1), (1, 0, 1)]
    assert results.rating(table[winner.id]) > 1000 > results.rating(table[loser.id])
    leaderboard = room.answer(await room.slash(loser, "leaderboard", game="86"))
    assert leaderboard.has_picture
    assert leaderboard.text.index(winner.name) < leaderboard.text.index(loser.name)
    assert "1 win in 1 game" in room.answer(await room.slash(winner, "stats")).text


async def test_computers_and_pure_luck_count_wins_only(room):
    await room.start("kolko-i-krzyzyk", 1, 0, "Rated: on", "Add a computer")
    await room.tap_to_the_end()
    assert (await standings(room, "kolko-i-krzyzyk"))[room.people[0].id].rated == 0
    await room.slash(room.people[0], "play", game="weze-i-drabiny")
    assert "Rated" not in str(room.board().menus)


async def test_a_moderator_who_ends_their_own_rated_game_ranks_last(room):
    moderator = room.people[0] = room.member_who_may(discord.Permissions(manage_messages=True))
    await room.start("warcaby", 2, 0, "Rated: on")
    await room.slash(moderator, "end")
    table = await standings(room, "warcaby")
    assert (table[moderator.id].won, table[room.people[1].id].won) == (0, 1)


async def test_a_leaver_still_loses_when_the_others_end_a_rated_game(room):
    leaver, *others = await room.start("makao", 3, 0, "Rated: on")
    await room.tap(leaver, "Leave now", room.answer(await room.slash(leaver, "leave")))
    for person in others:
        await room.slash(person, "end")
    assert results.rating((await standings(room, "makao"))[leaver.id]) < 1000


async def test_a_replaced_player_ranks_last_even_if_the_computer_wins(room):
    away, present = await room.start("warcaby", 2, 0, "Rated: on")
    while not (await room.snapshot()).table.players[0].level:
        match = await room.match()
        await (room.wait(181) if match.waiting_for() == [0] else room.move(present, match.moves(1)[0]))
    await room.tap_to_the_end()
    table = await standings(room, "warcaby")
    assert (table[away.id].won, table[present.id].won) == (0, 1)


async def test_a_hint_is_private_legal_and_only_for_unrated_games(room):
    first, second = await room.start("kolko-i-krzyzyk")
    for person, field in ((first, "a1"), (second, "a2"), (first, "b1"), (second, "b2")):
        await room.tap(person, field)
    assert "`c1`" in room.refusal(await room.more(first, "Hint"))
    await room.slash(first, "leave")
    first, _ = await room.start("kolko-i-krzyzyk", 2, 0, "Rated: on")
    assert "Hint" not in room.answer(await room.tap(first, "More")).labels


async def test_a_finished_game_gives_an_animation_and_a_record(room):
    winner, _ = await win_at_tic_tac_toe(room)
    (replay,) = room.answer(await room.tap(winner, "Replay")).message.attachments
    assert Image.open(io.BytesIO(await replay.read())).n_frames == 6
    (record,) = room.answer(await room.tap(winner, "Record")).message.attachments
    assert Match.load(await record.read()).outcome.winners == (0,)


async def test_the_seeds_hash_comes_first_and_the_seed_only_at_the_end(room):
    first, _ = await room.start("chinczyk")
    match = await room.match()
    assert match.seed_hash()[:24] not in room.board().text
    assert match.seed_hash()[:24] in room.answer(await room.tap(room.people[5], "More")).text
    assert "Seed:" not in room.board().text
    await room.slash(first, "leave")
    assert f"Seed: `{match.seed}`" in room.board().text


async def test_a_game_with_secrets_keeps_its_seed_unless_the_lobby_allowed_it(room):
    for choices in ((), ("Reveal all cards",)):
        first, _ = await room.start("poker-klasyczny", 2, 0, *choices)
        await room.slash(first, "leave")
        assert ("Seed:" in room.board().text) == ("Record" in room.board().labels) == bool(choices)


async def test_only_a_manager_sees_the_servers_settings_and_they_shape_new_tables(room):
    assert "Pictures: on" not in room.answer(await room.slash(room.people[0], "settings")).labels
    manager = room.member_who_may(MANAGER)
    page = room.answer(await room.slash(manager, "settings"))
    await room.tap(manager, "Pictures: on", page)
    for choice in ("Betting games: on", "Pace: a day a move"):
        await room.tap(manager, choice, Seen(room, page.message))
    page = Seen(room, page.message)
    await room.use(manager, page, page.menus[2], [page.menus[2]["options"][1]["value"]])

    assert "switched off" in room.refusal(await room.slash(manager, "play", game="poker-klasyczny"))
    await room.slash(room.people[0], "play", game="warcaby")
    table = (await room.snapshot()).table
    assert (table.pictures, table.pace, table.language) == (False, "day", "pl")


async def test_games_can_be_kept_to_some_channels_and_to_threads(room):
    manager, allowed = room.member_who_may(MANAGER), room.guild.create_text_channel("tylko-tu")
    page = room.answer(await room.slash(manager, "settings"))
    await room.tap(manager, "Threads: for every game", page)
    page = Seen(room, page.message)
    await room.use(manager, page, next(part for part in page.parts if "channel_types" in part), [allowed])
    assert f"<#{allowed.id}>" in room.refusal(await room.slash(manager, "play", game="makao"))
    await room.slash(manager, "play", allowed, game="makao")
    assert "Join" in room.board(allowed.threads[0]).labels


async def test_a_person_can_switch_dms_off(room):
    quiet = room.people[0]
    await room.tap(quiet, "Hands by DM: on", room.answer(await room.slash(quiet, "settings")))
    await room.start("makao")
    assert (len(room.dms(quiet)), len(room.dms(room.people[1]))) == (0, 1)


async def test_forget_me_leaves_no_trace_and_the_others_play_on(room):
    leaver = room.people[0]
    await win_at_tic_tac_toe(room, "Rated: on")
    await room.start("makao", 3)
    assert str(leaver.id) in everything_stored(room)
    await room.tap(leaver, "Delete my data", room.answer(await room.slash(leaver, "forget-me")))
    assert str(leaver.id) not in everything_stored(room)
    assert '"Lis"' not in everything_stored(room)
    assert await room.tap_a_turn(random.Random(1))


async def test_a_servers_data_goes_some_time_after_the_bot_is_removed(room):
    await win_at_tic_tac_toe(room)
    await room.gateway_event("guild_remove", room.bot.get_guild(room.guild.id))
    await room.app.store.retention.prune(ended_before=0, left_before=0, outages_before=0)
    assert str(room.guild.id) in everything_stored(room)
    await room.skip(31 * 86_400)
    assert str(room.guild.id) not in everything_stored(room)


@pytest.mark.slow
async def test_a_hint_comes_from_a_real_worker_in_the_simulator(tmp_path):
    async with open_room(tmp_path / "test.db", workers=1) as room:
        first, _ = await room.start("warcaby")
        hint = room.answer(await room.more(first, "Hint")).text
        assert any(move in hint for move in (await room.match()).moves(0))


async def test_stats_hold_the_record_between_two_people(room):
    winner, loser = await win_at_tic_tac_toe(room)
    assert f"{loser.name} · won 1, lost 0, level 0" in room.answer(await room.slash(winner, "stats")).text
    theirs = room.answer(await room.slash(loser, "stats", player=winner))
    assert f"**You and {winner.name}:** won 0, lost 1, level 0" in theirs.text


async def test_the_leaderboard_starts_afresh_each_season(room):
    winner, _ = await win_at_tic_tac_toe(room)
    season = season_of(room.app.clock())
    assert "1 win in 1 game" in room.answer(await room.slash(winner, "leaderboard", season=season.lower())).text
    await room.skip(93 * 86_400)
    all_time = room.answer(await room.slash(winner, "leaderboard"))
    assert "1 win in 1 game" in all_time.text
    assert (
        "No finished games"
        in room.answer(await room.tap(winner, f"Season {season_of(room.app.clock())}", all_time)).text
    )
    assert "a quarter of a year" in room.refusal(await room.slash(winner, "leaderboard", season="winter"))

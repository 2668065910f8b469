"""Game night: the offers, the vote, the tables, the points and the end."""

from collections import Counter
from fractions import Fraction

import pytest

from bot.chat.delivery.event_boards import event_page
from bot.events.rules import lifecycle, night, results, sign_up
from bot.events.rules.standings import standings
from bot.tables.rules import check_in, leaving, lobby, moves, votes
from games import catalog
from games.engine import Text
from storage import Outage
from tests.bot.events.builders import CROWD, at_random, night_of
from tests.bot.tables.builders import (
    ALA,
    BARTEK,
    CELINA,
    DAREK,
    DAY,
    EWA,
    FIRST_SEAT_WINS,
    OPENED,
    STRANGER,
    TIC_TAC_TOE,
    apply,
    game_of,
    hand_to_computer,
    names,
    play,
    refused,
    wake,
)

THREE = ["makao", "ryzyko", "kuku"]
NO_THREADS = {"no_threads": Text.same("No threads.")}


def between_games(people=3, computers=0, **plan):
    return night_of(people, computers, fields={"phase": "break"}, played=[TIC_TAC_TOE], **plan)


def offers(one):
    return one.event.plan.offers


def playing(people=4, computers=0, game="makao", games=3, **fields):
    """A night and its only table, at which Ala has seat 0, and so on."""
    one = night_of(people, computers, fields=fields, games=games, playlist=[game]).start()
    one.event.waiting[0].entrants.sort()
    return one, one.table()


def still_in(one):
    return [one.event.entrants[index].player.name for index in one.event.active]


# Offers


@pytest.mark.parametrize("people", [1, 2, 3, 4, 6])
def test_three_games_are_offered_that_suit_the_group_and_its_time(people):
    for seed in range(3):
        fields = NO_THREADS if people > 4 else {}
        offered = [catalog.get(game) for game in offers(night_of(people, seed=seed, minutes=5, fields=fields))]
        assert len(set(offered)) == 3
        assert all(max(people, 2) in info.players and info.minutes_for(max(people, 2)) <= 5 for info in offered)


def test_a_large_group_is_offered_a_game_for_one_table_and_games_that_split_it_without_computers():
    nights = [night_of(9, seed=seed, minutes=30) for seed in range(4)]
    sizes = [
        [(catalog.get(game), night.table_sizes(one.event, catalog.get(game))) for game in offers(one)] for one in nights
    ]
    assert all(any(tables == [9] for _, tables in offered) for offered in sizes)
    assert any(len(tables) > 1 for offered in sizes for _, tables in offered)
    assert all(size in info.players for offered in sizes for info, tables in offered for size in tables)


def test_offers_come_from_different_families_and_differ_from_night_to_night():
    nights = [offers(night_of(2, seed=seed)) for seed in range(6)]
    assert all(len({catalog.get(game).family for game in offered}) == 3 for offered in nights)
    assert len(set(map(tuple, nights))) > 1


def test_if_no_game_is_short_enough_the_shortest_are_offered():
    lengths = sorted(info.minutes_for(4) for info in catalog.all() if 4 in info.players)
    assert sorted(catalog.get(game).minutes_for(4) for game in offers(night_of(4, minutes=1))) == lengths[:3]


def all_played_but(*games):
    return [info.id for info in catalog.all() if info.id not in games]


def test_any_game_that_fits_the_time_and_is_new_to_the_night_comes_before_a_repeat():
    new = {"makao", "kuku", "do-100"}
    assert set(offers(night_of(minutes=60, played=all_played_but(*new)))) == new


@pytest.mark.parametrize("betting", [True, False])
def test_betting_games_are_offered_only_where_the_server_allows_them(betting):
    one = night_of(minutes=60, betting=betting, played=all_played_but("poker-klasyczny"))
    assert ("poker-klasyczny" in offers(one)) is betting


def test_a_newcomer_changes_only_the_offers_that_no_longer_fit_and_votes_for_those_lapse():
    one = night_of(2, offers=["makao", TIC_TAC_TOE, "ryzyko"])
    one.do(night.vote, ALA.id, "makao").do(night.vote, BARTEK.id, TIC_TAC_TOE).do(sign_up.join, CELINA)
    assert len(offers(one)) == 3
    assert set(offers(one)) & {"makao", TIC_TAC_TOE, "ryzyko"} == {"makao", "ryzyko"}
    assert one.event.plan.votes == {ALA.id: "makao"}


# Voting, and the host's picks


def test_only_players_vote_and_only_for_a_game_on_offer():
    one = night_of()
    assert one.refused(night.vote, STRANGER.id, offers(one)[0]) == night.NOT_IN
    assert one.refused(night.vote, ALA.id, TIC_TAC_TOE) == lobby.NO_SUCH_CHOICE
    assert one.start().refused(night.vote, ALA.id, "makao") == night.NO_VOTE_NOW


@pytest.mark.parametrize("seed", range(4))
def test_the_first_game_waits_for_the_host_and_is_the_one_with_most_votes(seed):
    one = night_of(seed=seed, offers=THREE)
    for person, game in [(ALA, "makao"), (BARTEK, "makao"), (CELINA, "ryzyko"), (ALA, "ryzyko")]:
        one.do(night.vote, person.id, game)
    assert one.wake(600).event.phase == "sign-up"
    assert one.refused(sign_up.start, BARTEK) == sign_up.HOST_ONLY
    assert one.start().table().match.info.id == "ryzyko"


@pytest.mark.parametrize(("ballots", "possible"), [(["makao", "kuku"], {"makao", "kuku"}), ([], set(THREE))])
def test_a_tie_is_settled_by_lot(ballots, possible):
    chosen = set()
    for seed in range(16):
        one = night_of(2, seed=seed, offers=THREE)
        for person, game in zip(CROWD, ballots, strict=False):
            one.do(night.vote, person.id, game)
        chosen.add(one.start().event.rounds[0].game)
    assert chosen == possible


def test_a_night_needs_two_players_and_one_may_be_a_computer():
    one = between_games(people=1)
    one.do(night.vote, ALA.id, offers(one)[0])
    assert one.refused(sign_up.start, ALA) == sign_up.TOO_FEW(n=2)
    assert one.do(sign_up.add_computer, ALA, "easy").start().event.phase == "playing"


@pytest.mark.parametrize(("people", "computers"), [(1, 1), (2, 0), (3, 1)])
def test_a_later_game_starts_as_soon_as_every_person_has_voted(people, computers):
    one = between_games(people, computers)
    game = offers(one)[0]
    for person in CROWD[:people]:
        assert one.event.phase == "break"
        one.do(night.vote, person.id, game)
    assert (one.event.phase, one.event.rounds[0].game) == ("playing", game)


@pytest.mark.parametrize("late", [0, 5])
def test_a_later_game_does_not_wait_long_after_the_first_vote(late):
    one = between_games()
    game = offers(one)[1]
    one.do(night.vote, ALA.id, offers(one)[0], at=100).do(night.vote, ALA.id, game, at=105)
    assert one.due == 145
    assert one.wake(144.9).event.phase == "break"
    assert one.wake(145 + late).event.rounds[0].game == game


def test_a_vote_stays_open_through_an_outage():
    one = between_games(offers=THREE).do(night.vote, ALA.id, "makao")
    lifecycle.discount_outages(one.event, [Outage(0, OPENED + 10, OPENED + 510)])
    assert one.due == 545


@pytest.mark.parametrize(("people", "leaver"), [(3, ALA), (2, BARTEK)])
def test_the_countdown_stops_if_the_only_voter_leaves_or_is_left_alone(people, leaver):
    one = between_games(people, offers=THREE).do(night.vote, ALA.id, "makao").leave(leaver)
    assert one.wake(600).event.phase == "break"
    assert one.wake(15 * 60).event.closed == lifecycle.EXPIRED


def test_the_hosts_picks_follow_each_other_without_a_vote_and_the_rest_are_voted_on():
    one = night_of(playlist=["makao", "kuku"])
    assert offers(one) == []
    one.start().play_round(at_random(1))
    assert (one.due, one.wake(45).event.rounds[-1].game) == (45, "kuku")
    one.play_round(at_random(1))
    assert len(offers(one)) == 3


# Tables


@pytest.mark.parametrize(
    ("people", "game", "sizes"),
    [(30, "chinczyk", [4] * 6 + [3] * 2), (5, "chinczyk", [3, 2]), (7, "warcaby", [2, 2, 2, 1]), (6, "halma", [4, 2])],
)
def test_a_group_is_spread_over_as_few_and_as_even_tables_as_the_game_allows(people, game, sizes):
    pairings = night_of(people, playlist=[game]).start().event.waiting
    assert [len(pairing.entrants) for pairing in pairings] == sizes
    assert sorted(one for pairing in pairings for one in pairing.entrants) == list(range(people))


def test_everyone_gets_a_table_in_every_game_whatever_the_size_of_the_group():
    for info in {info.players: info for info in catalog.all()}.values():
        for people in (2, 3, 5, 7, 11, 29):
            one = night_of(people, playlist=[info.id]).start()
            assert sum(len(pairing.entrants) for pairing in one.event.waiting) == people
            assert max(len(pairing.entrants) for pairing in one.event.waiting) <= info.players[-1]


def test_the_odd_one_out_plays_a_computer_and_nobody_is_that_twice_or_meets_anyone_twice():
    one = night_of(7, playlist=["warcaby"] * 3).start()
    assert [player.level for player in one.table(3).table.players] == [None, "normal"]
    for at in (100, 200):
        one.play_round(at_random(1))
        one.wake(at)
    tables = Counter(frozenset(pairing.entrants) for played in one.event.rounds for pairing in played.pairings)
    assert (len(tables), max(tables.values())) == (12, 1)


def test_a_night_takes_thirty_and_without_threads_only_as_many_as_its_picks_seat():
    assert night_of(30).refused(sign_up.join, STRANGER) == sign_up.FULL(n=30)
    why = night_of(4, playlist=["makao", "chinczyk"], fields=NO_THREADS).refused(sign_up.join, STRANGER)
    assert str(why) == "It is full: only 4 fit at one table, and there can be no more tables. No threads."


def test_computers_keep_their_numbers_and_one_that_fills_a_seat_has_another():
    _, table = playing(1, computers=2, game="berek")
    assert names(table) == ["Ala", "1", "2", "3"]
    assert [player.entrant for player in table.table.players] == [0, 1, 2, None]


def test_a_latecomer_plays_from_the_next_game():
    one, table = playing(2)
    one.do(sign_up.join, CELINA).collect(table, (0,), (1,))
    assert dict(one.points) == {"Ala": 2, "Bartek": 1}
    assert one.start().event.rounds[-1].entrants == {0, 1, 2}


def test_at_a_night_a_computer_plays_whoever_is_stood_up_and_the_absent_are_out_until_they_rejoin():
    one = night_of(2, playlist=["warcaby"]).start()
    table = one.table(ask=True)
    apply(table, check_in.ready, BARTEK)
    assert names(wake(wake(table, 120), 180)) == ["Bartek", "1"]
    one.collect(table, (0,), (1,))
    assert (still_in(one), one.event.host, dict(one.points)["Ala"]) == (["Bartek"], BARTEK.id, 0)
    assert still_in(one.do(sign_up.join, ALA)) == ["Ala", "Bartek"]


# Points


def test_a_game_gives_a_point_and_one_more_for_each_player_beaten():
    one, table = playing()
    assert one.collect(table, (2,), (0,), (3,), (1,)).points == [("Celina", 4), ("Ala", 3), ("Darek", 2), ("Bartek", 1)]


def test_players_who_tie_have_not_beaten_each_other():
    one, table = playing(5)
    one.collect(table, (0,), (1, 2), (3, 4))
    assert dict(one.points) == {"Ala": 5, "Bartek": 3, "Celina": 3, "Darek": 1, "Ewa": 1}


@pytest.mark.parametrize("seed", range(3))
def test_a_seat_is_worth_the_same_on_average_at_a_table_of_any_size(seed):
    one = night_of(11, playlist=["chinczyk"]).start()
    one.play_round(at_random(seed))
    points = {row.entrant: row.points for row in standings(one.event)}
    tables = [pairing.entrants for pairing in one.event.rounds[0].pairings]
    assert {len(table) for table in tables} == {3, 4}
    assert {sum(points[entrant] for entrant in table) / len(table) for table in tables} == {Fraction(1 + 11, 2)}


def test_those_who_quit_a_game_score_nothing_for_it_and_count_as_beaten():
    one, table = playing()
    apply(hand_to_computer(table, 0), votes.leave, DAREK.id)
    assert dict(one.collect(table, (0,), (1,), (2,), (3,)).points) == {"Bartek": 4, "Celina": 3, "Ala": 0, "Darek": 0}


def test_points_add_up_for_people_and_computers_and_are_kept_for_those_who_sit_out():
    one, table = playing(2, computers=1)
    one.collect(table, (1,), (2,), (0,)).leave(BARTEK).start()
    one.play_round(lambda _: [[2], [0]])
    assert one.points == [("1", 4), ("Bartek", 3), ("Ala", 2)]


def test_a_result_counts_once_however_often_it_is_collected():
    one, table = playing(2, games=3)
    one.collect(table, (0,), (1,)).start().collect(table)
    assert (one.points, len(one.event.waiting)) == ([("Ala", 2), ("Bartek", 1)], 1)


def test_a_game_that_is_cut_short_or_lost_gives_no_points_and_is_not_counted_as_played():
    one, table = playing()
    table.close(votes.ENDED_BY_VOTE)
    one.collect(table).start()
    one.do(lambda event, now: results.record(event, event.waiting[0].table_id, None, now, one.random))
    assert (one.points, one.event.plan.played, one.event.phase, len(still_in(one))) == ([], [], "break", 4)


# From one game to the next


def test_computers_stay_but_a_player_who_stopped_answering_does_not_and_another_hosts():
    one, table = playing(3, computers=1)
    one.collect(hand_to_computer(table, 0), (0, 1, 2, 3))
    assert (still_in(one), one.event.host) == (["Bartek", "Celina", "1"], BARTEK.id)


def test_someone_who_takes_their_seat_back_scores_nothing_for_that_game_but_stays():
    one, table = playing(3)
    apply(hand_to_computer(table, 0), moves.take_seat_back, ALA)
    one.collect(table, (0,), (1,), (2,))
    assert (still_in(one)[0], one.event.host, dict(one.points)["Ala"]) == ("Ala", ALA.id, 0)


def test_leaving_is_for_the_whole_night_unless_one_joins_again_and_resigning_for_one_game():
    one, table = playing(6)
    apply(table, votes.leave, ALA.id)
    apply(table, leaving.resign, BARTEK.id)
    apply(table, leaving.resign, CELINA.id)
    apply(table, leaving.ask_to_leave, CELINA.id)
    apply(table, votes.leave, EWA.id)
    one.do(sign_up.join, EWA).collect(table, (3,), (5,), (0, 1, 2, 4))
    assert still_in(one) == ["Bartek", "Darek", "Ewa", "Gość 5"]


def test_someone_whose_game_ends_while_they_are_leaving_is_not_seated_again():
    one, table = playing(3, rated=True)
    apply(table, leaving.ask_to_leave, ALA.id)
    assert still_in(one.collect(table, (0,), (1,), (2,))) == ["Bartek", "Celina"]


@pytest.mark.parametrize(
    ("motion", "why", "then"),
    [("end", votes.ONLY_GAME_ENDED_BY_VOTE, "break"), ("end-night", votes.NIGHT_ENDED_BY_VOTE, "over")],
)
def test_a_vote_ends_the_game_or_the_whole_night_and_the_points_stand(motion, why, then):
    one, table = playing(2)
    table = one.collect(table, (0,), (1,)).start().table()
    for person in (ALA, BARTEK):
        apply(table, votes.propose, person, motion)
    assert (table.table.closed, one.collect(table).event.phase, one.points[0]) == (why, then, ("Ala", 2))


def test_a_rated_night_that_is_ended_by_vote_still_counts_a_loss_already_taken():
    one, table = playing(3, rated=True)
    apply(table, leaving.resign, CELINA.id)
    for person in (ALA, BARTEK):
        apply(table, votes.propose, person, "end-night")
    assert (one.collect(table).event.phase, one.points[-1]) == ("over", ("Celina", 0))


def test_one_table_of_several_can_neither_end_the_night_nor_pause():
    assert refused(game_of(), votes.propose, ALA, "end-night") == lobby.NO_SUCH_CHOICE
    table = night_of(4, playlist=["warcaby"]).start().table()
    person = next(one for one in CROWD if table.table.seat_of(one.id) == 0)
    assert refused(table, votes.propose, person, "end-night") == lobby.NO_SUCH_CHOICE
    assert refused(table, votes.propose, person, "pause") == votes.OTHERS_WAIT


def test_a_moderator_who_ends_a_game_is_told_that_the_night_goes_on():
    _, table = playing()
    apply(table, votes.end, STRANGER, moderator=True)
    assert str(table.table.closed) == "Stranger ends this game, but not the night."


def test_the_last_game_leads_to_the_podium():
    one, table = playing(2, game=TIC_TAC_TOE, games=1)
    one.collect(play(table, *FIRST_SEAT_WINS))
    assert (one.event.phase, one.event.closed, one.points) == ("over", None, [("Ala", 2), ("Bartek", 1)])


def test_a_night_ends_early_when_no_person_is_left():
    one, table = playing(1, computers=1)
    assert one.collect(hand_to_computer(table, 0)).event.closed == lifecycle.EVERYONE_LEFT


def test_a_rated_night_is_still_rated_after_a_game_of_luck():
    one, table = playing(2, game="weze-i-drabiny", rated=True)
    assert not table.table.rated
    one.collect(table, (0,), (1,)).event.plan.playlist.append("makao")
    assert one.start().table().table.rated


def test_a_night_forgets_a_persons_vote_and_points_and_keeps_the_others():
    one, table = playing(3)
    game = offers(one.collect(table, (0,), (1,), (2,)))[0]
    one.do(night.vote, ALA.id, game).do(lambda event, _: sign_up.forget(event, ALA.id))
    assert (one.event.plan.votes, one.points) == ({}, [("Bartek", 2), ("Celina", 1)])
    assert "Ala" not in (saved := one.event.model_dump_json()) and str(ALA.id) not in saved


def test_a_slow_nights_vote_stays_open_for_one_moves_time():
    running = night_of(3, fields={"phase": "break", "pace": "day"}, played=[TIC_TAC_TOE])
    game = running.event.plan.offers[0]
    assert "one move's time after the first vote" in str(event_page(running.event).blocks)
    assert running.do(night.vote, ALA.id, game, at=10).due == 10 + DAY
    running.do(night.vote, BARTEK.id, game, at=3600).do(night.vote, CELINA.id, game, at=7200)
    assert running.event.phase == "playing"

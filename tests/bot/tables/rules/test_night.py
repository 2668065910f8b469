"""Game night: the offers, the vote, the points and the podium."""

import pytest

from bot.tables.model import Night, Player, Score
from bot.tables.rules import leaving, lobby, moves, night, votes
from bot.tables.snapshot import NOT_SEATED
from games import Outcome, catalog
from games.engine import Text
from tests.bot.tables.builders import (
    ALA,
    BARTEK,
    CELINA,
    CHANNEL,
    DAREK,
    FIRST_SEAT_WINS,
    GUILD,
    PEOPLE,
    STRANGER,
    TIC_TAC_TOE,
    apply,
    due,
    game_of,
    hand_to_computer,
    lobby_of,
    names,
    play,
    refused,
    seconds,
    settled,
    wake,
)


def choosing(people=3, computers=0, seed=1, **plan):
    return lobby_of("", people, computers, seed, night=Night(**{"games": 3, "minutes": 10} | plan))


def between_games(people=3, computers=0, seed=1):
    return choosing(people, computers, seed, played=[TIC_TAC_TOE])


def offers(table):
    return table.table.night.offers


def night_game(people=4, computers=0, **fields):
    return game_of("makao", people, computers, **{"night": Night(games=3, minutes=10)} | fields)


def finish(game, *ranking):
    """End the game with these places, best first, and return the night's next table."""
    game.match.outcome = Outcome(ranking, Text.same("The end."))
    return settled(game).successor


def points(table):
    return [(score.player.name, score.points) for score in table.table.night.scores]


# Offers


@pytest.mark.parametrize("people", [1, 2, 3, 4, 6])
def test_three_games_are_offered_that_suit_the_group_and_its_time(people):
    for seed in range(3):
        offered = [catalog.get(game) for game in offers(choosing(people, seed=seed, minutes=5))]
        assert len(set(offered)) == 3
        assert all(max(people, 2) in info.players and info.minutes_for(max(people, 2)) <= 5 for info in offered)


def test_offers_come_from_different_families_and_differ_from_night_to_night():
    nights = [offers(choosing(2, seed=seed)) for seed in range(6)]
    assert all(len({catalog.get(game).family for game in offered}) == 3 for offered in nights)
    assert len(set(map(tuple, nights))) > 1


def test_if_no_game_is_short_enough_the_shortest_are_offered():
    lengths = sorted(info.minutes_for(6) for info in catalog.all() if 6 in info.players)
    assert sorted(catalog.get(game).minutes_for(6) for game in offers(choosing(6, minutes=1))) == lengths[:3]


def all_played_but(*games):
    return [info.id for info in catalog.all() if info.id not in games]


def test_any_game_that_fits_the_time_and_is_new_to_the_night_comes_before_a_repeat():
    new = {"makao", "kuku", "do-100"}
    assert set(offers(choosing(played=all_played_but(*new)))) == new


@pytest.mark.parametrize("betting", [True, False])
def test_betting_games_are_offered_only_where_the_server_allows_them(betting):
    table = choosing(minutes=60, betting=betting, played=all_played_but("poker-klasyczny"))
    assert ("poker-klasyczny" in offers(table)) is betting


def test_a_newcomer_changes_only_the_offers_that_no_longer_fit_and_votes_for_those_lapse():
    table = choosing(2, offers=["makao", TIC_TAC_TOE, "ryzyko"])
    apply(table, night.vote, ALA, "makao")
    apply(table, night.vote, BARTEK, TIC_TAC_TOE)
    apply(table, lobby.join, CELINA)
    assert len(offers(table)) == 3
    assert set(offers(table)) & {"makao", TIC_TAC_TOE, "ryzyko"} == {"makao", "ryzyko"}
    assert table.table.night.votes == {ALA.id: "makao"}


# Voting


def test_only_players_vote_and_only_for_a_game_on_offer():
    table = choosing()
    assert refused(table, night.vote, STRANGER, offers(table)[0]) == NOT_SEATED
    assert refused(table, night.vote, ALA, TIC_TAC_TOE) == lobby.NO_SUCH_CHOICE
    assert refused(lobby_of(), night.vote, ALA, TIC_TAC_TOE) == lobby.NO_SUCH_CHOICE


@pytest.mark.parametrize("seed", range(4))
def test_the_first_game_waits_for_the_host_and_is_the_one_with_most_votes(seed):
    table = choosing(seed=seed, offers=["makao", "ryzyko", "kuku"])
    for person, game in [(ALA, "makao"), (BARTEK, "makao"), (CELINA, "ryzyko"), (ALA, "ryzyko")]:
        apply(table, night.vote, person, game)
    assert wake(table, 600).table.phase == "lobby"
    assert refused(table, night.start, BARTEK) == lobby.HOST_ONLY(name="Ala")
    apply(table, night.start, ALA)
    assert (table.table.phase, table.match.info.id) == ("playing", "ryzyko")


@pytest.mark.parametrize(
    ("ballots", "possible"), [(["makao", "kuku"], {"makao", "kuku"}), ([], {"makao", "kuku", "ryzyko"})]
)
def test_a_tie_is_settled_by_lot(ballots, possible):
    chosen = set()
    for seed in range(16):
        table = choosing(2, seed=seed, offers=["makao", "ryzyko", "kuku"])
        for person, game in zip(PEOPLE, ballots, strict=False):
            apply(table, night.vote, person, game)
        apply(table, night.start, ALA)
        chosen.add(table.table.game)
    assert chosen == possible


def test_a_night_needs_two_players_and_one_may_be_a_computer():
    table = between_games(people=1)
    apply(table, night.vote, ALA, offers(table)[0])
    assert refused(table, night.start, ALA) == night.TOO_FEW
    apply(table, lobby.add_computer, ALA, "easy")
    apply(table, night.start, ALA)
    assert table.table.phase == "playing"


@pytest.mark.parametrize(("people", "computers"), [(1, 1), (2, 0), (3, 1)])
def test_a_later_game_starts_as_soon_as_every_person_has_voted(people, computers):
    table = between_games(people, computers)
    game = offers(table)[0]
    for person in PEOPLE[:people]:
        assert table.table.phase == "lobby"
        apply(table, night.vote, person, game)
    assert (table.table.phase, table.table.game, table.table.night.closes_at) == ("playing", game, None)


@pytest.mark.parametrize("late", [0, 5])
@pytest.mark.parametrize("people", [2, 3])
def test_a_later_game_does_not_wait_long_after_the_first_vote(people, late):
    table = between_games(people)
    game = offers(table)[1]
    apply(table, night.vote, ALA, offers(table)[0], at=100)
    closes = due(table)
    assert 110 < closes < 220
    apply(table, night.vote, ALA, game, at=105)
    assert wake(table, closes - 0.1).table.phase == "lobby"
    assert (wake(table, closes + late).table.phase, table.table.game) == ("playing", game)


@pytest.mark.parametrize(("people", "leaver"), [(3, ALA), (2, BARTEK)])
def test_the_countdown_stops_if_the_only_voter_leaves_or_is_left_alone(people, leaver):
    table = choosing(people, played=[TIC_TAC_TOE], offers=["makao", "ryzyko", "kuku"])
    apply(table, night.vote, ALA, "makao")
    apply(table, votes.leave, leaver.id)
    assert wake(table, 600).table.phase == "lobby"


# Points


def test_a_game_gives_a_point_and_one_more_for_each_player_beaten():
    following = finish(night_game(), (2,), (0,), (3,), (1,))
    assert points(following) == [("Celina", 4), ("Ala", 3), ("Darek", 2), ("Bartek", 1)]


def test_players_who_tie_have_not_beaten_each_other():
    following = finish(night_game(5), (0,), (1, 2), (3, 4))
    assert dict(points(following)) == {"Ala": 5, "Bartek": 3, "Celina": 3, "Darek": 1, "Ewa": 1}


def test_those_who_quit_a_game_score_nothing_for_it_and_count_as_beaten():
    game = hand_to_computer(night_game(), 0)
    apply(game, votes.leave, DAREK.id)
    following = finish(game, (0,), (1,), (2,), (3,))
    assert dict(points(following)) == {"Bartek": 4, "Celina": 3, "Ala": 0, "Darek": 0}


def test_points_add_up_over_the_night_for_people_and_computers_and_are_kept_for_those_who_sit_out():
    earlier = [(Player.of(CELINA), 5), (Player(name="2", level="easy"), 3), (Player.of(ALA), 1)]
    plan = Night(games=3, minutes=10, scores=[Score(player=player, points=points) for player, points in earlier])
    following = finish(night_game(1, computers=2, night=plan), (2,), (0,), (1,))
    assert points(following) == [("2", 6), ("Celina", 5), ("Ala", 3), ("1", 1)]


def test_a_game_that_is_cut_short_gives_no_points_and_is_not_counted_as_played():
    game = night_game()
    game.close(votes.ENDED_BY_VOTE)
    following = night.next_table(game)
    assert (points(following), following.table.night.played) == ([], [])


# From one game to the next


def test_the_group_goes_on_to_a_new_vote_in_the_same_channel_on_the_same_terms():
    terms = {"pace": "fast", "language": "en", "pictures": False, "rated": True, "host": BARTEK.id}
    game = play(game_of(night=Night(games=2, minutes=10), **terms), *FIRST_SEAT_WINS, at=30)
    following = game.successor
    assert following.table.model_dump(include=set(terms)) == terms
    assert (following.table.guild_id, following.table.channel_id, following.table.phase) == (GUILD, CHANNEL, "lobby")
    assert (following.table.players, seconds(following.table.touched_at)) == ([Player.of(ALA), Player.of(BARTEK)], 30)
    assert (following.table.night.played, len(offers(following))) == ([TIC_TAC_TOE], 3)


def test_computers_stay_but_a_player_who_stopped_answering_does_not_and_another_hosts():
    following = finish(hand_to_computer(night_game(3, computers=1), 0), (0, 1, 2, 3))
    assert (names(following), following.table.host) == (["Bartek", "Celina", "1"], BARTEK.id)


def test_someone_who_takes_their_seat_back_scores_nothing_for_that_game_but_stays():
    game = hand_to_computer(night_game(3), 0)
    apply(game, moves.take_seat_back, ALA)
    following = finish(game, (0,), (1,), (2,))
    assert (following.table.players[0], following.table.host) == (Player.of(ALA), ALA.id)
    assert dict(points(following))["Ala"] == 0


def test_leaving_is_for_the_whole_night_and_resigning_for_one_game():
    game = night_game(5)
    apply(game, votes.leave, ALA.id)
    apply(game, leaving.resign, BARTEK.id)
    apply(game, leaving.resign, CELINA.id)
    apply(game, leaving.ask_to_leave, CELINA.id)
    assert names(finish(game, (3,), (4,), (0, 1, 2))) == ["Bartek", "Darek", "Ewa"]


def test_someone_whose_game_ends_while_they_are_leaving_is_not_seated_again():
    game = night_game(3, rated=True)
    apply(game, leaving.ask_to_leave, ALA.id)
    assert names(finish(game, (0,), (1,), (2,))) == ["Bartek", "Celina"]


@pytest.mark.parametrize(
    ("motion", "why", "then"),
    [("end", votes.ONLY_GAME_ENDED_BY_VOTE, "lobby"), ("end-night", votes.NIGHT_ENDED_BY_VOTE, "over")],
)
def test_a_vote_ends_the_game_or_the_whole_night_and_the_points_stand(motion, why, then):
    scores = [Score(player=Player.of(ALA), points=2)]
    game = night_game(2, night=Night(games=3, minutes=10, played=[TIC_TAC_TOE], scores=scores))
    for person in (ALA, BARTEK):
        apply(game, votes.propose, person, motion)
    assert (game.table.closed, game.successor.table.phase, points(game.successor)) == (why, then, [("Ala", 2)])


def test_a_rated_night_that_is_ended_by_vote_still_counts_a_loss_already_taken():
    game = night_game(3, rated=True)
    apply(game, leaving.resign, CELINA.id)
    for person in (ALA, BARTEK):
        apply(game, votes.propose, person, "end-night")
    assert (game.successor.table.phase, points(game.successor)[-1]) == ("over", ("Celina", 0))


def test_only_a_night_can_be_ended_as_one():
    assert refused(game_of(), votes.propose, ALA, "end-night") == lobby.NO_SUCH_CHOICE


def test_ending_without_a_vote_says_whether_the_game_or_the_night_is_over():
    game, lobby_table = night_game(), between_games()
    for table in (game, lobby_table):
        apply(table, votes.end, STRANGER, moderator=True)
    assert str(game.table.closed) == "Stranger ends this game, but not the night."
    assert str(lobby_table.table.closed) == "Stranger ends the game night."


def test_the_last_game_leads_to_the_podium():
    podium = play(game_of(night=Night(games=2, minutes=10, played=["makao"])), *FIRST_SEAT_WINS).successor
    assert (podium.table.phase, podium.table.closed) == ("over", night.NIGHT_OVER)
    assert (points(podium), podium.successor) == ([("Ala", 2), ("Bartek", 1)], None)


def test_a_night_ends_early_when_no_person_is_left():
    assert hand_to_computer(night_game(1, computers=1), 0).successor.table.closed == night.NIGHT_OVER


def test_a_finished_game_leads_to_one_next_table_however_often_it_is_changed_afterwards():
    game = play(game_of(night=Night(games=2, minutes=10)), *FIRST_SEAT_WINS)
    assert wake(game.copy(game.now), 5).successor is None


def test_a_rated_night_is_still_rated_after_a_game_of_luck():
    table = lobby_of("", 2, rated=True, night=Night(games=3, minutes=10, offers=["weze-i-drabiny", "makao", "kuku"]))
    apply(table, night.vote, ALA, "weze-i-drabiny")
    apply(table, night.start, ALA)
    apply(table, votes.leave, BARTEK.id)
    assert table.successor.table.rated

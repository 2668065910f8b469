"""Leaving, and what players decide together."""

import pytest

from bot.tables.rules import lobby, moves, pauses, votes
from bot.tables.snapshot import NOT_SEATED, NOT_STARTED, OVER
from tests.bot.tables.builders import (
    ALA,
    BARTEK,
    CELINA,
    DAREK,
    DAY,
    FIRST_SEAT_WINS,
    HOUR,
    LUDO,
    MINUTE,
    PEOPLE,
    STRANGER,
    WORD_ROUND,
    apply,
    deadlines,
    due,
    game_of,
    hand_to_computer,
    lobby_of,
    play,
    refused,
    remarks,
    seconds,
    tap,
    wake,
)


def agree(game, motion, *people, at=None):
    for person in people:
        apply(game, votes.propose, person, motion, at=at)
    return game


def decline(game, motion, *people):
    for person in people:
        apply(game, votes.answer, person, motion, agrees=False)
    return game


def test_the_others_play_on_when_someone_leaves():
    game = game_of(LUDO, 3)
    apply(game, votes.leave, ALA.id)
    assert (game.table.phase, game.people, game.match.waiting_for()) == ("playing", [1, 2], [1])
    assert refused(game, votes.leave, ALA.id) == NOT_SEATED


def test_leaving_cancels_a_vote_so_that_the_leavers_voice_does_not_count():
    game = agree(game_of(LUDO, 3), "end", ALA)
    apply(game, votes.leave, ALA.id)
    assert refused(game, votes.answer, BARTEK, "end", agrees=True) == votes.NO_VOTE


@pytest.mark.parametrize(("people", "majority"), [(1, 1), (2, 2), (3, 2), (4, 3), (5, 3), (6, 4)])
def test_a_majority_of_the_people_ends_a_game_and_computers_have_no_say(people, majority):
    game = agree(game_of("makao", people, computers=2), "end", *PEOPLE[: majority - 1])
    assert game.table.phase == "playing"
    agree(game, "end", PEOPLE[majority - 1])
    assert (game.table.phase, game.table.closed, game.table.vote) == ("over", votes.ENDED_BY_VOTE, None)


def test_a_rated_game_ends_only_if_everyone_agrees():
    game = agree(game_of(LUDO, 4, rated=True), "end", ALA, BARTEK, CELINA)
    assert game.table.phase == "playing"
    assert agree(game, "end", DAREK).table.phase == "over"


def test_one_no_defeats_a_vote_in_a_rated_game():
    game = decline(agree(game_of(LUDO, 4, rated=True), "end", ALA), "end", DAREK)
    assert (game.table.vote, remarks(game)) == (None, ["Player 4 says no"])


def test_a_vote_stays_open_for_as_long_as_it_can_still_pass():
    game = decline(agree(game_of("makao", 5), "end", ALA), "end", BARTEK, BARTEK, CELINA)
    assert (game.table.vote.ayes, sorted(game.table.vote.noes)) == ([0], [1, 2])
    assert decline(game, "end", DAREK).table.vote is None


def test_a_player_may_change_their_mind_either_way():
    game = agree(game_of("makao", 6), "end", ALA, BARTEK, CELINA)
    decline(game, "end", BARTEK)
    assert (game.table.vote.ayes, game.table.vote.noes) == ([0, 2], [1])

    game = decline(agree(game_of("makao", 6), "end", ALA), "end", BARTEK, CELINA)
    agree(game, "end", BARTEK)
    assert (game.table.vote.ayes, game.table.vote.noes) == ([0, 1], [2])
    agree(decline(game, "end", DAREK), "end", DAREK)
    assert game.table.vote.noes == [2]


def test_a_proposal_can_be_withdrawn():
    assert decline(agree(game_of(LUDO, 4), "end", ALA), "end", ALA).table.vote is None


def test_nobody_votes_twice_and_strangers_and_absentees_not_at_all():
    game = agree(hand_to_computer(game_of(LUDO, 4), 3), "end", ALA)
    assert refused(game, votes.propose, ALA, "end") == votes.ALREADY_VOTED
    assert refused(game, votes.propose, STRANGER, "end") == NOT_SEATED
    assert refused(game, votes.propose, DAREK, "end") == votes.AWAY


@pytest.mark.parametrize("other", ["draw", "pause"])
def test_one_vote_is_open_at_a_time_and_an_answer_to_another_is_not_counted(other):
    game = agree(game_of(), "end", ALA)
    assert refused(game, votes.propose, BARTEK, other) == votes.OTHER_VOTE
    assert refused(game, votes.answer, BARTEK, other, agrees=True) == votes.NO_VOTE


def test_a_vote_lapses_after_the_time_for_one_move_however_many_join_it():
    game = agree(game_of("makao", 5, pace="fast"), "end", ALA, at=10)
    agree(game, "end", BARTEK, at=30)
    assert wake(game, 69.9).table.vote
    assert (wake(game, 70).table.vote, remarks(game)[-1]) == (None, "The vote lapses")


def test_a_vote_lapses_when_a_computer_replaces_the_last_person_it_was_waiting_for():
    game = game_of(rated=True)
    game.table.players[0].missed = 2
    agree(game, "end", BARTEK, at=100)
    assert (wake(game, 180).table.vote, game.table.phase) == (None, "playing")


def test_there_is_no_vote_before_the_start_or_after_the_end():
    assert refused(lobby_of(), votes.propose, ALA, "pause") == NOT_STARTED
    over = play(game_of(), *FIRST_SEAT_WINS)
    assert refused(over, votes.propose, ALA, "pause") == refused(over, votes.end, ALA, moderator=True) == OVER


# Ending without a vote


def test_a_player_who_asks_to_end_a_game_calls_a_vote_even_as_its_host():
    game = game_of()
    apply(game, votes.end, ALA, moderator=False)
    assert (game.table.phase, game.table.vote.motion, game.table.vote.ayes) == ("playing", "end", [0])


@pytest.mark.parametrize("table", [lobby_of, game_of])
def test_a_moderator_ends_any_table_at_once(table):
    table = table(rated=True)
    apply(table, votes.end, STRANGER, moderator=True, at=7)
    assert (table.table.phase, seconds(table.table.ended_at)) == ("over", 7)
    assert str(table.table.closed) == "Stranger ends the game."


def test_only_its_host_ends_a_lobby():
    table = lobby_of()
    assert refused(table, votes.end, BARTEK, moderator=False) == lobby.HOST_ONLY(name="Ala")
    apply(table, votes.end, ALA, moderator=False)
    assert table.table.phase == "over"


@pytest.mark.parametrize(
    ("table", "rated", "forfeits"), [(game_of, True, True), (game_of, False, False), (lobby_of, True, False)]
)
def test_a_moderator_forfeits_by_ending_their_own_game_only_if_it_is_rated_and_under_way(table, rated, forfeits):
    table = table(rated=rated)
    apply(table, votes.end, ALA, moderator=True)
    assert [player.forfeited for player in table.table.players] == [forfeits, False]


# Draws


def test_two_people_can_agree_a_draw():
    game = agree(game_of(), "draw", ALA, BARTEK)
    assert (game.table.phase, game.table.closed, game.match.outcome.ranking) == ("over", None, ((0, 1),))


@pytest.mark.parametrize(("people", "computers"), [(3, 0), (1, 1), (2, 1)])
def test_no_other_company_can_agree_a_draw(people, computers):
    assert refused(game_of(LUDO, people, computers), votes.propose, ALA, "draw") == votes.NO_DRAW


# Pauses


def test_a_pause_stops_the_clock_and_the_player_gets_back_the_time_that_was_left():
    game = agree(game_of(), "pause", ALA, BARTEK, at=100)
    assert refused(wake(game, HOUR), moves.play, tap(ALA, HOUR), ["b2"]) == moves.PAUSED
    apply(game, votes.resume, BARTEK, at=HOUR)
    assert (deadlines(game), remarks(game)) == ([HOUR + 80, None], ["The game goes on"])


@pytest.mark.parametrize("pace", ["fast", "normal", "day"])
@pytest.mark.parametrize("late", [0, 5])
def test_a_pause_ends_by_itself(pace, late):
    game = agree(game_of(pace=pace), "pause", ALA, BARTEK)
    ends = due(game)
    assert 15 * MINUTE < ends < 30 * DAY
    assert wake(game, ends - 1).table.paused_until
    assert not wake(game, ends + late).table.paused_until
    assert deadlines(game) == [ends + late + game.table.turn_seconds, None]


def test_a_paused_game_can_be_ended_but_not_paused_again():
    game = agree(game_of(), "pause", ALA, BARTEK)
    assert refused(game, votes.propose, ALA, "pause") == votes.ALREADY_PAUSED
    agree(game, "end", ALA, BARTEK)
    assert (game.table.phase, game.table.paused_until) == ("over", None)


def test_only_a_player_resumes_and_only_a_paused_game():
    game = game_of()
    assert refused(game, votes.resume, ALA) == pauses.NOT_PAUSED
    assert refused(agree(game, "pause", ALA, BARTEK), votes.resume, STRANGER) == NOT_SEATED


def test_a_pause_restarts_what_is_timed_unless_the_game_would_lose_its_players_work():
    for game, last in ((game_of("makao"), "interrupt"), (game_of("slowka", position=WORD_ROUND), "wait")):
        apply(agree(game, "pause", ALA, BARTEK, at=30), votes.resume, ALA, at=HOUR)
        assert (game.match.now, game.match.inputs[-1].kind) == (30, last)


def test_the_aye_of_a_replaced_player_does_not_stand_in_for_someone_who_is_still_playing():
    game = game_of(LUDO, 3, rated=True)
    game.table.players[0].missed = 2
    apply(game, votes.propose, ALA, "end", at=100)
    wake(game, 180)
    assert game.people == [1, 2]
    apply(game, votes.propose, BARTEK, "end", at=181)
    assert game.table.phase == "playing"


def test_a_move_ends_an_offer_of_a_draw_but_no_other_vote():
    for motion, stays in (("draw", False), ("pause", True)):
        game = game_of()
        apply(game, votes.propose, BARTEK, motion)
        assert bool(play(game, "b2").table.vote) == stays

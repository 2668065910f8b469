"""Who placed where, and what that does to standings and ratings."""

import pytest

from bot.tables.rules import results, votes
from storage import Standing
from tests.bot.tables.builders import (
    ALA,
    BARTEK,
    CELINA,
    DAREK,
    FIRST_SEAT_WINS,
    GUILD,
    LUDO,
    STRANGER,
    TIC_TAC_TOE,
    apply,
    game_of,
    hand_to_computer,
    lobby_of,
    play,
)


def won_by_ala(**fields):
    return play(game_of(**fields), *FIRST_SEAT_WINS)


def cut_short(game, *leavers):
    for person in leavers:
        apply(game, votes.leave, person.id)
    apply(game, votes.end, STRANGER, moderator=True)
    return game


def counted(game, *before):
    """The standings after the game, in the order of the seats."""
    tally = results.tally(game)
    newcomers = {user: Standing(tally.game, user, "") for user in tally.users}
    return tally.update(newcomers | {one.user_id: one for one in before})


def test_a_game_played_to_its_end_has_the_games_own_result():
    game = won_by_ala()
    assert (results.result(game).ranking, results.result(game).why) == (((0,), (1,)), game.match.outcome.why)


def test_there_is_no_result_before_the_end_or_without_a_game():
    running = game_of(LUDO, 3, rated=True)
    apply(running, votes.leave, ALA.id)
    for table in (running, lobby_of(), cut_short(lobby_of(rated=True))):
        assert (results.result(table), results.tally(table)) == (None, None)


@pytest.mark.parametrize(("rated", "leavers"), [(True, []), (False, []), (False, [ALA])])
def test_a_game_cut_short_usually_counts_for_nobody(rated, leavers):
    assert results.tally(cut_short(game_of(LUDO, 3, rated=rated), *leavers)) is None


def test_cutting_a_rated_game_short_does_not_save_those_who_left_and_the_first_to_go_is_last():
    game = cut_short(game_of(LUDO, 4, rated=True), BARTEK, DAREK)
    assert results.result(game).ranking == ((0, 2), (3,), (1,))


def test_a_player_replaced_by_a_computer_ranks_below_those_who_stayed_and_above_those_who_left():
    game = hand_to_computer(hand_to_computer(game_of(LUDO, 4, rated=True), 0), 2)
    assert results.result(cut_short(game, CELINA)).ranking == ((1, 3), (0,), (2,))


def test_a_moderator_who_ends_their_own_rated_game_loses_it():
    game = game_of(rated=True)
    apply(game, votes.end, ALA, moderator=True)
    assert results.result(game).ranking == ((1,), (0,))


def test_a_player_who_gave_their_seat_to_a_computer_is_last_even_if_that_seat_wins():
    game = play(hand_to_computer(game_of(), 0), *FIRST_SEAT_WINS)
    assert game.match.outcome.winners == (0,)
    assert [one.won for one in counted(game)] == [0, 1]


def test_a_player_who_forfeited_is_not_given_a_win_when_the_other_leaves():
    game = hand_to_computer(game_of(rated=True), 0)
    apply(game, votes.leave, BARTEK.id)
    assert [one.won for one in counted(game)] == [0, 0]


def test_a_game_adds_to_each_persons_record_on_this_server_under_their_present_name():
    game = won_by_ala()
    assert (results.tally(game).guild_id, results.tally(game).game) == (GUILD, TIC_TAC_TOE)
    assert counted(game, Standing(TIC_TAC_TOE, ALA.id, "Old name", played=7, won=3)) == [
        Standing(TIC_TAC_TOE, ALA.id, "Ala", played=8, won=4),
        Standing(TIC_TAC_TOE, BARTEK.id, "Bartek", played=1, won=0),
    ]


def test_computers_have_no_record():
    game = game_of(people=1, computers=1)
    apply(game, votes.leave, ALA.id)
    assert counted(game) == [Standing(TIC_TAC_TOE, ALA.id, "Ala", played=1, won=0)]


def test_a_draw_is_a_win_for_nobody_and_leaves_equals_equal():
    game = game_of(rated=True)
    for person in (ALA, BARTEK):
        apply(game, votes.propose, person, "draw")
    ala, bartek = counted(game)
    assert (ala.won, bartek.won) == (0, 0)
    assert results.rating(ala) == results.rating(bartek) is not None


def test_rated_games_move_the_winner_up_and_the_loser_down_from_where_they_were():
    first = counted(won_by_ala(rated=True))
    second = counted(won_by_ala(rated=True), *first)
    (won_one, lost_one), (won_two, lost_two) = map(results.rating, first), map(results.rating, second)
    assert lost_two < lost_one < 1000 < won_one < won_two
    assert [one.rated for one in (*first, *second)] == [1, 1, 2, 2]


def test_a_larger_table_is_rated_by_places():
    ala, bartek, celina = counted(cut_short(game_of(LUDO, 3, rated=True), BARTEK))
    assert results.rating(bartek) < results.rating(ala) == results.rating(celina)


def test_beating_an_opponent_who_has_been_forgotten_counts_as_beating_a_beginner():
    game = won_by_ala(rated=True)
    game.table.players[1].user_id = None
    assert counted(game) == counted(play(game_of(rated=True), *FIRST_SEAT_WINS))[:1]


def test_a_newcomer_starts_from_1000_and_has_no_rating_to_show_until_a_rated_game():
    # OpenSkill's prior is 25, give or take a third of that.
    assert results.rating(Standing("", 1, "", mu=25, sigma=25 / 3)) == 1000
    assert results.rating(Standing("", 1, "", played=9, won=9)) is None

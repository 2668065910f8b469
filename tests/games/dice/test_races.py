import pytest

from games import Match
from games.computer import choose
from games.computer.arena import at_random, play_out
from games.kit.race import CAP, COOL_DOWN, COUNTDOWN, TIME_IS_UP
from tests.games.conformance.screens import check_fits, check_wording
from tests.games.dice.playing import loaded, race, refusal

every_race = pytest.mark.parametrize("game", ["wykreslanka", "czarny-piotrus", "pojedynek", "berek", "zlap-karte"])


@every_race
def test_a_race_starts_with_a_countdown(game):
    match = loaded(game)
    assert "Wait for the start" in refusal(match, "roll", 0)
    match.wait(COUNTDOWN)
    assert len(match.to_act()) > 1


@every_race
def test_a_race_that_nobody_plays_ends(game):
    match = loaded(game)
    match.wait(3600)
    assert (match.outcome.why, match.outcome.winners) == (TIME_IS_UP, ())


@every_race
def test_a_whole_race_keeps_its_buttons_and_its_pieces_and_no_tap_goes_stale(game):
    match, anything = Match(game, seed=3), at_random(3)
    constants = set()

    def watching(match, seat):
        if len(match.inputs) < 300:
            pieces = frozenset(match.game.pieces(match.state).items())
            constants.add((match.board().controls, pieces, match.game.decision(match.seen_by(seat), "roll")))
        return anything(match, seat)

    play_out(match, [watching] * match.players)
    assert len(constants) == 1
    assert match.outcome.why != TIME_IS_UP
    check_fits(match.board(), match.players)
    check_wording((match.outcome.why, *(event.text for event in match.log())))


def test_a_cool_down_holds_back_only_its_own_seat():
    match = race(loaded("wykreslanka", players=3), 1)
    match.wait(COOL_DOWN - 0.001)
    assert match.to_act() == [0, 2]
    assert "Not so fast" in refusal(match, "roll", 1)
    match.wait(0.001)
    assert match.to_act() == [0, 1, 2]


def test_after_an_outage_all_start_level_with_their_progress_and_the_time_that_was_left():
    match = race(loaded("wykreslanka"), 0)
    match.wait(0.123)
    match.interrupt()
    match.interrupt()
    assert (match.to_act(), match.timer()) == ([], COUNTDOWN)
    match.wait(COUNTDOWN)
    assert (match.to_act(), match.scores(), match.timer()) == ([0, 1], [1, 0], CAP - 0.123)


def test_each_face_is_crossed_out_three_times_and_no_more():
    match = race(loaded("wykreslanka", "1111 222 333 444 555 666"), *[1] * 18)
    assert (match.scores(), match.outcome) == ([0, 17], None)
    assert race(match, 1).outcome.winners == (1,)


def test_at_the_cap_progress_decides():
    match = race(loaded("wykreslanka"), 1)
    match.wait(CAP)
    assert match.outcome.winners == (1,)


def test_black_peter_is_whoever_is_left_without_a_die():
    match = race(loaded("czarny-piotrus", "25 5 5 2"), 2, 0)
    assert "race is over" in refusal(match, "roll", 2)
    assert race(match, 1).outcome.ranking == ((1, 2), (0,))


def duel(dice, mine="AS 2S 3S", theirs="4H 4D 5H", stock="2C"):
    return race(loaded("pojedynek", dice, position={"shields": [mine, theirs], "stock": stock}), 0)


def test_a_double_knocks_down_one_of_the_rivals_shields():
    assert duel("444").scores() == [3, 2]
    assert duel("224").scores() == [3, 3]


def test_a_held_die_makes_a_double_with_a_later_one():
    assert race(duel("123 16", mine="5S", theirs="AH"), 0, move="keep 1").outcome.winners == (0,)


def test_a_used_double_must_be_thrown_again():
    match = duel("445")
    match.wait(COOL_DOWN)
    assert match.moves(0) == ["roll", "keep 5"]
    assert "thrown again" in refusal(match, "keep 4 4", 0)


def test_a_double_six_draws_a_shield_if_there_is_room_and_a_card():
    assert duel("661", mine="AS").state.shields[0] == ("AS", "2C")
    assert duel("661").scores()[0] == 3
    assert duel("661", mine="AS", stock="").scores()[0] == 1


def test_a_computer_holds_a_die_that_can_hit():
    match = duel("135")
    match.wait(COOL_DOWN)
    assert choose(match, 0, "hard") == "keep 5"


def test_in_tag_the_dice_start_opposite_and_a_six_passes_left():
    match = race(loaded("berek", "5 6", 6), 0, 3)
    match.wait(COOL_DOWN)
    assert match.to_act() == [0, 4]
    assert "no die" in refusal(match, "roll", 3)


def test_whoever_would_hold_both_dice_is_out_until_a_six_wins_the_duel():
    match = race(loaded("berek", "66 6 56", 4), 0, 1)
    match.wait(COUNTDOWN)
    assert match.to_act() == [0, 3]
    assert race(match, 3, 1, 3).outcome.ranking == ((3,), (1,), (0,), (2,))


def test_leaving_the_final_duel_loses_it():
    match = race(loaded("berek", "66 6", 4), 0, 1, 3)
    match.leave(3)
    assert match.outcome.ranking == ((1,), (0,), (2,), (3,))
    check_fits(match.board(), 4)


def test_the_first_to_throw_the_sum_catches_the_card():
    match = race(loaded("zlap-karte", "66 34 34 55 11", position={"stock": "7H 10S 2C"}), 0, 1, 0)
    assert match.scores() == [0, 1]
    assert race(match, 0, 1).outcome.winners == (1,)


def test_a_short_race_for_cards_has_one_of_each_value():
    state = loaded("zlap-karte", options={"cards": 9}).state
    assert sorted(int(card[:-1]) for card in (state.card, *state.stock)) == list(range(2, 11))

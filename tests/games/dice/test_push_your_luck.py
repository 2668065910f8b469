from games.computer import choose
from tests.games.dice.playing import loaded, play, refusal


def test_a_one_loses_the_turn_but_not_what_was_banked():
    match = play(loaded("ryzyko", "65 1 661"), "roll", "roll", "bank", "roll", "roll", "roll", "roll")
    assert (match.scores(), match.waiting_for()) == ([11, 0], [1])


def test_nothing_is_banked_before_a_throw():
    assert "at least once" in refusal(loaded("ryzyko"), "pas")


def test_risk_lasts_five_rounds():
    match = play(loaded("ryzyko", "23" * 5), *["roll", "bank"] * 9)
    assert not match.outcome
    assert play(match, "roll", "bank").outcome.winners == (1,)
    assert match.scores() == [10, 15]


def test_a_banked_run_is_not_banked_again_when_the_next_players_leave():
    match = play(loaded("ryzyko", "6 1", players=4), "roll", "bank")
    match.leave(1)
    match.leave(2)
    assert (match.waiting_for(), match.moves(3)) == ([3], ["roll"])
    assert play(match, "roll").moves(0) == ["roll"]


def test_hard_plays_the_last_turn_of_risk_for_the_win():
    match = play(loaded("ryzyko", "66666 66666 2", options={"rounds": 1}), *["roll"] * 5, "bank", *["roll"] * 5)
    assert choose(match, 1, "hard") == "roll"
    assert choose(play(match, "roll"), 1, "hard") == "bank"


def test_twenty_two_is_out_and_the_nearest_wins():
    match = play(loaded("black-jack", "6664 2 666", players=3), *["roll"] * 5, "stand", *["roll"] * 3, "stand")
    assert match.outcome.ranking == ((2,), (1,), (0,))


def test_twenty_one_ends_the_turn_and_can_be_equalled():
    assert play(loaded("black-jack", "6663 5556"), *["roll"] * 8).outcome.ranking == ((0, 1),)


def test_nobody_wins_if_all_go_over():
    assert play(loaded("black-jack", "6664 6666"), *["roll"] * 8).outcome.winners == ()


def test_hard_never_stands_on_a_beaten_sum():
    match = play(loaded("black-jack", "6662 6661"), *["roll"] * 4, "stand", *["roll"] * 4)
    assert choose(match, 1, "hard") == "roll"

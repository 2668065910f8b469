import pytest

from games.engine import Outcome, Text

WHY = Text("Time is up.", "Koniec czasu.")


@pytest.mark.parametrize("merits", [[5, 9, 5, 1], {3: 1, 2: 5, 1: 9, 0: 5}, [(n, "x") for n in (5, 9, 5, 1)]])
def test_the_highest_merit_comes_first_and_equal_ones_tie(merits):
    outcome = Outcome.ranked(merits, WHY)
    assert (outcome.ranking, outcome.winners, outcome.reason) == (((1,), (0, 2), (3,)), (1,), "Time is up.")


def test_one_winner_leaves_the_others_tied_and_so_does_one_loser():
    assert Outcome.won(1, 3, WHY).ranking == ((1,), (0, 2))
    assert Outcome.lost(1, 3, WHY).ranking == ((0, 2), (1,))
    assert Outcome.lost(1, 3, WHY).winners == (0, 2)


def test_a_draw_is_one_place_for_all():
    assert Outcome.drawn(3, WHY).ranking == ((0, 1, 2),)


def test_leavers_lose_their_places_and_the_first_to_go_is_last():
    assert Outcome(((0,), (1, 2), (3,)), WHY).with_last([0, 2]).ranking == ((1,), (3,), (2,), (0,))


@pytest.mark.parametrize(
    ("merits", "shares"),
    [
        ([1, 0], [1, 0]),
        ([1, 1], [0.5, 0.5]),
        ([9, 5, 5, 3, 1], [1, 2.5 / 4, 2.5 / 4, 1 / 4, 0]),
        ([2, 2, 2, 1], [2 / 3, 2 / 3, 2 / 3, 0]),
        ([7], [0]),
    ],
)
def test_a_share_is_the_part_of_the_others_beaten_and_a_tie_counts_half(merits, shares):
    outcome = Outcome.ranked(merits, WHY)
    assert [outcome.share(seat) for seat in range(len(merits))] == pytest.approx(shares)


def test_a_seat_that_is_not_ranked_has_no_share():
    assert Outcome.won(0, 2, WHY).share(2) == 0

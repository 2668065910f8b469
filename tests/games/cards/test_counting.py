"""Adding Up and Up to 100."""

import pytest

from games import IllegalMove, Match
from games.computer import choose


def adding(pile, *hands):
    return Match("dodawanie", 4, seed=1, position={"pile": pile, "hands": list(hands)})


def hundred(total, *hands, stock="5D 6D 7D"):
    return Match("do-100", len(hands), seed=1, position={"total": total, "hands": list(hands), "stock": stock})


@pytest.mark.parametrize(("players", "each"), [(4, 13), (5, 10), (6, 8), (7, 7)])
def test_adding_up_shares_the_cards_equally(players, each):
    assert {len(hand) for hand in Match("dodawanie", players, seed=1).state.hands} == {each}


@pytest.mark.parametrize("card", ["AS", "KS", "QS", "JS"])
def test_a_court_card_or_an_ace_counts_one_and_21_takes_the_pile_and_leads(card):
    match = adding("10H 10C", f"{card} 2S", "3S", "4S", "5S")
    match.play(0, card)
    assert (match.scores(), match.waiting_for()) == ([3, 0, 0, 0], [0])


def test_going_over_21_gives_the_pile_to_the_next_player_but_keeps_the_lead():
    match = adding("10H 10C", "AS 2S", "3S", "4S", "5S")
    match.play(0, "2S")
    assert (match.scores(), match.waiting_for()) == ([0, 3, 0, 0], [0])


def test_empty_hands_are_skipped_and_the_last_pile_goes_to_nobody():
    match = adding("10H 10C", "AS", "3S 2S", "4S", "5S")
    for seat, card in [(0, "AS"), (1, "3S"), (2, "4S"), (3, "5S"), (1, "2S")]:
        match.play(seat, card)
    assert (match.scores(), match.outcome.winners) == ([3, 0, 0, 0], (0,))


def test_a_card_that_is_not_held_is_named():
    with pytest.raises(IllegalMove, match="do not hold 10♦"):
        adding("", "AS", "3S", "4S", "10D").play(0, "10 karo")


@pytest.mark.parametrize("card", ["AS", "KS", "QS", "JS", "10S"])
def test_a_court_card_or_an_ace_counts_ten_and_exactly_100_is_safe(card):
    match = hundred(90, f"{card} 2H 3H", "2C 3C 4C")
    match.play(0, card)
    assert (match.state.total, match.outcome) == (100, None)


def test_passing_100_loses_and_the_others_share_the_win():
    match = hundred(99, "2H 3H 4H", "2C 3C 4C", "2S 3S 4S")
    match.play(0, "2H")
    assert match.outcome.ranking == ((1, 2), (0,))


def test_everyone_sees_the_card_that_will_be_drawn():
    match = hundred(0, "2H 3H 4H", "2C 3C 4C")
    assert match.view(None)["top"] == ["5D"]
    match.play(0, "2H")
    assert (match.view(0)["hands"][0], match.view(None)["top"]) == (["3H", "4H", "5D"], ["6D"])


def test_the_computer_makes_it_exactly_100():
    assert choose(hundred(93, "2H 7H KH", "2C 3C 4C"), 0, "hard", seed=1, effort=300) == "7H"

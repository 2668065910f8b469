import pytest

from games.computer import choose
from games.dice.auction.state import MOST_LOTS
from tests.games.dice.playing import loaded, play, refusal


def auction(dice, *hands, stock="6S 6H 6C"):
    match = loaded("licytacja", dice, len(hands), position={"hands": hands, "stock": stock})
    return play(match, *["roll"] * len(hands))


def test_everyone_throws_at_once():
    match = loaded("licytacja", players=3)
    match.play(2, "roll")
    assert match.waiting_for() == [0, 1]
    assert "others have rolled" in refusal(match, "roll", 2)


def test_the_highest_throw_takes_the_card_if_nobody_raises():
    assert play(auction("53", "AH", "2C"), "pass").state.hands == (("6S", "AH"), ("2C",))


def test_cards_add_to_the_throw_and_all_go_under_the_stock():
    match = play(auction("53", "2H 4D", "AC 2C 5D"), "AC", "dołóż 2 trefl", "2H", "pass")
    assert match.state.hands == (("6S", "4D"), ("5D",))
    assert (match.state.lot, match.state.stock) == ("6H", ("6C", "2H", "AC", "2C"))


def test_a_player_who_passed_may_answer_a_later_raise():
    assert play(auction("126", "5H", "5C", "AD"), "pass", "5C", "pass").waiting_for() == [0]


def test_only_those_who_tie_throw_again():
    match = play(auction("441 16", "AH", "2C", "3D"), "pass", "pass", "pass")
    assert match.waiting_for() == [0, 1]
    assert play(match, "roll", "roll", "pass").state.hands[1] == ("6S", "2C")


def test_four_of_a_suit_wins():
    match = play(auction("61", "AS 2S 3S 4H", "2C"), "pass")
    assert match.outcome.winners == (0,)
    assert "2♠ 3♠ 6♠ A♠" in match.outcome.reason


def test_at_an_empty_stock_the_longest_suit_wins():
    assert play(auction("61", "AH 2D 3C", "2C 4C", stock="6S"), "pass").outcome.winners == (1,)


def test_the_game_has_a_cap():
    match = loaded("licytacja", "12" * MOST_LOTS, position={"hands": ["2S", ""], "stock": "3S 4S"})
    for _ in range(MOST_LOTS):
        # Seat 0 buys each card with the one before, so the same three go round.
        play(match, "roll", "roll", *match.state.hands[0])
    assert f"{MOST_LOTS} auctions" in match.outcome.reason


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_computer_spends_spare_cards_on_the_winning_one(level):
    assert choose(auction("14", "AS 2S 5S 4H", "2C"), 0, level) == "4H"
    assert choose(auction("14", "AH 2H 5H", "2C"), 0, level) == "pass"

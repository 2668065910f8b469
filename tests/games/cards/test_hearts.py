import random

import pytest

from games import Match
from games.computer import choose
from games.kit.cards import RANKS
from tests.games.cards.hands import hand, play, refusal, sizes, table


def hearts(*hands, target=100, **position):
    return table("kierki", *hands, options={"target": target}, **position)


def whole_suit(suit):
    return " ".join(rank + suit for rank in RANKS)


def test_the_two_of_clubs_leads_and_no_points_fall_on_the_first_trick():
    match = hearts("3C 4C 5D", "2C AC 2D", "QS AH 3D", "2H 3H 4H")
    assert (match.waiting_for(), match.moves(1)) == ([1], ["2C"])
    assert "Lead the 2♣" in refusal(match, 1, "AC")
    assert play(match, "wychodzę 2 trefl").moves(2) == ["3D"]
    assert play(match, "3D").moves(3) == ["2H", "3H", "4H"]


def test_hearts_are_led_only_once_broken():
    match = play(hearts("2C 2S 3S 4S", "AC AH AD KD", "3C 2H 3H 4H", "4C 5S 6S 7S"), "2C", "AC", "3C", "4C")
    assert "not broken" in refusal(match, 1, "AH")
    assert play(match, "AD", "2H", "5S", "2S").moves(1) == ["AH", "KD"]


def test_a_heart_costs_one_and_the_queen_of_spades_thirteen():
    match = play(hearts("2C 2D", "AC AD", "3C QS", "4C 5H"), "2C", "AC", "3C", "4C", "AD", "QS", "5H", "2D")
    assert (match.scores(), sizes(match)) == ([0, 14, 0, 0], [13] * 4)


def test_shooting_the_moon_gives_the_others_twenty_six():
    match = hearts(*map(whole_suit, "CHSD"), target=26)
    while not match.outcome:
        play(match, match.moves(match.waiting_for()[0])[0])
    assert (match.scores(), match.outcome.winners) == ([0, 26, 26, 26], (0,))


def test_cards_change_hands_only_when_all_have_chosen():
    match = hearts("2C 3C 4C 5C", "2D 3D 4D 5D", "2S 3S 4S 5S", "2H 3H 4H 5H", passing=True)
    for seat, cards in ((0, "give 2C"), (0, "3c, 4c"), (2, "daj 2S 3S 4S"), (1, "pass 2D 3D 4D")):
        match.play(seat, cards)
    assert (hand(match, 1), match.waiting_for()) == ("5D", [3])
    assert "3 cards left" in refusal(match, 3, "2H 3H 4H 5H")
    assert "do not hold" in refusal(match, 3, "give 2H 2H")
    match.play(3, "give 2H 3H 4H")
    assert (hand(match, 1), match.waiting_for()) == ("2C 3C 4C 5D", [1])


def test_passing_goes_left_right_across_and_nowhere():
    match, places = Match("kierki", 4, seed=1, options={"target": 500}), []
    for _ in range(5):
        given = match.moves(0)[0].split()[1] if len(match.waiting_for()) == 4 else None
        while match.moves(match.waiting_for()[0])[0].startswith("give"):
            play(match, match.moves(match.waiting_for()[0])[0])
        places.append(given and next(seat for seat in range(4) if given in hand(match, seat).split()))
        for _ in range(52):
            play(match, match.moves(match.waiting_for()[0])[0])
    assert places == [1, 3, 2, None, 1]


def test_a_card_lies_in_its_players_place_whoever_led():
    match = play(hearts("3C", "4C", "2C", "5C"), "2C")
    assert [pile.cards for pile in match.game.piles(match.seen_by(None))] == [(), (), ("2C",), ()]


def test_three_go_on_with_seventeen_cards_each():
    match = Match("kierki", 4, seed=1)
    match.leave(2)
    assert sizes(match) == [17, 17, 0, 17]


def test_the_computer_throws_the_queen_when_it_cannot_follow():
    match = play(hearts("2C 2D 3D", "AC AD KD", "3C QS AH", "4C 5H 6H"), "2C", "AC", "3C", "4C", "AD")
    assert choose(match, 2, "normal") == "QS"


def spiel_card(action):
    return RANKS[action // 4] + "CDHS"[action % 4]


@pytest.mark.slow
def test_random_deals_agree_with_openspiel_move_by_move():
    game, rng = pytest.importorskip("pyspiel").load_game("hearts"), random.Random(1)
    for number in range(400):
        theirs, passing = game.new_initial_state(), number % 2
        theirs.apply_action(passing)
        dealt = rng.sample(range(52), 52)
        for action in dealt:
            theirs.apply_action(action)
        match = hearts(*(" ".join(map(spiel_card, dealt[seat::4])) for seat in range(4)), target=1, passing=passing)
        while not theirs.is_terminal():
            seat, action = theirs.current_player(), rng.choice(theirs.legal_actions())
            moves = {move.removeprefix("give "): move for move in match.moves(seat)}
            assert set(moves) == set(map(spiel_card, theirs.legal_actions()))
            match.play(seat, moves[spiel_card(action)])
            theirs.apply_action(action)
        assert match.outcome
        assert match.scores() == [26 - payoff for payoff in theirs.returns()]

import random

import pytest

from games import Match
from games.cards.poker.ranking import best_five, best_strength, strength
from games.computer import choose
from games.kit.cards import RANKS, deck
from tests.games.cards.hands import play, refusal, status, table

ACES, KINGS, QUEENS, JACKS = "AS AH", "KS KH", "QS QH", "JS JH"
BLANKS = "2C 7D 9C 3S 4D"


def holdem(*hands, stock=BLANKS, **position):
    return table("holdem", *hands, stock=stock, **position)


def next_deal(match):
    while match.waiting_for():
        play(match, "fold")
    match.wait(match.timer())
    return match


def test_the_blinds_follow_the_button_and_the_big_one_may_raise_a_limped_pot():
    match = holdem(ACES, KINGS, QUEENS, JACKS)
    assert (match.view(None)["staked"], match.waiting_for()) == ([0, 10, 20, 0], [3])
    assert {"check", "raise 40"} <= set(play(match, "call", "call", "call").moves(2))
    assert (play(match, "check").view(None)["common"], match.waiting_for()) == (["2C", "7D", "9C"], [1])


def test_heads_up_the_button_posts_the_small_blind_and_speaks_first_only_before_the_flop():
    match = holdem(ACES, KINGS)
    assert (match.view(None)["staked"], match.waiting_for()) == ([10, 20], [0])
    assert play(match, "call", "check").waiting_for() == [1]


def test_a_raise_is_to_an_amount_of_this_round_and_at_least_the_last_raise():
    match = holdem(ACES, KINGS)
    assert "between 40 and 1000" in refusal(match, 0, "raise 39")
    assert "between 120 and 1000" in refusal(play(match, "raise 70"), 1, "raise 119")
    assert play(match, "call", "bet 20", "raise 45").view(None)["staked"] == [115, 90]


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        *((typed, "raise 60") for typed in ("raise to 60", "podbijam do 60", "raise by 40", "podbijam o 40", "+40")),
        *((typed, "raise 60") for typed in ("60", "raise $60", "pot", "raise pot")),
        *((typed, "all-in") for typed in ("raise 1000", "raise 1,000", "1 000", "bet 1k", "All in!", "I'm all in")),
        *((typed, "all-in") for typed in ("shove", "wchodzę za wszystko")),
        ("min raise", "raise 40"),
        ("wchodzę", "call"),
        ("rzucam karty", "fold"),
        ("sprawdzam", "call"),
    ],
)
def test_bets_as_people_type_them(typed, move):
    assert holdem(ACES, KINGS).play(0, typed) == move


def test_a_short_all_in_does_not_reopen_the_betting_but_a_full_one_does():
    short = play(holdem(ACES, KINGS, QUEENS, chips=[1000, 150, 1000]), "raise 100", "all-in")
    assert "raise 230" in short.moves(2)
    assert play(short, "call").moves(0) == ["call", "fold"]
    assert "less than a full raise" in refusal(short, 0, "raise 400")
    full = play(holdem(ACES, KINGS, QUEENS, chips=[1000, 180, 1000]), "raise 100", "all-in", "call")
    assert "raise 260" in full.moves(0)


def test_all_in_against_a_shorter_all_in_is_a_call():
    assert play(holdem(ACES, KINGS, chips=[300, 1000]), "all-in").play(1, "all in") == "call"


def test_a_short_stack_is_told_the_price_that_it_can_pay():
    match = play(holdem(ACES, KINGS, chips=[1000, 300]), "all-in")
    assert "costs **280**" in status(match.board())[-1]
    assert "costs 280" in refusal(match, 1, "check")
    assert match.play(1, "call 280") == "all-in"


def test_the_first_bet_of_a_round_is_not_called_a_raise():
    match = play(holdem(ACES, KINGS), "call", "check", "bet 20")
    assert "bets 20" in str(match.log()[-1].text)
    assert "raises by 20, to 40" in str(play(match, "raise 40").log()[-1].text)


def test_a_showdown_shows_the_five_ranks_that_count():
    scene = play(holdem("AS KH", "AD QH", stock="AC 7D 9C 3S 4D"), "all-in", "call").board().scene
    assert ["A A K 9 7" in str(scene.shapes), "A A Q 9 7" in str(scene.shapes)] == [True, True]


@pytest.mark.parametrize("cards", [deck(), deck(RANKS[8:]), deck()[:26]])
def test_the_quick_strength_is_that_of_the_best_five(cards):
    dice = random.Random(1)
    for number in range(300):
        hand = tuple(dice.sample(cards, 5 + number % 3))
        assert best_strength(hand) == strength(best_five(hand))


def test_side_pots():
    match = play(holdem(ACES, KINGS, QUEENS, chips=[100, 300, 500]), "all-in", "all-in", "call")
    assert match.scores() == [300, 400, 200]


def test_a_short_big_blind_is_still_called_in_full():
    assert play(holdem(ACES, KINGS, QUEENS, chips=[1000, 1000, 5]), "call").view(None)["staked"] == [20, 10, 5]


def test_when_the_common_cards_play_the_pot_is_split():
    match = play(holdem(ACES, KINGS, stock="5C 6C 7C 8C 9C"), "all-in", "call")
    assert match.scores() == [1000, 1000]


def test_the_blinds_rise_every_five_deals():
    match = Match("holdem", 3, seed=1)
    assert [max(next_deal(match).view(None)["staked"]) for _ in range(10)] == [20] * 4 + [30] * 5 + [50]


def test_nobody_posts_the_big_blind_twice_when_three_become_two():
    match = play(holdem(JACKS, KINGS, QUEENS, chips=[100, 1000, 1000]), "all-in", "fold", "call")
    assert next_deal(match).view(None)["staked"] == [0, 20, 10]


def test_of_those_who_go_out_together_the_richer_ranks_higher():
    match = play(holdem(QUEENS, JACKS, ACES, chips=[100, 300, 500]), "all-in", "all-in", "call")
    assert match.outcome.ranking == ((2,), (1,), (0,))


def test_the_computer_calls_an_all_in_with_aces_and_folds_seven_two():
    assert choose(play(holdem(KINGS, ACES), "all-in"), 1, seed=1) == "all-in"
    assert choose(play(holdem(KINGS, "7S 2H"), "all-in"), 1, seed=1) == "fold"


@pytest.mark.slow
def test_100_000_showdowns_agree_with_treys():
    treys = pytest.importorskip("treys")
    evaluator, dice, cards = treys.Evaluator(), random.Random(1), deck()
    as_treys = {card: treys.Card.new(card[:-1].replace("10", "T") + card[-1].lower()) for card in cards}
    for _ in range(100_000):
        dealt = tuple(dice.sample(cards, 9))
        hands = dealt[:7], dealt[2:]
        first, second = (strength(best_five(hand)) for hand in hands)
        their_first, their_second = (evaluator.evaluate([as_treys[card] for card in hand], []) for hand in hands)
        assert (first > second, first == second) == (their_first < their_second, their_first == their_second)

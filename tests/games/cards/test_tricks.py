import pytest

from games import Match
from games.engine.layout import Menu, lay_out
from games.kit.cards import RANKS, deck
from tests.games.cards.hands import hand, play, refusal, sizes, status, table
from tests.games.cards.test_thousand import at_the_lead

ELDER, DEALER = "AS KS QS 7H 8C", "7S 8S 9D 10C JC"


def ecarte(elder=ELDER, dealer=DEALER, trump="7D", stock="AH KH QH JH 10H 9H 8H"):
    return table("ecarte", elder, dealer, trump=trump, stock=stock)


def test_a_turned_up_king_scores_for_the_dealer():
    assert (ecarte(trump="KD").scores(), ecarte().scores()) == ([0, 1], [0, 0])


def test_a_refusal_scores_and_forces_play():
    match = play(ecarte(), "propose", "refuse")
    assert (match.scores(), sorted(match.moves(0))) == ([0, 1], sorted(ELDER.split()))


def test_each_player_scores_for_exchanging_once_a_deal():
    match = play(ecarte(), "propose", "accept", "wymień 8C 7H", "keep")
    assert (hand(match, 0), match.scores()) == ("QS KS AS KH AH", [1, 0])
    assert play(match, "propose", "accept", "swap QS", "swap 7S").scores() == [1, 1]


def test_exchanging_ends_with_the_stock_and_never_takes_the_trump_card():
    match = play(ecarte(stock="AH KH"), "propose", "accept")
    assert "up to 2" in refusal(match, 0, "swap 7H 8C QS")
    play(match, "swap 7H 8C")
    assert match.moves(0) == ["QS", "KS", "AS", "KH", "AH"]


def test_the_answer_is_the_suit_or_a_trump_and_the_winner_leads():
    match = play(ecarte(), "AS")
    assert match.moves(1) == ["7S", "8S", "9D"]
    assert play(match.copy(), "7S").waiting_for() == [0]
    assert play(match, "9D").waiting_for() == [1]


def test_three_tricks_all_five_and_the_king_each_score_and_the_deal_passes():
    match = play(ecarte("AD KD QD JD 10D", "7S 8S 9S AC KC"), "AD", "AC", "QD", "KC", "JD", "7S")
    assert match.scores() == [1, 0]
    play(match, "KD", "8S", "10D", "9S")
    assert (match.scores(), match.waiting_for(), sizes(match)) == ([3, 0], [1], [5, 5])


def test_ecarte_ends_at_five_points():
    match = Match("ecarte", seed=3)
    while not match.outcome:
        assert max(match.scores()) < 5
        play(match, match.moves(match.waiting_for()[0])[0])
    assert match.scores()[match.outcome.winners[0]] == 5


@pytest.mark.parametrize(
    ("cards", "after"), [("KS 6H 7C", [4, 1, 1]), ("AS 6H 7C", [1, 4, 1]), ("5S 6H 7C", [1, 1, 4])]
)
def test_the_highest_card_takes_the_trick_in_hand_and_a_six_is_top_only_over_an_ace(cards, after):
    hands = (f"{card} {spare}" for card, spare in zip(cards.split(), ("2D", "3D", "4D"), strict=True))
    assert sizes(play(table("fajtlapa", *hands), *cards.split())) == after


def test_only_the_tied_play_again():
    match = play(table("fajtlapa", "KS 2S 3S", "5H 2H 3H", "KC 2C 4C"), "KS", "5H", "KC", "3S")
    assert match.waiting_for() == [2]
    assert sizes(play(match, "4C")) == [1, 2, 6]


def test_the_first_without_cards_loses_unless_the_last_card_takes_the_trick():
    assert play(table("fajtlapa", "5S", "9H 2H", "3C 4C"), "5S", "9H", "3C").outcome.ranking == ((1, 2), (0,))
    assert play(table("fajtlapa", "KS", "9H 2H", "3C 4C"), "KS", "9H", "3C").outcome is None


def test_at_the_last_trick_the_weaker_of_equal_hands_loses():
    match = Match("fajtlapa", options={"dropping": False}, position={"hands": ["2S KS", "QH JH"]})
    for _ in range(15):
        play(match, "2S", "JH", "2S", "KS")
    assert (sizes(match), match.outcome.winners) == ([2, 2], (1,))


def test_a_followed_trick_is_put_aside_and_the_lead_rotates_whoever_won():
    match = play(table("spuchnieta-reka", "5S 2H", "6S 3H", "AS 4H"), "5S")
    assert match.moves(1) == ["6S"]
    play(match, "6S", "AS")
    assert (sizes(match), match.waiting_for()) == ([1, 1, 1], [1])


def test_the_first_not_to_follow_takes_the_trick():
    match = play(table("spuchnieta-reka", "5S 2H", "6C 3H", "AD 4H"), "5S", "6C", "AD")
    assert hand(match, 1) == "5S 3H 6C AD"


def test_a_last_card_wins_unless_it_takes_the_trick():
    match = play(table("spuchnieta-reka", "5S 2H", "6C", "AD"), "5S", "6C")
    assert match.outcome is None
    assert play(match, "AD").outcome.winners == (2,)


@pytest.mark.parametrize("game", ["fajtlapa", "spuchnieta-reka"])
def test_hands_are_equal(game):
    assert sizes(Match(game, 5, seed=1)) == [10] * 5


def test_a_fajtlapa_hand_is_offered_by_rank_since_suits_do_not_matter():
    (cards,) = table("fajtlapa", "AS 9S 2H 9D", "3C").panel(0).controls
    assert [button.move for button in cards.buttons] == ["2H", "9S", "9D", "AS"]


def test_a_misspelt_card_is_not_dropped_from_an_exchange():
    assert refusal(play(ecarte(), "propose", "accept"), 0, "swap 7H 8X") == "“8X” is not a card."


@pytest.mark.parametrize(("typed", "move"), [("Ile?", "accept"), ("Proszę grać", "refuse"), ("please play", "refuse")])
def test_the_dealer_may_answer_in_the_words_on_the_buttons(typed, move):
    assert play(ecarte(), "propose").play(1, typed) == move


def test_a_long_fajtlapa_hand_has_a_button_for_each_rank():
    rows = lay_out(table("fajtlapa", " ".join(deck()[:51]), "AD").panel(0).controls)
    assert tuple(button.move[:-1] for row in rows if not isinstance(row, Menu) for button in row) == RANKS


def test_an_ecarte_panel_gives_both_scores():
    assert status(ecarte(trump="KD").panel(0))[:2] == [
        "You: 0 points, 0 tricks",
        "Rivals: Player 2 (1 point, 0 tricks, deals)",
    ]


def last_line(match):
    return str(match.log()[-1].text).replace("\ufe0f", "")


@pytest.mark.parametrize(
    ("game", "cards", "line"),
    [
        ("fajtlapa", "9S KH", "Player 2 takes 9♠ K♥ into their hand: K♥ is the highest"),
        ("fajtlapa", "6S AH", "Player 1 takes 6♠ A♥ into their hand: a 6 beats an ace"),
        ("spuchnieta-reka", "9S KS 4S 5S", "Player 2 wins the trick and puts it aside: K♠ is the highest"),
        ("spuchnieta-reka", "9S KS 4H 5H", "into their hand: 4♥ was the first not to follow suit"),
    ],
)
def test_a_trick_says_why_it_was_taken(game, cards, line):
    hands = (f"{card} {spare}D" for spare, card in enumerate(cards.split(), start=2))
    assert last_line(play(table(game, *hands), *cards.split())).endswith(line)


@pytest.mark.parametrize(
    ("trump", "cards", "line"),
    [
        ("7D", "8C JC", "Player 2 wins the trick: J♣ is higher than 8♣"),
        ("7D", "AS 9D", "Player 2 wins the trick: 9♦ trumps A♠"),
        ("AH", "7H JC", "Player 1 wins the trick: J♣ does not follow 7♥ and is no trump"),
    ],
)
def test_an_ecarte_trick_says_why_it_was_won(trump, cards, line):
    assert last_line(play(ecarte(trump=trump, stock=""), *cards.split())).endswith(line)


def test_the_last_trick_of_a_deal_lies_on_the_table_until_the_next_lead():
    match = ecarte("AD KD QD JD 10D", "7S 8S 9S AC KC")
    match = Match.load(play(match, "AD", "AC", "QD", "KC", "JD", "7S", "KD", "8S", "10D", "9S").dump())
    for screen in (match.board(), match.panel(0), match.panel(1)):
        assert "Player 1 took it **10♦** · Player 2 **9♠**" in str(screen.scene.text).replace("\ufe0f", "")
    assert "took it" not in str(play(match, match.moves(1)[0]).board().scene.text)


@pytest.mark.parametrize(
    ("cards", "line"),
    [
        ("2C 3D 4H 3C", "Player 1 wins the trick, and 1 point: 3♣ is the highest of the suit led"),
        ("2C 3D AD 3C", "Player 1 wins the trick: 3♣ is the highest of the suit led"),
    ],
)
def test_a_trick_of_hearts_says_why_it_was_won(cards, line):
    lead, second, third, last = cards.split()
    match = table("kierki", f"{last} 5D", f"{lead} 2D", f"{second} 6D", f"{third} 2H")
    assert last_line(play(match, *cards.split())).endswith(line)


@pytest.mark.parametrize(
    ("cards", "line"),
    [
        ("AH JH 9H", "Player 1 wins the trick, +13: A♥ is the highest of the suit led"),
        ("9D KD JD QS JC AS AH JH 9H 10H 9S QC", "Player 2 wins the trick, +13: 9♠ is the highest trump"),
    ],
)
def test_a_trick_of_tysiac_says_why_it_was_won(cards, line):
    assert last_line(play(at_the_lead(), *cards.split())).endswith(line)

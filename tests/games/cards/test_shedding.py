from games import Match
from tests.games.cards.hands import hand, play, refusal, sizes, status, table
from tests.games.conformance.screens import buttons_of

BACH_HANDS = ("5S 5H 9S", "5C 9H KD", "5D 9C 9D")


def test_bach_takes_one_card_of_the_rank_a_turn_and_the_fourth_leads():
    match = play(table("jan-sebastian-bach", *BACH_HANDS), "5S")
    assert match.moves(1) == ["5C"]
    assert "so play it" in refusal(match, 1, "pass")
    play(match, "5C", "5D", "5H")
    assert (match.waiting_for(), match.moves(0)) == ([0], ["9S"])
    assert play(match, "9S").outcome.winners == (0,)


def test_bach_passes_without_the_rank_by_hand_or_automatically():
    hands = ("5S 9S", "9H KD", "5D 9C")
    assert play(table("jan-sebastian-bach", *hands), "5S").moves(1) == ["pass"]
    assert play(table("jan-sebastian-bach", *hands, options={"auto_pass": True}), "5S").waiting_for() == [2]


def test_bach_goes_on_when_the_missing_card_leaves():
    match = play(table("jan-sebastian-bach", "5S 9S", "9H KD", "5D 9C"), "5S")
    match.leave(2)
    assert match.moves(1) == ["9H", "KD"]


def test_wykopki_starts_with_any_card_and_shows_the_stocks_top():
    match = Match("wykopki", 3, seed=1)
    assert sizes(match) == [7, 7, 7]
    assert {move.split()[0] for move in match.moves(0)} == set(hand(match, 0).split())
    assert match.view(None)["showing"] == list(match.state.showing) != ["??"]


def test_an_eight_names_a_rank_and_a_suit():
    match = play(table("wykopki", "8S 2C", "QC 3H 3S", top="5D"), "8 pik jako dama kier")
    assert match.moves(1) == ["3H", "QC"]


def test_digging_goes_on_until_a_card_fits():
    match = play(table("wykopki", "2C", "3C", top="5D", stock="9S KH 5S 6D"), "kop")
    assert (hand(match, 0), match.moves(0), match.state.showing) == ("5S 9S KH 2C", ["5S"], ("6D",))


def test_the_dug_out_stock_is_not_refilled_and_the_fewest_cards_win():
    match = play(table("wykopki", "2C", "3C", top="6D 5D", stock="9S"), "draw")
    assert match.moves(1) == ["pass"]
    assert play(match, "pass", "pass").outcome.winners == (1,)


def test_in_duren_each_seven_goes_to_its_owner():
    for seed in range(10):
        match = Match("duren", 3, seed)
        assert all(seven in hand(match, seat) for seat, seven in enumerate(("7S", "7H", "7C")))
        assert sum(sizes(match)) == 30
        assert "7D" not in match.state.aside


def test_a_beating_card_is_at_least_as_high_and_of_the_suit_or_own_trumps():
    match = table("duren", "9S 10S JH 9D JD", "9H 10H AS", pile="10D")
    assert match.moves(0) == ["10S", "JD", "take"]
    assert play(match, "JD", "9D").moves(1) == ["9H", "10H", "take"]


def test_whoever_takes_the_pile_leads():
    match = play(table("duren", "9S", "9H", pile="7D 8D 10D"), "biorę")
    assert match.moves(0) == ["9S", "7D", "8D", "10D"]


def test_a_last_card_need_only_beat():
    assert play(table("duren", "JD", "9H", pile="10D"), "JD").outcome.winners == (0,)


def test_a_row_grows_by_one_in_its_suit_and_any_ace_opens_another():
    match = play(table("kolorowe-szeregi", "9H 2D", "8H 10H JH 9S AC"), "9H")
    assert match.moves(1) == ["8H", "10H", "AC"]


def test_the_ace_touches_both_king_and_two():
    assert table("kolorowe-szeregi", "2C 3C KC KH", "5D", rows="AC").moves(0) == ["2C", "KC"]


def test_a_leavers_cards_join_their_rows_when_they_fit():
    match = table("kolorowe-szeregi", "10H 2S", "JH QH", "KH 3S", rows="9H")
    match.leave(1)
    assert play(match, "10H").moves(2) == ["KH"]


def test_beating_and_adding_are_typed_one_at_a_time():
    assert refusal(table("duren", "9H 7S 8S", "AC", pile="8H"), 0, "9H 7S") == "Play one card at a time."


def test_a_bach_hand_is_offered_by_rank_and_a_lead_cannot_be_passed():
    match = table("jan-sebastian-bach", *BACH_HANDS)
    assert [button.move for button in buttons_of(match.panel(0))] == ["5S", "5H", "9S"]
    assert buttons_of(match.board()) == []
    assert [button.move for button in buttons_of(play(match, "5S").panel(1))] == ["5C", None]


def test_a_duren_panel_names_the_rivals_trumps_and_says_when_nothing_beats():
    first, *_, last = status(table("duren", "7S 8C", "AC", pile="9H").panel(0))
    assert (first, last) == ("Rivals: Player 2 (1 card, trumps ♥ hearts)", "None of your cards fits.")


def test_a_duren_that_circles_goes_to_the_fewest_cards_after_200_turns():
    match = play(table("duren", "7S 8S", "7H 8H 9H"), "7S", *["take", "7S"] * 198, "take")
    assert match.outcome is None
    assert play(match, "7S").outcome.ranking == ((0,), (1,))

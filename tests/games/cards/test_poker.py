import pytest

from games import IllegalMove, Match

ACES, KINGS, QUEENS = "AS AH 2C 3C 7D", "KS KH 2D 3D 7C", "QS QH 4D 5D 8C"
OTHER_ACES = "AC AD 2H 3H 7S"


def poker(*hands, deals=1, **position):
    return Match("poker-klasyczny", len(hands), 1, {"deals": deals}, position={"hands": list(hands), **position})


def play(match, *moves):
    for move in moves:
        match.play(match.waiting_for()[0], move)
    return match


def betting(*hands, **more):
    return play(poker(*hands, **more), *["stay"] * len(hands))


def test_the_exchange_comes_first_and_discards_go_under_the_stock():
    match = poker(ACES, KINGS, stock="AC 9D")
    with pytest.raises(IllegalMove, match="Betting comes later"):
        match.play(0, "check")
    assert match.play(0, "wymień 7 karo, 2♣") == "swap 2C 7D"
    assert (match.state.hands[0], match.state.stock[-2:]) == (("AS", "AH", "3C", "AC", "9D"), ("2C", "7D"))


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (f"swap {ACES}", "at most four"),
        ("swap KS", "do not hold K♠"),
        ("swap 2C 2C", "do not hold"),
        ("2C 3X", "“3X” is not a card"),
    ],
)
def test_an_exchange_is_refused(typed, reason):
    with pytest.raises(IllegalMove, match=reason):
        poker(ACES, KINGS).play(0, typed)


def test_ten_players_can_all_exchange_four():
    match = Match("poker-klasyczny", 10, seed=1)
    for seat in range(10):
        match.play(seat, match.moves(seat)[-1])
    assert (match.state.exchanged, {len(hand) for hand in match.state.hands}) == ((4,) * 10, {5})


def test_one_round_of_checks_shows_down_for_the_antes():
    assert play(betting(KINGS, ACES, QUEENS), "check", "check", "check").scores() == [49, 52, 49]


def test_a_raise_of_any_size_must_be_answered_by_those_who_checked():
    match = play(betting(KINGS, ACES, QUEENS), "check", "podbijam 7", "fold")
    with pytest.raises(IllegalMove, match="costs 7"):
        match.play(0, "check")
    assert play(match, "raise 3", "call").scores() == [39, 62, 49]


@pytest.mark.parametrize("typed", ["raise 0", "raise 50", "raise", "raise 2 2"])
def test_a_raise_stays_within_the_chips(typed):
    with pytest.raises(IllegalMove, match="1 to 49"):
        betting(KINGS, ACES).play(0, typed)


def test_a_hand_that_nobody_calls_is_not_shown():
    match = play(betting(QUEENS, ACES), "raise 5", "fold")
    assert match.scores() == [51, 49]
    assert "Q" not in str(match.view(1))


def test_a_short_all_in_wins_only_the_main_pot():
    match = play(betting(QUEENS, KINGS, ACES, chips=[50, 50, 10]), "raise 29", "call")
    assert match.moves(2) == ["all-in", "fold"]
    assert play(match, "all-in").scores() == [20, 20 + 2 * 20, 3 * 10]


def test_two_side_pots_and_chips_that_nobody_matched():
    match = betting("JS JH 4C 5C 8D", QUEENS, KINGS, ACES, chips=[100, 30, 20, 10])
    assert play(match, *["all-in"] * 4).scores() == [70, 2 * 10, 3 * 10, 4 * 10]


def test_equal_hands_split_and_the_odd_chip_goes_to_the_earlier():
    assert play(betting(KINGS, ACES, OTHER_ACES), "check", "check", "check").scores() == [49, 51, 50]


def test_a_split_main_pot_beside_a_side_pot():
    match = betting(ACES, OTHER_ACES, KINGS, chips=[10, 30, 30])
    assert play(match, *["all-in"] * 3).scores() == [15, 15 + 40, 0]


def test_a_kicker_decides():
    assert play(betting(ACES, "AC AD 2H 4H 7S"), "check", "check").outcome.winners == (1,)


def test_nobody_can_raise_against_players_who_are_all_in():
    assert play(betting(ACES, KINGS, chips=[10, 50]), "all-in").moves(1) == ["call", "fold"]


def test_the_stake_of_a_player_who_leaves_stays_in_the_pot():
    match = play(betting(QUEENS, KINGS, ACES, chips=[50, 5, 10]), "raise 19", "all-in")
    match.leave(0)
    assert play(match, "call").scores() == [30, 0, 35]


def test_the_next_deal_starts_with_the_next_player_who_has_chips():
    match = play(betting(ACES, KINGS, QUEENS, chips=[50, 5, 50], deals=2), "raise 4", "all-in", "fold")
    match.wait(match.timer())
    assert (match.waiting_for(), match.state.live, match.state.pot) == ([2], (2, 0), 2)


def test_a_game_is_five_deals():
    match = Match("poker-klasyczny", 2, seed=1)
    for _ in range(5):
        assert match.outcome is None
        play(match, "stay", "stay", "fold").wait(10)
    assert (match.scores(), match.outcome.winners) == ([49, 51], (1,))


def test_a_tap_on_call_goes_stale_when_the_price_rises():
    match = play(betting(ACES, KINGS, QUEENS), "raise 1")
    cheap = match.game.decision(match.seen_by(2), "call")
    assert play(match, "all-in").game.decision(match.seen_by(2), "call") != cheap


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("podbijam do 10", "raise 4"),
        ("raise to 10", "raise 4"),
        ("podbijam o 10", "raise 10"),
        ("raise by 10", "raise 10"),
        ("+10", "raise 10"),
        ("raise to 50", "all-in"),
        ("sprawdzam 5", "call"),
        ("za wszystko", "all-in"),
    ],
)
def test_a_raise_to_an_amount_is_not_a_raise_by_it(typed, move):
    assert play(betting(ACES, KINGS), "raise 5").play(1, typed) == move


@pytest.mark.parametrize("typed", ["raise to 6", "raise to 51", "call 4"])
def test_a_bet_that_names_a_wrong_amount_is_refused(typed):
    match = play(betting(ACES, KINGS), "raise 5")
    with pytest.raises(IllegalMove):
        match.play(1, typed)


def test_the_panel_says_what_the_rivals_drew_and_staked():
    match = play(poker(ACES, KINGS), "swap 2C 3C", "stay", "raise 5")
    assert str(match.panel(1).status[1]) == "Rivals: Player 1 (44 chips · drew 2 · in: 6)"

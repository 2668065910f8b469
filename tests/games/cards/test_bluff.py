import pytest

from games import IllegalMove, Match
from games.engine.layout import Menu, lay_out
from games.kit.cards import deck


def bluff(*hands, claim="K"):
    return Match("blef", len(hands), seed=1, position={"hands": list(hands), "claim": claim})


def sizes(match):
    return [len(hand) for hand in match.state.hands]


@pytest.mark.parametrize(("players", "each"), [(3, 18), (4, 13), (5, 10), (6, 9)])
def test_hands_are_equal_and_the_first_card_is_an_ace(players, each):
    for seed in range(10):
        match = Match("blef", players, seed)
        assert sizes(match) == [each] * players
        assert {move[0] for move in match.moves(0)} == {"A"}


@pytest.mark.parametrize(("claim", "true_next"), [("K", "QH"), ("10", "9H"), ("2", "AH")])
def test_claims_go_downwards_and_the_ace_follows_the_two(claim, true_next):
    match = bluff("5S 6S", f"{true_next} 5H", "5C", claim=claim)
    match.play(0, "5S")
    match.play(1, true_next)
    match.play(2, "call")
    assert sizes(match) == [1, 1, 3]


def test_anyone_may_call_and_a_liar_takes_the_whole_pile():
    match = bluff("KS 6S", "4H 5H", "5C 6C")
    match.play(0, "KS")
    match.play(1, "4H")
    assert (match.to_act(), match.waiting_for(), match.moves(0)) == ([0, 2], [2], ["call"])
    match.play(0, "blef")
    assert (match.state.hands[1], match.to_act()) == (("KS", "4H", "5H"), [2])


def test_a_joker_matches_any_claim():
    match = bluff("JK 6S", "4H", "5C")
    match.play(0, "joker")
    match.play(2, "call")
    assert match.state.hands[2] == ("5C", "JK")


def test_a_last_card_can_be_called_before_it_wins():
    match = bluff("6S", "4H", "5C")
    match.play(0, "6S")
    assert (match.outcome, match.moves(1), match.timer()) == (None, ["call"], 8)
    unchallenged = match.copy()
    unchallenged.wait(8)
    assert unchallenged.outcome.winners == (0,)
    match.play(1, "call")
    assert (match.outcome, sizes(match)) == (None, [1, 1, 1])


def test_a_true_last_card_wins_when_called():
    match = bluff("KS", "4H", "5C")
    match.play(0, "KS")
    match.play(1, "call")
    assert match.outcome.ranking == ((0,), (2,), (1,))


def test_a_call_answers_one_card_only():
    match = bluff("KS 6S", "4H 5H", "5C 6C")
    match.play(0, "KS")
    first = match.game.decision(match.seen_by(2), "call")
    match.play(1, "4H")
    assert match.game.decision(match.seen_by(2), "call") != first


def test_nobody_calls_their_own_card():
    match = bluff("KS 6S", "4H", "5C")
    match.play(0, "KS")
    with pytest.raises(IllegalMove):
        match.play(0, "call")


def test_a_hand_of_52_is_playable_by_taps():
    match = bluff(" ".join(deck()), "JK", "JK")
    buttons, *menus = lay_out(match.panel(0).controls)
    assert [button.move for button in buttons] == ["KS", "KH", "KC", "KD"]
    assert all(isinstance(menu, Menu) and len(menu.buttons) <= 25 for menu in menus)
    assert {button.move for menu in menus for button in menu.buttons} == set(deck())


def test_the_panel_says_what_a_call_would_risk():
    match = bluff("5S 6S", "QH 5H", "5C")
    match.play(0, "5S")
    assert list(map(str, match.panel(1).status[:3])) == [
        "Rivals: Player 3 (1 card), Player 1 (1 card)",
        "The pile holds **1 card**.",
        "Player 1 says “king”. Anyone may call it.",
    ]

import random
from itertools import combinations, permutations

import pytest

from games import Match
from games.cards.rummy.melds import best_plan, is_meld, melds_in, points
from games.computer import choose
from games.engine import PickSeveral
from games.engine.layout import lay_out
from games.kit.cards import in_order, parse_cards
from games.testing.panels import check_panel
from games.testing.taps import screens_behind
from tests.games.cards.hands import hand, play, refusal, sizes, table
from tests.games.conformance.screens import buttons_of, check_fits


def rummy(cards, stock="2D 3D", **position):
    """Seat 0 has just drawn the two of diamonds."""
    return play(table("remik", cards, "9C 9D", stock=stock, **position), "draw")


def test_the_deal_and_the_first_draw():
    match = Match("remik", 6, seed=1)
    assert (sizes(match), len(match.state.stock), match.moves(0)) == ([13] * 6, 30, ["draw"])


def test_a_turn_draws_or_takes_the_discard_and_ends_with_one():
    match = play(rummy("5H KS"), "discard KS")
    assert match.moves(1) == ["draw", "take"]
    assert hand(play(match, "take"), 1) == "KS 9C 9D"


@pytest.mark.parametrize(
    ("meld", "worth"),
    [("AH 2H 3H", 6), ("QH KH AH", 31), ("JK 2H 3H", 6), ("QH KH JK", 31), ("9S JK JS", 29), ("7S 7H 7C JK", 28)],
)
def test_points(meld, worth):
    assert points(parse_cards(meld)) == worth


@pytest.mark.parametrize(
    "cards", ["KH AH 2H", "7S 7S 7H", "5H 6H", "5H 6S 7H", "7S 7H 7C 7D JK", "5H JK JK", "KH AH JK"]
)
def test_not_melds(cards):
    assert not is_meld(parse_cards(cards))


def test_the_melds_of_a_hand_agree_with_trying_every_arrangement():
    dice, cards = random.Random(1), parse_cards("AH 2H 3H 4H QH KH AS AC AD 3S 3H JK JK")
    for _ in range(8):
        held = in_order(dice.sample(cards, 6))
        picks = (pick for size in range(3, 7) for pick in combinations(held, size))
        expected = {in_order(pick) for pick in picks if any(map(is_meld, set(permutations(pick))))}
        assert set(map(in_order, melds_in(held))) == expected


def test_the_best_plan_shares_a_card_out_well():
    plan = best_plan(in_order(parse_cards("5H 6H 7H 8H 8S 8C KD")))
    assert set(plan) == {("5H", "6H", "7H"), ("8S", "8H", "8C")}


def test_the_first_meld_needs_forty_points_which_may_come_from_several():
    match = play(rummy("KS KH KC 2S 3S 4S 5S"), "meld KS KH KC")
    assert "10 more points" in refusal(match, 0, "discard 2D")
    assert "1 more point" in refusal(play(match.copy(), "meld 2S 3S 4S"), 0, "discard 2D")
    assert play(match, "meld 3S 4S 5S", "discard 2D").waiting_for() == [1]


def test_an_opening_that_falls_short_is_taken_back_three_times_at_most():
    match = rummy("KS KH KC 5S")
    before = hand(match, 0)
    play(match, *["meld KS KH KC", "undo"] * 3)
    assert (hand(match, 0), match.state.melds) == (before, ())
    assert all(move.startswith("discard") for move in match.moves(0))


def test_an_empty_hand_does_not_win_below_forty():
    match = play(rummy("3D 4D"), "meld 2D 3D 4D")
    assert (match.outcome, match.moves(0)) == (None, ["undo"])


def test_cards_are_added_only_after_opening_and_only_at_the_ends():
    position = {"melds": ["5H JK 7H", "QS QH QC"]}
    assert "first meld" in refusal(rummy("8H QD", **position), 0, "add 8H 1")
    match = rummy("4H 6H 8H 9H QD QS", opened=[0], **position)
    assert [move for move in match.moves(0) if move.startswith("add")] == ["add 4H 1", "add 8H 1", "add QD 2"]
    assert play(match, "dołóż 8 kier", "add 9H 1").state.melds[0] == ("5H", "JK", "7H", "8H", "9H")


def test_a_swapped_joker_goes_to_the_hand_or_elsewhere_and_can_be_taken_back():
    match = play(rummy("6H KD", melds=["5H JK 7H", "9S 10S JS"], opened=[0]), "swap 6H 1")
    assert hand(match, 0) == "2D KD JK"
    assert play(match, "add JK 2 low").state.melds == (("5H", "6H", "7H"), ("JK", "9S", "10S", "JS"))
    assert (hand(play(match, "undo"), 0), match.state.melds[0]) == ("6H 2D KD", ("5H", "JK", "7H"))


@pytest.mark.parametrize("moves", [["meld 2D 3D 4D 5D"], ["meld 2D 3D 4D", "discard 5D"]])
def test_the_last_card_may_be_melded_or_discarded(moves):
    assert play(rummy("3D 4D 5D", opened=[0]), *moves).outcome.winners == (0,)


def test_a_dealt_run_of_thirteen_wins_without_drawing():
    run = "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS"
    assert play(table("remik", run, "9C", stock="2D"), f"meld {run}").outcome.winners == (0,)


def test_an_empty_stock_is_refilled_from_under_the_top_discard():
    match = rummy("5H", stock="", top="7C 8C")
    assert (hand(match, 0), match.state.pile) == ("5H 7C", ("8C",))


def test_a_leaver_takes_an_unfinished_opening_along():
    match = play(table("remik", "KS KH KC", "9C", "9D", stock="2D"), "draw", "meld KS KH KC")
    match.leave(0)
    assert (match.state.melds, len(match.state.stock), match.moves(1)) == ((), 4, ["draw"])


def test_the_panel_offers_whole_melds_and_a_menu_for_any_other():
    match = rummy("10H JH QH KH 5S 7S JK JK")
    screen = match.panel(0)
    assert "meld 10H JH QH KH" in [button.move for button in buttons_of(screen)]
    menu = next(control for control in screen.controls if isinstance(control, PickSeveral))
    values = [value for _, value in menu.choices]
    assert len(set(values)) == len(values)
    assert match.play(0, " ".join(["meld", *values[:2], *values[-2:]])) == "meld 5S JK 7S JK"


def test_a_joker_can_be_laid_at_either_end_by_taps():
    match = rummy("5H 6H JK 9S")
    (draft,) = [button.draft for button in buttons_of(match.panel(0)) if "joker" in str(button.label)]
    assert {button.move for button in buttons_of(match.panel(0, draft))} == {"meld JK 5H 6H", "meld 5H 6H JK", None}


@pytest.mark.slow
def test_every_meld_of_a_hand_with_four_jokers_is_on_the_panel():
    match = rummy("3H 4H 5H 6H 7H KS KC JK JK JK JK")
    screens, whole = screens_behind(lambda draft: match.panel(0, draft))
    assert whole and len(screens) > 2
    for screen in screens:
        check_fits(screen, 2)
    check_panel(match, 0)


def test_the_fullest_table_fits():
    ranks = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
    melds = [f"{rank}S {rank}H {rank}C" for rank in ranks] * 2 + ["3D 4D 5D", "6D 7D 8D", "9D 10D JD"]
    match = table("remik", "2S 2H 2C 3D 4D 5D 6D 7D 8D JK JK JK JK", "KD", stock="2D", melds=melds, opened=[0])
    play(match, "draw")
    for screen in (match.board(), match.panel(0)):
        check_fits(screen, 2)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_computer_opens_when_it_can_and_not_before(level):
    assert choose(rummy("KS KH KC 3S 4S 5S"), 0, level, seed=1).startswith("meld")
    assert choose(rummy("KS KH KC 3S 4S 9S"), 0, level, seed=1).startswith("discard")


def test_a_joker_may_be_typed_as_it_is_shown():
    assert rummy("AS AH AC JK 5D").play(0, "A♠ A♥ A♣ 🃏") == "meld AS AH AC JK"


def test_a_misspelt_card_is_not_dropped_from_a_meld():
    assert refusal(rummy("5H 6H 7H 8H"), 0, "meld 5H 6H 7H 8X") == "“8X” is not a card."


@pytest.mark.parametrize("typed", ["add 8H to 1", "add 8♥ to meld 1", "dołóż 8 kier do układu 1"])
def test_an_addition_as_people_type_it(typed):
    assert rummy("8H KS", melds=["5H 6H 7H"], opened=[0]).play(0, typed) == "add 8H 1"


def test_many_melds_take_one_row_of_the_panel():
    screen = rummy("3H 4H 5H 6H 7H 8H 9H 10H JH QH KH KS KC").panel(0)
    rows = [row for row in lay_out(screen.controls) if not isinstance(row, PickSeveral)]
    moves_by_row = [[button.move or "" for button in getattr(row, "buttons", row)] for row in rows]
    assert [len(moves) for moves in moves_by_row if moves[0].startswith("meld")] == [10]

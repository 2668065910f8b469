from dataclasses import FrozenInstanceError, replace

import pytest

from games import Match
from games.computer import choose
from games.engine import Tempo, Tone
from games.engine.text import Formatter
from games.kit.cards import deck
from tests.games.cards.hands import hand, play, refusal, sizes, status, table
from tests.games.conformance.screens import buttons_of, check_fits, check_taps

STOCK = "5C 6C 7C 9C 10C 5D 6D 7D 9D 10D 6H 7H"
SPARE = "6S 7S 9S"
POPULAR = {"popular": True}


def makao(*hands, top="9H", stock=STOCK, game="makao", options=None):
    """Everyone also holds three plain spades, so that no call is due."""
    return table(game, *(f"{cards} {SPARE}" for cards in hands), top=top, stock=stock, options=options)


def ending(*hands, game="makao", options=None):
    return table(game, *hands, top="9H", stock="7C 8C 9C 10C 7D 8D", options=options)


def test_a_card_matches_by_suit_or_rank():
    match = makao("5H 8D", "")
    assert match.moves(0) == ["9S", "5H"]
    assert "8♦ does not fit" in refusal(match, 0, "8D")
    assert refusal(match, 0, "KH") == "You do not hold K♥."
    assert "so play it" in refusal(match, 0, "draw")


def test_a_player_draws_until_a_card_fits_and_then_plays_it():
    match = play(makao("", "", top="8D"), "draw")
    assert (sizes(match), match.moves(0)) == ([9, 3], ["5D"])


def test_an_empty_stock_is_refilled_from_the_pile():
    match = play(makao("9D", "5D", "", stock=""), "9D", "5D", "draw")
    assert match.moves(2) == ["9D"]


@pytest.mark.parametrize(("players", "cards"), [(2, 52), (4, 52), (5, 104)])
def test_the_deal(players, cards):
    for seed in range(20):
        match = Match("makao", players, seed)
        assert (sizes(match), match.game.pieces(match.state).total()) == ([5] * players, cards)
        assert match.state.top[:-1] in ("5", "6", "7", "8", "9", "10") or match.state.top in ("KC", "KD")


def test_only_the_same_rank_answers_a_penalty_and_it_adds_up():
    match = play(makao("2H", "2C 3H QH AH KH", ""), "2H")
    assert match.moves(1) == ["2C", "draw"]
    play(match, "2C", "draw")
    assert (sizes(match), match.waiting_for()) == ([3, 7, 7], [0])


def test_two_fours_cost_two_turns():
    match = play(makao("4H 5S", "4S 8S", ""), "4H", "4S", "pass", "5S", "8S")
    assert match.waiting_for() == [0]
    assert play(match, "6S", "7S").waiting_for() == [2]


def test_a_waiting_player_takes_a_penalty_without_answering():
    match = play(makao("4H 4C 2C 5S", "4D 2D"), "4H", "4D", "4C", "pass", "2C")
    assert (sizes(match), match.waiting_for()) == ([4, 6], [0])


@pytest.mark.parametrize(("king", "after", "turn"), [("KH", [3, 8, 3], 2), ("KS", [3, 3, 8], 1), ("KC", [3, 3, 3], 1)])
def test_kings(king, after, turn):
    match = play(makao(king, "", "", top="KD"), king)
    assert (sizes(match), match.waiting_for()) == (after, [turn])


def test_a_queen_is_wild_both_ways():
    assert play(makao("QC", "5D"), "QC").moves(1) == ["6S", "7S", "9S", "5D"]


def test_an_ace_goes_on_anything_and_asks_for_a_suit():
    match = makao("AC", "5D 5C")
    assert "AC S, AC H, AC C, AC D" in refusal(match, 0, "AC")
    assert play(match, "as trefl karo").moves(1) == ["5D"]


def test_a_jacks_demand_goes_round_to_its_player():
    match = play(makao("JH", "5H", "8D"), "JH 7")
    assert match.moves(1) == ["7S", "draw"]
    play(match, "draw", "7S")
    assert (sizes(match), match.moves(0)) == ([3, 5, 3], ["7S"])
    assert "6S" in play(match, "7S").moves(1)


def test_a_new_jack_replaces_the_demand():
    match = play(makao("JH 5C", "JC 5D", "5H"), "JH 7", "JC 6", "6S", "6S")
    assert match.moves(1) == ["6S"]


def test_a_missed_call_costs_one_card():
    match = play(ending("5H 6S", "8H 9S 2C", "8S 7S"), "5H")
    assert (match.to_act(), match.waiting_for(), match.moves(2)) == ([0, 1, 2], [1], ["catch"])
    match.play(2, "catch")
    assert (sizes(match), match.to_act()) == ([2, 3, 2], [1])


@pytest.mark.parametrize("moves", [("5H", "makao"), ("makao", "5H")])
def test_a_call_just_before_or_after_the_card_is_safe(moves):
    match = ending("5H 6S", "8H 9S 2C")
    for move in moves:
        match.play(0, move)
    assert refusal(match, 1, "catch") == "There is nobody to catch."


def test_the_chance_to_catch_passes_and_starts_afresh_after_an_outage():
    match = play(ending("5H 6S", "8H 9S 2C"), "5H")
    match.wait(7)
    match.interrupt()
    match.wait(7)
    assert "catch" in match.moves(1)
    match.wait(1)
    assert "catch" not in match.moves(1)


def test_going_out_needs_a_call_too():
    match = play(ending("5H", "8H 9S 2C", "8S 7S"), "5H")
    called, caught, overlooked = match.copy(), match.copy(), match.copy()
    called.play(0, "po makale")
    caught.play(1, "catch")
    overlooked.wait(8)
    assert called.outcome.ranking == overlooked.outcome.ranking == ((0,), (2,), (1,))
    assert (caught.outcome, sizes(caught), caught.waiting_for()) == (None, [1, 3, 2], [1])


def test_the_public_buttons_do_not_tell_whether_a_call_was_missed():
    silent, called = (play(ending("5H 6S", "8H 9S"), *moves) for moves in (["5H"], ["makao", "5H"]))
    assert silent.board() == called.board()
    assert "catch" in [button.move for button in buttons_of(called.board())]


def test_a_computer_calls_and_catches():
    match = play(ending("5H 6S", "8H 9S 2C"), "5H")
    assert [choose(match, seat, "hard", seed=1, effort=50) for seat in (0, 1)] == ["makao", "catch"]


@pytest.mark.parametrize("card", ["2H", "4H"])
def test_a_penalty_lapses_when_its_victim_leaves(card):
    match = play(makao(card, "", "5H"), card)
    match.leave(1)
    assert (sizes(match), match.moves(2), len(match.state.stock)) == ([3, 0, 4], ["5H"], 15)


def test_a_penalty_stays_when_someone_else_leaves():
    match = play(makao("2H", "", ""), "2H")
    match.leave(0)
    assert sizes(play(match, "draw")) == [0, 5, 3]


def test_a_demand_ends_when_its_player_leaves():
    match = play(makao("JH", "5H", ""), "JH 7")
    match.leave(0)
    assert match.moves(1) == ["5H"]


def test_with_nothing_to_play_or_draw_the_fewest_cards_win():
    match = play(table("makao", "5S 6S 7S", "5C 6C 7C 8C", top="9H"), *["draw"] * 4)
    assert match.outcome.winners == (0,)


def test_a_huge_hand_can_be_played_by_taps():
    match = table("makao", " ".join(deck() + deck()[:30]), *["5D"] * 4, top="QD")
    for seat in (0, 1):
        check_fits(match.panel(seat), 5)
    check_taps(match, 0)
    assert len(buttons_of(match.panel(0))) == 52 + 3


@pytest.mark.parametrize(
    "position", [{"hands": ["5H"], "top": "9H"}, {"hands": ["5H", "1X"], "top": "9H"}, {"hands": ["5H", "6H"]}]
)
def test_a_senseless_position_is_refused(position):
    with pytest.raises(ValueError, match=r"position|card"):
        Match("makao", 2, position=position)


def test_popular_rules_draw_one_card():
    match = play(makao("", "", top="8D", options=POPULAR), "draw")
    assert (sizes(match), match.waiting_for()) == ([4, 3], [1])


def test_popular_rules_stack_twos_threes_and_kings():
    match = play(makao("2H", "3H 3C", "KH", "", options=POPULAR), "2H")
    assert "3C" not in match.moves(1)
    assert sizes(play(match, "3H", "KH", "draw")) == [3, 4, 3, 13]


def test_popular_rules_let_the_king_of_spades_be_answered():
    match = play(makao("KS", "", "KH", top="5S", options=POPULAR), "KS")
    assert match.moves(2) == ["KH", "draw"]
    assert play(match.copy(), "draw").waiting_for() == [1]
    assert sizes(play(match, "KH", "draw")) == [13, 3, 3]


def test_popular_rules_play_equal_ranks_together_and_all_act():
    assert refusal(makao("2H 2C", ""), 0, "2H 2C") == "Play one card at a time."
    match = makao("2H 2C 5H", "", options=POPULAR)
    assert "cannot follow" in refusal(match, 0, "2H 5H")
    assert sizes(play(match, "2H 2C", "draw")) == [4, 7]


def test_popular_rules_charge_five_for_a_missed_call():
    assert sizes(play(ending("5H 6S", "8H 9S", options=POPULAR), "5H", "catch")) == [6, 2]


def test_only_the_last_card_of_a_series_acts():
    match = makao("2H 2C 3C", "", game="makao-seryjne")
    typed, tapped = play(match.copy(), "2H 2C 3C"), play(match, "2H +", "2C +", "3C")
    assert typed.state == tapped.state
    assert sizes(play(typed, "draw")) == [3, 6]


def test_a_series_may_end_with_a_wish_and_replays():
    match = play(makao("10H AH", "5D", game="makao-seryjne"), "10 kier, as kier, karo")
    *_, replayed = match.replay()
    assert replayed.moves(1) == match.moves(1) == ["5D"]


def test_a_series_is_no_way_out_of_a_penalty():
    match = play(makao("2H", "2S 2C", game="makao-seryjne"), "2H")
    assert "cannot follow" in refusal(match, 1, "2S 6S")
    assert play(match, "2S +").moves(1) == ["2C"]


def test_swedish_makao_deals_seven_and_an_eight_acts_as_an_ace():
    assert sizes(Match("makao-szwedzkie", 2, seed=1)) == [7, 7]
    assert play(makao("8C", "5D", game="makao-szwedzkie"), "8C D").moves(1) == ["5D"]


def test_swedish_makao_ends_with_the_stock_and_the_lowest_hand_wins():
    match = play(table("makao-szwedzkie", "2C KD", "8S", "AS 7S JS", top="9H", stock="5C"), "draw")
    assert (match.scores(), match.outcome.ranking) == ([17, 50, 18], ((0,), (2,), (1,)))


def test_in_miau_miau_a_jack_goes_on_anything_and_its_own_suit_follows():
    match = play(ending("JC QD AD", "10C 10H QS AS", game="miau-miau"), "JC")
    assert match.moves(1) == ["10C"]


@pytest.mark.parametrize(("card", "after"), [("7H", [2, 5, 3]), ("8H", [2, 3, 3])])
def test_in_miau_miau_sevens_and_eights_cannot_be_answered(card, after):
    match = play(ending(f"{card} QD AD", "7S 8S AS", "KS KC KD", game="miau-miau"), card)
    assert (sizes(match), match.waiting_for()) == (after, [2])


def test_in_miau_miau_one_card_is_drawn():
    match = play(ending("QD AD KD", "QS AS", game="miau-miau"), "draw")
    assert (hand(match, 0), match.waiting_for()) == ("7C QD KD AD", [1])


@pytest.mark.parametrize(
    ("cards", "right", "wrong"),
    [("QH AD", "ostatnia", "miau"), ("QH", "miau", "miau miau"), ("JS", "miau miau", "miau")],
)
def test_miau_miau_has_three_calls_and_a_miss_costs_three(cards, right, wrong):
    match = play(ending(cards, "QS AS", game="miau-miau"), cards.split()[0])
    assert refusal(match, 0, wrong) == "That is not the right call."
    caught = match.copy()
    caught.play(1, "catch")
    assert sizes(caught)[0] == sizes(match)[0] + 3
    match.play(0, right)
    assert "catch" not in match.moves(1)


@pytest.mark.parametrize("typed", ["jh7", "J♥ 7", "walet kier, żądam siódemek", "jack of hearts, ask for sevens"])
def test_a_demand_as_people_type_it(typed):
    assert makao("JH", "").play(0, typed) == "JH 7"


def test_a_penalty_may_be_drawn_by_its_number_and_by_no_other():
    match = play(makao("3H", ""), "3H")
    assert "not a legal move" in refusal(match, 1, "draw 2")
    assert match.play(1, "Dobierz 3") == "draw"


@pytest.mark.parametrize(("typed", "move"), [("9S + 7S", "9S 7S"), ("9S i 7S", "9S 7S"), ("9S + 7S +", "9S 7S +")])
def test_the_cards_of_a_series_may_be_linked(typed, move):
    assert makao("", "", game="makao-seryjne").play(0, typed) == move


@pytest.mark.parametrize(("kings", "after"), [("KH KC", [3, 8, 3]), ("KC KH", [3, 8, 3]), ("KS KC", [3, 3, 8])])
def test_popular_rules_let_a_fighting_king_act_under_a_plain_one(kings, after):
    assert sizes(play(makao(kings, "", "", top="KD", options=POPULAR), kings, "draw")) == after


def test_swedish_makao_tells_each_player_their_points_and_shows_all_hands_only_at_the_end():
    match = table("makao-szwedzkie", "2C KD", "8S", top="9H", stock="5C")
    assert "**50 points**" in status(match.panel(1))[0]
    assert match.view(0)["hands"][1] == ["??"]
    assert list(map(str, play(match, "draw").board().notes)) == ["17 points: 2♣ 5♣ K♦", "50 points: 8♠"]


def test_swedish_makao_ranks_the_others_by_points_when_someone_goes_out():
    match = play(ending("5H", "8S", "2S 3S", game="makao-szwedzkie"), "makao", "5H")
    assert (match.scores(), match.outcome.ranking) == ([0, 50, 5], ((0,), (2,), (1,)))


@pytest.mark.parametrize(("stock", "sheds"), [("5C 6C", True), (STOCK, False)])
def test_a_swedish_computer_keeps_an_eight_only_while_the_stock_lasts(stock, sheds):
    match = makao("8C 5H", "", stock=stock, game="makao-szwedzkie")
    assert choose(match, 0, "normal", seed=1).startswith("8C") == sheds


def test_only_the_private_panel_tells_whether_to_draw():
    stuck, free = makao("", "", top="8D"), makao("", "", top="8S")
    draws = [buttons_of(match.panel(0))[-3] for match in (stuck, free)]
    assert [(button.move, button.tone) for button in draws] == [("draw", Tone.MAIN), (None, Tone.PLAIN)]
    assert status(stuck.panel(0))[-1] == "None of your cards fits."
    assert stuck.board().controls == free.board().controls


def test_the_panel_counts_the_rivals_cards_in_order_of_play():
    match = play(makao("5H", "", "2C 3C"), "5H")
    assert status(match.panel(1))[0] == "Rivals: Player 3 (5 cards), Player 1 (3 cards)"


def test_miau_miau_deals_five_each_from_32_cards_even_to_five_players():
    match = Match("miau-miau", 5, seed=1)
    assert sizes(match) == [5] * 5
    assert sorted(match.game.pieces(match.state).elements()) == sorted(deck(("7", "8", "9", "10", "J", "Q", "K", "A")))


def lines(match, seat=None):
    return [str(event.text) for event in match.log(seat)]


@pytest.mark.parametrize(
    ("move", "line"),
    [("5H", "plays 5♥"), ("5H +", "plays 5♥"), ("9S 7S", "plays 9♠ 7♠"), ("JH 7", "plays J♥ and asks for 7")],
)
def test_the_log_tells_what_was_played_and_asked_for(move, line):
    assert lines(play(makao("5H JH", "", game="makao-seryjne"), move))[-1] == f"Player 1 {line}"


def test_only_the_drawer_reads_which_cards_were_drawn():
    match = play(makao("2H", ""), "2H", "draw")
    assert lines(match)[-1] == lines(match, 0)[-1] == "Player 2 draws 2 cards"
    assert lines(match, 1)[-1] == "You draw 5♣ 6♣"


def test_a_refill_takes_the_whole_pile_but_its_top():
    match = play(makao("9D", "5D", "3D", "", stock=""), "9D", "5D", "3D", "draw")
    assert (set(hand(match, 3).split()), match.state.pile) == ({*SPARE.split(), "9H", "9D", "5D"}, ("3D",))
    assert sum("shuffled" in line for line in lines(match)) == 1


def test_a_penalty_takes_what_there_is_when_the_cards_run_short():
    match = play(makao("3H", "", stock=""), "3H", "draw")
    assert (sizes(match), match.state.pile, match.waiting_for()) == ([3, 4], ("3H",), [0])


def test_a_pile_of_one_card_is_not_shuffled():
    assert lines(play(makao("", "", top="8D", stock=""), "draw")) == ["Player 1 has nothing to draw"]


def test_a_catch_during_a_series_leaves_the_series_on_the_pile():
    match = table("makao-seryjne", "5H 6S", "5C 6C 7C 8C", top="9H")
    play(match, "5H", "5C +", "6C +").play(1, "catch")
    assert match.state.pile == ("5C", "6C")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_game_is_stuck_only_after_two_whole_rounds_without_a_card(players):
    match = table("makao", "5S 6S 7S", *("5C 6C 7C 8C", "5D 6D 7D 8D", "2C 3C 4C 10C")[: players - 1], top="9H")
    assert not play(match, *["draw"] * (2 * players - 1)).outcome
    assert play(match, "draw").outcome.winners == (0,)


def test_a_card_played_or_drawn_starts_the_count_of_idle_turns_afresh():
    match = play(table("makao", "5S 6S 7S", "9C 6D 7D 8D", top="9H"), "draw", "9C")
    assert match.state.idle_turns == 0
    match = play(table("makao", "5S 6S 7S", "5C 6C 7C 8C", top="9H", stock="5D"), *["draw"] * 4)
    assert not match.outcome
    assert play(match, "draw").outcome.winners == ()


def test_after_a_thousand_turns_the_fewest_cards_win():
    match = play(makao("5H 8H", "6H 10H 2C", top="9H"), "5H")
    match.state = replace(match.state, turns_played=match.state.turns_played + 996)
    assert not play(match, "6H", "8H").outcome
    assert play(match, "10H").outcome.winners == (0,)


def test_one_four_costs_one_turn_and_three_cost_three():
    for fours, lost in ((["4H"], 1), (["4H", "4D", "4C"], 3)):
        match = play(makao("4H 4C 5H 6H 7H 8H 5C 6C 7C 8C", "4D"), *fours, "pass")
        suit = fours[-1][-1]
        turns = [play(match, f"{rank}{suit}").waiting_for() for rank in "567"[:lost]]
        assert turns == [[0]] * (lost - 1) + [[1]]


def test_a_four_against_a_waiting_player_adds_to_the_wait():
    # Four fours cost four turns: the pass, and one after each of the next three cards.
    match = play(makao("4H 4C 4S 5S 8S", "4D"), "4H", "4D", "4C", "pass")
    assert [play(match, card).waiting_for() for card in ("4S", "6S", "7S", "9S")] == [[0], [0], [0], [1]]


@pytest.mark.parametrize("card", ["7H", "8H"])
def test_a_miau_miau_seven_or_eight_costs_exactly_one_turn(card):
    match = play(ending(f"{card} QH AD KD", "QS AS", game="miau-miau"), card)
    assert [match.waiting_for(), play(match, "QH").waiting_for()] == [[0], [1]]


def test_a_fighting_king_costs_exactly_one_turn():
    assert play(makao("KH 5H", ""), "KH", "5H").waiting_for() == [1]


def test_popular_rules_add_up_fours_played_together():
    match = play(makao("4H 4C 4D", "", options=POPULAR), "4H +", "4C 4D", "pass")
    assert "Player 2 loses 3 turns" in lines(match)


def test_popular_rules_add_up_a_series_that_is_laid_card_by_card():
    assert sizes(play(makao("2H 2C 2D", "", options=POPULAR), "2H +", "2C +", "2D", "draw")) == [3, 9]


def test_popular_rules_let_no_plain_king_answer_or_join_an_answer():
    match = play(makao("KH", "KC KS", "", options=POPULAR), "KH")
    assert match.moves(1) == ["KS", "draw"]


def test_a_series_that_meets_a_demand_keeps_to_one_rank():
    match = play(makao("JH", "7C", game="makao-seryjne"), "JH 7")
    assert "cannot follow" in refusal(match, 1, "7S 6S")
    assert match.play(1, "7S 7C") == "7S 7C"


def test_a_series_that_answers_a_four_keeps_to_one_rank():
    assert "cannot follow" in refusal(play(makao("4H", "4S", game="makao-seryjne"), "4H"), 1, "4S 6S")


@pytest.mark.parametrize("series", ["9S 7S", "9S 7S 7C", "9S 7S 7C 5C", "9S 7S 7C 5C 5D"])
def test_a_series_of_any_length_may_be_typed_at_once(series):
    match = play(makao("7C 5C 5D", "", game="makao-seryjne"), series)
    assert (match.state.pile, match.waiting_for()) == (("9H", *series.split()), [1])


@pytest.mark.parametrize("series", ["5H 5C +", "5H 6H 6C +"])
def test_a_typed_series_cannot_be_left_open_for_a_card_already_in_it(series):
    match = table("makao-seryjne", f"{series[:-2]} 10D KD", "8S 7S", top="9H")
    assert refusal(match, 0, series).startswith("None of your cards can follow")


def test_an_open_series_must_go_on():
    assert play(makao("5H 5C", "", game="makao-seryjne"), "5H +").moves(0) == ["5C"]


def test_no_call_is_owed_until_a_series_is_over():
    match = play(ending("5H 5S", "8H 9S 2C", game="makao-seryjne"), "5H +")
    assert match.moves(1) == []
    assert play(match, "5S").moves(1) == ["catch"]


def test_the_next_player_matches_the_last_card_of_a_series():
    match = play(makao("10H 10C", "10D 5D", game="makao-seryjne"), "10H 10C")
    assert match.moves(1) == ["10D", "10D +"]


@pytest.mark.parametrize(("cards", "may_call"), [("5H", True), ("5H 6S", True), ("5H 6S 7S", False)])
def test_a_call_may_be_made_ahead_only_with_one_of_the_last_two_cards(cards, may_call):
    match = ending(cards, "8H 9S")
    assert ("makao" in match.moves(0), match.moves(1)) == (may_call, [])


def test_a_call_is_made_once_and_covers_only_its_own_turn():
    match = play(ending("5H 6H", "8H 9S 2C"), "makao")
    assert refusal(match, 0, "makao").startswith("There is nothing to call")
    assert play(match, "5H", "8H", "6H").moves(1) == ["catch"]


def test_drawing_undoes_a_call_made_ahead():
    match = play(table("makao", "5S", "8H 9S 2C", top="9H", stock="7H"), "makao", "draw", "7H")
    assert "catch" in match.moves(1)


def test_catching_someone_else_does_not_undo_a_call_made_ahead():
    match = play(ending("5H 6S", "8H 9S"), "5H", "makao", "catch", "8H")
    assert match.to_act() == [0]


@pytest.mark.parametrize(("cards", "call"), [("5H 6S", "Makao"), ("5H", "Po makale")])
@pytest.mark.parametrize("moves", [("makao", "5H"), ("5H", "makao")])
def test_the_call_for_the_last_card_has_its_own_words(cards, call, moves):
    match = ending(cards, "8H 9S 2C")
    for move in moves:
        match.play(0, move)
    assert f"Player 1: “{call}!”" in lines(match)


def both_silent():
    match = play(ending("5H 6S", "8H 9S", "7S 2C 3C"), "5H")
    match.wait(3)
    return play(match, "8H")


@pytest.mark.parametrize(("catcher", "after"), [(0, [1, 2, 3]), (1, [2, 1, 3]), (2, [2, 2, 3])])
def test_a_catch_takes_everyone_who_is_silent_but_the_catcher(catcher, after):
    match = both_silent()
    match.play(catcher, "catch")
    assert sizes(match) == after


def test_nobody_catches_themselves():
    assert play(ending("5H 6S", "8H 9S 2C"), "5H").moves(0) == ["makao"]


def test_each_missed_call_has_its_own_eight_seconds():
    match = both_silent()
    assert match.timer() == 5
    match.wait(5)
    assert (match.timer(), match.moves(0), match.moves(1)) == (3, ["catch"], ["makao"])


def test_an_outage_gives_the_eight_seconds_again_only_to_a_missed_call():
    match = play(ending("5H 6S", "8H 9S 2C"), "5H")
    match.wait(3)
    match.interrupt()
    assert (match.timer(), match.moves(0)) == (8, ["makao"])


@pytest.mark.parametrize(
    ("cards", "contested", "own_clock"), [("5H 6S 7S", False, False), ("5H 6S", True, False), ("5H", True, True)]
)
def test_a_missed_call_is_a_race_and_after_the_last_card_nobody_is_on_the_clock(cards, contested, own_clock):
    match = play(ending(cards, "8H 9S 2C"), "5H")
    assert match.game.tempo(match.state) == Tempo(contested, own_clock)


def test_only_calls_and_catches_are_taken_from_outdated_buttons():
    match = makao("5H", "")
    outlasts = [match.game.decision(match.state, move) is not None for move in ("makao", "catch", "5H", "draw", "pass")]
    assert outlasts == [True, True, False, False, False]


@pytest.mark.parametrize(
    ("game", "typed", "reason"),
    [
        ("makao", "5H +", "Play one card at a time."),
        ("makao", "5H 7", "That is not a legal move."),
        ("makao", "JH 2", "J♥ must ask for one of: 5, 6, 7, 8, 9, 10."),
        ("makao", "pass", "You hold a card that fits"),
        ("makao", "banana", "That is not a legal move."),
        ("makao", "zebra", "That is not a legal move."),
        ("makao-seryjne", "9D +", "None of your cards can follow 9♦."),
        ("makao-seryjne", "8C 5H", "8♣ does not fit."),
        ("makao-seryjne", "5H 5C", "You do not hold 5♣."),
    ],
)
def test_a_refusal_says_why(game, typed, reason):
    assert refusal(table(game, "5H JH 9D 8C", "8S 7S", top="9H"), 0, typed).startswith(reason)


@pytest.mark.parametrize("typed", ["6S", "6S 7S"])
def test_a_card_out_of_turn_is_refused_even_while_a_catch_is_open(typed):
    match = play(ending("5H 9S", "8H 2C 3C", "6S 7S 8S", game="makao-seryjne"), "5H")
    assert refusal(match, 2, typed) == "It is not your turn."


def test_under_a_four_drawing_means_waiting():
    assert play(makao("4H", ""), "4H").play(1, "draw") == "pass"


def test_a_plain_draw_may_be_typed_with_its_one():
    assert makao("", "", top="8D").play(0, "draw 1") == "draw"


@pytest.mark.parametrize("leaver", [0, 2, 3])
def test_a_bystanders_leaving_changes_neither_the_turn_nor_the_penalty(leaver):
    match = play(makao("2H", "", "", ""), "2H")
    match.leave(leaver)
    assert (match.waiting_for(), match.moves(1)) == ([1], ["draw"])
    assert match.state.stock[:12] == tuple(STOCK.split())


@pytest.mark.parametrize("leaver", [0, 2, 3])
def test_a_demand_outlasts_any_leaver_but_its_player(leaver):
    match = play(makao("5H", "JH", "", ""), "5H", "JH 7")
    match.leave(leaver)
    assert match.moves(match.waiting_for()[0]) == ["7S", "draw"]


def test_the_log_tells_of_a_lapsed_penalty_only_if_there_was_one():
    for card, lapses in (("2H", True), ("5H", False)):
        match = play(makao(card, "", ""), card)
        match.leave(1)
        assert ("The penalty lapses" in lines(match)) == lapses


@pytest.mark.parametrize("top", ["", "9H 8H"])
def test_a_position_has_one_top_card(top):
    with pytest.raises(ValueError, match="one card"):
        makao("", "", top=top)


def test_swedish_points_stay_secret_until_the_end():
    assert makao("", "", "", game="makao-szwedzkie").scores() == [0, 0, 0]


def test_a_swedish_queen_counts_ten():
    assert play(table("makao-szwedzkie", "2C", "QS", top="9H", stock="5C"), "draw").scores() == [7, 10]


def test_a_last_swedish_card_can_still_be_caught():
    match = play(ending("5H", "8S 7S", game="makao-szwedzkie"), "5H")
    assert (match.outcome, match.moves(1)) == (None, ["catch"])


@pytest.mark.parametrize(("card", "call"), [("QH", "miau"), ("10H", "miau"), ("JS", "miau miau")])
def test_a_miau_may_be_called_just_before_the_last_card(card, call):
    assert play(ending(card, "QS AS", game="miau-miau"), call, card).outcome.winners == (0,)


def test_the_rules_that_tables_share_and_a_state_cannot_be_changed():
    match = makao("", "")
    for shared, field in ((match.game.rules, "hand_size"), (match.state, "pile")):
        with pytest.raises(FrozenInstanceError):
            setattr(shared, field, None)


@pytest.mark.parametrize("moves", [["7S 7C"], ["6S 7S 7C"], ["6S +", "7S 7C"], ["9S +", "6S 7S 7C"]])
def test_only_the_first_card_of_a_series_has_to_be_of_the_suit_asked_for(moves):
    assert play(makao("AH", "7C 2D KD", game="makao-seryjne"), "AH S", *moves).waiting_for() == [0]


def test_a_penalty_that_has_been_drawn_is_over():
    assert play(makao("2H 5H", ""), "2H", "draw").moves(0) == ["5H"]


@pytest.mark.parametrize("typed", ["QH 5H 6H", "QH +", "AH 5H", "QH QD"])
def test_a_wild_card_does_not_open_a_series(typed):
    match = makao("QH QD AH 5H 6H", "", top="9S", game="makao-seryjne")
    assert "only when played alone" in refusal(match, 0, typed)
    assert match.play(0, "QH") == "QH"


def test_a_queen_that_fits_opens_a_series():
    assert makao("QH 5H 6H", "", game="makao-seryjne").play(0, "QH 5H 6H") == "QH 5H 6H"


@pytest.mark.parametrize(("cards", "left"), [("QH", 3), ("QH AD", 4)])
def test_in_miau_miau_a_forgotten_call_costs_three_though_nobody_catches_it(cards, left):
    match = play(ending(cards, "QS AS", game="miau-miau"), "QH")
    match.wait(10)
    assert (match.outcome, sizes(match), match.waiting_for()) == (None, [left, 2], [1])


@pytest.mark.parametrize(
    ("game", "cards", "typed", "move"),
    [
        ("makao", "10H 5S", "10H makao", "10H makao"),
        ("makao", "10H 5S", "Makao! TH", "10H makao"),
        ("makao", "10H", "10 kier i po makale", "10H makao"),
        ("makao", "AS 5S", "as pik, żądam dzwonka, makao", "AS D makao"),
        ("makao-seryjne", "5H 6H 6S KD", "5H 6H 6S makao", "5H 6H 6S makao"),
        ("miau-miau", "JS", "JS miau miau", "JS miau miau"),
        ("miau-miau", "QH AD", "QH ostatnia", "QH makao"),
    ],
)
def test_a_play_may_be_typed_with_its_call(game, cards, typed, move):
    match = ending(cards, "QS AS", game=game)
    assert match.play(0, typed) == move
    assert "catch" not in match.moves(1)
    assert list(match.replay())[-1].state == match.state


def test_a_play_with_a_wrong_call_is_not_made():
    assert "nothing to call" in refusal(makao("10H", ""), 0, "10H makao")
    assert refusal(ending("JS", "QS AS", game="miau-miau"), 0, "JS miau") == "That is not the right call."


@pytest.mark.parametrize("typed", ["banan 5H AH", "5H banan AH", "5H AH banan"])
def test_a_strange_word_in_a_series_is_not_dropped(typed):
    assert refusal(makao("5H AH", "", game="makao-seryjne"), 0, typed)


@pytest.mark.parametrize(
    ("options", "first", "answers"),
    [
        ({"stacking": "rank"}, "2H", {"2C"}),
        ({"stacking": "rank_or_suit"}, "2H", {"2C", "3H"}),
        ({"stacking": "rank_or_suit", "kings": "fight"}, "2H", {"2C", "3H", "KH"}),
        ({"popular": True, "stacking": "rank"}, "2H", {"2C"}),
        ({"kings": "fight"}, "KH", {"KS", "KH"}),
        ({"kings": "block"}, "KH", {"KS", "KH", "KD"}),
    ],
)
def test_what_answers_a_penalty_is_a_choice(options, first, answers):
    match = play(makao(first, "2C 3H KH KS KD", options=options), first)
    assert set(match.moves(1)) == {*answers, "draw"}


@pytest.mark.parametrize(
    ("options", "move", "held", "turn"),
    [
        ({"stacking": "none"}, "2H", [6, 6, 3], 2),
        ({"kings": "plain"}, "KH", [6, 4, 3], 1),
        ({"popular": True, "kings": "strike"}, "KH", [6, 9, 3], 2),
        ({"same_rank": "together"}, "2H 2D", [5, 4, 3], 1),
    ],
)
def test_what_cards_do_is_a_choice(options, move, held, turn):
    match = play(makao("2H 2D KH QD", "2C", "", options=options), move)
    assert (sizes(match), match.waiting_for()) == (held, [turn])


def test_a_blocked_king_costs_nothing_and_play_goes_on_after_its_player():
    match = play(makao("KS", "", "KD", top="5S", options={"kings": "block"}), "KS", "KD")
    assert (sizes(match), match.waiting_for(), match.state.cards_owed) == ([3, 3, 3], [1], 0)


def test_queens_drawing_and_the_cost_of_silence_are_choices():
    assert "does not fit" in refusal(makao("QD", "", options={"queens": "plain"}), 0, "QD")
    assert play(makao("QH", "", options={"queens": "plain"}), "QH").moves(1) == ["draw"]
    assert sizes(play(makao("", "", top="8D", options={"drawing": "one"}), "draw")) == [4, 3]
    assert sizes(play(makao("", "", top="8D", options=POPULAR | {"drawing": "until_fit"}), "draw")) == [9, 3]
    match = play(ending("5H 5S", "QS AS", options={"penalty": 3}), "5H")
    match.play(1, "catch")
    assert sizes(match) == [4, 2]


def test_the_pile_is_reshuffled_five_times_and_then_only_for_a_missed_call():
    match = play(table("makao", "5H 6H", "8C 9C 10C", top="9H"), "5H")
    match.state = replace(match.state, refills=4)
    assert sizes(play(match.copy(), "draw")) == [1, 4]
    match.state = replace(match.state, refills=5)
    assert sizes(play(match.copy(), "draw")) == [1, 3]
    assert "The pile will not be reshuffled again." in status(match.board())
    match.play(1, "catch")
    assert sizes(match) == [2, 3]


def test_a_special_cards_button_says_what_it_does():
    match = makao("2H 4H 5H JH QH KH KS AH", "", top="QC")
    labels = {Formatter("en").format(button.label) for button in buttons_of(match.panel(0))}
    special = {"2♥ · +2", "4♥ · skip", "J♥ · ask rank", "Q♥ · wild", "K♥ · +5", "K♠ · +5 back", "A♥ · ask suit"}
    assert labels >= {*special, "5♥"}

"""Questions, Old Maid, Blind Thirty and Cuckoo."""

import pytest

from games import IllegalMove, Match
from games.computer import choose


def start(game, *hands, seed=1, **position):
    return Match(game, len(hands), seed, position={"hands": list(hands), **position})


def play(match, *moves):
    for move in moves:
        match.play(match.waiting_for()[0], move)
    return match


class TestQuestions:
    @pytest.fixture
    def match(self):
        return start("pytania", "QS QH 2S", "QC 2H 2C", "QD 2D")

    def test_only_an_exact_card_of_a_rank_held_can_be_asked_for(self):
        match = start("pytania", "QS QH QC", "2H 2C", "QD 2D 2S")
        assert match.moves(0) == ["ask 2 QD", "ask 3 QD"]
        with pytest.raises(IllegalMove, match="rank that you hold"):
            match.play(0, "ask 2 2H")

    def test_after_a_hit_the_asker_keeps_to_that_rank(self, match):
        assert play(match, "pytam 2 dama trefl").moves(0) == ["ask 2 QD", "ask 3 QD"]

    def test_after_a_miss_the_next_player_asks_not_the_one_asked(self, match):
        assert play(match, "ask 3 QC").waiting_for() == [1]

    def test_a_set_goes_down_and_its_owner_asks_on(self, match):
        play(match, "ask 2 QC", "ask 3 QD")
        assert (match.scores(), match.state.hands[0], match.waiting_for()) == ([1, 0, 0], ("2S",), [0])

    def test_the_most_sets_win(self, match):
        play(match, "ask 2 QC", "ask 3 QD", "ask 2 2H", "ask 2 2C", "ask 3 2D")
        assert match.outcome.ranking == ((0,), (1, 2))

    def test_a_hundred_questions_without_a_set_end_the_game(self, match):
        play(match, *["ask 3 QC", "ask 1 QD", "ask 1 QC"] * 33)
        assert match.outcome is None
        assert play(match, "ask 3 QC").outcome.winners == ()

    def test_the_computer_remembers_who_was_given_a_card(self):
        match = play(start("pytania", "QS 2S", "QC QD 2H", "QH 2D 2C"), "ask 3 QH", "ask 3 QC")
        assert {choose(match, 1, "hard", seed) for seed in range(5)} <= {"ask 1 QH", "ask 1 QS"}


class TestOldMaid:
    def test_the_queen_of_spades_is_left_out(self):
        match = Match("stara-panna", 3, seed=1)
        cards = match.game.pieces(match.state)
        assert (cards.total(), cards["QS"], cards["QC"]) == (51, 0, 1)

    def test_a_pair_is_one_rank_and_one_colour(self):
        assert start("stara-panna", "7H 7D 9H 9S", "9D 9C QC").state.hands[0] == ("9S", "9H")

    def test_the_first_out_wins_and_the_queen_of_clubs_loses(self):
        match = play(start("stara-panna", "7H 9S", "7D", "9C QC"), "take 1")
        assert (match.state.hands[0], match.waiting_for()) == (("9S",), [2])
        assert play(match, "take 1").outcome.ranking == ((1,), (0,), (2,))

    def test_a_place_says_nothing_about_the_card(self):
        hands = ("2H", "3S 4S 5S")
        drawn = {play(start("stara-panna", *hands, seed=seed), "take 1").state.hands[0][0] for seed in range(20)}
        assert drawn == {"3S", "4S", "5S"}

    def test_only_the_two_players_learn_which_card_moved(self):
        match = play(start("stara-panna", "2H", "3S", "QC 3C 2D"), "take 1")
        told = [any("3♠" in str(event.text) for event in match.log(seat)) for seat in (0, 1, 2, None)]
        assert told == [True, True, False, False]

    def test_a_hand_of_26_can_be_drawn_from_by_taps(self):
        ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
        match = start("stara-panna", "2D", " ".join(rank + suit for rank in ranks for suit in "HC"))
        assert [button.move for button in match.board().controls[0].buttons] == [f"take {n}" for n in range(1, 27)]


class TestBlindThirty:
    def test_nearest_to_30_wins_and_passing_it_is_worse_than_any_shortfall(self):
        match = play(start("30-w-ciemno", "AS KS 5S 5H", "2S 2H 2C 3S", "AH QH 7C 2D"), "show")
        assert (match.scores(), match.outcome.ranking) == ([31, 9, 30], ((2,), (1,), (0,)))

    def test_an_exchange_is_face_down_until_someone_shows(self):
        match = play(start("30-w-ciemno", "AS KS 5S 5H", "2S 2H 2C 3S", "AH QH 7C 3D", stock="4D 9D"), "5S")
        assert "5S" not in str(match.view(1))
        assert match.scores() is None
        assert play(match, "show").outcome.winners == (0,)
        assert match.view(None)["hands"][0] == ["KS", "AS", "5H", "4D"]

    def test_the_stock_is_refilled_and_all_show_after_20_rounds(self):
        match = Match("30-w-ciemno", 6, seed=1)
        while not match.outcome:
            play(match, match.moves(match.waiting_for()[0])[0])
        assert len(match.inputs) == 6 * 20


class TestCuckoo:
    def test_the_deal(self):
        match = Match("kuku", 4, seed=1)
        assert [len(hand) for hand in match.state.hands] == [4, 3, 3, 3]
        assert set(match.game.pieces(match.state)) == {rank + suit for rank in "A2345678" for suit in "SHCD"}

    def test_a_call_needs_three_of_a_kind(self):
        with pytest.raises(IllegalMove, match="three cards of one rank"):
            start("kuku", "7S 7H 2C 2D", "3S 4S 5S").play(0, "kuku")

    def test_a_call_passes_the_fourth_card_and_the_last_player_loses(self):
        match = play(start("kuku", "7S 7H 7C 2D", "2S 2H 5S", "3S 4S 6S"), "kuku")
        assert (match.outcome, "2D" in match.state.hands[1]) == (None, True)
        assert play(match, "kuku").outcome.ranking == ((0,), (1,), (2,))

    def test_only_a_card_that_came_back_can_be_exchanged_and_only_once(self):
        match = play(start("kuku", "7S 7H 3C 2D", "4S 5S 6S", stock="7D 8D"), "2D")
        assert "swap" not in match.moves(1)
        play(match, "2D", "swap")
        assert match.state.stock == ("8D", "2D")
        assert match.moves(0) == ["kuku", "7S", "7H", "3C", "7D"]

    def test_nobody_else_learns_that_a_card_came_back(self):
        same, other = (play(start("kuku", "7S 7H 3C 2D", "4S 5S 6S", stock="7D"), "2D", card) for card in ("2D", "4S"))
        assert (same.view(None), same.board(), same.log()) == (other.view(None), other.board(), other.log())

    def test_all_still_playing_lose_after_200_passes(self):
        match = play(start("kuku", "7S 7H 7C 2D", "2S 4H 5S", "3S 4S 6S"), "kuku", *["2D"] * 199)
        assert match.outcome.ranking == ((0,), (1, 2))

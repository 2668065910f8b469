import pytest

from games import Match
from games.computer import choose
from games.computer.arena import play_out
from tests.games.cards.hands import hand, play, refusal, sizes, table


def pan(*hands, pile="", letters=3):
    return table("pan", *hands, pile=pile, options={"letters": letters})


@pytest.mark.parametrize(("players", "each"), [(2, 12), (3, 8), (4, 6)])
def test_all_the_cards_are_dealt_and_the_nine_of_hearts_starts(players, each):
    match = Match("pan", players, seed=players)
    [starter] = match.waiting_for()
    assert sizes(match) == [each] * players
    assert "9H" in hand(match, starter).split()
    assert match.moves(starter) == ["9H"]


def test_a_card_must_be_as_high_as_the_top_one_and_taking_is_always_allowed():
    match = pan("10S QS KD", "AS", pile="9H QH")
    assert match.moves(0) == ["QS", "KD", "take"]
    assert "Q or higher" in refusal(match, 0, "10S")


def test_three_go_only_on_the_fourth_of_their_rank():
    assert "JS JC JD" in pan("JS JC JD AS", "AH", pile="9H JH").moves(0)
    assert "three on the fourth" in refusal(pan("JS JC JD AS", "AH JH", pile="9H 10H"), 0, "JS JC JD")
    assert "three on the fourth" in refusal(pan("JS JC JD AS", "AH", pile="9H JH"), 0, "JS JC")


def test_three_nines_go_on_the_nine_of_hearts_or_with_it():
    assert sizes(play(pan("9S 9C 9D AS", "AH", pile="9H"), "9D 9S 9C")) == [1, 1]
    assert pan("9H 9S 9C 9D AS", "AH").moves(0) == ["9H", "9H 9S 9C 9D"]


def test_four_of_a_rank_are_played_together_in_any_order_but_not_on_a_higher_card():
    assert pan("10H 10S 10C 10D AS", "AH", pile="9H").play(0, "10d, 10c, 10s, 10h") == "10H 10S 10C 10D"
    assert "J or higher" in refusal(pan("10H 10S 10C 10D AS", "AH", pile="9H JH"), 0, "10H 10S 10C 10D")


@pytest.mark.parametrize(("pile", "held"), [("9H 10S JS QS KS", "JS QS KS AD"), ("9H KS", "KS AD")])
def test_taking_is_of_three_cards_but_never_the_nine_of_hearts(pile, held):
    assert hand(play(pan("AD", "AH", pile=pile), "biorę"), 0) == held


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        *((typed, "10H 10S 10C 10D") for typed in ("4x10", "4 × 10", "cztery dziesiątki", "10 10 10 10")),
        *((typed, "take") for typed in ("take 1", "biorę 3", "weź trzy")),
        ("10", "10H"),
        ("dama", "QS"),
        ("as", "AD"),
    ],
)
def test_suits_need_not_be_typed(typed, move):
    assert pan("10H 10S 10C 10D QS QD AD", "AH", pile="9H 9S").play(0, typed) == move


def test_as_is_the_ace_of_spades_for_whoever_holds_it():
    assert pan("AH AS 10D", "AD", pile="9H").play(0, "as") == "AS"


def test_a_rank_that_cannot_be_played_is_refused():
    match = pan("10H QS QD", "AH", pile="9H JS")
    assert "J or higher" in refusal(match, 0, "10")
    assert "three on the fourth" in refusal(match, 0, "Q Q")


def test_nothing_can_be_taken_from_the_nine_of_hearts():
    assert "stays" in refusal(pan("AD", "AH", pile="9H"), 0, "take")


def test_the_last_with_cards_earns_a_letter_and_the_cards_are_dealt_again():
    match = play(pan("10S", "JS AS", "QS", pile="9H"), "10S", "JS", "QS")
    assert (match.scores(), sizes(match), match.outcome) == ([0, 1, 0], [8, 8, 8], None)


def test_one_deal_ranks_players_as_they_went_out():
    assert play(pan("10S", "JS AS", "QS", pile="9H", letters=1), "10S", "JS", "QS").outcome.ranking == (
        (0,),
        (2,),
        (1,),
    )


def test_the_third_letter_loses():
    match = Match("pan", 2, seed=1)
    while not match.outcome:
        [seat] = match.waiting_for()
        match.play(seat, match.moves(seat)[-seat])
    assert (match.scores(), match.outcome.winners) == ([0, 3], (0,))


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("players", [2, 4])
def test_computers_finish_a_deal_before_its_limit(players, level):
    for seed in range(10):
        match = play_out(Match("pan", players, seed, {"letters": 1}), [level] * players, seed)
        assert sum(map(bool, sizes(match))) == 1


@pytest.mark.parametrize(
    ("hand", "top", "move"),
    [("9S 9C 10S QS AS", "JH", "QS"), ("9S KS AS", "JH", "take"), ("KS AS", "JH", "KS")],
)
def test_the_computer_keeps_kings_and_aces_for_last(hand, top, move):
    assert choose(pan(hand, "AH", "AD", pile=f"9H {top}"), 0, "normal") == move


def test_against_one_rival_the_computer_would_rather_spend_a_king_than_take_low_cards():
    assert choose(pan("9S KS AS", "AH AD", pile="9H 9C 10C JH"), 0, "normal") == "KS"

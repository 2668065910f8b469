from games import Match
from games.cards.war import rules


def war(*stacks):
    return Match("wojna" if len(stacks) == 2 else "wojna-trzech-cesarzy", seed=1, position={"stacks": list(stacks)})


def play(match, *moves):
    for move in moves:
        match.play(match.waiting_for()[0], move)
    return match


def test_each_of_two_gets_half_the_deck_and_sees_none_of_it():
    match = Match("wojna", seed=1)
    assert match.view(0)["stacks"] == [["??"] * 26] * 2


def test_the_higher_card_takes_both_under_its_stack():
    match = play(war("AS 2C", "KH 3C"), "flip")
    first, *won = match.state.stacks[0]
    assert (first, sorted(won), match.state.stacks[1]) == ("2C", ["AS", "KH"], ("3C",))


def test_a_war_is_one_card_down_and_one_up():
    match = play(war("7S AS 2C 4D", "7H 3C 9D 5D"), "flip")
    assert match.scores() == [3, 3]
    assert play(match, "flip").scores() == [1, 7]
    assert match.view(None)["laid"] == [["7S", "??", "2C"], ["7H", "??", "9D"]]


def test_a_second_tie_repeats_the_war():
    match = play(war("7S 2S 9S 3S KS 4S", "7H 2H 9H 3H QH 4H"), "flip", "flip", "flip")
    assert match.scores() == [11, 1]


def test_running_out_in_a_war_loses():
    assert play(war("7S AS", "7H 2C 3C"), "flip", "flip").outcome.winners == (1,)


def test_both_running_out_in_a_war_is_a_draw():
    assert play(war("7S AS", "7H 2C"), "flip", "flip").outcome.ranking == ((0, 1),)


def test_running_on_stops_at_the_next_war():
    match = play(war("AS 2S 9S 5S 6S", "KH 3H 9H 4H 7H"), "war")
    assert (match.state.battles, sorted(match.state.pot)) == (3, ["9H", "9S"])


def test_skipping_to_the_end_takes_everyone():
    match = play(Match("wojna", seed=1), "end")
    assert match.outcome is None
    assert sorted(play(match, "end").scores()) == [0, 52]


def test_a_truce_goes_to_the_most_cards(monkeypatch):
    monkeypatch.setattr(rules, "MOST_BATTLES", 1)
    assert play(war("2S 3S", "KH 4H"), "flip").outcome.winners == (1,)


def test_three_emperors_get_17_cards_each():
    assert Match("wojna-trzech-cesarzy", seed=1).scores() == [17, 17, 17]


def test_the_third_emperor_joins_a_war_and_can_win_it():
    match = play(war("KS 2S 3S 4S", "KH 2H 5H 4H", "6C 2C AC 4C"), "flip", "flip")
    assert match.scores() == [1, 1, 10]


def test_a_tie_below_the_highest_card_is_no_war():
    assert play(war("5S 2S", "5H 2H", "KC 2C"), "flip").scores() == [1, 1, 4]


def test_two_emperors_play_on_when_the_third_is_out():
    match = play(war("2S", "5H 2H", "KC 9C"), "flip")
    assert (match.outcome, match.waiting_for()) == (None, [1])
    assert play(match, "flip").outcome.ranking == ((2,), (1,), (0,))

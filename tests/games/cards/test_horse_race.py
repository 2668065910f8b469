from collections import Counter

import pytest

from games import IllegalMove, Match


def derby(*chips):
    """The last seat holds the bank."""
    return Match("wyscig-konny", len(chips), seed=1, position={"chips": list(chips)})


def run(match, *bets):
    for seat, bet in enumerate(bets):
        match.play(seat, bet)
    while not match.state.winner:
        match.wait(match.timer())
    return match


@pytest.fixture
def horses():
    """The winner of this seed's first race, which bets do not change, and a loser."""
    winner = run(derby(9, 9, 9), "bet S 1", "bet S 1").state.winner
    return winner, "H" if winner == "S" else "S"


def test_all_but_the_banker_bet_at_once():
    match = derby(30, 30, 30)
    assert match.waiting_for() == [0, 1]
    with pytest.raises(IllegalMove, match="hold the bank"):
        match.play(2, "bet H 1")


def test_the_race_stops_at_a_suits_sixth_card():
    turned = run(derby(9, 9, 9), "bet S 1", "bet S 1").state.turned
    (first, most), (_, second), *_ = Counter(card[-1] for card in turned).most_common()
    assert (most, turned[-1][-1]) == (6, first)
    assert second < 6
    assert len(set(turned)) == len(turned)
    assert not any(card.startswith("A") for card in turned)


def test_a_winner_gets_double_and_the_banker_keeps_the_rest(horses):
    winner, loser = horses
    assert run(derby(30, 30, 30), f"bet {winner} 7", f"bet {loser} 10").scores() == [37, 20, 33]


def test_a_bank_that_runs_dry_pays_what_it_can(horses):
    winner, _ = horses
    assert run(derby(30, 30, 12), f"bet {winner} 10", f"bet {winner} all").scores() == [40, 32, 0]


@pytest.mark.parametrize("typed", ["stawiam 7 na kier", "7 kier", "♥ 7", "bet 7 on hearts", "H7"])
def test_typed_bets(typed):
    assert derby(30, 30, 30).play(0, typed) == "bet H 7"


@pytest.mark.parametrize("typed", ["bet H 31", "bet H 0"])
def test_a_stake_stays_within_the_chips(typed):
    with pytest.raises(IllegalMove, match="1 to 30"):
        derby(30, 30, 30).play(0, typed)


def test_everyone_banks_three_times():
    match, bankers = Match("wyscig-konny", 4, seed=1), {}
    while not match.outcome:
        bankers[match.state.race] = match.state.banker
        for seat in match.waiting_for():
            match.play(seat, f"bet D {1 + seat % 2}")
        match.wait(match.timer())
    assert Counter(bankers.values()) == {0: 3, 1: 3, 2: 3, 3: 3}
    assert match.scores()[match.outcome.winners[0]] == max(match.scores())


def test_stakes_go_back_when_the_banker_leaves():
    match = derby(30, 30, 30)
    match.play(0, "bet H 10")
    match.leave(2)
    assert (match.scores(), match.waiting_for()) == ([30, 30, 30], [1])

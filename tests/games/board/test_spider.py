from dataclasses import replace

import pytest

from games import IllegalMove, Match
from games.board.spider.web import NAMES
from games.computer.arena import play_out
from tests.games.conformance.screens import buttons_of

SOUTH = "c10 c11 c12 c13 c14 c15 c16 c17"


def rolled(face, spider, flies, turn=0, players=2):
    match = Match("pajak", players, seed=1, dice=[face], position={"spider": spider, "flies": flies, "turn": turn})
    match.play(turn, "roll")
    return match


def flies(match):
    return {NAMES[field] for own in match.state.flies for field in own}


def ends(match, start):
    return {move.split("-")[1] for move in match.moves(0) if move.startswith(f"{start}-")}


@pytest.mark.parametrize(("players", "shares"), [(2, [24, 0]), (3, [12, 0, 12]), (4, [8, 0, 8, 8])])
def test_the_team_shares_a_fly_on_every_outer_field(players, shares):
    match = Match("pajak", players, seed=1)
    assert [len(own) for own in match.state.flies] == shares
    assert flies(match) == {f"c{number}" for number in range(1, 25)}


def test_the_spider_moves_after_every_fly():
    match, order = Match("pajak", 4, seed=1, dice=[1] * 8), []
    for _ in range(8):
        order += match.waiting_for()
        match.play(order[-1], "roll")
        match.play(order[-1], match.moves(order[-1])[0])
    assert order == [0, 1, 2, 1, 3, 1, 0, 1]


def test_a_fly_uses_the_whole_throw_and_never_turns_back():
    assert ends(rolled(2, "a5", f"c1 {SOUTH}"), "c1") == {"a1", "b2", "b16"}


def test_a_fly_crosses_neither_flies_nor_the_spider():
    match = rolled(2, "b1", f"c1 c2 {SOUTH}")
    assert ends(match, "c1") == {"b16"}
    with pytest.raises(IllegalMove, match="exactly 2 fields"):
        match.play(0, "c1-a1")


def test_a_fly_on_the_inner_ring_stays():
    with pytest.raises(IllegalMove, match="stays there"):
        rolled(1, "a5", f"a1 {SOUTH}").play(0, "a1-a2")


def test_the_spider_eats_all_that_it_crosses_or_stops_on():
    match = rolled(4, "a1", f"b1 c1 b2 c5 {SOUTH}", turn=1)
    assert match.play(1, "a1:b1:c1:b2") == "a1xb1xc1xb2"
    assert flies(match) == {"c5", *SOUTH.split()}


def test_only_inner_fields_with_a_fly_are_closed_to_the_spider():
    assert set(rolled(1, "a0", f"a1 a2 a3 a4 a5 a6 {SOUTH}", turn=1).moves(1)) == {"a0-a7", "a0-a8"}


def test_one_tap_saves_the_fly_nearest_to_the_spider():
    match = rolled(2, "b3", f"c1 b2 b16 {SOUTH}")
    assert {"c1-a1", "b2-a1", "b16-a1"} <= set(match.moves(0))
    rescues = [button.move for button in match.board().controls[0].buttons]
    assert rescues == ["b2-a1", "c10-a4", "c13-a5", "c16-a6", "b16-a8"]


def test_one_tap_eats_the_largest_meal():
    match = rolled(4, "a1", f"b1 c1 c2 b2 {SOUTH}", turn=1)
    assert "a1xb1xc1xc2xb2" in [button.move for button in buttons_of(match.board())]


def test_without_a_way_of_that_length_the_turn_passes():
    assert rolled(2, "a8", "a0 a1 a2 a3 a4 a5 a6 a7").waiting_for() == [1]


def test_the_whole_team_wins_with_the_inner_ring():
    match = rolled(1, "c13", "b15 a1 a2 a3 a4 a5 a6 a7", players=4)
    match.play(0, "b15-a8")
    assert match.outcome.ranking == ((0, 2, 3), (1,))


def test_the_spider_wins_when_seven_flies_are_left():
    match = rolled(1, "b7", SOUTH, turn=1, players=3)
    match.play(1, "c10")
    assert match.outcome.ranking == ((1,), (0, 2))


@pytest.mark.parametrize(("made", "winners"), [(148, None), (149, (1,))])
def test_the_spider_wins_when_the_flies_have_had_150_turns(made, winners):
    match = rolled(1, "a0", SOUTH)
    match.state = replace(match.state, rounds=made)
    match.play(0, "c10-b7")
    assert (match.outcome and match.outcome.winners) == winners


def test_a_team_mate_takes_over_from_a_fly_that_leaves():
    match = Match("pajak", 3, seed=1)
    match.leave(0)
    assert (match.waiting_for(), len(match.state.flies[2])) == ([2], 24)


def test_the_flies_win_when_the_spider_leaves():
    match = Match("pajak", 3, seed=1)
    match.leave(1)
    assert match.outcome.winners == (0, 2)


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_each_side_wins_a_quarter_of_computer_games(level):
    matches = [play_out(Match("pajak", seed=seed), [level, level], seed, effort=500) for seed in range(40)]
    assert 10 <= sum(match.outcome.winners == (0,) for match in matches) <= 30

import pytest

from games import Match


def thrown(game, places, *throws):
    match = Match(game, len(places), seed=1, dice=[die for dice in throws for die in dice], position={"places": places})
    for _ in throws:
        match.play(match.to_act()[0], "roll")
    return match


def places(match):
    return match.view(None)["places"]


@pytest.mark.parametrize(
    ("before", "die", "after"),
    [
        pytest.param([1, 1], 3, [4, 1], id="plain"),
        pytest.param([1, 1], 2, [16, 1], id="ladder"),
        pytest.param([45, 1], 2, [35, 1], id="snake"),
        pytest.param([10, 12], 2, [10, 12], id="the mover goes back from a taken field"),
        pytest.param([2, 16], 1, [2, 16], id="also from the top of a ladder"),
        pytest.param([46, 1], 4, [46, 1], id="too high a throw"),
    ],
)
def test_snakes_and_ladders(before, die, after):
    assert places(thrown("weze-i-drabiny", before, [die])) == after


def test_an_exact_throw_to_49_wins_and_the_rest_rank_by_field():
    assert thrown("weze-i-drabiny", [46, 5, 9], [3]).outcome.ranking == ((0,), (2,), (1,))


@pytest.mark.parametrize(
    ("before", "dice", "after"),
    [
        (0, [2, 4], 6),
        (13, [1, 2], 10),
        (3, [5, 4], 1),
        (1, [1, 2], 1),
        (3, [2, 2], 4),
        (10, [1, 3], 18),
        (17, [1, 2], 18),
    ],
)
def test_a_horse_runs_forwards_on_even_and_back_on_odd(before, dice, after):
    assert places(thrown("wyscigi-konne", [before, 0], dice))[0] == after


@pytest.mark.parametrize("field", [5, 12, 19, 26, 33])
def test_a_black_field_loses_one_turn(field):
    throws = [1, 1], [3, 3], [1, 1]
    assert thrown("wyscigi-konne", [field - 2, 0], *throws[:2]).to_act() == [1]
    assert thrown("wyscigi-konne", [field - 2, 0], *throws).to_act() == [0]


@pytest.mark.parametrize("field", [2, 9, 16, 23, 30])
def test_an_orange_field_throws_again(field):
    assert thrown("wyscigi-konne", [field - 2, 0], [1, 1]).to_act() == [0]


def test_hurdle_21_makes_one_odd_throw_go_forwards():
    throws = [2, 2], [1, 2], [1, 2], [1, 2], [3, 4]
    assert places(thrown("wyscigi-konne", [17, 1], *throws[:3]))[0] == 24
    assert places(thrown("wyscigi-konne", [17, 1], *throws))[0] == 17


def test_hurdle_28_holds_up_only_the_first_to_reach_it():
    assert thrown("wyscigi-konne", [24, 1], [2, 2], [1, 2]).to_act() == [1]
    rival_has_been_there = thrown("wyscigi-konne", [32, 24], [1, 2], [2, 2], [1, 6])
    assert rival_has_been_there.to_act() == [1]
    rival_has_fallen_back = thrown("wyscigi-konne", [32, 24], [3, 4], [2, 2], [1, 2])
    assert rival_has_fallen_back.to_act() == [1]


def test_the_finish_lies_beyond_field_34():
    assert thrown("wyscigi-konne", [32, 0], [1, 1]).outcome is None
    assert thrown("wyscigi-konne", [32, 0], [6, 6]).outcome.winners == (0,)


@pytest.mark.parametrize(
    ("before", "dice", "after"),
    [
        pytest.param(0, [3, 6], 26, id="six and three"),
        pytest.param(0, [5, 4], 53, id="four and five"),
        pytest.param(1, [5, 4], 10, id="but only from the start"),
        pytest.param(1, [2, 2], 13, id="two geese"),
        pytest.param(0, [3, 3], 12, id="bridge"),
        pytest.param(40, [1, 1], 30, id="maze"),
        pytest.param(56, [1, 1], 0, id="skull"),
        pytest.param(60, [3, 3], 60, id="bounce"),
        pytest.param(51, [4, 4], 51, id="a goose after a bounce goes backwards"),
    ],
)
def test_the_goose(before, dice, after):
    assert places(thrown("ges", [before, 0], dice))[0] == after


def test_landing_on_a_goose_player_swaps_places():
    assert places(thrown("ges", [7, 11], [2, 2])) == [11, 7]


def test_the_inn_loses_a_turn():
    assert thrown("ges", [17, 0], [1, 1], [1, 1]).to_act() == [1]


@pytest.mark.parametrize("trap", [31, 52])
def test_a_trap_holds_until_somebody_passes_it(trap):
    throws = [1, 2], [1, 1], [1, 1], [2, 2]
    assert thrown("ges", [trap - 3, trap - 5], *throws[:3]).to_act() == [1]
    assert thrown("ges", [trap - 3, trap - 5], *throws).to_act() == [0]


def test_landing_in_the_well_takes_the_place_of_whoever_is_there():
    match = thrown("ges", [28, 26], [1, 2], [2, 3], [1, 1])
    assert (places(match), match.to_act()) == ([28, 31], [0])


def test_when_all_are_stuck_the_first_is_freed():
    assert thrown("ges", [49, 28], [1, 2], [1, 2], [1, 2]).to_act() == [0]


def test_an_exact_63_wins():
    assert thrown("ges", [60, 0], [1, 2]).outcome.winners == (0,)

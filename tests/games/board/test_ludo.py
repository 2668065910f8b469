import pytest

from games import IllegalMove, Match
from games.computer import choose


def rolled(game, dice, mine=(), theirs=()):
    """Seat 0 has thrown. Places count from each side's own start, so the rival's 0 is seat 0's 20."""
    match = Match(game, 2, seed=1, dice=dice, position={"pawns": [mine, theirs]})
    match.play(0, "roll")
    return match


def after(match, *moves):
    for move in moves:
        match.play(match.to_act()[0], move)
    return match


def pawns(match, seat):
    return [place for place in match.view(None)["pawns"][seat] if place >= 0]


def refuses(match, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        match.play(0, move)


@pytest.mark.parametrize("die", range(1, 7))
def test_a_one_or_a_six_may_enter_instead_of_moving(die):
    assert rolled("chinczyk", [die], [10]).moves(0) == [f"a{die}", *["enter b"] * (die in (1, 6))]


@pytest.mark.parametrize(("die", "next_seat"), [(1, 1), (6, 0)])
def test_only_a_six_throws_again(die, next_seat):
    match = after(rolled("chinczyk", [die]), "wystaw")
    assert (pawns(match, 0), match.to_act()) == ([0], [next_seat])


def test_a_throw_without_a_move_ends_the_turn():
    assert rolled("chinczyk", [3]).to_act() == [1]


def test_a_pawn_jumps_one_rival_and_takes_another():
    match = after(rolled("chinczyk", [4], [19], [1, 3]), "A")
    assert (pawns(match, 0), pawns(match, 1)) == ([23], [1])


def test_entering_takes_a_rival_on_the_start():
    assert pawns(after(rolled("chinczyk", [1], [], [20]), "enter a"), 1) == []


def test_your_own_pawn_blocks_a_field():
    refuses(rolled("chinczyk", [3], [5, 8]), "a", "own pawn")


def test_the_home_needs_an_exact_throw_and_a_miss_may_pass():
    match = rolled("chinczyk", [5], [39, 10])
    assert match.moves(0) == ["b5", "pass"]
    refuses(match, "a", "exact")
    refuses(rolled("chinczyk", [4], [39, 10]), "pass", "must")


def test_the_home_fills_in_any_order_and_pawns_move_on_inside_it():
    assert rolled("chinczyk", [3], [39, 40]).moves(0) == ["a3", "b3"]


def test_four_at_home_win():
    assert after(rolled("chinczyk", [2], [38, 41, 42, 43]), "a").outcome.winners == (0,)


def test_two_pawns_on_a_field_are_no_position():
    with pytest.raises(ValueError, match="one field"):
        Match("chinczyk", position={"pawns": [[20], [0]]})


TIGERS_IN_BASE = [-1] * 4


@pytest.mark.parametrize(
    ("mine", "theirs", "trophies"),
    [
        ([*TIGERS_IN_BASE, 10], [2], 1),
        ([20], [2], 0),
        ([*TIGERS_IN_BASE, 20], [*TIGERS_IN_BASE, 2], 0),
        ([30], [*TIGERS_IN_BASE, 2], 0),
    ],
)
def test_only_a_hunter_that_takes_a_tiger_earns_a_trophy_and_a_throw(mine, theirs, trophies):
    match = rolled("polowanie", [2], mine, theirs)
    after(match, *match.moves(0))
    assert (pawns(match, 1), match.view(None)["trophies"], match.to_act()) == ([], [trophies, 0], [1 - trophies])


def test_four_tigers_win_the_hunt():
    match = rolled("polowanie", [2] * 4, [*TIGERS_IN_BASE, 10], [2, 4, 6, 8])
    assert after(match, "e", *["roll", "e"] * 3).outcome.winners == (0,)


def test_the_hunt_needs_all_eight_at_home():
    assert after(rolled("polowanie", [2], [38, 41, 42, 43]), "a").outcome is None
    assert after(rolled("polowanie", [2], [38, 41, 42, 43, 40, 41, 42, 43]), "a").outcome.winners == (0,)


def test_leapfrog_goes_on_to_the_next_free_field():
    match = after(rolled("przeskakiwanka", [3], [19, 23], [2, 4]), "a")
    assert (pawns(match, 0), pawns(match, 1)) == ([25, 23], [2, 4])


@pytest.mark.parametrize("rank", [4, 9])
def test_stopping_on_anybodys_taxi_rank_loses_one_turn(rank):
    match = Match("postoj-taksowek", 2, seed=1, dice=[rank - 3, 2, 2, 2], position={"pawns": [[2], []]})
    after(match, "postój 4")
    assert "mark 4" not in match.moves(1)
    after(match, "9", "roll", "a")
    if rank == 9:
        after(match, "roll", "a")
    assert after(match, "roll").to_act() == [1]
    assert after(match, "roll").to_act() == [0]


def test_express_plays_the_sum_or_a_die_each_for_two_pawns():
    match = rolled("ekspres", [6, 2], [0, 10])
    assert sorted(match.moves(0)) == ["a2", "a6", "a8", "b2", "b6", "b8"]
    assert after(match, "a6").moves(0) == ["b2"]
    refuses(match, "a2", "another pawn")
    assert after(match, "b2").to_act() == [1]


def test_express_enters_only_on_seven():
    assert rolled("ekspres", [3, 4]).moves(0) == ["enter a"]
    assert rolled("ekspres", [6, 6]).to_act() == rolled("ekspres", [1, 1]).to_act() == [1]


def test_one_die_is_played_only_when_nothing_more_can_be():
    assert rolled("ekspres", [2, 4], [10]).moves(0) == ["a6"]
    assert rolled("ekspres", [2, 6], [39]).moves(0) == ["a2", "pass"]


def test_a_pair_forms_and_moves_together():
    match = after(rolled("chinczyk-z-blokada", [3, 2, 4], [5, 8]), "a", "roll", "roll")
    assert match.moves(0) == ["a4", "b4", "ab4"]
    assert pawns(after(match, "A B 4"), 0) == [12, 12]


def test_nothing_passes_a_pair_and_the_blocked_may_pass():
    match = rolled("chinczyk-z-blokada", [4], [20, 20, 5], [3, 3])
    assert match.moves(0) == ["c4", "pass"]
    refuses(match, "ab", "pair blocks")


def test_only_a_pair_takes_a_pair():
    match = rolled("chinczyk-z-blokada", [3], [20, 20], [3, 3])
    assert match.moves(0) == ["ab3", "pass"]
    assert pawns(after(match, "ab3"), 1) == []


def test_a_pair_enters_the_home_singly():
    assert rolled("chinczyk-z-blokada", [3], [38, 38]).moves(0) == ["a3", "b3"]


def test_parques_has_three_tries_only_with_no_pawn_out():
    match = rolled("parques", [1, 6, 3, 4, 1, 2])
    assert after(match, "roll").to_act() == [0]
    assert after(match, "roll").to_act() == [1]
    assert after(rolled("parques", [1, 6], [5]), "a7").to_act() == [1]


def test_a_parques_double_enters_and_throws_once_more():
    match = rolled("parques", [2, 2, 1, 4])
    assert match.moves(0) == ["enter a"]
    assert after(match, "enter a", "roll", "a5").to_act() == [1]


def test_the_computer_takes_a_pawn_that_is_nearly_home():
    assert choose(rolled("chinczyk", [3], [15, 30], [38]), 0, "hard", seed=1) == "a3"


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("A +6", "a6"),
        ("pionek A o 6", "a6"),
        ("B: wyjdź z bazy", "enter b"),
        ("B: come out", "enter b"),
        ("wystaw d", "enter b"),
    ],
)
def test_a_move_may_be_typed_as_its_button_reads_or_with_any_pawn_of_the_base(typed, move):
    assert rolled("chinczyk", [6], mine=[3]).play(0, typed) == move


def test_a_hunter_in_the_base_does_not_stand_for_a_tiger():
    assert rolled("polowanie", [6]).play(0, "enter h") == "enter e"

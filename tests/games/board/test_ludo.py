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
        ([*TIGERS_IN_BASE, 20], [*TIGERS_IN_BASE, -1, 2], 0),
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


def lines(match):
    return [str(event.text) for event in match.log()]


def table(game, dice, *places):
    return Match(game, len(places), seed=1, dice=dice, position={"pawns": places})


@pytest.mark.parametrize(("players", "rival"), [(3, 1), (3, 2), (4, 1), (4, 2), (4, 3)])
def test_with_more_than_two_players_the_starts_are_ten_fields_apart(players, rival):
    others = [[0] if seat == rival else [] for seat in range(1, players)]
    assert pawns(after(table("chinczyk", [2], [10 * rival - 2], *others), "roll", "a"), rival) == []


def test_nobody_is_taken_at_home():
    match = after(table("chinczyk", [2], [38], *[[40, 41, 42]] * 3), "roll", "a")
    assert [pawns(match, seat) for seat in range(4)] == [[40], *[[40, 41, 42]] * 3]


def test_a_six_throws_again_even_if_it_cannot_be_played():
    assert rolled("chinczyk", [6], [39, 41, 42, 43]).moves(0) == ["roll"]


@pytest.mark.parametrize(
    ("die", "mine", "may_pass"),
    [
        (2, [38, 10, 40], True),
        (3, [38, 10, 41], True),
        (2, [37, 10, 39], False),
        (2, [38, 10], False),
        (4, [40, 10], False),
        (4, [42, 10], False),
        (5, [5, 10], False),
        (3, [20, 23], False),
    ],
)
def test_only_a_pawn_that_cannot_get_from_the_track_into_the_home_allows_a_pass(die, mine, may_pass):
    assert ("pass" in rolled("chinczyk", [die], mine).moves(0)) == may_pass


def test_a_pass_moves_nothing_and_ends_the_turn():
    match = after(rolled("chinczyk", [5], [39, 10]), "pass")
    assert (pawns(match, 0), match.to_act(), lines(match)[-1]) == ([39, 10], [1], "Player 1 passes")


@pytest.mark.parametrize(
    ("die", "place", "line"),
    [
        (1, -1, "Player 1 brings 🔴 out"),
        (3, 0, "Player 1 moves 🔴 by 3 fields"),
        (5, 13, "Player 1 moves 🔴 by 5 fields"),
        (2, 37, "Player 1 moves 🔴 by 2 fields"),
        (2, 38, "Player 1 brings 🔴 home 🏠"),
        (4, 38, "Player 1 brings 🔴 home 🏠"),
        (1, 40, "Player 1 moves 🔴 by one field"),
        (2, 41, "Player 1 moves 🔴 by 2 fields"),
    ],
)
def test_the_log_tells_what_a_pawn_did(die, place, line):
    assert lines(after(rolled("chinczyk", [die], [place]), "a"))[-1] == line


def test_the_log_tells_of_a_wasted_throw_and_of_a_pawn_sent_back():
    assert lines(rolled("chinczyk", [3]))[-1].endswith("and cannot move")
    assert "cannot move" not in lines(rolled("chinczyk", [1]))[-1]
    capture = lines(after(rolled("chinczyk", [4], [19], [3]), "a"))[-1]
    assert capture == "💥 Player 1 🔴 takes 🔵: Player 2 goes back to base"


def test_the_others_rank_by_pawns_at_home_and_then_by_distance():
    match = table("chinczyk", [2], [38, 41, 42, 43], [30, 31, 32], [40], [41])
    assert after(match, "roll", "a").outcome.ranking == ((0,), (3,), (2,), (1,))


@pytest.mark.parametrize(
    ("places", "complaint"),
    [
        ([[1]], "up to 4 pawns"),
        ([[1], [], []], "up to 4 pawns"),
        ([[1, 2, 3, 4, 5], []], "up to 4 pawns"),
        ([[44], []], "up to 4 pawns"),
        ([[-2], []], "up to 4 pawns"),
        ([[7, 7], []], "one field"),
    ],
)
def test_a_senseless_position_is_refused(places, complaint):
    with pytest.raises(ValueError, match=complaint):
        Match("chinczyk", 2, position={"pawns": places})


@pytest.mark.parametrize("places", [[[20], [0]], [[7, 7, 7], []], [[40, 40], []], [[42, 42], []]])
def test_only_two_of_a_colour_on_the_track_share_a_field_in_a_blockade(places):
    with pytest.raises(ValueError, match="one field"):
        Match("chinczyk-z-blokada", 2, position={"pawns": places})


@pytest.mark.parametrize(
    ("game", "dice", "typed", "reason"),
    [
        ("chinczyk", [3], "roll", "You have rolled"),
        ("chinczyk", [3], "enter", "on a 1 or a 6"),
        ("chinczyk", [3], "c", "on a 1 or a 6"),
        ("chinczyk", [3], "a5", "not a legal move"),
        ("chinczyk", [3], "what", "not a legal move"),
        ("ekspres", [2, 4], "enter", "sum of 7"),
        ("parques", [2, 4], "enter", "on a double"),
    ],
)
def test_a_refusal_says_why(game, dice, typed, reason):
    refuses(rolled(game, dice, [10]), typed, reason)


def test_a_refusal_is_about_the_pawn_and_the_die_that_were_named():
    refuses(rolled("chinczyk", [3], [5, 8]), "enter a", "own pawn")
    refuses(rolled("chinczyk", [2], [5, 9, 15, 20]), "enter", "not a legal move")
    refuses(rolled("ekspres", [2, 3], [5, 8]), "a3", "own pawn")
    refuses(Match("chinczyk"), "a", "Roll first")


@pytest.mark.parametrize("typed", ["6 a", "6", "a"])
def test_a_move_may_be_typed_backwards_or_by_either_half(typed):
    assert rolled("chinczyk", [6], [3]).play(0, typed) == "a6"


@pytest.mark.parametrize(("leaver", "turn", "moves"), [(0, 1, ["a3"]), (1, 2, ["roll"]), (2, 1, ["a3"])])
def test_a_leavers_pawns_go_and_only_their_own_throw_is_lost(leaver, turn, moves):
    match = after(table("chinczyk", [2, 3], [5], [5], [5]), "roll", "a", "roll")
    match.leave(leaver)
    assert (match.view(None)["pawns"][leaver], match.to_act(), match.moves(turn)) == ([-1] * 4, [turn], moves)


@pytest.mark.parametrize("leaver", range(3))
def test_the_last_move_stays_marked_unless_its_maker_leaves(leaver):
    match = after(table("chinczyk", [2, 3], [], [5], []), "roll", "roll", "a")
    match.leave(leaver)
    assert (match.view(None)["last"] is None) == (leaver == 1)
    assert match.to_act() == [0 if leaver == 2 else 2]


def test_a_leavers_extra_throw_is_not_inherited():
    match = after(table("chinczyk", [6, 3], [5], [], []), "roll")
    match.leave(0)
    assert after(match, "roll").to_act() == [2]


def test_every_pawn_is_counted_wherever_it_stands():
    match = after(rolled("chinczyk", [4], [19], [3]), "a")
    assert list(match.game.pieces(match.state).values()) == [4, 4]


def test_a_state_can_key_a_search():
    first, second = (after(rolled("chinczyk", [3], [5]), "a").state for _ in range(2))
    assert len({first, second}) == 1


@pytest.mark.parametrize(("die", "extra_throws"), [(2, 1), (6, 2)])
def test_a_trophy_earns_one_throw_on_top_of_a_sixs(die, extra_throws):
    match = after(rolled("polowanie", [die, 3, 3], [*TIGERS_IN_BASE, -1, 10], [die]), "f")
    assert "bags a tiger" in lines(match)[-1]
    turns = [after(match, "roll", "f").to_act() for _ in range(extra_throws)]
    assert turns == [[0]] * (extra_throws - 1) + [[1]]


def test_a_players_two_colours_block_each_other_in_the_hunt():
    refuses(rolled("polowanie", [2], [8, -1, -1, -1, 0]), "a", "own pawn")


@pytest.mark.parametrize(
    ("die", "mine", "theirs", "end", "leaps"),
    [
        (1, [], [], 0, False),
        (6, [], [], 0, False),
        (6, [], [20], 1, True),
        (3, [0], [], 3, False),
        (3, [7], [], 10, False),
        (3, [7, 10], [], 11, True),
        (2, [38, 40, 41, 42], [], 43, True),
    ],
)
def test_a_leap_is_made_and_told_only_from_a_taken_field(die, mine, theirs, end, leaps):
    match = after(rolled("przeskakiwanka", [die], mine, theirs), "a")
    assert (pawns(match, 0)[0], any("leaps on" in line for line in lines(match))) == (end, leaps)


def test_no_leap_goes_beyond_the_home():
    refuses(rolled("przeskakiwanka", [4], [38, 42, 43, 10]), "a", "exact")


def test_taxi_ranks_are_marked_in_turn_on_any_of_the_forty_fields():
    match = Match("postoj-taksowek", 3)
    assert (match.to_act(), match.moves(0)) == ([0], [f"mark {field}" for field in range(1, 41)])
    refuses(match, "roll", "Choose a free field")
    assert [after(match, move).to_act() for move in ("mark 1", "mark 40", "mark 7")] == [[1], [2], [0]]
    refuses(match, "mark 8", "Roll first")


@pytest.mark.parametrize("leaver", range(3))
def test_a_leaver_marks_no_taxi_rank(leaver):
    match, stayers = Match("postoj-taksowek", 3), [seat for seat in range(3) if seat != leaver]
    match.leave(leaver)
    for seat in stayers:
        match.play(seat, f"mark {seat + 5}")
    assert match.moves(stayers[0]) == ["roll"]


def test_a_six_onto_a_taxi_rank_still_throws_and_two_stops_cost_one_turn():
    match = after(table("postoj-taksowek", [6, 2, 2, 2], [0], []), "mark 7", "mark 9", "roll", "a", "roll", "a")
    assert sum("loses a turn" in line for line in lines(match)) == 1
    assert [after(match, "roll").to_act() for _ in range(2)] == [[1], [0]]


@pytest.mark.parametrize("resting", range(3))
def test_only_the_player_on_a_taxi_rank_sits_out(resting):
    places = [[2] if seat == resting else [] for seat in range(3)]
    match = after(table("postoj-taksowek", [2] * 9, *places), f"mark {10 * resting + 5}", "mark 39", "mark 40")
    turns = []
    for _ in range(6):
        turns += match.to_act()
        after(match, "roll")
        if "a2" in match.moves(resting):
            after(match, "a2")
    assert turns == [0, 1, 2, *(seat for seat in range(3) if seat != resting), 0]


def test_two_players_on_taxi_ranks_each_sit_out_once():
    match = after(table("postoj-taksowek", [2] * 4, [2], [2], []), "mark 5", "mark 15", "mark 40")
    after(match, "roll", "a", "roll", "a")
    assert [after(match, "roll").to_act() for _ in range(2)] == [[2], [0]]


def test_a_single_pawn_blocks_nobody_and_a_pair_may_take_it():
    match = rolled("chinczyk-z-blokada", [3], [20, 20], [1, 3])
    assert match.moves(0) == ["a3", "b3", "ab3"]
    assert pawns(after(match, "ab"), 1) == [1]


def test_the_first_players_pair_is_safe_from_a_single_pawn_too():
    match = after(table("chinczyk-z-blokada", [2, 3], [3, 3, 10], [20, 5]), "roll", "c", "roll")
    assert match.moves(1) == ["b3", "pass"]


@pytest.mark.parametrize(("die", "reason"), [(3, "own pawn"), (4, "pair blocks")])
def test_your_own_pair_can_be_neither_joined_nor_passed(die, reason):
    refuses(rolled("chinczyk-z-blokada", [die], [5, 8, 8]), "a", reason)


def test_a_pair_blocks_from_the_very_next_field_but_not_from_behind():
    assert rolled("chinczyk-z-blokada", [3], [22, 24], [3, 3]).moves(0) == ["b3", "pass"]


def test_a_pair_does_not_join_a_third_pawn():
    assert rolled("chinczyk-z-blokada", [3], [5, 5, 8]).moves(0) == ["a3", "b3", "c3"]


@pytest.mark.parametrize(("die", "moves"), [(1, ["a1", "b1", "enter c", "ab1"]), (2, ["a2", "b2"])])
def test_a_pair_may_go_as_far_as_the_last_field_of_the_track(die, moves):
    assert rolled("chinczyk-z-blokada", [die], [38, 38]).moves(0) == moves


def test_the_second_die_must_be_played_once_the_first_has_been():
    assert after(rolled("ekspres", [2, 6], [5, 38, 20]), "a2").moves(0) == ["c6"]


def test_a_double_may_be_shared_between_two_pawns():
    match = after(rolled("ekspres", [3, 3], [0, 10]), "a3", "b3")
    assert (pawns(match, 0), match.to_act()) == ([3, 13], [1])


def test_with_both_dice_playable_there_is_no_pass_unless_the_home_is_missed():
    assert "pass" not in rolled("ekspres", [2, 3], [5, 20]).moves(0)
    assert "pass" in rolled("ekspres", [2, 6], [5, 38]).moves(0)


def test_a_turn_ends_after_the_only_die_that_can_be_played():
    match = after(rolled("ekspres", [2, 6], [39]), "a2")
    assert (pawns(match, 0), match.to_act()) == ([41], [1])


@pytest.mark.parametrize("mine", [[10], [38]])
def test_a_parques_double_must_bring_a_pawn_out_if_it_can(mine):
    assert rolled("parques", [4, 4], mine).moves(0) == ["enter b"]


def test_a_parques_double_that_brings_nothing_out_is_played_and_throws_again():
    assert after(rolled("parques", [2, 2], [0]), "a4").moves(0) == ["roll"]


def test_a_parques_miss_of_the_home_may_pass():
    assert rolled("parques", [2, 6], [39]).moves(0) == ["a2", "pass"]


@pytest.mark.parametrize("mine", [[40], [43]])
def test_pawns_at_home_do_not_cost_the_three_tries_of_parques(mine):
    match = rolled("parques", [5, 6] * 3, mine)
    assert [match.to_act(), after(match, "roll").to_act(), after(match, "roll").to_act()] == [[0], [0], [1]]


@pytest.mark.parametrize("place", [0, 5, 20])
def test_one_pawn_on_the_track_is_enough_to_lose_the_three_tries(place):
    assert after(rolled("parques", [1, 2], [place, 41, 42, 43]), "a3").to_act() == [1]


def test_the_throws_of_two_trophies_won_with_sixes_all_add_up():
    match = after(rolled("polowanie", [6, 6, 2, 2, 2], [*TIGERS_IN_BASE, 10], [6, 12]), "e", "roll", "e")
    assert [after(match, "roll", "e").to_act() for _ in range(3)] == [[0], [0], [1]]


def test_a_pair_at_the_door_is_told_to_enter_one_by_one():
    refuses(rolled("chinczyk-z-blokada", [2], [38, 38]), "ab", "one by one")


def test_the_four_homes_follow_the_track_with_four_fields_each():
    state = Match("chinczyk", 4).state
    assert [state.field(seat, 0, place) for seat in range(4) for place in range(40, 44)] == list(range(40, 56))

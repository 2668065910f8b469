import random

import pytest

from games import IllegalMove, Match
from games.computer.arena import play_out
from games.engine import Mind
from tests.games.board import star_spiel
from tests.games.conformance.screens import buttons_of, check_fits

TOP_RIGHT = "m16 n16 o16 p16 m15 n15 o15 p15 n14 o14 p14 o13 p13"


def position(game, *pieces, made=0):
    return Match(game, len(pieces), seed=1, position={"pieces": pieces, "made": made})


def ends(match, start):
    return {move.split("-")[1] for move in match.moves(0) if move.startswith(f"{start}-")}


def armies(match):
    return [{match.game.layout.names[field] for field in army} for army in match.state.armies]


def test_thirteen_pieces_start_in_opposite_corners_for_two_as_for_four():
    two, four = armies(Match("halma", 2)), armies(Match("halma", 4))
    assert two[1] == set(TOP_RIGHT.split())
    assert (two, list(map(len, four))) == (four[::2], [13] * 4)


def test_the_small_board_has_the_same_camps():
    far = armies(Match("halma", options={"size": 10}))[1]
    assert (len(far), {"j10", "g10", "j7"} <= far) == (13, True)


def test_a_piece_steps_in_eight_directions_or_jumps_any_colour_and_takes_nothing():
    match = position("halma", "h8 i9", "j11 g8")
    assert ends(match, "h8") == {"g7", "h7", "i7", "i8", "g9", "h9", "f8", "j10", "j12"}
    assert match.play(0, "h8-j10-j12") == "h8-j12"
    assert armies(match) == [{"i9", "j12"}, {"j11", "g8"}]


def test_a_piece_in_the_goal_moves_only_within_it():
    match = position("halma", "n14 a8", "h8 m13")
    assert ends(match, "n14") == {"m15", "n15", "o15", "o14", "o13"}
    with pytest.raises(IllegalMove, match="only move within it"):
        match.play(0, "n14-m14")


def test_filling_the_goal_wins():
    match = position("halma", TOP_RIGHT.replace("m15", "l14"), "h8")
    match.play(0, "l14-m15")
    assert match.outcome.winners == (0,)


def test_a_piece_left_in_the_goal_cannot_spoil_it():
    match = position("halma", TOP_RIGHT.replace("m15", "l14").replace("p16", "h9"), "p16", made=40)
    match.play(0, "l14-m15")
    assert match.outcome.winners == (0,)


@pytest.mark.parametrize(("made", "move", "lost"), [(39, "h8-h9", True), (39, "d1-e1", False), (38, "h8-h9", False)])
def test_home_must_be_empty_after_the_fortieth_move(made, move, lost):
    match = position("halma", "d1 h8", "k8", made=made)
    match.play(0, move)
    assert (match.outcome and match.outcome.winners) == ((1,) if lost else None)


def test_among_four_a_late_player_drops_out_and_frees_the_fields():
    match = position("halma", "d1 h8", "h10", "k8", "k5", made=39)
    match.play(0, "h8-h9")
    assert not match.outcome
    match.play(1, "h10-h9")
    match.leave(2)
    match.leave(3)
    assert match.outcome.winners == (1,)


def test_a_long_jump_lands_as_far_behind_as_it_began():
    plain, grand = (position(game, "e5", "h8 e7") for game in ("halma", "wielka-halma"))
    assert ends(grand, "e5") - ends(plain, "e5") == {"k11", "e9"}


@pytest.mark.parametrize("obstacle", ["k11", "j10", "i9"])
def test_a_long_jump_needs_a_free_way_down(obstacle):
    assert "k11" not in ends(position("wielka-halma", "e5", f"h8 {obstacle}"), "e5")


@pytest.mark.parametrize(("made", "won"), [(1, False), (40, True)])
def test_an_early_leap_into_a_rivals_full_camp_does_not_win(made, won):
    match = position("wielka-halma", "e15", TOP_RIGHT.replace("m15", "i15"), made=made)
    match.play(0, "e15-m15")
    assert bool(match.outcome) == won


def test_long_and_short_jumps_mix():
    assert "k13" in ends(position("wielka-halma", "e5", "h8 k12"), "e5")


def test_more_than_25_destinations_all_have_a_control():
    grid = " ".join(f"{file}{rank}" for file in "bdfhjln" for rank in range(5, 13))
    match = position("halma", "a5", f"{grid} " + " ".join(f"c{rank}" for rank in (6, 8, 10, 12, 4)))
    check_fits(match.board("a5"), 2)
    assert len(match.moves(0)) > 25
    assert {button.move for button in buttons_of(match.board("a5"))} == {*match.moves(0), None}


def test_three_players_on_the_star_face_empty_points():
    match = Match("trylma", 3)
    assert len(match.game.layout.names) == 121
    assert list(map(len, armies(match))) == [10] * 3
    assert not match.state.taken & set().union(*match.game.goals)


def test_the_star_has_the_published_move_tree():
    """Runs of jumps that reach one position count once. OpenSpiel gives these figures."""
    match, step = Match("trylma", seed=1), Mind("easy").step
    game, states, counts = match.game, [match.state], []
    for seat in (0, 1, 0):
        states = [game.apply(state, seat, move, step) for state in states for move in game.moves(state, seat)]
        counts.append(len(states))
    assert (*counts, sum(len(game.moves(state, 1)) for state in states)) == (14, 196, 4760, 115600)


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4, 6])
@pytest.mark.parametrize("seed", [1, 2])
def test_random_games_agree_with_openspiel(players, seed):
    """The only moves that OpenSpiel has and we lack are those of a piece in its goal."""
    bridge = star_spiel.Trylma()
    match, theirs = bridge.start(pytest.importorskip("pyspiel"), seed, players)
    dice, game = random.Random(seed), match.game
    while not match.outcome and not theirs.is_terminal():
        [seat] = match.waiting_for()
        assert (theirs.current_player(), star_spiel.armies(theirs, players)) == (seat, armies(match))
        goal = {game.layout.names[field] for field in game.goals[seat]}
        their_turns, ours = bridge.spiel_moves(theirs), match.moves(seat)
        assert set(ours) <= set(their_turns)
        assert all(move.split("-")[0] in goal for move in set(their_turns) - set(ours))
        # Mostly forwards, so that the armies meet and arrive.
        move = game.think(match.state, seat, Mind("easy", dice.random())) if dice.random() < 0.8 else dice.choice(ours)
        match.play(seat, move)
        for action in their_turns[move]:
            theirs.apply_action(action)
    assert len(match.inputs) > 100
    if match.outcome and armies(match)[seat] == goal:
        assert theirs.returns()[seat] == max(theirs.returns()) > 0


@pytest.mark.slow
@pytest.mark.parametrize("game", ["halma", "wielka-halma", "trylma"])
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_computers_leave_home_in_time_and_finish(game, level):
    match = play_out(Match(game, seed=1), [level, level], effort=600)
    assert "fills the opposite camp" in match.outcome.reason


@pytest.mark.parametrize(("made", "wins"), [(9, False), (38, False), (40, True)])
@pytest.mark.parametrize("game", ["halma", "wielka-halma", "trylma"])
def test_a_rivals_unmoved_pieces_fill_the_goal_only_late(game, made, wins):
    start = Match(game, 2)
    start.play(0, start.moves(0)[0])
    gap, outside = start.moves(1)[0].split("-")
    match = position(game, outside, " ".join(armies(start)[1] - {gap}), made=made)
    match.play(0, f"{outside}-{gap}")
    assert bool(match.outcome) == wins


def test_a_landing_typed_on_the_way_must_be_real():
    match = position("halma", "f6", "g7 i9")
    assert match.understand(0, "f6-h8-j10") == "f6-j10"
    with pytest.raises(IllegalMove, match="a12"):
        match.play(0, "f6-a12-j10")

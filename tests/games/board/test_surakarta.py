import pytest

from games import IllegalMove, Match
from games.engine.scene import Colour, Line


def solo(white, black):
    return Match("solo", seed=1, position={"white": white, "black": black})


def captures(match, seat=0):
    return {move for move in match.moves(seat) if "x" in move}


def test_the_opening_has_sixteen_steps_and_no_capture():
    match = Match("solo", seed=1)
    assert (len(match.moves(0)), captures(match)) == (2 + 4 * 3 + 2, set())


def test_a_piece_steps_in_eight_directions():
    assert {move[3:] for move in solo("c3", "f6").moves(0)} == {"b2", "b3", "b4", "c2", "c4", "d2", "d3", "d4"}


def test_a_capture_must_pass_a_loop():
    match = solo("c2 b2 c1 c3", "d2")
    assert "c2xd2" not in match.moves(0)
    with pytest.raises(IllegalMove, match="must pass a loop"):
        match.play(0, "c2xd2")


@pytest.mark.parametrize(("start", "victim"), [("a2", "b1"), ("a3", "c1"), ("f5", "e6"), ("d1", "f3"), ("b6", "a5")])
def test_a_loop_joins_the_ends_of_two_lines(start, victim):
    match = solo(start, victim)
    match.play(0, f"{start}:{victim}")
    assert match.outcome.winners == (0,)


def test_the_circuits_do_not_meet_and_corners_are_on_neither():
    assert captures(solo("b2", "c3 a1 f6 d1")) == set()


def test_a_crossing_of_the_circuits_attacks_along_both():
    assert captures(solo("c2", "e4 a3")) == {"c2xe4", "c2xa3"}


def test_no_piece_may_be_jumped():
    assert "a2xb4" in captures(solo("a2 c2", "b4"))
    assert "a2xb4" not in captures(solo("a2 c2 b3", "b4"))


def test_a_capture_may_cross_its_own_start():
    # Left from b2, round the loop, and up through b2 again. Every other way is shut.
    assert "b2xb4" in captures(solo("b2 c2", "b4"))


def test_capturing_is_optional():
    assert {"a2xb1", "a2-a3"} <= set(solo("a2", "b1").moves(0))


def test_a_blocked_player_passes():
    assert solo("a1", "a2 b1 b2").moves(0) == ["pass"]


def test_a_third_repetition_is_a_draw():
    match = solo("a1", "f6")
    for turn, move in enumerate(["a1-b2", "f6-f5", "b2-a1", "f5-f6"] * 2):
        assert not match.outcome
        match.play(turn % 2, move)
    assert match.outcome.winners == ()


def test_a_chosen_piece_shows_the_way_round_the_loop_to_its_victim():
    def ways(draft):
        shapes = solo("b1 f1", "a2").board(draft).scene.shapes
        return [shape.points for shape in shapes if isinstance(shape, Line) and shape.colour is Colour.CHOICE]

    (way,) = ways("b1")
    assert (way[0], way[-1]) == ((286, 590), (210, 514))
    assert ways("f1") == ways("") == []


def test_taking_the_last_piece_wins():
    match = solo("b1", "a2")
    match.play(0, "b1xa2")
    assert match.outcome.winners == (0,)


@pytest.mark.parametrize(
    ("options", "black", "winners"),
    [({}, "f6 f1", ()), ({"most_pieces": True}, "f6 f1", (1,)), ({"most_pieces": True}, "f6", ())],
)
def test_with_our_option_the_side_with_more_pieces_wins_a_stalled_game(options, black, winners):
    match = Match("solo", seed=1, options=options, position={"white": "a1", "black": black})
    for turn, move in enumerate(["a1-b2", "f6-f5", "b2-a1", "f5-f6"] * 2):
        match.play(turn % 2, move)
    assert match.outcome.winners == winners

import pytest

from games import IllegalMove, Match
from games.engine import AmbiguousMove
from tests.games.board.draughts_diagrams import draughts, perft, play
from tests.games.conformance.screens import buttons_of

POOL_CHECKERS = [7, 49, 302, 1469, 7482, 37986, 190146]
ENGLISH_DRAUGHTS = [7, 49, 302, 1469, 7361, 36768, 179740]

BACKWARD_CAPTURE = """
    8 . . . . . . . b
    4 . . . w . . . .
    3 . . b . . . . .
"""
ONE_OR_TWO = """
    6 . . . . . b . .
    4 . b . b . . . .
    3 . . {} . . . . .
"""
ABOUT_TO_CROWN = """
    7 w . . . . . . .
    6 . . . . . . . b
    1 . . w . . . . .
"""


@pytest.mark.parametrize("depth", [1, 2, 3, 4, 5, 6, pytest.param(7, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("game", "leaves"), [("warcaby", POOL_CHECKERS), ("warcaby-amerykanskie", ENGLISH_DRAUGHTS)])
def test_the_move_tree_has_the_published_size(game, leaves, depth):
    assert perft(Match(game), depth) == leaves[depth - 1]


def test_a_man_captures_backwards():
    assert draughts(BACKWARD_CAPTURE).moves(0) == ["d4xb2"]


def test_a_man_need_not_take_the_most():
    assert draughts(ONE_OR_TWO.format("w")).moves(0) == ["c3xa5", "c3xe5xg7"]


def test_a_king_must_take_the_most_and_lands_anywhere_behind():
    assert draughts(ONE_OR_TWO.format("W")).moves(0) == ["c3xe5xg7", "c3xe5xh8"]


def test_a_man_may_capture_though_a_king_could_take_more():
    assert "g1xe3" in Match("warcaby", position={"white": "Ka3 g1", "black": "b4 d6 f2"}).moves(0)


def test_a_king_flies_up_to_the_first_piece():
    match = Match("warcaby", position={"white": "Ka1", "black": "e5 f6"})
    assert match.moves(0) == ["a1-b2", "a1-c3", "a1-d4"]


def test_a_captured_piece_stays_in_the_way_until_the_move_ends():
    # Were c3 lifted at once, the king could go on from e1 across its square and take b4.
    match = draughts("""
        4 . b . . . b . .
        3 . . b . . . . .
        2 . . . . . b . .
        1 W . . . . . . .
    """)
    assert match.moves(0) == ["a1xe5xg3xe1"]


def test_a_capture_may_end_where_it_began():
    match = Match("warcaby", position={"white": "e3", "black": "d4 d6 f6 f4 h8"})
    assert sorted(match.moves(0)) == ["e3xc5xe7xg5xe3", "e3xg5xe7xc5xe3"]
    match.play(0, "e3 e3")
    assert match.state.cells.replace(".", "") == "wb"


def test_a_man_is_crowned_only_if_it_ends_on_the_far_row():
    passing = play(Match("warcaby", position={"white": "b6", "black": "c7 e7 h8"}), "b6xd8xf6")
    assert "W" not in passing.state.cells
    assert "W" in play(draughts(ABOUT_TO_CROWN), "a7-b8").state.cells


def test_taking_the_last_piece_wins():
    assert play(Match("warcaby", position={"white": "c3", "black": "d4"}), "c3xe5").outcome.winners == (0,)


def test_blocking_wins():
    match = play(Match("warcaby", position={"white": "g1 a1", "black": "h2"}), "a1-b2")
    assert (match.outcome.winners, match.outcome.reason) == ((0,), "Player 2 has no move.")


def test_a_third_repetition_draws():
    match = play(Match("warcaby", position={"white": "Kc1", "black": "Kb8"}), "c1-d2 b8-a7 d2-c1 a7-b8")
    assert not play(match, "c1-d2 b8-a7 d2-c1").outcome
    assert play(match, "a7-b8").outcome.winners == ()


@pytest.mark.parametrize("typed", ["c3xe5xg7", "C3 E5 G7", "c3:e5:g7", "c3g7", "c3×g7", "z c3 na g7", "c3-g7"])
def test_a_capture_may_be_typed_in_many_ways(typed):
    assert draughts(ONE_OR_TWO.format("w")).play(0, typed) == "c3xe5xg7"


@pytest.mark.parametrize(
    ("typed", "move"), [("c3xe5", "c3xa5xc7xe5"), ("C3:E5", "c3xa5xc7xe5"), ("c3-e5", "c3-e5"), ("c3 e5", "c3-e5")]
)
def test_a_taking_sign_tells_a_capture_from_a_slide_to_the_same_square(typed, move):
    match = Match("warcaby-rosyjskie", position={"white": "Kc3", "black": "b4 b6 d6 h8"})
    assert match.play(0, typed) == move


def test_two_ends_are_not_enough_when_the_ways_take_different_pieces():
    american = Match("warcaby-amerykanskie", position={"white": "e1", "black": "d2 d4 f2 f4"})
    with pytest.raises(AmbiguousMove, match="e1xc3xe5, e1xg3xe5"):
        american.play(0, "e1 e5")


@pytest.mark.parametrize(
    ("white", "black", "typed", "reason"),
    [
        ("c3 g3", "d4", "g3-h4", "A capture is compulsory: c3xe5."),
        ("c3", "d4 f6", "c3xe5", "A capture must be finished: c3xe5xg7."),
        ("Kc3", "b4 d4 f6", "c3xa5", "That piece must take as many as it can: c3xe5xg7, c3xe5xh8."),
        ("c3", "h8", "c3-b2", "A man only steps forwards."),
        ("c3", "h8", "c3-c4", "c4 is light, and only dark squares are used."),
        ("c3", "h8", "h8-g7", "You have no piece on h8."),
        ("c3 d4", "h8", "c3-d4", "d4 is not free."),
        ("c3", "h8", "c3-e5", "The piece on c3 can play c3-b4, c3-d4."),
    ],
)
def test_a_refusal_says_why(white, black, typed, reason):
    with pytest.raises(IllegalMove) as refusal:
        Match("warcaby", position={"white": white, "black": black}).play(0, typed)
    assert refusal.value.reason == reason


@pytest.mark.parametrize("white", ["c4", "c3 c3", "z9", "b8", "f6", 3])
def test_a_senseless_position_is_refused(white):
    with pytest.raises(ValueError, match=r"piece|king|position"):
        Match("warcaby", position={"white": white, "black": "f6"})


@pytest.mark.parametrize(("move", "left"), [("g3-h4", "h4"), ("c3-b4", "g3")])
def test_huffing_costs_the_piece_that_could_have_captured(move, left):
    match = Match("warcaby", options={"huffing": True}, position={"white": "c3 g3", "black": "d4 h8"})
    assert f"White: {left}." in str(play(match, move).board().scene.alt)


def test_huffing_the_last_piece_loses():
    assert play(draughts(BACKWARD_CAPTURE, huffing=True), "d4-e5").outcome.winners == (1,)


def test_a_move_is_a_piece_and_then_its_destination():
    match = Match("warcaby")
    assert [button.move or button.draft for button in buttons_of(match.board())] == ["a3-b4", "c3", "e3", "g3"]
    assert [button.move or button.draft for button in buttons_of(match.board("c3"))] == ["c3-b4", "c3-d4", ""]


def test_giveaway_is_won_by_losing_everything_or_being_blocked():
    assert play(Match("warcaby-wybijanka", position={"white": "c3", "black": "d4"}), "c3xe5").outcome.winners == (1,)
    assert play(Match("warcaby-wybijanka", position={"white": "g1 a1", "black": "h2"}), "a1-b2").outcome.winners == (1,)


def test_in_giveaway_a_new_king_changes_sides():
    assert "b8-h2" in play(draughts(ABOUT_TO_CROWN, "warcaby-wybijanka"), "a7-b8").moves(1)


def test_in_giveaway_crowning_the_last_man_wins():
    assert play(Match("warcaby-wybijanka", position={"white": "a7", "black": "h6"}), "a7-b8").outcome.winners == (0,)


def test_a_celtic_turn_is_two_moves():
    match = Match("warcaby-celtyckie")
    assert [play(match, move).to_act() for move in ("a3-b4", "b4-a5", "h6-g5", "f6-e5")] == [[0], [1], [1], [0]]


def test_each_celtic_move_takes_one_tap():
    match = Match("warcaby-celtyckie")
    assert [button.move for button in buttons_of(match.board())] == sorted(match.moves(0))


def test_celtic_moves_too_many_for_a_button_each_are_chosen_by_piece():
    match = Match("warcaby-celtyckie", position={"white": "Kd4 Ke1", "black": "b8"})
    assert [button.draft for button in buttons_of(match.board())] == ["d4", "e1"]


def test_two_celtic_moves_typed_together_are_asked_for_singly():
    with pytest.raises(IllegalMove, match="one at a time: first c3-d4"):
        Match("warcaby-celtyckie").play(0, "c3-d4, e3-f4")


def test_a_celtic_turn_ends_when_there_is_no_second_move():
    match = play(Match("warcaby-celtyckie", position={"white": "g5", "black": "g7 f8"}), "g5-h6")
    assert (match.outcome, match.to_act()) == (None, [1])


@pytest.mark.parametrize("game", ["warcaby-celtyckie", "warcaby-amerykanskie"])
def test_some_men_capture_only_forwards(game):
    match = draughts(BACKWARD_CAPTURE, game)
    assert match.moves(0) == ["d4-c5", "d4-e5"]
    with pytest.raises(IllegalMove, match="only captures forwards"):
        match.play(0, "d4xb2")
    assert "d4xb2" in draughts(BACKWARD_CAPTURE.replace("w", "W"), game).moves(0)


def test_an_american_king_steps_one_square():
    match = Match("warcaby-amerykanskie", position={"white": "Kd4", "black": "f6"})
    assert sorted(match.moves(0)) == ["d4-c3", "d4-c5", "d4-e3", "d4-e5"]


def test_an_american_king_takes_the_most_unless_the_option_is_off():
    diagram = ONE_OR_TWO.format("W")
    assert draughts(diagram, "warcaby-amerykanskie").moves(0) == ["c3xe5xg7"]
    assert draughts(diagram, "warcaby-amerykanskie", longest_king_capture=False).moves(0) == ["c3xa5", "c3xe5xg7"]


def test_a_touched_american_piece_cannot_be_put_back():
    match = Match("warcaby-amerykanskie")
    match.play(0, next(button.move for button in buttons_of(match.board()) if button.label == "c3"))
    match = Match.load(match.dump())
    assert [button.move for button in buttons_of(match.board("e3"))] == match.moves(0) == ["c3-b4", "c3-d4"]
    for typed in ("e3-d4", "dotknij e3", "touch c3"):
        with pytest.raises(IllegalMove, match="You touched the piece on c3"):
            match.play(0, typed)
    assert "e3-f4" in play(match, "c3-b4 h6-g5").moves(0)


@pytest.mark.parametrize(("typed", "reason"), [("touch a1", "cannot move now"), ("touch b6", "no piece on b6")])
def test_only_a_piece_that_can_move_is_touched(typed, reason):
    with pytest.raises(IllegalMove, match=reason):
        Match("warcaby-amerykanskie").play(0, typed)


def test_touching_another_piece_does_not_escape_a_huff():
    match = Match("warcaby-amerykanskie", options={"huffing": True}, position={"white": "c3 g3", "black": "d4"})
    match.play(0, "touch g3")
    assert "White: h4." in str(play(match, "g3-h4").board().scene.alt)


def test_a_russian_capture_is_optional_and_costs_nothing():
    match = draughts(BACKWARD_CAPTURE, "warcaby-rosyjskie")
    assert match.moves(0) == ["d4xb2", "d4-c5", "d4-e5"]
    assert "w" in play(match, "d4-c5").state.cells


@pytest.mark.parametrize("extra", ["b8-h2", "pass"])
def test_a_new_russian_king_may_move_once_more(extra):
    match = play(draughts(ABOUT_TO_CROWN, "warcaby-rosyjskie"), "a7-b8")
    assert {move[:2] for move in match.moves(0) if move != "pass"} == {"b8"}
    assert play(match, extra).to_act() == [1]

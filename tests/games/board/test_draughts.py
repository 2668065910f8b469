import pytest

from games import IllegalMove, Match
from games.engine import AmbiguousMove
from tests.games.board.draughts_diagrams import draughts, perft, pieces, play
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


def position(white, black, game="warcaby", **options):
    return Match(game, options=options, position={"white": white, "black": black})


def refusal(match, typed):
    with pytest.raises(IllegalMove) as refused:
        match.play(match.to_act()[0], typed)
    return refused.value.reason


@pytest.mark.parametrize(
    ("white", "black", "typed", "reason"),
    [
        ("c3", "h8", "c3", "The piece on c3 can play c3-b4, c3-d4."),
        ("c3", "h8", "c3-a1", "The piece on c3 can play c3-b4, c3-d4."),
        ("c3", "h8", "c3-a3", "The piece on c3 can play c3-b4, c3-d4."),
        ("d6", "h8", "d6-c5", "A man only steps forwards."),
        ("Kb2", "c3 d4", "b2-e1", "The piece on b2 can play b2-a3, b2-a1, b2-c1."),
        ("c3", "d4", "c3", "A capture is compulsory: c3xe5."),
        ("c3", "d4", "c3-b4", "A capture is compulsory: c3xe5."),
        ("c3 g3", "d4 h8", "g3xe5", "A capture is compulsory: c3xe5."),
        ("Kc3", "b4 d4 f6", "c3xe5", "A capture must be finished: c3xe5xg7, c3xe5xh8."),
        ("Kc3 g1", "b4 d4 f6 f2", "c3xa5", "That piece must take as many as it can: c3xe5xg7, c3xe5xh8."),
        ("Kc3 a1", "b4 d4 f6 b2 d2", "c3xa5", "That piece must take as many as it can: c3xe5xg7, c3xe5xh8."),
        ("c3 e5", "h8", "c3-d4-e5", "e5 is not free."),
        ("c3", "h8", "c3-c4-c6", "c4 is light, and only dark squares are used."),
        ("c3", "h8", "e3-f4", "You have no piece on e3."),
        ("c3", "h8", "c3 please", "That is not a legal move. You can play c3-b4, c3-d4."),
    ],
)
def test_a_refusal_gives_the_reason_that_fits_best(white, black, typed, reason):
    assert refusal(position(white, black), typed) == reason


def test_a_lesser_capture_is_recognised_by_its_two_ends():
    match = position("Ke1 b6", "d2 b4 f2 f4 f6 c7", "warcaby-amerykanskie")
    assert refusal(match, "e1 a5") == "That piece must take as many as it can: e1xg3xe5xg7."


def test_black_is_told_that_its_men_step_forwards_too():
    assert refusal(play(position("a1", "d6"), "a1-b2"), "d6-e7") == "A man only steps forwards."


@pytest.mark.parametrize("typed", ["d4-g1", "d4-f6", "d4-b4"])
def test_only_a_jump_back_is_taken_for_a_backward_capture(typed):
    assert refusal(position("d4", "h8", "warcaby-celtyckie"), typed).startswith("The piece on d4 can play")


@pytest.mark.parametrize(("white", "black"), [("", ""), ("c3", "a1")])
def test_an_empty_board_or_a_black_man_on_the_first_row_is_no_position(white, black):
    with pytest.raises(ValueError, match=r"empty|king"):
        position(white, black)


@pytest.mark.parametrize("sides", [{"white": "c3"}, {"white": "c3", "black": "f6", "red": "a1"}])
def test_a_position_lists_both_sides_and_no_more(sides):
    with pytest.raises(ValueError, match="both sides"):
        Match("warcaby", position=sides)


@pytest.mark.parametrize("file", "aceg")
def test_black_is_crowned_anywhere_on_the_first_row(file):
    start = {"a": "b2", "c": "d2", "e": "f2", "g": "h2"}[file]
    match = play(position("a5", start), f"a5-b6 {start}-{file}1")
    assert (pieces(match, "B"), str(match.log()[-1].text)) == (f"{file}1", f"Player 2 gets a king on {file}1")


def test_a_king_is_not_crowned_again():
    assert play(position("Ka7", "h6", "warcaby-rosyjskie"), "a7-b8").to_act() == [1]


def test_a_black_king_captures_white_pieces_and_not_its_own():
    assert play(position("h2 d4", "Kg7 h8 a7"), "h2-g3").moves(1) == ["g7xc3", "g7xb2", "g7xa1"]


def test_the_log_tells_a_move_from_a_capture():
    match = play(position("a1 e3 g5", "b6 d6 h6"), "a1-b2 h6xf4xd2")
    assert [str(event.text) for event in match.log()] == ["Player 1 plays a1-b2", "Player 2 takes 2 pieces: h6xf4xd2"]


def test_the_result_says_who_has_no_pieces():
    assert play(position("c3", "d4"), "c3xe5").outcome.reason == "Player 2 has no pieces left."
    huffed = play(position("c3", "d4", huffing=True), "c3-b4").outcome
    assert (huffed.ranking, huffed.reason) == (((1,), (0,)), "Player 1 has no pieces left.")


@pytest.mark.parametrize(("game", "in_the_box"), [("warcaby", 24), ("12-ruchow", 13), ("kercheck", 16)])
def test_pieces_taken_and_pieces_standing_always_add_up_to_the_box(game, in_the_box):
    match = Match(game)
    while not match.outcome:
        assert match.game.pieces(match.state).total() == in_the_box
        play(match, match.moves(match.to_act()[0])[0])


@pytest.mark.parametrize("game", ["warcaby", "przemytnicy", "kercheck"])
def test_a_state_can_key_a_search(game):
    first, second = (play(Match(game), Match(game).moves(0)[0]).state for _ in range(2))
    assert len({first, second}) == 1


@pytest.mark.parametrize(
    ("game", "options", "black", "compulsory"),
    [
        ("warcaby", {}, "d4", True),
        ("warcaby", {}, "h8", False),
        ("warcaby", {"huffing": True}, "d4", False),
        ("warcaby-rosyjskie", {}, "d4", False),
    ],
)
def test_the_board_warns_only_of_a_capture_that_must_be_made(game, options, black, compulsory):
    status = position("c3", black, game, **options).board().status
    assert ("A capture is compulsory." in map(str, status)) == compulsory


@pytest.mark.parametrize("typed", ["a1xb2", "g3xh4"])
def test_a_taking_sign_in_a_plain_step_does_not_play_some_other_capture(typed):
    assert position("a1 c3 g3", "d4", "warcaby-rosyjskie").play(0, typed) == typed.replace("x", "-")


def test_in_giveaway_blacks_new_king_goes_over_to_white():
    match = play(position("a5", "b2 h8", "warcaby-wybijanka"), "a5-b6 b2-a1")
    assert (pieces(match, "W"), pieces(match, "B")) == ("a1", "")


def test_in_giveaway_the_loser_is_the_side_with_pieces_left():
    assert play(position("c3", "d4", "warcaby-wybijanka"), "c3xe5").outcome.ranking == ((1,), (0,))


def test_both_moves_of_a_celtic_turn_stay_marked_until_the_next_begins():
    match = play(Match("warcaby-celtyckie"), "a3-b4 b4-a5")
    assert list(map(str, match.state.last)) == ["a3-b4", "b4-a5"]
    assert list(map(str, play(match, "h6-g5").state.last)) == ["h6-g5"]


def test_a_celtic_move_that_is_simply_wrong_gets_the_usual_reason():
    assert refusal(Match("warcaby-celtyckie"), "c3-c4").startswith("c4 is light")
    assert "one at a time" not in refusal(play(Match("warcaby-celtyckie"), "a3-b4"), "b4-a5, e3-f4")


def test_a_touch_is_told_and_keeps_the_turn():
    match = Match("warcaby-amerykanskie")
    assert match.play(0, "Dotykam C3") == "touch c3"
    assert (str(match.log()[-1].text), match.to_act()) == ("Player 1 touches the piece on c3", [0])


@pytest.mark.parametrize("typed", ["touch", "touch c3 e3", "poke c3", "wave c3"])
def test_a_touch_is_that_word_and_one_square(typed):
    assert refusal(Match("warcaby-amerykanskie"), typed).startswith("That is not a legal move.")


def test_black_may_pass_up_a_new_russian_kings_move_too():
    assert play(position("a5", "b2", "warcaby-rosyjskie"), "a5-b6 b2-a1 pass").to_act() == [0]


def test_the_extra_russian_move_is_the_new_kings_after_a_long_capture_too():
    match = play(position("b4 a1 Kh8", "c5 e7 h4", "warcaby-rosyjskie"), "b4xd6xf8")
    assert {move[:2] for move in match.moves(0) if move != "pass"} == {"f8"}

"""What the board games have in common for a newcomer: typed forms, and words that say what to do."""

import pytest

from games import IllegalMove, Match, catalog
from games.engine.text import Formatter
from tests.games.conformance.screens import buttons_of

polish = Formatter("pl").format


@pytest.mark.parametrize(
    ("game", "typed", "move"),
    [
        ("solo", "z b2 na b3", "b2-b3"),
        ("lis-i-gesi", "from c3 to c4", "c3-c4"),
        ("mlynek-krzyzowy", "z d1 do a1", "d1-a1"),
        ("mlynek", "postaw pionek na d2", "d2"),
        ("halma", "b4 na c5", "b4-c5"),
        ("tryktrak", "z 24 na 18", "24/18"),
    ],
)
def test_a_move_may_be_typed_with_prepositions(game, typed, move):
    match = Match(game, dice=[6, 1])
    if match.moves(0) == ["roll"]:
        match.play(0, "roll")
    assert match.play(0, typed) == move


@pytest.mark.parametrize("game", [info.id for info in catalog.all() if info.family == "board"])
def test_a_first_choice_comes_with_words(game):
    match = Match(game, seed=1)
    assert match.board().status or match.moves(0) == ["roll"]


def test_ludo_says_what_brings_a_pawn_out_only_while_none_is():
    assert "sum of 7" in str(Match("ekspres").board().status[0])
    assert not Match("ekspres", position={"pawns": [[3], []]}).board().status


@pytest.mark.parametrize(
    ("white", "move", "told"),
    [("bar 13", "bar/19", "wprowadza pion na ⚪19 i zbija"), ("6:3", "6/off", "zdejmuje pion z ⚪6")],
)
def test_the_backgammon_log_is_polish_at_both_ends_of_the_board(white, move, told):
    match = Match("tryktrak", dice=[6, 1], position={"white": white, "black": "6"})
    match.play(0, "roll")
    match.play(0, move)
    assert polish(match.log()[-1].text).endswith(told)


@pytest.mark.parametrize("game", ["lis-i-gesi", "solo", "tryktrak"])
def test_a_side_that_is_not_text_is_no_position(game):
    with pytest.raises(ValueError, match="does not fit"):
        Match(game, position={"white": 1, "black": 2})


def test_a_capture_stands_out_from_the_steps_beside_it():
    match = Match("lis-i-gesi", position={"white": "d4", "black": "d3 c2 a3 a4 a5 e4 f4", "turn": 1})
    shown = {button.label: button.emoji for button in buttons_of(match.board())}
    assert shown == {"→ c4": None, "→ d5": None, "→ d2": "💥"}
    match = Match("warcaby-rosyjskie", position={"white": "c3", "black": "d4 f6"})
    assert [button.label for button in buttons_of(match.board())] == ["→ b4", "→ g7 (×2)"]


@pytest.mark.parametrize(("die", "explained"), [(2, True), (3, False)])
def test_the_log_says_why_a_leapfrogging_pawn_goes_further_than_the_throw(die, explained):
    match = Match("przeskakiwanka", dice=[die], position={"pawns": [[3, 5], []]})
    match.play(0, "roll")
    match.play(0, "a")
    assert any("leaps on" in str(event.text) for event in match.log()) == explained


@pytest.mark.parametrize(
    ("game", "field", "moves"),
    [
        ("solo", "a2", "a2-a3, a2-b3"),
        ("lis-i-gesi", "c3", "c3-c4"),
        ("halma", "b3", "b3-b5, b3-d3, b3-c4"),
        ("pajak", "c1", "c1-b1"),
    ],
)
def test_a_piece_named_alone_is_told_its_moves(game, field, moves):
    match = Match(game, dice=[1])
    if match.moves(0) == ["roll"]:
        match.play(0, "roll")
    with pytest.raises(IllegalMove, match=f"The piece on {field} can play") as refusal:
        match.play(0, field)
    assert all(move in refusal.value.reason for move in moves.split(", "))


@pytest.mark.parametrize(("game", "white", "black"), [("solo", 12, 12), ("forteca", 0, 24), ("mlynek-krzyzowy", 6, 6)])
def test_a_text_board_tells_white_from_black_by_letters_which_no_dark_theme_reverses(game, white, black):
    drawn, _, key = polish(Match(game).board().scene.text).rpartition("\n")
    assert (drawn.count("O"), drawn.count("X"), key) == (white, black, "⚪ = O · ⚫ = X")

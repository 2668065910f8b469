from functools import cache

import pytest

from games import IllegalMove, Match
from games.board.mills.board import LINES, STEPS
from games.computer import choose
from tests.games.board.draughts_diagrams import perft, play

BLACK_MILL = "a7 d7 g7 f6"


def mills(white, black, game="mlynek", in_hand=(0, 0)):
    return Match(game, seed=1, position={"white": white, "black": black, "in_hand": in_hand})


def moves_from(match, start):
    return {move[3:] for move in match.moves(match.to_act()[0]) if move.startswith(f"{start}-")}


@pytest.mark.parametrize(("depth", "leaves"), [(1, 24), (2, 552), (3, 12144), (4, 255024)])
def test_the_move_tree_has_the_published_size(depth, leaves):
    assert perft(Match("mlynek"), depth) == leaves


def test_a_piece_steps_to_the_next_point_on_a_line():
    assert moves_from(mills("a1 d2 d3 g4", BLACK_MILL), "d2") == {"b2", "f2", "d1"}


def test_a_mill_takes_any_piece_even_from_a_mill():
    match = play(mills("a1 d1 g4 b2", BLACK_MILL), "g4-g1")
    assert match.moves(0) == ["xa7", "xd7", "xf6", "xg7"]
    assert play(match, "xd7").to_act() == [1]


def test_a_double_mill_takes_two():
    match = play(mills("a1 d1 g4 g7", "b2 d2 f6", in_hand=(2, 2)), "g1 xb2")
    assert match.moves(0) == ["xd2", "xf6"]
    assert play(match, "xd2").to_act() == [1]


def test_a_double_mill_takes_no_more_than_is_there():
    assert play(mills("a1 d1 g4 g7", "b2", "mlynek-laskera", (2, 5)), "g1 xb2").to_act() == [1]


def test_three_pieces_fly():
    assert len(mills("a1 d1 c5", BLACK_MILL).moves(0)) == 3 * 17


def test_two_pieces_left_lose():
    assert play(mills("a1 d1 g4 b2", "a7 d7 f6"), "g4-g1 xa7").outcome.winners == (0,)


def test_a_blocked_player_loses():
    assert play(mills("a4 d1 g4 d6", "a1 a7 g1 g7"), "d6-d7").outcome.winners == (0,)


def test_a_third_repetition_draws():
    match = play(mills("a1 b2 c3 e3", BLACK_MILL), "a1-d1 f6-f4 d1-a1 f4-f6 a1-d1 f6-f4 d1-a1")
    assert not match.outcome
    assert play(match, "f4-f6").outcome.winners == ()


@pytest.mark.parametrize("typed", ["xa7", "a7", "X A7", "zbij a7", "×a7"])
def test_a_capture_may_be_typed_in_many_ways(typed):
    assert play(mills("a1 d1 g4 b2", BLACK_MILL), "g4g1").play(0, typed) == "xa7"


@pytest.mark.parametrize(
    ("in_hand", "typed", "reason"),
    [
        (1, "d4", "no point d4"),
        (1, "a7", "a7 is not free"),
        (1, "a1-a4", "only once all are placed"),
        (1, "xb6", "Only a new mill"),
        (0, "b6", "no piece to place"),
        (0, "a7-a4", "no piece on a7"),
        (0, "a1-g1", "a1 can play a1-a4"),
    ],
)
def test_a_refusal_says_why(in_hand, typed, reason):
    with pytest.raises(IllegalMove, match=reason):
        mills("a1 d1 g4 b2", BLACK_MILL, in_hand=(in_hand, in_hand)).play(0, typed)


@pytest.mark.parametrize("wrong", [{"white": "a1 d4 g1"}, {"white": "a1"}, {"in_hand": [9, 0]}, {"red": ""}])
def test_a_senseless_position_is_refused(wrong):
    with pytest.raises(ValueError, match=r"piece|position"):
        Match("mlynek", position={"white": "a1 d1 b2", "black": BLACK_MILL} | wrong)


def test_the_computer_blocks_a_mill():
    assert choose(play(Match("mlynek"), "a1 b4 d1"), 1, "normal", seed=1, effort=5000) == "g1"


def test_a_rook_slides_along_lines_and_between_corners_but_never_jumps():
    match = mills("a1 d2 e4 c5", "a4 d7 g7 f6", "mlynek-wieze")
    assert moves_from(match, "a1") == {"d1", "g1", "b2", "c3"}
    assert moves_from(match, "e4") == {"e3", "e5", "f4", "g4"}


def test_three_rooks_on_a_diagonal_are_no_mill():
    assert play(mills("a1 b2 d3 g4", BLACK_MILL, "mlynek-wieze"), "d3-c3").to_act() == [1]


def test_lasker_has_ten_pieces_that_may_move_at_once():
    match = play(Match("mlynek-laskera"), "a1 g7")
    assert moves_from(match, "a1") == {"a4", "d1"}
    assert play(match, "a1-a4 d2").state.in_hand == (9, 8)


def test_jumping_morris_jumps_from_the_start():
    assert len(Match("mlynek-skaczacy").moves(0)) == 3 * 18


@pytest.mark.parametrize(("game", "white"), [("mlynek-skaczacy", "a1 d1 g4"), ("mlynek-krzyzowy", "a1 d1 g4 b2")])
def test_the_first_mill_wins(game, white):
    assert play(mills(white, "a7 d7 f6", game), "g4-g1").outcome.winners == (0,)


def test_cross_morris_starts_on_the_cross():
    match = Match("mlynek-krzyzowy")
    assert "White: b4, d1, d3, d5, d7, f4. Black: a4, c4, d2, d6, e4, g4." in str(match.board().scene.alt)
    assert moves_from(match, "d1") == {"a1", "g1"}


def forced_wins(cells, jumping):
    """Whether White wins within five plies, and whether Black does within four, by a search of its own."""
    points, lines = frozenset(range(len(cells))), [frozenset(line) for line in LINES]

    def successors(own, other):
        free = points - own - other
        return [own - {at} | {to} for at in own for to in free if jumping or (to,) in STEPS[at]]

    def has_mill(own):
        return any(line <= own for line in lines)

    @cache
    def wins(own, other, moves):
        if moves == 1:
            return any(len(line & own) == 2 and not line & other for line in lines) and any(
                map(has_mill, successors(own, other))
            )
        return wins(own, other, 1) or any(loses(other, mine, moves - 1) for mine in successors(own, other))

    def loses(own, other, moves):
        return not wins(own, other, 1) and all(wins(other, mine, moves) for mine in successors(own, other))

    white, black = (frozenset(point for point in points if cells[point] == man) for man in "wb")
    return wins(white, black, 3), loses(white, black, 2)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "jumping"), [("mlynek-skaczacy", True), ("mlynek-krzyzowy", False)])
def test_neither_side_starts_with_a_forced_win_within_five_plies(game, jumping):
    assert forced_wins(Match(game).state.cells, jumping) == (False, False)


def test_the_search_for_forced_wins_finds_a_fork():
    assert forced_wins(mills("a1 g7 d2", "b4 e5 d6").state.cells, jumping=True) == (True, False)


def test_shax_pays_for_the_first_mill_only_when_all_are_placed():
    match = play(mills("a1 d1 b4 c5", "a7 d7 f6 e3", "shax", (2, 2)), "b2 g7 g1")
    assert match.moves(1)[0] == "a4"
    assert play(match, "f2").moves(1) == ["xa1", "xb2", "xb4", "xc5", "xd1", "xg1"]
    assert play(match, "xa1").moves(0) == ["xa7", "xd7", "xe3", "xf2", "xf6", "xg7"]
    assert "a7-a4" in play(match, "xf2").moves(1)


def test_without_a_mill_the_second_placer_of_shax_moves_first():
    assert "a7-a4" in play(mills("a1 d1 b4", "a7 d7 f6", "shax", (1, 1)), "c5 e3").moves(1)


def test_a_later_mill_of_shax_takes_at_once():
    match = play(mills("a1 d1 g4 b2", BLACK_MILL, "shax"), "g4-g1 xa7")
    assert "d7-a7" in match.moves(1)


def test_a_blocked_player_of_shax_is_freed_and_that_mill_takes_nothing():
    match = play(mills("a4 d1 g4 d6 b2 f2 c3", "a1 a7 g1 g7", "shax"), "d6-d7")
    assert sorted(match.moves(0)) == ["a4-b4", "d1-d2", "d7-d6", "g4-f4"]
    assert play(match, "d1-d2").moves(1) == ["a1-d1", "g1-d1"]


def test_three_pieces_of_shax_do_not_fly():
    assert moves_from(mills("a1 d1 c5", BLACK_MILL, "shax"), "a1") == {"a4"}


def test_a_mill_typed_with_its_capture_is_asked_for_in_two_parts():
    with pytest.raises(IllegalMove, match="Play g4-g1 alone"):
        mills("a1 d1 g4 b2", BLACK_MILL).play(0, "g4-g1xa7")


@pytest.mark.parametrize(("in_hand", "wins"), [(0, True), (1, False)])
def test_lasker_is_won_by_the_seventh_capture(in_hand, wins):
    match = play(mills("a1 d1 g4 b2", BLACK_MILL, "mlynek-laskera", (0, in_hand)), "g4-g1 xf6")
    assert (match.outcome.winners if match.outcome else None) == ((0,) if wins else None)

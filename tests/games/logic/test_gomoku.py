from itertools import chain, zip_longest

import pytest

from games import IllegalMove, Match
from games.computer import choose
from tests.games.logic.gomoku_oracle import check_game, wins_by_fours

FAR_APART = "a15 c15 e15 g15 i15 k15"


def played(moves, **options):
    match = Match("gomoku", options=options)
    for move in moves.split():
        match.play(match.to_act()[0], move)
    return match


def in_turn(black, white):
    return played(" ".join(filter(None, chain(*zip_longest(black.split(), white.split())))))


def spare(count):
    return " ".join(FAR_APART.split()[:count])


@pytest.mark.parametrize("five", ["k1 l1 m1 o1 n1", "o11 o12 o13 o14 o15", "a1 b2 c3 d4 e5", "k5 l4 m3 n2 o1"])
def test_five_win_in_each_direction(five):
    assert in_turn(five, spare(4)).outcome.winners == (0,)


def test_six_win_for_neither_side():
    assert not in_turn("a1 b1 c1 e1 f1 d1", "a3 b3 c3 e3 f3 d3").outcome


def test_a_taken_point_is_refused():
    with pytest.raises(IllegalMove, match="taken"):
        played("h8 H8")


def test_a_stone_takes_a_column_and_a_point():
    match = played("h8")
    assert [button.draft for button in match.board().buttons] == list("abcdefghijklmno")
    assert [button.move for button in match.board("h").buttons][6:9] == ["h7", None, "h9"]


@pytest.mark.parametrize(
    ("opening", "movers", "white"),
    [
        ("h8 h9 h10 white", [0, 0, 0, 1], 1),
        ("h8 h9 h10 czarne", [0, 0, 0, 1], 0),
        ("h8 h9 h10 dołóż a1 a2 białe", [0, 0, 0, 1, 1, 1, 0], 0),
        ("h8 h9 h10 add a1 a2 black", [0, 0, 0, 1, 1, 1, 0], 1),
    ],
)
def test_after_swap2_white_moves_and_can_win(opening, movers, white):
    match = played(opening, swap2=True)
    assert ([one.seat for one in match.inputs], match.to_act()) == (movers, [white])
    assert match.game.marker(match.side(white)) == "⚪"
    assert played(f"{opening} c1 o1 d1 o3 e1 o5 f1 o7 g1", swap2=True).outcome.winners == (white,)


def test_swap2_leaves_the_choice_only_once():
    assert played("h8 h9 h10 add a1 a2", swap2=True).moves(0) == ["black", "white"]


@pytest.mark.parametrize(
    ("black", "white", "right"),
    [
        ("g8 h8 i8", spare(3), "f8 j8"),
        ("a1 b1 c1 d2 d3 d4", "e2 d6 o1 o3 o5 o7", "d1"),
        (spare(3), "g8 h8 j8", "f8 i8 k8"),
        ("g8 h8 i8 a1", "l1 m1 n1 o1", "k1"),
        ("a1 b1 c1 e1 f1", "h8 i8 j8 k8 o15", "g8 l8"),
    ],
    ids=["an open four", "two fours", "a broken three", "a block before a win in two", "a six is no win"],
)
def test_hard_finds_wins_in_two_and_blocks_with_no_work_at_all(black, white, right):
    assert choose(in_turn(black, white), 0, "hard", 1, effort=0) in right.split()


def test_hard_puts_off_a_block_only_to_win_by_fours():
    match = played("n9 i6 o11 n11 j11 k7 i8 l9 l8 j6 i10 m6 i5 m10 k6 o10 i9 j8 n7 l10 m7 k10 o6 j10 k11")
    assert choose(match, 1, "hard", 25, effort=300) in ("i7", "i11", "i12")
    assert wins_by_fours(in_turn("b1 c1 d1 e2 e3 b4 c4 d4", f"a1 a4 h8 i8 j8 {spare(3)}"), 0)


@pytest.mark.slow
def test_hard_agrees_with_brute_force():
    assert set().union(*map(check_game, range(4))) == {"win", "block a four", "win in two", "block a three"}

from itertools import combinations

import pytest

from games import IllegalMove, Match
from games.board.fox.board import NAMES, points
from tests.games.conformance.screens import buttons_of, check_fits

FAR_GEESE = "c7 d7 e7 c6"
FAR_ATTACKERS = "c1 d1 e1 c2 d2 e2"


def position(game, white, black, turn):
    return Match(game, seed=1, position={"white": white, "black": black, "turn": turn})


def ends(match, start):
    return {move[-2:] for move in match.moves(match.to_act()[0]) if move.startswith(start)}


def standing(match, sign):
    return {name for name, cell in zip(NAMES, match.state.cells, strict=True) if cell == sign}


@pytest.mark.parametrize(
    ("game", "fields", "lines", "crowd"),
    [("lis-i-gesi", 33, 52, 13), ("freys-tafl", 33, 72, 13), ("17-gesi", 33, 52, 17), ("forteca", 33, 72, 24)],
)
def test_the_board_and_the_crowd(game, fields, lines, crowd):
    match = Match(game, seed=1)
    steps = match.game.rules.steps
    assert (len(steps), sum(map(len, steps.values())) // 2, len(standing(match, "g"))) == (fields, lines, crowd)


def test_the_geese_begin_with_the_fox_in_the_middle():
    match = Match("lis-i-gesi", seed=1)
    assert standing(match, "F") == {"d4"}
    assert set(match.moves(0)) == {f"{file}3-{file}4" for file in "abcefg"}


def test_the_four_extra_geese_stand_on_the_flanks():
    assert standing(Match("17-gesi"), "g") - standing(Match("lis-i-gesi"), "g") == {"a4", "a5", "g4", "g5"}


def test_geese_go_backwards_but_never_diagonally_and_never_jump():
    assert ends(position("lis-i-gesi", "d5", f"d4 {FAR_GEESE}", 0), "d4") == {"c4", "e4", "d3"}


def test_freys_tafl_has_diagonals_on_every_other_point():
    match = position("freys-tafl", "g5", f"d2 b3 {FAR_GEESE}", 0)
    assert ends(match, "d2") == {"c1", "d1", "e1", "c2", "e2", "c3", "d3", "e3"}
    assert ends(match, "b3") == {"a3", "c3", "b4"}


def test_only_in_freys_tafl_does_the_fox_jump_diagonally():
    moves = [position(game, "c3", f"d4 {FAR_GEESE}", 1).moves(1) for game in ("lis-i-gesi", "freys-tafl")]
    assert ["c3xe5" in listed for listed in moves] == [False, True]


def test_the_fox_may_step_or_stop_after_any_jump():
    match = position("lis-i-gesi", "c5", f"c4 d3 {FAR_GEESE}", 1)
    assert set(match.moves(1)) == {"c5-b5", "c5-d5", "c5xc3", "c5xc3xe3"}
    assert match.play(1, "C5 e3") == "c5xc3xe3"
    assert standing(match, "g") == set(FAR_GEESE.split())


@pytest.mark.parametrize("typed", ["c3xc5xe5xe3xc3", "c3:e3:e5:c5:c3"])
def test_a_ring_of_jumps_may_be_typed_either_way_round(typed):
    match = position("lis-i-gesi", "c3", f"c4 d5 e4 d3 {FAR_GEESE}", 1)
    match.play(1, typed)
    assert (standing(match, "F"), standing(match, "g")) == ({"c3"}, set(FAR_GEESE.split()))


def test_four_geese_can_trap_the_fox_and_three_have_lost():
    match = position("lis-i-gesi", "c1", "d1 e1 c2 c4", 0)
    trapping = match.copy()
    trapping.play(0, "c4-c3")
    assert trapping.outcome.winners == (0,)
    match.play(0, "c4-c5")
    match.play(1, "c1xc3")
    assert match.outcome.winners == (1,)


def test_an_advance_counts_as_progress_and_a_retreat_does_not():
    advancing, retreating = (position("lis-i-gesi", "g5", f"c3 {FAR_GEESE}", 0) for _ in range(2))
    advancing.play(0, "c3-c4")
    retreating.play(0, "c3-c2")
    assert [len(match.state.history.positions) for match in (advancing, retreating)] == [1, 2]


def test_the_defender_posts_two_pieces_and_then_the_attackers_move():
    match = Match("mala-forteca", seed=1)
    assert len(standing(match, "g")) == 15
    with pytest.raises(IllegalMove, match="free point of the fortress"):
        match.play(0, "d4")
    match.play(0, "c5")
    assert len(match.moves(0)) == 8
    match.play(0, "e7")
    assert match.waiting_for() == [1]
    assert ends(match, "d4") == {"d5", "e5"}


def test_the_small_fortress_lacks_the_outer_rows():
    small, whole = (position(game, "c7 e7", "d2 b3 b4 b5 f3 f4", 1) for game in ("mala-forteca", "forteca"))
    assert ends(whole, "d2") - ends(small, "d2") == {"c1", "d1", "e1"}
    assert ends(whole, "b4") - ends(small, "b4") == {"a3", "a4", "a5"}


def test_filling_the_fortress_wins():
    match = position("forteca", "c1 e1", "c7 d7 e7 c6 d6 e6 c5 e5 d4", 1)
    match.play(1, "d4-d5")
    assert match.outcome.winners == (1,)


def test_both_defenders_must_be_blocked():
    one = position("forteca", "d1 d7", "c1 e1 d2 d3 a3 g3", 0)
    assert not one.outcome
    assert all(move.startswith("d7") for move in one.moves(0))
    assert position("forteca", "c1 d1", "e1 c2 c3 d2 d3 e3", 0).outcome.winners == (1,)


def test_five_attackers_suffice_only_in_the_small_fortress():
    assert position("mala-forteca", "c2 d2", "e2 c3 d3 e3 c4", 1).outcome is None
    assert position("mala-forteca", "c2 d2", "e2 c3 d3 e3", 1).outcome.winners == (0,)
    assert position("forteca", "c2 d2", "e2 c3 d3 e3 c4", 1).outcome.winners == (0,)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["freys-tafl", "mala-forteca", "forteca"])
def test_search_finds_the_same_smallest_blockade(game):
    """Tries every placing of the crowd on the points that matter, and asks only whether a hunter can move."""
    rules = Match(game).game.rules

    def blockable(count):
        for hunters in combinations(sorted(rules.board), rules.hunters):
            touching = {near for hunter in hunters for near in rules.steps[hunter]} - set(hunters)
            others = sorted(rules.board - touching - set(hunters))
            for more in combinations(others, count - len(touching)) if len(touching) <= count else ():
                cells = "".join("F" if p in hunters else "g" if p in touching or p in more else "." for p in range(49))
                if not any(rules.can_move(cells, hunter) for hunter in hunters):
                    return True
        return False

    assert (blockable(rules.fewest - 1), blockable(rules.fewest)) == (False, True)


def test_polish_attackers_never_move_horizontally_but_defenders_do():
    match = position("polska-forteca", "d6 g5", f"d4 {FAR_ATTACKERS}", 1)
    assert ends(match, "d4") == {"c5", "d5", "e5", "c3", "d3", "e3"}
    with pytest.raises(IllegalMove, match="never move horizontally"):
        match.play(1, "d4-c4")
    match.play(1, "d4-d3")
    assert {"c6", "e6"} <= ends(match, "d6")


def test_hundreds_of_runs_are_chosen_jump_by_jump():
    landings = points("c1 e1 a3 c3 e3 g3 a5 c5 e5 g5 c7 e7 d7 d1 a4 g4 b5 f5 c6 e6 d6 b3")
    attackers = " ".join(NAMES[point] for point in Match("forteca").game.rules.board - landings)
    match = position("forteca", "c3 d7", attackers, 0)
    run, reached = max(match.moves(0), key=len), set()
    assert len(match.moves(0)) > 200
    for length in range(2, len(run), 3):
        buttons = buttons_of(match.board(run[:length]))
        assert len(buttons) <= 10
        reached |= {button.move or button.draft for button in buttons}
    assert {run[:length] for length in range(5, len(run) + 1, 3)} <= reached
    check_fits(match.board(run[:-3]), 2)


def scattered():
    """An attacker on every point that a defender from c3 could ever jump over."""
    attackers = "d1 c2 d2 e2 b3 d3 f3 a4 b4 c4 d4 e4 f4 g4 b5 d5 f5 c6 d6 e6 d7"
    return position("forteca", "c3 e5", attackers, 0)


def test_jumps_may_be_tapped_in_either_order_round_a_loop():
    match = scattered()
    runs = ("c3xc1xe1xe3xc3xa3", "c3xe3xe1xc1xc3xa3")
    for run in runs:
        assert run in {button.move or button.draft for button in buttons_of(match.board(run[:-3]))}
    assert len({match.understand(0, run) for run in runs}) == 1


@pytest.mark.parametrize("typed", ["c3xc1xc3", "c3xc1xg3", "c3xe5xg5", "c1xe1xe3", "what"])
def test_a_run_that_is_not_there_is_refused(typed):
    with pytest.raises(IllegalMove):
        scattered().play(0, typed)

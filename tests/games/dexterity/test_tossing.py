from dataclasses import replace

import pytest

from bot.tables.rules.clocks import forced_move
from games import IllegalMove, Match

IN_A_FAN = ((130, 480), (270, 420), (400, 400), (530, 420), (670, 480))
"""The hand, which starts at (400, 700), has a clear way to each of these and from each to its neighbour."""
IN_A_ROW = tuple((400, 640 - 60 * pawn) for pawn in range(9))


def table(game, spots, players=2, seed=1):
    match = Match(game, players, seed)
    match.state = replace(match.state, spots=spots)
    return match


def play(match, moves):
    for move in moves.split(", "):
        match.play(match.waiting_for()[0], move)
    return match


def pawns(**more):
    return table("podrzuc-i-zlap", (*IN_A_ROW, (60, 200)), **more)


def test_a_catch_scores_the_pawns_gathered_and_the_next_player_has_the_same_scatter(steady):
    match = play(pawns(), "podrzuć nisko, weź a, B, take c, łap")
    assert (match.scores(), match.waiting_for()) == ([3, 0], [1])
    assert (match.state.spots, len(match.state.within_reach)) == (pawns().state.spots, 10)


@pytest.mark.parametrize(("height", "seconds"), [("low", 6), ("medium", 9), ("high", 13)])
def test_the_height_sets_the_window_and_a_missed_catch_scores_nothing(height, seconds):
    match = play(pawns(), f"toss {height}, a")
    assert match.timer() == seconds
    match.wait(seconds)
    assert (match.scores(), match.waiting_for()) == ([0, 0], [1])


def test_the_route_matters_however_fast_the_taps(steady):
    assert play(pawns(), "toss low, a, b, h, i, catch").scores() == [4, 0]
    assert play(pawns(), "toss low, i, a").waiting_for() == [1]


def test_higher_tosses_and_last_moment_catches_are_fumbled_more():
    def fumbles(height, pause):
        matches = [play(pawns(seed=seed), f"toss {height}, a") for seed in range(150)]
        for match in matches:
            match.wait(pause)
        return sum(play(match, "catch").scores()[0] == 0 for match in matches)

    assert 3 * fumbles("low", 1) < min(fumbles("high", 1), fumbles("low", 5.9))


def test_an_outage_gives_the_toss_back():
    match = play(pawns(), "toss low, a")
    match.interrupt()
    assert (match.timer(), match.waiting_for(), len(match.state.within_reach)) == (None, [0], 10)


def test_taps_under_one_toss_never_go_stale_but_those_from_an_earlier_toss_do():
    match = play(pawns(), "toss low")
    first = match.game.decision(match.state, "catch")
    assert match.game.decision(play(match, "a").state, "catch") == first
    assert match.game.decision(play(match, "catch, toss low").state, "catch") != first


TASKS = (
    "toss low, a, catch, toss low, b, catch, toss low, c, catch, toss low, d, catch",
    "toss low, a, b, catch, toss low, c, d, catch",
    "toss medium, a, b, c, catch, toss low, d, catch",
    "toss medium, a, b, c, d, catch",
)


def do(match, *tasks):
    for task in tasks:
        match.state = replace(match.state, spots=IN_A_FAN)
        play(match, f"pick e, {task}")
    return match


def test_the_four_tasks_follow_in_one_turn_and_the_round_is_played_out(steady):
    match = do(Match("hamesh-avanim"), *TASKS)
    assert (match.scores(), match.waiting_for()) == ([4, 0], [1])
    do(match, "toss low").wait(6)
    assert match.outcome.winners == (0,)


def test_of_two_who_finish_the_one_with_lower_tosses_wins(steady):
    timid = [task.replace("medium", "high") for task in TASKS]
    assert do(Match("hamesh-avanim"), *timid, *TASKS).outcome.winners == (1,)


def test_a_toss_gathers_exactly_what_the_task_asks(steady):
    match = do(Match("hamesh-avanim"), TASKS[0], "toss medium, a")
    with pytest.raises(IllegalMove, match="Gather 1 more"):
        match.play(0, "catch")
    with pytest.raises(IllegalMove, match="enough"):
        play(match, "b, c")


def test_the_table_catches_for_a_full_hand_but_never_gathers_for_it(steady):
    match = do(Match("hamesh-avanim"), "toss low, a")
    assert forced_move(match, 0) == "catch"
    play(match, "catch, toss low, b, catch, toss low, c, catch, toss low")
    assert (match.moves(0), forced_move(match, 0)) == (["take d"], None)


def test_touching_another_die_ends_the_turn_and_the_task_is_tried_again(steady):
    match = do(Match("hamesh-avanim"), TASKS[0], "toss high, a, c")
    assert "brushes B" in str(match.log()[-1].text)
    assert match.waiting_for() == [1]
    do(match, "toss low").wait(6)
    assert (match.waiting_for(), match.state.task) == ([0], (2, 2))

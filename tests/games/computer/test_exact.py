from games.computer.exact import WON, best_of, solve
from games.engine import Mind


def solved(graph, final=-1):
    return solve("start", graph.__getitem__, lambda node: final)


def test_taking_up_to_three_is_lost_on_multiples_of_four():
    worth = solve(21, lambda heap: range(max(0, heap - 3), heap), lambda heap: -1)
    assert [heap for heap in range(22) if worth[heap] < 0] == [0, 4, 8, 12, 16, 20]
    assert worth[21] == WON - 11


def test_a_loop_that_neither_side_dares_leave_is_a_draw():
    graph = {"start": ["other", "blunder"], "other": ["start", "blunder"], "blunder": ["end"], "end": []}
    assert solved(graph) == {"start": 0, "other": 0, "blunder": WON - 1, "end": -WON}


def test_the_winner_hurries_and_the_loser_delays():
    graph = {"start": ["near", "far"], "near": ["end"], "far": ["on"], "on": ["near"], "end": []}
    assert solved(graph)["start"] == 4 - WON
    assert solved(graph | {"start": ["on", "end"]})["start"] == WON - 1


def test_the_last_position_may_be_won_or_drawn_for_the_side_to_move():
    assert [solved({"start": ["end"], "end": []}, final)["start"] for final in (1, 0)] == [1 - WON, 0]


def test_only_the_lower_levels_make_mistakes():
    def mistakes(level):
        mind = Mind(level, seed=1)
        return sum(best_of({"good": 1, "as good": 1, "bad": 0}, mind) == "bad" for _ in range(500))

    assert 0 == mistakes("hard") < mistakes("normal") < mistakes("easy") < 125

import random
from itertools import combinations_with_replacement

import pytest

from games import IllegalMove, Match
from games.board.backgammon.board import plays
from games.computer import choose
from games.engine import AmbiguousMove, Mind, PickSeveral
from games.engine.scene import Label
from games.engine.text import Formatter
from tests.games.conformance.screens import buttons_of, check_fits

STEP = Mind("easy").step


def rolled(dice, white=None, black=None, game="tryktrak"):
    match = Match(game, seed=1, dice=dice, position=white and {"white": white, "black": black})
    match.play(0, "roll")
    return match


def endings(match):
    """A state for each position in which the throw can end, reached by listed moves alone."""
    game, seat, ends, states = match.game, match.state.thrower, {}, [match.state]
    while states:
        ends |= {state.sides: state for state in states if state.turn != seat}
        further = (game.apply(s, seat, move, STEP) for s in states if s.turn == seat for move in game.moves(s, seat))
        states = list({(state.sides, state.unplayed): state for state in further}.values())
    return ends


def test_the_opening_plays_match_gnu_backgammon():
    counts = {dice: len(endings(rolled(dice))) for dice in combinations_with_replacement(range(1, 7), 2)}
    assert [counts[die, die] for die in range(1, 7)] == [42, 75, 73, 52, 4, 11]
    assert [counts[dice] for dice in ((1, 2), (1, 3), (5, 6))] == [15, 16, 7]
    assert sum(counts.values()) == 447


def test_a_hit_checker_must_enter_first():
    match = rolled([6, 1, 3, 5], "24 20:2 13", "7 2")
    match.play(0, "24/18")
    match.play(0, "13/12")
    match.play(1, "roll")
    assert match.moves(1) == ["bar/20", "bar/22"]


def test_a_closed_entry_loses_the_move():
    assert rolled([6, 5], "bar 13", "6:2 5:2").to_act() == [1]


def test_both_dice_must_be_played_if_they_can_be():
    assert rolled([6, 1], "24 10", "2:2 8:2 16:2").moves(0) == ["10/4"]


def test_the_higher_die_is_played_if_only_one_can_be():
    assert rolled([2, 6], "24", "9:2").moves(0) == ["24/18"]


def test_bearing_off():
    assert sorted(rolled([6, 3], "5 3 1", "1").moves(0)) == ["3/off", "5/2", "5/off"]
    match = rolled([6, 5], "2 1", "1")
    match.play(0, "2/off")
    match.play(0, "1/zdejmij")
    assert match.outcome.winners == (0,)


@pytest.mark.parametrize(
    ("white", "black", "move", "reason"),
    [
        ("bar 13", "2", "13/7", "bar must enter"),
        ("13 8", "18:2", "13/7", "holds point 7"),
        ("13 6", "2", "6/off", "all your checkers"),
        ("13 6", "2", "12/6", "no checker on 12"),
        ("13 6", "2", "6/12", "lower numbers"),
        ("13 6", "2", "13/9", "does not fit"),
        ("5 4 3", "2", "3/off", "rearmost"),
        ("24 10", "2:2 8:2 16:2", "24/18", "as many dice"),
        ("13 6", "2", "undo", "taken back"),
    ],
)
def test_a_refusal_says_why(white, black, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        rolled([6, 1], white, black).play(0, move)


def test_steps_are_taken_back_one_by_one_with_their_hits():
    match = rolled([2, 2], "13:2 8", "14 16 3")
    views = []
    for move in ("13/11", "11/9", "8/6"):
        views.append(match.view(None))
        match.play(0, move)
    assert "undo" not in match.moves(0)
    assert "undo" in [button.move for button in buttons_of(match.board())]
    for view in reversed(views):
        match = Match.load(match.dump())
        match.play(0, "Cofnij")
        assert match.view(None) == view
    assert list(match.replay())[-1].dump() == match.dump()


def test_undo_goes_back_past_a_forced_step_to_the_last_choice():
    match = rolled([6, 4, 1], "bar:2 13 8", "1:2", game="garanguet")
    thrown = match.view(None)
    match.play(0, "bar/19")
    assert match.moves(0) == ["bar/21"]
    match.play(0, "bar/21")
    match.play(0, "undo")
    assert match.view(None) == thrown


def test_undo_is_not_offered_when_nothing_was_chosen():
    match = rolled([6, 1], "bar 13 8", "1:2")
    assert match.moves(0) == ["bar/19"]
    match.play(0, "bar/19")
    assert "undo" not in [button.move for button in buttons_of(match.board())]


@pytest.mark.parametrize(
    ("typed", "played"),
    [
        ("24/22/20/18", "24/22 22/20 20/18"),
        ("24/22/20 13/11", "24/22 22/20 13/11"),
        ("24 / 22, 13 → 11", "24/22 13/11"),
        ("13/11(2) 6/4 (2)", "13/11 13/11 6/4 6/4"),
        ("13/9(2)", "13/11 11/9 13/11 11/9"),
        ("24 22 13 11", "24/22 13/11"),
        ("zagraj 24-22", "24/22"),
    ],
)
def test_a_double_may_be_typed_as_players_write_it(typed, played):
    assert rolled([2, 2]).play(0, typed) == played


def whole_plays(match):
    return [control for control in match.board().controls if isinstance(control, PickSeveral)]


@pytest.mark.parametrize(("dice", "count"), [([2, 1], 15), ([3, 1], 16), ([6, 5], 7), ([5, 5], 4), ([6, 6], 11)])
def test_one_menu_holds_every_opening_play_of_gnu_backgammon(dice, count):
    (menu,) = whole_plays(rolled(dice))
    ends = set()
    for _, value in menu.choices:
        match = rolled(dice)
        match.play(0, f"{menu.verb} {value}")
        assert match.to_act() == [1]
        ends.add(match.state.sides)
    assert len(menu.choices) == len(ends) == count


def test_a_whole_play_names_each_checkers_way_and_its_hits():
    (menu,) = whole_plays(rolled([6, 5], "bar 13", "6"))
    labels = {Formatter("pl").format(label) for label, _ in menu.choices}
    assert labels == {"banda → 19 💥 → 14", "banda → 19 💥, 13 → 8", "banda → 20 → 14", "banda → 20, 13 → 7"}


def test_too_many_plays_for_a_menu_are_made_step_by_step():
    assert not whole_plays(rolled([2, 2]))


@pytest.mark.parametrize("game", ["tryktrak", "tryktrak-rosyjski", "garanguet"])
def test_every_legal_step_has_a_button_and_every_whole_play_is_accepted(game):
    match, chance = Match(game, seed=2), random.Random(2)
    while not match.outcome:
        seat, screen = match.state.turn, match.board()
        check_fits(screen, 2)
        assert {button.move for button in buttons_of(screen)} - {"undo"} == set(match.moves(seat))
        for menu in whole_plays(match):
            assert all(match.understand(seat, f"{menu.verb} {value}") == value for _, value in menu.choices)
        match.play(seat, chance.choice(match.moves(seat)))


def test_the_points_keep_both_sides_numbers_and_the_log_says_whose_it_uses():
    match = rolled([3, 1, 6, 5])
    match.play(0, "8/5 6/5")
    before = match.board().scene
    assert str(match.log()[-1].text) == "Player 1 plays ⚪6/5"
    match.play(1, "roll")
    after = match.board().scene
    assert all(" 5 20 OO " in str(scene.text) for scene in (before, after))
    numbers = {shape.at: shape.words for shape in before.backdrop if isinstance(shape, Label)}
    assert sorted(map(int, numbers.values())) == sorted([*range(1, 25)] * 2)
    assert after.backdrop == before.backdrop
    marked = [shape for shape in after.shapes if isinstance(shape, Label)]
    assert {shape.words for shape in marked} == {move.split("/")[0] for move in match.moves(1)}
    assert all(numbers[shape.at] == shape.words for shape in marked)


def test_the_last_step_hands_the_turn_over():
    match = rolled([3, 1])
    assert match.play(0, "8/5, 6/5") == "8/5 6/5"
    with pytest.raises(IllegalMove, match="taken back"):
        match.play(1, "undo")


def test_a_checkers_whole_way_goes_round_a_blot_unless_the_hit_is_written():
    assert rolled([6, 5]).play(0, "24/13") == "24/18 18/13"
    assert rolled([6, 5], "24", "7").play(0, "24/13") == "24/19 19/13"
    assert rolled([6, 5], "24", "7 12").play(0, "24/13*") == "24/19 19/13"
    assert rolled([6, 5], "24", "7").play(0, "24/18*/13") == "24/18 18/13"
    assert rolled([6, 5], "24", "7 6:2").play(0, "24/13") == "24/18 18/13"


@pytest.mark.parametrize(("black", "typed"), [("7 6", "24/13"), ("7", "24/13*")])
def test_a_hit_on_the_way_must_say_where(black, typed):
    with pytest.raises(AmbiguousMove):
        rolled([6, 5], "24", black).play(0, typed)


def test_dutch_enters_everything_first_from_opposite_ends():
    match = rolled([6, 1, 6, 1], game="tryktrak-holenderski")
    match.play(0, "bar/19")
    assert match.moves(0) == ["bar/24"]
    match.play(0, "bar/24")
    match.play(1, "roll")
    match.play(1, "bar/19 bar/24")
    assert [side[25] for side in match.state.sides] == [13, 13]


def test_russian_sides_enter_in_one_quarter():
    match = rolled([6, 1, 6, 2], game="tryktrak-rosyjski")
    match.play(0, "bar/19 bar/24")
    match.play(1, "roll")
    match.play(1, "bar/19")
    assert match.state.sides[0][25] == 14


def test_russian_sides_share_a_home():
    assert rolled([2, 1], "6", "4:2", game="tryktrak-rosyjski").moves(0) == ["6/5"]


@pytest.mark.parametrize(
    ("dice", "distance", "steps"), [([1, 4, 2], 7, 3), ([4, 1, 4], 17, 5), ([2, 5, 2], 9, 3), ([3, 3, 3], 18, 6)]
)
def test_garanguet_doubles_only_a_pair_above_the_third_die(dice, distance, steps):
    (end,) = endings(rolled(dice, "24", "24", game="garanguet")).values()
    assert (end.sides[0].index(1), len(end.played)) == (24 - distance, steps)


def test_the_computer_makes_its_five_point_with_an_opening_three_one():
    match = rolled([3, 1])
    made = {match.play(0, choose(match, 0, "hard", seed=1, effort=5000)) for _ in range(2)}
    assert made == {"8/5", "6/5"}


def spiel_sides(state):
    """OpenSpiel's first player runs from index 0 to 23, and its second from 23 to 0."""
    seen = state.observation_tensor(0)
    points = [state.board(0, 24 - p) for p in range(1, 25)], [state.board(1, p - 1) for p in range(1, 25)]
    bars = int(seen[192]), int(seen[195])
    return tuple((15 - sum(on) - bar, *on, bar) for on, bar in zip(points, bars, strict=True))


def spiel_endings(state):
    """It plays a double as two actions."""
    ends = {}
    for action in state.legal_actions():
        child = state.child(action)
        again = child.current_player() == state.current_player()
        ends |= spiel_endings(child) if again else {spiel_sides(child): child}
    return ends


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_random_games_agree_with_openspiel_at_every_throw(seed):
    theirs = pytest.importorskip("pyspiel").load_game("backgammon").new_initial_state()
    chance, match = random.Random(seed), Match("tryktrak", seed=seed)
    while not theirs.is_terminal():
        throws = {action: theirs.action_to_string(-1, action) for action, _ in theirs.chance_outcomes()}
        theirs.apply_action(chance.choice([action for action, name in throws.items() if "O starts" not in name]))
        dice = [int(face) for face in str(theirs).partition("Dice: ")[2][:2]]
        seat, board, step = match.state.turn, match.state.board, Mind("easy").step
        step.chance.faces = tuple(dice)
        match.state = match.game.apply(match.state, seat, "roll", step)
        ours, expected = endings(match), spiel_endings(theirs)
        assert set(ours) == set(expected)
        if match.state.unplayed:
            assert {match.state.seated(end) for end in plays(board, match.state.unplayed)} == set(expected)
        chosen = chance.choice(sorted(ours))
        match.state, theirs = ours[chosen], expected[chosen]
    assert match.game.outcome(match.state).winners == (theirs.returns().index(1),)


@pytest.mark.parametrize(
    ("dice", "white", "black", "typed", "end"),
    [
        ((2, 2), "bar:2 6:5", "4 10:2", "bar/21*(2)", "21:2 6:5"),
        ((2, 2), "bar:2 6:5", "4 10:2", "bar/21(2)*", "21:2 6:5"),
        ((1, 1), "bar:2 6:5", "2 20 10:2", "bar/23* bar/24 6/5*", "24 23 6:4 5"),
        ((3, 3), "bar:3 6:5", "10:2", "bar/19 bar/22(2)", "22:2 19 6:5"),
        ((6, 5), "5 2:2", "10:2", "2/off 5/off", "2"),
        ((5, 5), "14 9 2", "10:2", "14/off 9/4", "4 2"),
        ((6, 1), "bar 8:2", "10:2", "8/2 bar/24", "24 8 2"),
    ],
)
def test_a_play_is_taken_in_whatever_order_its_steps_must_be_made(dice, white, black, typed, end):
    match = rolled(dice, white, black)
    match.play(0, typed)
    assert match.state.sides[0] == rolled(dice, end, "12:2").state.sides[0]
    assert match.waiting_for() == [1]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["tryktrak", "tryktrak-holenderski", "tryktrak-rosyjski", "garanguet"])
def test_every_play_may_be_written_in_any_order(game):
    rng, match = random.Random(1), Match(game, seed=1)
    while not match.outcome:
        seat = match.state.turn
        match.play(seat, "roll")
        written = match.copy()
        while match.state.unplayed:
            match.play(seat, rng.choice(match.moves(seat)))
        if steps := [stride.move for stride in match.state.played]:
            rng.shuffle(steps)
            written.play(seat, " ".join(steps))
            assert (written.state.sides, written.state.turn) == (match.state.sides, match.state.turn), steps


def test_the_last_step_can_be_taken_back_until_the_rival_rolls():
    match = rolled((6, 1), "13:2 8:2", "18 10:2")
    match.play(0, "13/12")
    before = match.state
    match.play(0, "13/7")
    assert match.to_act() == [1]
    assert "undo" in [button.move for button in buttons_of(match.board())]
    late = match.copy()
    match.play(0, "cofnij")
    assert match.state == before
    assert list(match.replay())[-1].state == before
    late.play(1, "roll")
    with pytest.raises(IllegalMove, match="taken back"):
        late.play(0, "undo")

import pytest

from games.computer import choose
from games.dice.ten_thousand.rules import MOST_ROUNDS
from tests.games.dice.playing import buttons, loaded, play, refusal


def thrown(dice, score=1000):
    return play(loaded("10000", dice, position={"scores": [score, 0]}), "roll")


@pytest.mark.parametrize(
    ("dice", "points"),
    {
        **{"12346": 100, "52346": 50, "11552": 300, "12345": 150, "22215": 350},
        **{"22234": 200, "33324": 300, "44423": 400, "55523": 500, "66623": 600, "11123": 1000},
        **{"22223": 400, "33332": 600, "44442": 800, "55552": 1000, "66662": 1200, "11112": 2000},
        **{"22222": 2000, "66666": 2000, "11111": 4000},
    }.items(),
)
def test_the_table(dice, points):
    assert play(thrown(dice), "bank").scores()[0] == 1000 + points


def test_the_books_example_that_throws_do_not_combine():
    assert play(thrown("12346 1123"), "keep 1", "bank").scores()[0] == 1000 + 100 + 200


def test_a_throw_without_points_loses_the_turn():
    match = play(thrown("11123 46"), "keep 1 1 1")
    assert (match.scores(), match.waiting_for()) == ([1000, 0], [1])


def test_only_scoring_dice_are_set_aside():
    match = thrown("22253")
    assert set(match.moves(0)) == {"keep 5", "keep 2 2 2", "keep 2 2 2 5", "bank"}
    assert all("only dice that score" in refusal(match, move) for move in ("roll", "keep 2 2", "keep 3 5"))


def test_all_five_are_thrown_again_once_all_have_scored():
    assert play(thrown("22234 15 66623"), "keep 2 2 2", "keep 1 5", "bank").scores()[0] == 1000 + 200 + 150 + 600


def test_the_first_entry_is_a_thousand_or_more():
    match = thrown("44445 12346 5234", score=0)
    assert "at least 1000" in refusal(match, "bank")
    assert "bank" not in play(match, "keep 4 4 4 4 5").moves(0)
    assert play(match, "keep 1", "bank").scores()[0] == 1000


def test_above_9500_one_throw_must_be_enough():
    short = thrown("44423", score=9550)
    assert (short.scores()[0], short.waiting_for()) == (9550, [1])
    assert thrown("44453", score=9550).outcome.winners == (0,)


def test_exactly_9500_is_not_yet_the_last_stretch():
    assert play(thrown("44423 12", score=9500), "keep 4 4 4", "bank").outcome.winners == (0,)


def test_the_game_has_a_cap():
    match = play(
        loaded("10000", "23466" * 2 * MOST_ROUNDS, position={"scores": [0, 1000]}), *["roll"] * 2 * MOST_ROUNDS
    )
    assert match.outcome.winners == (1,)


def test_the_stake_and_the_risk_are_shown_before_the_choice():
    board = play(thrown("12346 1123"), "keep 1").board()
    assert "300" in str(board.status[0])
    assert [str(button.label) for button in buttons(board) if button.move] == [
        "Keep 1 1 (+200), roll 2 · risk 44%",
        "Keep 1 (+100), roll 3 · risk 28%",
        "Bank 300",
    ]


def tapping(match, *places):
    """What the first button under the dice plays after taps on these dice."""
    draft = ""
    for place in places:
        draft = buttons(match.board(draft))[place].draft
    return match.board(draft).button("roll").move


def test_dice_are_held_by_tapping_and_a_set_goes_together():
    match = thrown("22235")
    assert [button.enabled for button in buttons(match.board())[:5]] == [True, True, True, False, True]
    assert tapping(match, 4) == "keep 5"
    assert tapping(match, 1) == "keep 2 2 2"
    assert tapping(match, 4, 1, 0) == "keep 5"
    assert tapping(match, 4, 4) == "keep 2 2 2 5"


def test_the_fourth_of_a_set_can_be_let_go():
    assert tapping(thrown("22223"), 0, 3) == "keep 2 2 2"


def test_hard_weighs_the_stake_against_the_dice_left():
    assert choose(thrown("15234"), 0, "hard") == "keep 1"
    assert choose(thrown("11112"), 0, "hard") == "bank"

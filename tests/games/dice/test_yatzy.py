import statistics

import pytest

from games import Match
from games.computer import choose
from games.computer.arena import play_out
from games.dice.odds import prospects, throws
from games.dice.yatzy.scoring import LOWER, ROWS, UPPER
from games.engine.scene import Box, Colour, Label
from tests.games.dice.playing import buttons, loaded, play, refusal


def yatzy(dice, sheet=None, **options):
    """Seat 0 has just thrown for the first time."""
    return play(loaded("yatzy", dice, position={"sheets": [sheet or {}] * 2}, options=options), "roll")


def all_but(*rows):
    return {row: 0 for row in ROWS if row not in rows}


def latest(match):
    return str(match.log()[-1].text)


def rows_offered(match):
    return [move.removeprefix("score ") for move in match.moves(0) if move.startswith("score")]


@pytest.mark.parametrize(
    ("dice", "row", "points"),
    [
        ("44444", "fours", 8),
        ("44123", "fours", -4),
        ("44412", "fours", 0),
        ("55123", "pair", 10),
        ("55441", "two-pairs", 18),
        ("55512", "three", 15),
        ("33331", "four", 12),
        ("55522", "full", 19),
        ("12345", "small-straight", 15),
        ("23456", "large-straight", 20),
        ("44444", "yatzy", 70),
        ("13461", "chance", 15),
    ],
)
def test_the_books_examples(dice, row, points):
    assert play(yatzy(dice), f"score {row}").scores() == [points, 0]


@pytest.mark.parametrize(
    ("dice", "rows"),
    [
        ("11234", "ones twos threes fours pair chance"),
        ("11223", "ones twos threes pair two-pairs chance"),
        ("11123", "ones twos threes pair three chance"),
        ("11122", "ones twos pair two-pairs three full chance"),
        ("11112", "ones twos pair three four chance"),
        ("12346", "ones twos threes fours sixes chance"),
    ],
)
def test_a_pattern_needs_all_its_dice(dice, rows):
    assert rows_offered(yatzy(dice)) == rows.split()


def test_a_pair_is_the_higher_of_two():
    assert play(yatzy("22255"), "score pair").scores()[0] == 10


def test_only_rows_that_fit_are_offered():
    match = yatzy("44444")
    assert rows_offered(match) == ["fours", "pair", "three", "four", "yatzy", "chance"]
    assert "do not fit" in refusal(match, "score ones")


def test_a_row_that_fits_must_be_used_even_at_a_loss():
    assert rows_offered(yatzy("12346", all_but("sixes", "yatzy"))) == ["sixes"]


def test_any_open_row_is_struck_out_when_none_fits():
    match = yatzy("12344", all_but("sixes", "yatzy"))
    assert rows_offered(match) == ["sixes", "yatzy"]
    assert play(match, "score sixes").scores()[0] == 0


def test_free_strike_opens_the_lower_rows_only():
    match = yatzy("11112", free_strike=True)
    assert rows_offered(match) == ["ones", "twos", *LOWER]
    assert "do not fit" in refusal(match, "score sixes")
    assert play(match, "score yatzy").scores()[0] == 0


@pytest.mark.parametrize(("ones", "total"), [("11112", 16 + 35), ("11123", 15 + 35), ("11234", 14)])
def test_the_bonus_needs_fifteen_when_the_upper_part_is_full(ones, total):
    match = yatzy(ones, dict.fromkeys(UPPER[1:], 0) | {"fives": 5, "sixes": 6, "fours": 4})
    assert match.scores()[0] == 15
    assert play(match, "score ones").scores()[0] == total


def test_the_log_tells_a_score_from_a_strike():
    assert "as Pair: 10" in latest(play(yatzy("55123"), "score pair"))
    assert latest(play(yatzy("55123", all_but("yatzy")), "score yatzy")) == "Player 1 strikes out Yatzy"


@pytest.mark.parametrize(
    ("sheet", "row", "announced"),
    [
        (all_but("ones", "chance") | {"sixes": 12, "fives": 5}, "ones", True),
        (all_but("ones", "chance"), "ones", False),
        (all_but("pair", "chance") | {"sixes": 12, "fives": 5}, "chance", False),
    ],
)
def test_the_bonus_is_announced_once_when_it_is_earned(sheet, row, announced):
    assert ("bonus of 35" in latest(play(yatzy("11123", sheet), f"score {row}"))) == announced


@pytest.mark.parametrize(("leaver", "turn", "keeps_dice"), [(0, 1, True), (1, 2, False), (2, 1, True)])
def test_the_dice_are_cleared_only_when_their_thrower_leaves(leaver, turn, keeps_dice):
    match = play(loaded("yatzy", "12345 66666", players=3), "roll", "score chance", "roll")
    match.leave(leaver)
    assert (match.waiting_for(), "score yatzy" in match.moves(turn)) == ([turn], keeps_dice)


def test_the_result_names_the_best_total_of_those_who_stayed():
    sheets = [all_but("chance"), all_but("chance"), all_but("chance") | {"yatzy": 80}]
    match = loaded("yatzy", "11111 22222", players=3, position={"sheets": sheets})
    match.leave(2)
    outcome = play(match, "roll", "score chance", "roll", "score chance").outcome
    assert outcome.ranking == ((1,), (0,), (2,))
    assert outcome.reason.endswith("the best total is 10.")


def test_a_turn_has_three_throws_and_a_held_die_may_be_thrown_again():
    match = play(yatzy("44412 66 666"), "keep 4 4 4", "keep 6 6")
    assert "no throws left" in refusal(match, "roll")
    assert play(match, "score yatzy").scores()[0] == 80
    assert match.moves(1) == ["roll"]


def test_the_game_ends_when_every_sheet_is_full():
    match = play(yatzy("11111 66666", all_but("chance")), "score chance", "roll")
    assert not match.outcome
    assert play(match, "score chance").outcome.winners == (1,)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("Zostaw 414", "keep 1 4 4"),
        ("keep 4, 4", "keep 4 4"),
        ("keep", "roll"),
        ("zapisz dwie pary", "score two-pairs"),
        ("Czwórki", "score fours"),
        ("trójka", "score three"),
    ],
)
def test_typed_moves(typed, move):
    assert yatzy("44411").play(0, typed) == move


def test_refusals_say_why():
    match = yatzy("44411", {"pair": 2})
    assert "dice that you have" in refusal(match, "keep 6")
    assert "nothing to throw" in refusal(match, "keep 1 1 4 4 4")
    assert "already filled" in refusal(match, "score pair")


def test_nothing_is_scored_before_the_first_throw():
    assert refusal(loaded("yatzy"), "score pair") == "Roll the dice first."


@pytest.mark.parametrize(
    "sheets",
    [3, [{}], [{}] * 3, [[], []], [{"sevens": 1}] * 2, [{"ones": "1"}] * 2, [{"ones": 1}, {"a": 1}], [{"ones": 1}, {}]],
)
def test_a_position_must_make_sense(sheets):
    with pytest.raises(ValueError, match="player"):
        Match("yatzy", position={"sheets": sheets})


def test_dice_are_held_by_tapping_them_and_stay_held():
    match, draft = yatzy("12346 555"), ""
    for place in (0, 4, 2, 0):
        draft = buttons(match.board(draft))[place].draft
    assert buttons(match.board(draft))[5].move == "keep 3 6"
    play(match, "keep 3 6")
    assert [button.tone.name for button in buttons(match.board(draft))[:5]] == ["GOOD"] * 2 + ["PLAIN"] * 3


def test_the_sheet_shows_what_each_open_row_would_score():
    shapes = yatzy("55522", {"pair": 4}).board().scene.shapes
    lit = {shape.at for shape in shapes if isinstance(shape, Box) and shape.fill is Colour.CHOICE}
    shown = [shape.words for shape in shapes if isinstance(shape, Label) and shape.at in lit]
    assert shown == ["−2", "0", "14", "15", "19", "19"]


def test_planning_finds_the_known_chance_of_five_alike():
    five_alike = {dice: len(set(dice)) == 1 for dice in throws(5)}
    assert prospects([five_alike] * 3)[()] == pytest.approx(2_783_176 / 6**10)


def test_hard_keeps_fives_and_sixes_for_chance_with_two_throws_to_come():
    assert choose(yatzy("13456", all_but("chance")), 0, "hard") == "keep 5 6"


def test_hard_gives_up_points_now_for_the_bonus():
    match = play(
        yatzy("11123 11 1", all_but("ones", "chance") | {"sixes": 12, "twos": 2}), "keep 1 1 1", "keep 1 1 1 1"
    )
    assert choose(match, 0, "normal") == "score chance"
    assert choose(match, 0, "hard") == "score ones"


@pytest.mark.slow
def test_hard_outscores_easy():
    scores = [play_out(Match("yatzy", seed=seed), ["hard", "easy"], seed).scores() for seed in range(60)]
    assert statistics.mean(hard - easy for hard, easy in scores) > 20


@pytest.mark.parametrize("typed", ["score full", "Full house", "score full house", "wpisz ful"])
def test_a_row_may_be_typed_as_its_button_names_it(typed):
    assert play(loaded("yatzy", "44422"), "roll").play(0, typed) == "score full"


@pytest.mark.parametrize(
    ("typed", "row"), [("score 4s", "fours"), ("three of a kind", "three"), ("zapisz 2 pary", "two-pairs")]
)
def test_a_row_may_be_typed_by_another_usual_name(typed, row):
    assert play(loaded("yatzy", "44422"), "roll").play(0, typed) == f"score {row}"


def test_a_state_can_key_a_search():
    assert len({yatzy("12345").state, yatzy("12345").state}) == 1

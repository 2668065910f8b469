"""The rulebook's round: dice, letter, two lists, strikes and points."""

import pytest

from games import IllegalMove, Match
from games.engine import Tempo
from games.words import judge
from games.words.categories import CATEGORIES, DICE
from tests.games.words.rounds import accept, judged, log, pick_in_turn, writing


def test_a_word_scores_unless_someone_else_blocks_it():
    match = judged("kot, koń, kura | Kraków, Kielce", "Kraków, Konin | kot", "kebab | koń, Konin, kebab")
    assert accept(match).scores() == [1, 0, 1]


def test_another_players_own_word_strikes_nothing():
    match = judged("kiwi", "kiwi", categories=["zwierzeta", "owoce-i-warzywa"])
    assert accept(match).scores() == [1, 1]


def test_only_three_own_words_count():
    assert accept(judged("kot, koń, kura, kret", "")).scores() == [3, 0]


@pytest.mark.parametrize(("players", "left"), [(2, 2), (3, 1), (4, 0)])
def test_as_many_blocks_count_as_there_are_players(players, left):
    match = judged("kot, koń, kura", "| kret, kot, koń, kura", *[""] * (players - 2))
    assert accept(match).scores()[0] == left


def test_a_wrong_letter_and_a_repeat_neither_score_nor_take_a_place():
    assert accept(judged("pies, kot, KOT, koty, kura", "")).scores() == [2, 0]
    assert accept(judged("pies, kot, koty, kura, kret", "")).scores() == [3, 0]


@pytest.mark.parametrize(("letter", "words"), [("Z", "żaba, źrebię"), ("L", "łoś, łania"), ("S", "świnia, śledź")])
def test_twin_letters_count_only_as_a_variant(letter, words):
    assert accept(judged(words, "", letter=letter)).scores() == [0, 0]
    assert accept(judged(words, "", letter=letter, twin_letters=True)).scores() == [2, 0]


def test_the_game_ends_after_the_round_in_which_someone_has_fifteen():
    assert accept(judged("kot", "", points=[13, 14])).outcome is None
    match = judged("kot", "Kraków, Konin, Kutno", points=[14, 13])
    assert match.outcome is None
    assert accept(match).outcome.ranking == ((1,), (0,))


def test_a_tie_shares_the_win_at_the_tables_own_target():
    match = accept(judged("kot", "Kraków", "", points=[4, 4, 0], target=5))
    assert match.outcome.winners == (0, 1)


def test_the_first_picker_moves_left_and_the_letter_goes_under_the_pile():
    match = accept(judged("", "", ""))
    assert match.state.tiles[-1] == "K"
    assert pick_in_turn(match) == [1, 2, 0]


def test_a_first_picker_who_leaves_costs_nobody_their_turn_to_be_first():
    match = judged("", "", "", "")
    match.leave(0)
    assert pick_in_turn(accept(match)) == [1, 2, 3]


def test_the_letter_is_turned_after_the_dice_and_a_countdown():
    match = Match("slowka", 3, seed=4)
    assert [next(n for n, die in enumerate(DICE) if face in die) for face in match.state.dice] == list(range(6))
    pick_in_turn(match)
    assert (match.view(0)["letter"], match.to_act(), match.timer()) == ("", [], 5)
    match.wait(5)
    assert match.view(None)["letter"]
    assert match.timer() == 90
    assert match.game.tempo(match.state) == Tempo(own_clock=True, grace=3, warning=15)


def test_the_letter_can_come_first():
    match = Match("slowka", 2, seed=4, options={"letter_first": True, "seconds": 60})
    letter = match.view(None)["letter"]
    pick_in_turn(match)
    match.wait(5)
    assert letter == match.state.letter != ""
    assert match.timer() == 60


def test_dice_can_be_grabbed_in_any_order_after_a_countdown():
    match = Match("slowka", 3, seed=4, options={"grab_dice": True})
    assert (match.to_act(), match.view(None)["dice"]) == ([], [])
    match.wait(match.timer())
    assert match.to_act() == [0, 1, 2]
    assert match.game.tempo(match.state).contested
    wanted = match.play(2, match.moves(2)[0])
    with pytest.raises(IllegalMove, match="taken"):
        match.play(0, wanted)


def test_a_die_is_picked_by_its_name_in_either_language():
    match = Match("slowka", 2, seed=1, options={"left_out": ["rosliny", "owoce-i-warzywa"]})
    for typed in ("pick zwierzeta", "wybieram Zwierzęta", "animals", "ZWIE"):
        assert match.understand(0, typed) == "pick zwierzeta"


def test_categories_left_out_never_come_up_and_six_dice_remain():
    kept = list(CATEGORIES)[:7]
    options = {"left_out": list(CATEGORIES)[7:]}
    rolls = [set(Match("slowka", 6, seed, options).state.dice) for seed in range(12)]
    assert {len(roll) for roll in rolls} == {6}
    assert set().union(*rolls) == set(kept)


@pytest.mark.parametrize("left_out", [list(CATEGORIES)[5:], ["kolory"]])
def test_too_few_or_unknown_categories_are_refused(left_out):
    with pytest.raises(ValueError, match="categor"):
        Match("slowka", 2, options={"left_out": left_out})


def test_a_table_can_play_with_its_own_categories_alone():
    own = "Kolory, *Imiona*; kolory, Meble, Góry, Memy, Narzędzia,,"
    match = Match("slowka", 2, seed=1, options={"left_out": list(CATEGORIES), "own_categories": own})
    assert match.play(0, "pick imiona") == "pick extra-2"
    assert log(match)[-1] == "Player 1 picks Imiona"


def test_in_a_tables_own_category_only_gibberish_is_flagged():
    match = judged("karmin, kxqzt", "", categories=["extra-1", "miasta"], own_categories="Kolory")
    assert [verdict.flag for verdict in match.state.verdicts] == ["", "unknown"]


def test_an_outage_replays_the_writing_with_a_new_letter():
    match = writing()
    match.play(0, "own kot")
    form = match.game.decision(match.seen_by(0), "own")
    match.wait(40)
    match.interrupt()
    match.wait(match.timer())
    assert match.state.letter not in ("K", "")
    assert (match.timer(), match.state.round, match.state.sheets[0].own) == (90, 1, ())
    assert match.game.decision(match.seen_by(0), "own") != form


def test_an_outage_after_the_writing_keeps_the_words():
    match = judged("kot", "")
    match.interrupt()
    assert accept(match).scores() == [1, 0]


def test_a_leavers_blocks_strike_nothing():
    match = writing(3)
    match.play(0, "own kot")
    match.play(1, "block kot")
    match.leave(1)
    match.wait(90)
    assert accept(match).scores() == [1, 0, 0]


def test_a_replay_needs_no_dictionary(monkeypatch):
    match = accept(judged("koty, kot, kura", "| kot"))
    monkeypatch.setattr(judge, "get_language", lambda _: pytest.fail("the record holds the verdicts"))
    *_, replayed = Match.load(match.dump()).replay()
    assert replayed.scores() == match.scores() == [1, 0]


@pytest.mark.parametrize(
    "change",
    [{"letter": "Q"}, {"letter": "AB"}, {"categories": ["film"]}, {"categories": ["film", "film"]}, {"points": [1]}],
)
def test_a_senseless_position_is_refused(change):
    with pytest.raises(ValueError, match=r"letter|seat"):
        Match("slowka", 2, position={"letter": "K", "categories": ["film", "sport"], **change})

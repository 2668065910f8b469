"""The public contract, as a program would use it."""

import hashlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import AmbiguousMove, BadRecord, IllegalMove, Match, catalog
from games.engine import Chance, Outcome, Text


def test_the_catalogue_holds_all_three_rulebooks():
    assert [info.number for info in catalog.all() if info.origin == "rulebook"] == list(range(1, 103))
    assert (catalog.get("makao").hidden, catalog.get("warcaby").hidden) == (True, False)


@pytest.mark.parametrize(
    "arguments",
    [
        {"game": "no-such-game"},
        {"game": "warcaby", "players": 3},
        {"game": "warcaby", "options": {"nonsense": 1}},
        {"game": "chinczyk", "dice": [7]},
        {"game": "makao", "position": {"hands": ["AS"]}},
        {"game": "kolko-i-krzyzyk", "position": {"x": 1}},
    ],
)
def test_a_match_that_makes_no_sense_is_refused(arguments):
    with pytest.raises(ValueError, match=r"\w"):
        Match(**arguments)


def test_without_a_seed_each_match_has_a_long_fresh_one():
    seeds = {Match("makao").seed for _ in range(20)}
    assert len(seeds) == 20
    assert max(seeds).bit_length() > 120


def test_chance_is_the_documented_hash():
    key = hashlib.sha256(b"7").digest()
    digests = (hashlib.blake2b(count, key=key, digest_size=16).hexdigest() for count in (b"1", b"2", b"3"))
    assert Chance(7).dice(3) == tuple(int(digest, 16) % 6 + 1 for digest in digests)


def test_given_dice_come_first_and_survive_saving():
    match = Match("ryzyko", 2, seed=1, dice=[6, 5])
    match.play(0, "roll")
    loaded = Match.load(match.dump())
    loaded.play(0, "roll")
    loaded.play(0, next(move for move in loaded.moves(0) if move != "roll"))
    assert loaded.scores() == [11, 0]


def test_a_copy_goes_its_own_way():
    match = Match("chinczyk", 2, seed=1)
    before, twin = match.dump(), match.copy()
    twin.play(0, "roll")
    assert match.dump() == before
    match.play(0, "roll")
    assert match.dump() == twin.dump()


def test_no_view_holds_the_seed():
    match = Match("makao", 2, seed=123456789123)
    assert "123456789123" not in json.dumps([match.view(seat) for seat in (None, 0, 1)])


@pytest.mark.parametrize("typed", ["c3 d4", "C3D4", " c3 - d4 ", "c3→d4", "ｃ３-ｄ４", "c3\u200b-d4"])
def test_moves_are_taken_as_people_type_them(typed):
    assert Match("warcaby").play(0, typed) == "c3-d4"


@pytest.mark.parametrize("typed", ["rzuć kostką", "Rzucam kośćmi!", "roll the dice", "throw a die"])
@pytest.mark.parametrize("game", ["chinczyk", "tryktrak", "yatzy"])
def test_a_throw_may_name_the_dice(game, typed):
    assert Match(game, 2, seed=1).play(0, typed) == "roll"


@pytest.mark.parametrize("game", ["warcaby", "mlynek", "makao"])
def test_a_finished_board_marks_nobodys_choices(game):
    match = Match(game, 2, seed=1)
    assert "CHOICE" in repr(match.board().scene.shapes)
    match.leave(1)
    assert "CHOICE" not in repr(match.board().scene.shapes)


def test_an_ambiguous_move_lists_its_candidates():
    match = Match("makao", 2, position={"hands": ["AS 9D 8D", "2C 5D"], "top": "9H", "stock": "5C"})
    with pytest.raises(AmbiguousMove, match="AS H") as refusal:
        match.play(0, "as pik")
    assert len(refusal.value.candidates) == 4


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.sampled_from(catalog.all()), st.text(max_size=12) | st.text("abcx0123456789-/:., ", max_size=8))
def test_any_text_is_a_move_or_a_refusal(info, typed):
    match = Match(info.id, seed=1)
    match.wait(match.timer() or 0)
    before = match.dump()
    try:
        match.play((match.to_act() or [0])[0], typed)
    except IllegalMove:
        assert match.dump() == before
    else:
        assert match.dump() != before


@pytest.mark.parametrize("seconds", [-1, float("nan"), float("inf")])
def test_time_only_passes_forwards(seconds):
    with pytest.raises(ValueError, match="forwards"):
        Match("slowka").wait(seconds)


def test_those_who_leave_rank_last_in_the_order_of_their_leaving():
    match = Match("makao", 3, seed=1)
    match.leave(2)
    with pytest.raises(IllegalMove):
        match.leave(2)
    match.leave(0)
    assert (match.outcome.ranking, match.outcome.winners) == (((1,), (0,), (2,)), (1,))
    assert match.outcome.reason == "Player 1 resigns."


def test_a_tie_of_all_has_no_winners():
    assert Outcome.ranked([3, 3], Text("", "")).winners == ()
    assert Outcome.ranked([3, 1, 3], Text("", "")).ranking == ((0, 2), (1,))


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"version": 99}, "newer"),
        ({"rules_version": 99}, "newer"),
        ({"state": {"hands": 7}}, "not a whole"),
        ({"inputs": None}, "not a whole"),
    ],
)
def test_a_damaged_save_is_refused_without_quoting_a_hand(change, complaint):
    match = Match("makao", seed=1)
    with pytest.raises(BadRecord, match=complaint) as refusal:
        Match.load(json.dumps(json.loads(match.dump()) | change))
    assert not any(card in str(refusal.value) for card in match.state.hands[0])

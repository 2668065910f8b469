from collections import Counter
from itertools import combinations

import pytest

from games import IllegalMove, Match
from games.computer import choose
from games.engine.chance import QuickChance
from games.kryptos.deduction import Possibilities
from games.kryptos.state import Clue
from tests.benchmarks.kryptos import duels
from tests.games.conformance.screens import buttons_of, check_fits

MINE, THEIRS = [2, 3, 20, 30, 47], [1, 5, 9, 12, 40]
COLOURS = ["blue", "green", "red", "yellow"]
TOKENS = [*(f":{n}" for n in range(2, 13)), "odd", "<=12", "13-24", "25-36", ">=37", *COLOURS, *COLOURS]


def kryptos(*columns, hands=(MINE, THEIRS)):
    position = {"hands": hands} | ({"columns": [*columns, "", "", ""][:4]} if columns else {})
    return Match("kryptos", seed=1, position=position)


def play(match, *moves):
    for move in moves:
        match.play(match.waiting_for()[0], move)
    return match


def track(match, owner):
    return {clue.token: clue.count for clue in match.state.dossiers[owner].track}


def questions(match):
    return [move for move in match.moves(match.waiting_for()[0]) if move.startswith("ask")]


@pytest.mark.parametrize("highest", [48, 36])
def test_the_deal(highest):
    deals = [Match("kryptos", seed=seed, options={"cards": highest}).state for seed in range(30)]
    assert {card for state in deals for hand in state.hands for card in hand} == set(range(1, highest + 1))
    assert [len(hand) for hand in deals[0].hands] == [8, 8]
    assert [len(column) for column in deals[0].columns] == [6, 6, 6, 6]
    assert Counter(token for column in deals[0].columns for token in column) == Counter(TOKENS)
    assert deals[0].columns != deals[1].columns


def test_both_choose_three_cards_at_once_and_neither_sees_the_others_first():
    match = kryptos(hands=([1, 2, 3, 4, 5, 6, 7, 8], [11, 12, 13, 14, 15, 16, 17, 18]))
    other_choice = match.copy()
    assert (match.waiting_for(), len(match.moves(0))) == ([0, 1], 56)
    match.play(1, "odkryj 18, 11, 12")
    other_choice.play(1, "reveal 13 14 15")
    assert (match.view(0), match.log(0)) == (other_choice.view(0), other_choice.log(0))
    match.play(0, "reveal 2 4 6")
    assert match.seen_by(None).face_up == {2, 4, 6, 11, 12, 18}
    assert match.seen_by(0).hands == ((1, 3, 5, 7, 8), (0,) * 5)
    assert match.waiting_for() == [0]
    assert "guess 11" not in match.moves(0)


@pytest.mark.parametrize(
    ("token", "count"),
    {":2": 3, ":3": 3, ":5": 1, ":7": 0, ":12": 3, "odd": 2, "<=12": 1, "13-24": 1, "25-36": 2, ">=37": 1}.items(),
)
def test_a_token_counts_the_rivals_cards_with_the_ends_of_a_range_included(token, count):
    match = play(kryptos(token, hands=([1], [12, 24, 25, 36, 37])), f"ask 1 {token}")
    assert track(match, 1) == {token: count}
    assert str(match.log()[-1].text).endswith(f"**{count}**")


@pytest.mark.parametrize(("token", "count"), {"blue": 0, "green": 3, "red": 1, "yellow": 1}.items())
def test_colours_follow_the_number(token, count):
    assert track(play(kryptos(token, hands=([1], [2, 6, 46, 7, 48])), f"ask 1 {token}"), 1) == {token: count}


def test_tokens_come_only_from_the_fullest_columns():
    match = kryptos(":2 :3", ":4", "red red", ":5")
    assert questions(match) == ["ask 1 :2", "ask 1 :3", "ask 3 red"]
    assert questions(play(match, "ask 3 red")) == ["ask 1 :2", "ask 1 :3"]
    assert questions(play(match, "ask 1 :3")) == ["ask 1 :2", "ask 2 :4", "ask 3 red", "ask 4 :5"]


def test_a_hit_moves_the_tokens_down_as_in_the_rulebooks_example():
    match = kryptos("blue :5 :2", hands=(MINE, [5, 6, 7, 8, 11]))
    play(match, "ask 1 blue", "guess 48", "ask 1 :5", "guess 46", "ask 1 :2", "guess 45")
    assert track(match, 1) == {"blue": 1, ":5": 1, ":2": 2}
    assert track(play(match, "guess 5"), 1) == {"blue": 0, ":5": 0, ":2": 2}
    assert (match.waiting_for(), match.scores()) == ([1], [1, 0])


def test_the_first_to_find_all_five_wins_though_the_rival_is_one_guess_behind():
    guesses = [f"guess {card}" for pair in zip(THEIRS, MINE, strict=True) for card in pair]
    match = play(kryptos(), *guesses[:8])
    assert match.outcome is None
    assert play(match, guesses[8]).outcome.winners == (0,)
    assert match.seen_by(None).hands[0] == (47,)


def test_a_bluff_at_ones_own_card_misses_and_the_rival_may_still_find_it():
    assert play(kryptos(), "guess 20", "guess 20").scores() == [0, 1]


@pytest.mark.parametrize(
    ("typed", "move"),
    {
        "ASK 2 :3": "ask 2 :3",
        "ask 2 3": "ask 2 :3",
        ":3": "ask 2 :3",
        "3": "guess 3",
        "strzał 12": "guess 12",
        "pytam 1 ≤12": "ask 1 <=12",
        "ask :12": "ask 1 :12",
        "Żółte": "ask 2 yellow",
        "ask >=37": "ask 3 >=37",
        "13–24": "ask 3 13-24",
        "pytam o podzielne przez 3": "ask 2 :3",
        "ask 2 divisible by 3": "ask 2 :3",
        "do 12": "ask 1 <=12",
        "ask about 37 and up": "ask 3 >=37",
        "strzelam w 5": "guess 5",
    }.items(),
)
def test_typed_moves(typed, move):
    assert kryptos("<=12 :12", ":3 yellow", ">=37 13-24").understand(0, typed) == move


@pytest.mark.parametrize(
    ("typed", "reason"),
    {
        "guess 5": "face up",
        "guess 7": "already tried",
        "guess 49": "1 to 48",
        "ask 2 :4": "fullest columns: 1",
        "ask 1 :4": "Column 1 holds :2, :3",
        "reveal 2 3 20": "already revealed",
    }.items(),
)
def test_a_refusal_says_why(typed, reason):
    match = play(kryptos(":2 :3", ":4"), "guess 5", "guess 48", "guess 7", "guess 46")
    with pytest.raises(IllegalMove, match=reason):
        match.play(0, typed)


@pytest.mark.parametrize("hands", [[[1], [1]], [[1], []], [[49], [1]], [[1]], [[1, 2, 3, 4, 5, 6], [7]]])
def test_a_senseless_position_is_refused(hands):
    with pytest.raises(ValueError, match=r"position|cards"):
        kryptos(hands=hands)


def test_every_move_takes_two_taps_on_the_board_and_in_private():
    match = kryptos()
    for show in (match.board, lambda draft: match.panel(0, draft)):
        reached = {then.move for first in buttons_of(show("")) for then in buttons_of(show(first.draft))}
        assert reached - {None} == set(match.moves(0))


def test_the_private_board_strikes_out_what_its_owner_knows():
    match = play(kryptos("13-24 25-36"), "ask 1 13-24", "guess 2", "guess 5", "guess 48", "guess 7")
    struck = {*MINE, *range(13, 25), 5, 7}
    left = ", ".join(str(card) for card in range(1, 49) if card not in struck)
    assert f"may hold: {left}." in str(match.panel(0).scene.alt)


def test_one_track_has_room_for_every_token():
    match = kryptos()
    for miss in [card for card in range(1, 49) if card not in MINE][:24]:
        play(match, questions(match)[0], f"guess {miss}")
    assert len(match.state.dossiers[1].track) == 24
    check_fits(match.board("1"), 2)
    check_fits(match.panel(0, "<=12"), 2)
    with pytest.raises(IllegalMove, match="No tokens are left"):
        match.play(0, "ask 1 odd")


def test_the_possible_hands_are_those_that_plain_enumeration_finds():
    suspects = [*range(3, 40, 2), 4, 12]
    fitting = [
        hand
        for hand in combinations(suspects, 5)
        if sum(card % 3 == 0 for card in hand) == 2 and sum(card <= 12 for card in hand) == 3
    ]
    hands = Possibilities(suspects, 5, [Clue(":3", 2), Clue("<=12", 3)])
    blues = Counter(sum(card % 4 == 1 for card in hand) for hand in fitting)
    assert hands.count == len(fitting)
    assert hands.odds() == {card: sum(card in hand for hand in fitting) / len(fitting) for card in suspects}
    assert hands.answers("blue") == [blues[count] / len(fitting) for count in range(6)]
    assert {hands.sample(QuickChance(seed)) for seed in range(30)} <= set(fitting)


def test_hard_picks_the_most_telling_token():
    assert choose(kryptos(":11 odd :12 :9"), 0, "hard", seed=1, effort=100) == "ask 1 odd"


def test_hard_plays_a_card_that_it_has_deduced():
    match = play(kryptos(":7 :5 odd", hands=(MINE, [35])), "ask 1 :7", "guess 48", "ask 1 :5", "guess 46")
    assert choose(match, 0, "hard", seed=1, effort=100) == "guess 35"


@pytest.mark.slow
@pytest.mark.parametrize(("rival", "target"), [("random", 0.95), ("easy", 0.7)])
def test_hard_meets_its_target(rival, target):
    assert sum(won for won, _ in duels("hard", rival, 40)) >= 40 * target

"""Typed moves: the usual ways to write one are taken, and a word that is not understood is never dropped."""

from itertools import islice

import pytest

from games import IllegalMove, Match
from games.engine import catalog
from games.kit.cards import shorten
from games.testing.cases import random_play
from games.testing.taps import understood
from tests.games.cards.hands import table

POKER_HANDS = ("2H 9C JD AH AS", "3H 4C 5D KH KS")


@pytest.mark.slow
@pytest.mark.parametrize("game", [info.id for info in catalog.built_in() if info.family != "words"])
def test_a_strange_word_spoils_a_move_and_punctuation_does_not(game):
    for match in islice(random_play(Match(game, seed=1), seed=1), 0, 40, 4):
        for seat in match.to_act():
            for move in {*match.moves(seat)[:1], *match.moves(seat)[-1:]}:
                words = move.split()
                for place in range(len(words) + 1):
                    typed = " ".join((*words[:place], "banan", *words[place:]))
                    assert understood(match, seat, typed) is None, typed
                for typed in (f"{move}.", f" {move.upper()}! ", f"`{move}`"):
                    assert understood(match, seat, typed) == match.understand(seat, move), typed


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("as dzwonek", "ad"),
        ("as czerwo", "ah"),
        ("as wino", "as"),
        ("As żołądź", "ac"),
        ("as serce", "ah"),
        ("as ♡", "ah"),
        ("dzwonkowy as", "ad"),
        ("król żołędny", "kc"),
        ("dama czerwienna", "qh"),
        ("pikowa dama.", "qs"),
        ("TH", "10h"),
        ("t♦", "10d"),
    ],
)
def test_old_polish_suits_and_t_for_ten(typed, card):
    assert shorten(typed).strip() == card


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("keep AH AS", "swap 2H 9C JD"),
        ("zostawiam asa kier i asa pik", "swap 2H 9C JD"),
        ("keep 2H 9C JD AH AS", "stay"),
        ("keep all", "stay"),
        ("keep AH KS", None),
        ("keep AH swap 2H", None),
    ],
)
def test_poker_keeps_the_cards_named(typed, move):
    assert understood(table("poker-klasyczny", *POKER_HANDS), 0, typed) == move


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("przebijam 5", "raise 5"),
        ("przebijam o 5 żetonów.", "raise 5"),
        ("przebijam do 6", "raise 5"),
        ("wchodzę za wszystko", "all-in"),
        ("raise -5", None),
    ],
)
def test_pokers_words_for_a_raise(typed, move):
    match = table("poker-klasyczny", *POKER_HANDS)
    match.play(0, "stay")
    match.play(1, "stay")
    assert understood(match, 0, typed) == move


@pytest.mark.parametrize(
    ("game", "typed", "move"), [("kapsle", "20 20.", "20 20"), ("rownowaga", "place 40.", "place 40")]
)
def test_a_full_stop_after_an_aim(game, typed, move):
    match = Match(game, seed=1)
    match.play(0, match.moves(0)[0])
    assert match.play(match.to_act()[0], typed) == move


@pytest.mark.parametrize(
    ("typed", "masts"),
    [
        ("j1-j4", "j1 j2 j3 j4"),
        ("J4 – J1", "j1 j2 j3 j4"),
        ("j7-10", "j7 j8 j9 j10"),
        ("od a1 do c1", "a1 b1 c1"),
        ("a1-a3-b3", "a1 a2 a3 b3"),
        ("a1..a2, c1:d1", "a1 c1 d1 a2"),
        ("j1 j4", "j1 j4"),
    ],
)
def test_a_range_of_fields_is_one_ship(typed, masts):
    match = Match("statki", seed=1)
    match.play(0, "clear")
    assert match.play(0, f"place {typed}") == f"place {masts}"


def test_a_slanting_range_is_refused():
    match = Match("statki", seed=1)
    match.play(0, "clear")
    with pytest.raises(IllegalMove, match="not along a row"):
        match.play(0, "place a1-c3")


def test_a_card_named_in_spit_stands_alone():
    match = next(match for match in random_play(Match("dokladanka", seed=1), seed=1) if match.to_act())
    seat = match.to_act()[0]
    move = match.moves(seat)[0]
    card = match.state.rows[seat][match.state.plays(seat)[move][0]]
    assert understood(match, seat, card)
    assert understood(match, seat, f"{card} banan") is understood(match, seat, f"{card} {card}") is None


@pytest.mark.parametrize(
    ("game", "before", "typed", "move"),
    [
        ("warcaby", (), "move c3 to d4", "c3-d4"),
        ("halma", (), "przesuń pionek z d1 na e1", "d1-e1"),
        ("kolko-i-krzyzyk", (), "postaw na b2", "b2"),
        ("yatzy", ("roll",), "rzuć znowu", "roll"),
        ("tryktrak", ("roll",), "33: 8/5x2 and 6/3 (x2)", "8/5 8/5 6/3 6/3"),
        ("tryktrak", ("roll",), "31: 8/5 6/3", None),
        ("rownowaga", ("0",), "40 w lewo.", "place -40"),
        ("rownowaga", ("0",), "40 →", "place 40"),
        ("rownowaga", ("0",), "left -40", None),
        ("wyscig-konny", (), "5 na dzwonek", "bet D 5"),
        ("wyscig-konny", (), "bet H -5", None),
    ],
)
def test_everyday_ways_to_put_a_move(game, before, typed, move):
    match = Match(game, seed=1, dice=(3, 3))
    for earlier in before:
        match.play(0, earlier)
    assert understood(match, match.to_act()[0], typed) == move


@pytest.mark.parametrize(
    ("game", "before", "typed", "move"),
    [
        ("taktix", (), "a1 i a3", None),
        ("taktix", (), "a1, a3", None),
        ("taktix", (), "a1, a2 and a3", "a1-a3"),
        ("taktix", (), "a3, a1, a2", "a1-a3"),
        ("taktix", (), "weź pionki od a1 do a3", "a1-a3"),
        ("taktix", (), "a1-3", "a1-a3"),
        ("kayles", (), "1 i 2", "1-2"),
        ("nim", (), "3 pieces heap 2", "2:3"),
        ("nim", (), "2 pionki, kupka 3", "3:2"),
        ("nim", (), "kupka 3, 2 pionki", "3:2"),
        ("nim", (), "from heap 3 take 2", "3:2"),
        ("nim", (), "3 pionki 2 pionki", None),
        ("yatzy", ("roll",), "keep 1-4", None),
        ("poker-kosciany", ("roll",), "zostaw 2–4", None),
        ("yatzy", ("roll",), "keep 1-6", "keep 1 6"),
        ("yatzy", ("roll",), "keep 1-2-4", "keep 1 2 4"),
        ("yatzy", ("roll",), "zostaw 1, 2 i 4", "keep 1 2 4"),
        ("yatzy", ("roll",), "keep and", None),
        ("yatzy", ("roll",), "wpisz w szansę", "score chance"),
        ("black-jack", ("roll",), "dobieram", "roll"),
        ("black-jack", ("roll",), "rzucam jeszcze raz", "roll"),
        ("black-jack", ("roll",), "stay", "stand"),
        ("ryzyko", (), "rzucam dalej", "roll"),
        ("kto-ostatni", ("roll",), "weź 2 pionki", "take 2"),
        ("sekwencja", (), "ustaw 1 i 6", "set 1 6"),
        ("rachmistrz", ("roll",), "/.", "divide"),
        ("rachmistrz", ("roll",), "+2", "add"),
        ("rachmistrz", ("roll",), "-2", "subtract"),
        ("rachmistrz", ("roll",), "razy 2", "multiply"),
        ("rachmistrz", ("roll",), "razy 5", None),
        ("gomoku", (), "postaw na h8", "h8"),
        ("reversi", (), "play d3", "d3"),
        ("halma", (), "d1‑e1", "d1-e1"),
        ("szachy", (), "„e4”;", "e2e4"),
        ("statki", ("ready", "ready"), "B7?", "b7"),
        ("kapsle", (), "«20 20»?", "20 20"),
    ],
)
def test_a_move_is_read_as_meant_or_refused(game, before, typed, move):
    match = Match(game, seed=1, dice=(1, 2, 3, 4, 6))
    for earlier in before:
        match.play(match.to_act()[0], earlier)
    assert understood(match, match.to_act()[0], typed) == move


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        (">36", None),
        ("> 37", None),
        ("/3", "ask 1 :3"),
        (">=37", "ask 1 >=37"),
        ("ile zielonych?", "ask 1 green"),
        ("czy masz 36?", "guess 36"),
        ("guess card 36", "guess 36"),
    ],
)
def test_a_question_in_kryptos_is_never_taken_for_a_guess(typed, move):
    position = {"hands": [[1, 2], [36, 37]], "columns": [":3 >=37 green", "", "", ""]}
    assert understood(Match("kryptos", seed=1, position=position), 0, typed) == move


@pytest.mark.parametrize(
    ("game", "before", "typed", "move"),
    [
        ("makao-seryjne", (), "od 5H do 8H", "5H 6H 7H 8H"),
        ("makao-seryjne", (), "8H..5H", "8H 7H 6H 5H"),
        ("makao-seryjne", (), "5H to 9H", None),
        ("makao-seryjne", (), "5H-8H", None),
        ("makao-seryjne", (), "5H-6H-8H", "5H 6H 8H"),
        ("makao-seryjne", (), "5H-10H", "5H 10H"),
        ("makao-seryjne", (), "rzucam piątkę kier", "5H"),
        ("makao-seryjne", (), "wykładam 5H, potem 6H", "5H 6H"),
        ("poker-klasyczny", (), "swap 5H-8H", None),
        ("poker-klasyczny", (), "keep 5H to 8H", "swap 10H"),
        ("remik", ("draw",), "meld 5H-8H", "meld 5H 6H 7H 8H"),
        ("remik", ("draw",), "wyrzucam 5H", "discard 5H"),
        ("remik", (), "draw a card", "draw"),
    ],
)
def test_a_range_of_cards_is_never_taken_for_its_two_ends(game, before, typed, move):
    piles = {"makao-seryjne": {"top": "JH", "stock": "2C"}, "remik": {"stock": "2C"}}.get(game, {})
    match = table(game, "5H 6H 7H 8H 10H", "3C 4C 5D KS QS", **piles)
    for earlier in before:
        match.play(0, earlier)
    assert understood(match, 0, typed) == move


@pytest.mark.parametrize("typed", ["2, czy masz damę trefl?", "ask player 2 for QC", "QC od gracza 2"])
def test_a_question_may_be_put_as_one(typed):
    assert understood(table("pytania", "QH 2C", "QC 3C", "QD QS"), 0, typed) == "ask 2 QC"

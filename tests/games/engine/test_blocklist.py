"""Blocked words. The examples are model-written."""

import pytest

from games import IllegalMove, Match
from games.engine.blocklist import OFF, STANDARD, Blocklist

BLOCKED = (
    "kurwa, KURWAMI, skurwysynów, wkurwiony, chujowi, spierdalaj, pojebanych, pizdę, gowno, czarnuchów, ciotą, żydki, "
    "zydki, fuck, motherfuckers, niggers, Faggots, bitches, retarded, kikes, Sieg Heil, kuuurwa, n1gger, $hit, "
    "k u r w a, f.u.c.k, kur\u200bwa, ｋｕｒｗａ, kürwa, kurw\u0430, shit1, kot_kurwa"
)
ORDINARY = (
    "Scunthorpe, Niger, Nigeria, cockatoo, peacock, shiitake, Moby Dick, raccoon, Maine Coon, Rio Negro, Pakistan, "
    "Japan, Montenegro, spice, niggle, assassin, Essex, retardant, kurka, Kurów, ciotka, ciocie, czarnuszka, murzynek, "
    "dupe, pedał, suka, spić, Żyd, dziwak, duplikat, cypel, kutia, Fagot, hulajnoga, Hujan, kurwimetr, 1488, a b c"
)
POSITION = {"letter": "K", "categories": ["zwierzeta", "miasta"]}


def test_whole_words_are_blocked_in_any_form_and_ordinary_ones_pass():
    assert [word for word in BLOCKED.split(", ") if not STANDARD.blocks(word)] == []
    assert [word for word in ORDINARY.split(", ") if STANDARD.blocks(word)] == []
    assert STANDARD.censor("kot, KURWA! koń k u r w a") == "kot, •••! koń •••"


def test_a_server_adds_words_or_turns_the_list_off():
    added = Blocklist(added=("brukselka", "zły pies", "car", "(", ".*"))
    assert added.censor("brukselki, zly pies, cars, care, pies, kurwa") == "•••, •••, •••, care, pies, •••"
    assert not OFF.blocks("kurwa")


def test_a_blocked_word_is_left_out_of_a_move_and_the_others_count():
    match = Match("slowka", 2, seed=1, position=POSITION)
    assert match.play(0, "own kot, kurwa, koń") == "own kot, koń"
    with pytest.raises(IllegalMove, match="not allowed"):
        match.play(0, "add kurwy")
    match.wait(90)
    assert match.scores()[0] == 2 and "kurw" not in match.dump()


def test_a_match_played_with_the_list_off_replays():
    match = Match("slowka", 2, seed=1, position=POSITION)
    assert match.play(0, "own kurwa", OFF) == "own kurwa"
    *_, replayed = match.replay()
    assert replayed.state == match.state

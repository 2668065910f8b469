"""How each kind of argument is written into a sentence."""

import pytest

from games.engine import Code, Moment, Seat, Text
from games.engine.text import Voice


def written(words, language, **clock):
    return Voice(language, **clock).say(words)


@pytest.mark.parametrize(
    ("value", "english", "polish"),
    [
        (1200, "1200", "1200"),
        (2.5, "2.5", "2,5"),
        (-0.0, "0", "0"),
        (Seat(0), "Player 1", "Gracz 1"),
        (Seat(3), "Player 4", "Gracz 4"),
        (Moment(40), "in 40 s", "za 40 s"),
        (Code("c3-d4"), "c3-d4", "c3-d4"),
        (Text("red", "czerwony"), "red", "czerwony"),
        ((Seat(1), 7, "x"), "Player 2, 7, x", "Gracz 2, 7, x"),
    ],
)
def test_an_argument_is_written_in_the_readers_language(value, english, polish):
    sentence = Text("See {it}!", "Oto {it}.")(it=value)
    assert (written(sentence, "en"), written(sentence, "pl")) == (f"See {english}!", f"Oto {polish}.")


@pytest.mark.parametrize(("now", "left"), [(10, 30), (10.4, 30), (39.4, 1), (40, 0), (55, 0)])
def test_a_countdown_is_in_whole_seconds_and_stops_at_zero(now, left):
    assert written(Text.same("{when}")(when=Moment(40)), "en", now=now) == f"in {left} s"


def test_symbols_read_the_same_in_every_language():
    assert written("{♠}", "pl") == written("{♠}", "en") == "{♠}"


def test_placeholders_may_be_filled_a_few_at_a_time():
    draws = Text.same("{who} draws {n:a card|# cards} of {all}")(who=Seat(0))(all=9)
    assert [str(draws(n=n)) for n in (1, 2)] == ["Player 1 draws a card of 9", "Player 1 draws 2 cards of 9"]


def test_joined_parts_are_each_translated():
    assert written(Text.joined(" · ", Seat(0), Text("red", "czerwony"), 3), "pl") == "Gracz 1 · czerwony · 3"


def test_a_missing_plural_form_is_an_error():
    with pytest.raises(ValueError, match="shorter"):
        written(Text.same("{n:karta|karty}")(n=1), "pl")

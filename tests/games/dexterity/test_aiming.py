import pytest

from games import IllegalMove, Match
from games.engine.text import Formatter
from tests.games.conformance.screens import buttons_of


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("35 80", "35 80"),
        (" 35°  80% ", "35 80"),
        ("35,5° 80", "35.5 80"),
        ("35, 80", "35 80"),
        ("35°,80", "35 80"),
        ("−12.25 7,5", "-12.2 7.5"),
        ("270 100", "-90 100"),
        ("-180 1", "180 1"),
        ("-0 1", "0 1"),
        ("Pstryknij 360 50", "0 50"),
    ],
)
def test_an_aim_is_read_as_people_type_it(typed, move):
    assert Match("boule").understand(0, typed) == move


@pytest.mark.parametrize(
    ("game", "typed", "allowed"),
    [
        *(("boule", f"{bad} 50", "-180 to 360") for bad in ("361", "-181", "nan", "inf", "left", "1e2", "9" * 400)),
        *(("boule", f"0 {bad}", "1 to 100") for bad in ("0", "100.1", "-5", "NaN", "-inf", "hard")),
        *(("boule", bad, "-180 to 360 and a power from 1 to 100") for bad in ("", "35", "35,5", "1 2 3")),
        ("kregle", "90 50", "-80 to 80"),
        ("skoki-narciarskie", "-1 50", "0 to 80"),
        ("rownowaga", "81", "-80 to 80"),
        ("rownowaga", "nan", "-80 to 80"),
    ],
)
def test_a_bad_number_is_refused_with_the_allowed_range(game, typed, allowed):
    with pytest.raises(IllegalMove, match=allowed):
        Match(game).play(0, typed)


@pytest.mark.parametrize("typed", ["B 35 80", "b35 80", "b, 35, 80", "pstryknij B: 35° 80"])
def test_a_cap_is_named_as_people_type_it(typed):
    match = Match("celnosc")
    match.wait(5)
    assert match.understand(0, typed) == "b 35 80"


def test_taps_turn_the_aim_and_then_flick_it():
    match, draft = Match("boule", seed=1), "0 50"
    for label in ("↻ 20°", "↻ 5°", "↺ 1°", "Power +10", "−2", "Flick"):
        button = next(b for b in buttons_of(match.board(draft)) if Formatter("en").format(b.label) == label)
        draft = button.draft
    assert button.move == "24 58"
    assert match.board("24 58").scene.shapes != match.board("25 58").scene.shapes


def test_a_button_that_would_change_nothing_is_greyed_out():
    greyed = [b.label for b in buttons_of(Match("kregle").board("80 100")) if not b.enabled]
    assert list(map(str, greyed)) == ["↻ 1°", "↻ 4°", "+2", "Power +10", "↻ 15°"]

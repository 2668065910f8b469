"""Every game passes each part of `games.testing.check`. The parts are separate tests, so that they run in parallel."""

from dataclasses import replace

import pytest

from bot.render import picture
from games import Match, catalog
from games.testing import ConformanceError, definition, play
from games.testing.cases import Case, cases_of, usual_players
from games.testing.noninterference import check_noninterference
from games.testing.panels import check_panels
from tests.games.conformance.cases import ALL_CASES

every_game = pytest.mark.parametrize("info", catalog.all(), ids=lambda info: info.id)
WITH_PANELS = [info for info in catalog.all() if Match(info.id, seed=1).game.has_panel]


def is_usual(case):
    return not case.options and case.players == usual_players(catalog.get(case.game))


def seeds(last):
    slow = (pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, last + 1))
    return pytest.mark.parametrize("seed", [1, *slow])


@seeds(3)
@pytest.mark.parametrize(
    "case", [pytest.param(case, marks=() if is_usual(case) else pytest.mark.slow) for case in ALL_CASES], ids=str
)
def test_random_play(case, seed):
    play.check_random_play(case, seed)


@seeds(5)
@every_game
def test_anyone_can_leave_at_any_point(info, seed):
    play.check_leaving(info, seed)


def test_people_can_join_the_games_that_allow_it():
    for info in catalog.all():
        play.check_joining(info, seed=1)


@pytest.mark.parametrize("info", [info for info in WITH_PANELS if info.family == "cards"], ids=lambda info: info.id)
def test_a_hand_of_cards_holds_its_seats_moves_and_no_others(info):
    check_panels(Case(info.id, usual_players(info)), seed=1, repeats=1)


@pytest.mark.slow
@pytest.mark.parametrize("case", [case for info in WITH_PANELS for case in cases_of(info)], ids=str)
def test_panels_at_every_table(case):
    check_panels(case, seed=2, repeats=3)


@pytest.mark.slow
def test_a_move_missing_from_a_panel_only_at_a_rare_moment_is_caught(monkeypatch):
    bluff = catalog.get("blef").game_class
    whole = bluff.panel

    def without_the_last_call(game, view, seat, draft):
        screen = whole(game, view, seat, draft)
        return screen if view.calls_close is None else replace(screen, controls=())

    monkeypatch.setattr(bluff, "panel", without_the_last_call)
    with pytest.raises(ConformanceError, match=r"may play \['call'\], but not from its panel"):
        check_panels(Case("blef", 6), seed=2, repeats=1)


@every_game
def test_a_game_with_secrets_has_something_to_guess(info):
    play.check_hidden_flag(info)


@every_game
def test_no_secret_leaks_early_in_a_match(info):
    check_noninterference(Case(info.id, usual_players(info)), seed=1, forks=8, inputs=20)


@pytest.mark.slow
@pytest.mark.parametrize("case", ALL_CASES, ids=str)
def test_no_secret_leaks(case):
    check_noninterference(case, seed=2)


@pytest.mark.slow
@pytest.mark.parametrize("info", [info for info in catalog.all() if info.hidden], ids=lambda info: info.id)
def test_a_view_that_hid_nothing_would_be_caught(info, monkeypatch):
    monkeypatch.setattr(info.game_class, "view", lambda game, state, seat: state)
    if info.id in ("pojedynek", "statki", "kryptos", "wisielec"):
        # These boards draw whatever their view holds, so to a fork the secrets look public. Another check objects.
        with pytest.raises(ConformanceError, match=r"hides nothing|shows a card|would see differently"):
            play.check_hidden_flag(info)
    else:
        with pytest.raises(ConformanceError, match="gives away"):
            check_noninterference(Case(info.id, usual_players(info)), seed=1)


@pytest.mark.slow
@every_game
def test_computers_can_take_every_seat(info):
    play.check_computers(info)


@every_game
def test_every_seat_has_a_picture(info):
    match = Match(info.id, info.players[-1], seed=1)
    assert all(picture(match, seat).startswith(b"\x89PNG") for seat in (None, 0))


@every_game
def test_a_backdrop_is_made_once(info):
    definition.check_backdrop(info)


@every_game
def test_the_rules_are_written_in_both_languages(info):
    definition.check_description(info)


@every_game
def test_a_game_sent_to_a_worker_shares_that_process_s_boards(info):
    definition.check_pickling(info)

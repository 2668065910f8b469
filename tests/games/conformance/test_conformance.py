"""Every game passes each part of `games.testing.check`. The parts are separate tests, so that they run in parallel."""

import pytest

from bot.render import picture
from games import Match, catalog
from games.testing import definition, play
from tests.games.conformance.cases import ALL_CASES

every_game = pytest.mark.parametrize("info", catalog.all(), ids=lambda info: info.id)


def seeds(last):
    slow = (pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, last + 1))
    return pytest.mark.parametrize("seed", [1, *slow])


@seeds(3)
@pytest.mark.parametrize("case", ALL_CASES, ids=str)
def test_random_play(case, seed):
    play.check_random_play(case, seed)


@seeds(5)
@every_game
def test_anyone_can_leave_at_any_point(info, seed):
    play.check_leaving(info, seed)


@every_game
def test_a_game_with_secrets_has_something_to_guess(info):
    play.check_hidden_flag(info)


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

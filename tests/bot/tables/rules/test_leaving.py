"""Leaving a rated game takes a moment, in which it can be taken back."""

import pytest

from bot.tables.rules import leaving, lifecycle, votes
from bot.tables.snapshot import NOT_SEATED, NOT_STARTED
from storage import Outage
from tests.bot.tables.builders import (
    ALA,
    BARTEK,
    HOUR,
    LUDO,
    OPENED,
    STRANGER,
    apply,
    due,
    game_of,
    lobby_of,
    names,
    refused,
    wake,
)


def ala_is_leaving(people=3):
    game = game_of(LUDO, people, rated=True)
    apply(game, leaving.ask_to_leave, ALA.id, at=10)
    return game


def test_leaving_a_lobby_or_an_unrated_game_is_immediate():
    lobby, game = lobby_of(rated=True), game_of()
    for table in (lobby, game):
        apply(table, leaving.ask_to_leave, ALA.id)
    assert (names(lobby), game.match.gone) == (["Bartek"], (0,))


def test_a_rated_game_is_left_after_fifteen_seconds_with_nothing_more_done():
    game = ala_is_leaving()
    assert (due(game), wake(game, 24.9).match.gone) == (25, ())
    assert wake(game, 25).match.gone == (0,)
    assert due(game) > 25
    assert refused(game, leaving.stay, ALA.id) == refused(game, leaving.ask_to_leave, ALA.id) == NOT_SEATED


def test_asking_twice_leaves_at_once():
    game = ala_is_leaving()
    apply(game, leaving.ask_to_leave, ALA.id)
    assert game.match.gone == (0,)


def test_only_the_leaver_can_take_it_back():
    game = ala_is_leaving()
    assert refused(game, leaving.stay, STRANGER.id) == refused(game, leaving.ask_to_leave, STRANGER.id) == NOT_SEATED
    apply(game, leaving.stay, BARTEK.id)
    assert due(game) == 25
    apply(game, leaving.stay, ALA.id)
    assert wake(game, 30).match.gone == ()


def test_of_two_who_leave_the_first_to_ask_loses():
    game = game_of(rated=True)
    apply(game, leaving.ask_to_leave, BARTEK.id, at=1)
    apply(game, leaving.ask_to_leave, ALA.id, at=2)
    assert wake(game, 30).match.outcome.winners == (0,)


@pytest.mark.parametrize("resumed", [False, True])
def test_a_pause_does_not_hold_a_leaver(resumed):
    game = game_of(rated=True)
    for person in (ALA, BARTEK):
        apply(game, votes.propose, person, "pause")
    apply(game, leaving.ask_to_leave, ALA.id, at=HOUR)
    if resumed:
        apply(game, votes.resume, BARTEK, at=HOUR + 5)
    assert wake(game, HOUR + 15).match.outcome.winners == (1,)


def test_an_outage_does_not_use_up_the_time_to_take_it_back():
    game = ala_is_leaving()
    apply(game, lifecycle.discount_outages, [Outage(0, OPENED + 12, OPENED + 112)], at=112)
    assert due(game) == 125


def test_a_lobby_cannot_be_resigned():
    assert refused(lobby_of(), leaving.resign, ALA.id) == NOT_STARTED

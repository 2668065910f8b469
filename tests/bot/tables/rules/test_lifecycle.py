"""What happens to a table by itself, and the time that it is given back after an outage."""

import pytest

from bot.tables.rules import lifecycle, lobby, moves, votes
from games.engine import Text
from storage import Outage
from tests.bot.tables.builders import (
    ALA,
    BARTEK,
    DAY,
    FIRST_SEAT_WINS,
    HOUR,
    JACK_HUNT,
    LUDO,
    MINUTE,
    OPENED,
    SNAKES,
    WORD_ROUND,
    apply,
    deadlines,
    due,
    game_of,
    hand_to_computer,
    lobby_of,
    play,
    seconds,
    wake,
)

BROKEN = Text.same("Broken.")


def after_outages(table, *spans):
    outages = [Outage(0, OPENED + began, OPENED + ended) for began, ended in spans]
    apply(table, lifecycle.discount_outages, outages, at=max(seconds(table.now), spans[-1][1]))
    return table


def paused(game, at=0):
    for person in (ALA, BARTEK):
        apply(game, votes.propose, person, "pause", at=at)
    return game


@pytest.mark.parametrize(("pace", "lasts"), [("fast", 15 * MINUTE), ("normal", 15 * MINUTE), ("day", DAY)])
@pytest.mark.parametrize("late", [0, 5])
def test_a_lobby_that_nobody_touches_closes(pace, lasts, late):
    table = lobby_of(people=1, pace=pace)
    apply(table, lobby.join, BARTEK, at=100)
    assert wake(table, 99 + lasts).table.phase == "lobby"
    assert due(table) == 100 + lasts
    assert wake(table, 100 + lasts + late).table.closed == lifecycle.EXPIRED


def test_a_finished_game_is_never_due_and_waking_it_changes_nothing():
    game = play(game_of(), *FIRST_SEAT_WINS, at=20)
    assert due(game) is None
    assert (wake(game, DAY).table.closed, seconds(game.table.ended_at)) == (None, 20)


def test_a_game_closes_when_the_last_person_leaves_it_to_the_computers():
    game = game_of(LUDO, people=1, computers=2)
    apply(game, votes.leave, ALA.id)
    assert game.table.closed == lobby.EVERYONE_LEFT


def test_a_game_closes_when_computers_have_taken_every_seat():
    game = hand_to_computer(game_of(), 0)
    assert game.table.phase == "playing"
    assert hand_to_computer(game, 1).table.closed == lifecycle.ABANDONED


@pytest.mark.parametrize(
    ("people", "pace", "lasts"),
    [(2, "fast", 15 * MINUTE), (2, "normal", 7 * 3 * MINUTE), (3, "normal", 10 * 3 * MINUTE), (5, "day", 16 * DAY)],
)
def test_an_untouched_game_closes_after_15_minutes_or_a_turn_after_all_could_have_missed_three(people, pace, lasts):
    assert wake(game_of("makao", people, pace=pace), lasts - 1).table.phase == "playing"
    assert wake(game_of("makao", people, pace=pace), lasts).table.closed == lifecycle.ABANDONED


def test_a_game_on_autoplay_is_not_taken_for_abandoned():
    game = game_of(SNAKES, pace="fast")
    apply(game, moves.toggle_autoplay, ALA)
    assert wake(wake(game, 10 * MINUTE), 20 * MINUTE).table.phase == "playing"


def test_a_table_is_due_when_its_vote_lapses_even_during_a_pause():
    game = paused(game_of())
    apply(game, votes.propose, ALA, "end", at=500)
    assert due(game) == 680
    assert wake(game, 690).table.vote is None


def test_a_table_is_due_for_a_computers_move_unless_that_computer_is_already_thinking():
    game = play(game_of(people=1, computers=1), "b2")
    assert due(game) == due(game, thinking=[0]) == seconds(game.table.players[1].act_at)
    assert due(game, thinking=[1]) == 15 * MINUTE


def test_no_clock_starts_during_a_pause():
    game = paused(game_of(LUDO, 3))
    apply(game, votes.leave, ALA.id, at=HOUR)
    apply(game, votes.resume, BARTEK, at=2 * HOUR)
    assert deadlines(game) == [None, 2 * HOUR + 180, None]


def test_a_game_that_has_ended_keeps_its_result_whatever_breaks_later():
    game = play(game_of(), *FIRST_SEAT_WINS)
    apply(game, lifecycle.abort, BROKEN)
    assert game.table.closed is None


# Outages


def test_each_outage_is_given_back_to_the_player_on_turn_and_only_once():
    game = after_outages(game_of(), (50, 1050), (1100, 1105))
    assert deadlines(game) == [1185, None]
    assert deadlines(after_outages(game, (50, 1050), (1100, 1105), (1110, 1130))) == [1205, None]


def test_only_the_part_of_an_outage_since_the_last_move_is_given_back():
    game = play(game_of(), "b2", at=100)
    assert deadlines(after_outages(game, (10, 20), (70, 130))) == [None, 310]


def test_a_lobby_does_not_expire_through_an_outage():
    assert due(after_outages(lobby_of(), (MINUTE, MINUTE + HOUR))) == HOUR + 15 * MINUTE


def test_a_lobby_is_not_given_time_for_an_outage_before_it_was_last_touched():
    table = lobby_of(people=1)
    apply(table, lobby.join, BARTEK, at=100)
    assert due(after_outages(table, (10, 90))) == 100 + 15 * MINUTE


def test_an_outage_during_a_pause_is_not_given_back_twice():
    game = after_outages(paused(game_of(), at=100), (200, 300))
    apply(game, votes.resume, ALA, at=1000)
    assert deadlines(game) == [1080, None]


def test_an_outage_leaves_a_finished_game_alone():
    game = play(game_of(), *FIRST_SEAT_WINS)
    record = game.match.dump()
    assert after_outages(game, (10, 500)).match.dump() == record


def test_a_short_outage_only_stops_a_rounds_clock():
    game = after_outages(game_of("slowka", position=WORD_ROUND), (30, 39.9))
    assert (game.match.state.phase, game.match.timer(), seconds(game.table.at)) == ("writing", 60, 39.9)


@pytest.mark.parametrize("lasted", [10, HOUR])
def test_after_ten_seconds_or_more_a_race_starts_again_from_its_countdown_once(lasted):
    outage = (6, 6 + lasted)
    game = after_outages(game_of(JACK_HUNT, 3), outage)
    assert (game.match.state.phase, game.match.now, due(game)) == ("countdown", 6, 6 + lasted + 5)
    record = game.match.dump()
    assert after_outages(game, outage).match.dump() == record

"""Turn clocks, a game's own clock, and the forced moves that the table plays."""

import pytest

from bot.tables.computer_turns import play_chosen
from bot.tables.rules import clocks, moves, votes
from games.engine import Moment, Seat
from tests.bot.tables.builders import (
    ALA,
    BARTEK,
    DAY,
    DRAUGHTS,
    JACK_HUNT,
    LUDO,
    MINUTE,
    OPENED,
    WORD_ROUND,
    apply,
    deadlines,
    due,
    game_of,
    moves_made,
    play,
    remarks,
    seconds,
    settled,
    tap,
    wake,
)

MUST_CAPTURE = {"white": "a1 d4", "black": "e5 h8"}


def pinged(game):
    return [notice.pings for notice in game.notices]


def act_times(game):
    return [seconds(player.act_at) for player in game.table.players]


# Turn clocks


@pytest.mark.parametrize(("pace", "allowed"), [("fast", MINUTE), ("normal", 3 * MINUTE), ("day", DAY)])
def test_each_turn_has_the_time_of_the_tables_pace(pace, allowed):
    game = game_of(pace=pace)
    assert deadlines(game) == [allowed, None]
    assert deadlines(play(game, "b2", at=25)) == [None, 25 + allowed]


def test_a_second_move_in_one_turn_has_its_own_time():
    game = play(game_of("ryzyko", dice=[5]), "roll", at=50)
    assert deadlines(game) == [230, None]


def test_nothing_but_a_move_restarts_a_players_clock():
    game = game_of()
    apply(game, votes.propose, ALA, "draw", at=50)
    assert deadlines(game) == [180, None]


@pytest.mark.parametrize("late", [0, 7])
def test_one_reminder_comes_with_a_third_of_the_time_left_and_says_when_it_runs_out(late):
    game = play(game_of(), "b2", at=10)
    assert due(game) == 130
    assert not wake(game, 129.9).notices
    (reminder,) = wake(game, 130 + late).notices
    assert (reminder.pings, reminder.text) == ((1,), clocks.REMINDER(when=Moment(190), who=(Seat(1),)))
    assert due(game) == 190
    assert not wake(game, 189.9).notices


def test_the_next_turn_has_a_reminder_of_its_own():
    game = play(wake(game_of(), 120), "b2", "a1", at=130)
    assert pinged(wake(game, 250)) == [(0,)]


@pytest.mark.parametrize(("pace", "pings"), [("fast", []), ("normal", []), ("day", [(1,)])])
def test_only_at_a_day_a_move_is_a_player_told_as_their_turn_begins(pace, pings):
    assert pinged(play(game_of(pace=pace), "b2")) == pings


def test_at_a_day_a_move_a_player_is_not_told_of_a_turn_that_they_are_in_the_middle_of():
    game = play(game_of("ryzyko", dice=[5, 5, 5], pace="day"), "roll")
    assert pinged(game) == []
    assert pinged(play(game, "bank")) == [(1,)]
    assert pinged(play(game, "roll")) == []
    assert pinged(play(game, "bank")) == [(0,)]


@pytest.mark.parametrize("late", [0, 7])
def test_when_time_runs_out_a_computer_makes_that_turn_and_no_more(late):
    game = game_of()
    assert not clocks.plays_itself(wake(game, 179.9).table.players[0])
    wake(game, 180 + late)
    assert clocks.plays_itself(game.table.players[0])
    assert (act_times(game), deadlines(game)) == ([180 + late, None], [None, None])
    assert remarks(game) == ["Player 1 runs out of time, so the table moves"]
    apply(game, play_chosen, game.copy(game.now), 0, "b2")
    assert not clocks.plays_itself(game.table.players[0])


def miss_a_turn(game):
    """Ala's time runs out, a computer moves for her, and Bartek answers."""
    wake(game, deadlines(game)[0])
    apply(game, play_chosen, game.copy(game.now), 0, game.match.moves(0)[0])
    play(game, game.match.moves(1)[0])


def test_a_computer_takes_the_seat_after_three_missed_turns():
    game = game_of("mlynek")
    for _ in range(2):
        miss_a_turn(game)
    assert (game.people, game.table.players[0].forfeited) == ([0, 1], False)
    miss_a_turn(game)
    assert (game.people, game.table.players[0].forfeited) == ([1], True)
    assert remarks(game)[-1] == "Player 1 is away, so a computer takes the seat"


def test_only_turns_missed_in_a_row_count():
    game = game_of("halma")
    for _ in range(2):
        miss_a_turn(game)
    for seat in (0, 1):
        play(game, game.match.moves(seat)[0])
    for _ in range(2):
        miss_a_turn(game)
    assert game.people == [0, 1]


def test_every_seat_that_owes_a_move_is_timed():
    game = game_of("statki")
    assert deadlines(game) == [180, 180]
    assert pinged(wake(game, 120)) == [(0, 1)]
    assert act_times(wake(game, 180)) == [180, 180]


# Computers


@pytest.mark.parametrize("pacing", [0, 0.5, 3])
def test_a_computer_has_no_turn_clock_and_pauses_as_the_host_has_set(pacing):
    usual = act_times(play(game_of(people=1, computers=1), "b2"))[1]
    assert usual > 0
    game = game_of(people=1, computers=1)
    moves.play(game, tap(ALA), ["b2"])
    settled(game, pacing)
    assert (act_times(game), deadlines(game)) == ([None, pytest.approx(usual * pacing)], [None, None])


def test_other_changes_do_not_put_off_a_computers_move():
    game = play(game_of(people=1, computers=1), "b2")
    before = act_times(game)
    assert act_times(wake(game, 0.5)) == before


def test_a_hard_computer_reacts_sooner_than_an_easy_one():
    game = game_of(JACK_HUNT, people=1, computers=2)
    game.table.players[2].level = "hard"
    game.match.game.reaction = lambda view, seat, mind: mind.by_level(3, 2, 1)
    assert act_times(wake(game, 5)) == [None, 8, 6]


# Forced moves


@pytest.mark.parametrize("late", [0, 5])
def test_a_players_only_move_is_played_for_them_after_a_moment_to_see_the_position(late):
    game = game_of(DRAUGHTS, position=MUST_CAPTURE)
    moment = due(game)
    assert 0.5 < moment < 2
    assert deadlines(game) == [None, None]
    assert moves_made(wake(game, moment - 0.1)) == []
    apply(game, clocks.run_due, at=game.table.players[0].act_at - OPENED + late)
    assert moves_made(game) == ["d4xf6"]
    assert game.table.players[0].missed == 0


@pytest.mark.parametrize("pacing", [0, 0.5, 3])
def test_the_host_scales_the_moment_before_a_forced_move(pacing):
    game = game_of(DRAUGHTS)
    play(game, "c3-d4")
    moves.play(game, tap(BARTEK), ["f6-e5"])
    assert due(settled(game, pacing)) == pytest.approx(due(game_of(DRAUGHTS, position=MUST_CAPTURE)) * pacing)


def test_the_only_way_to_use_a_throw_follows_it_at_once():
    # A six can only bring a pawn out, and earns another throw, which can only move that pawn.
    game = game_of(LUDO, dice=[6, 3, 6, 2])
    assert moves_made(play(game, "roll", "roll")) == ["roll", "enter a", "roll", "a3"]
    assert moves_made(play(game, "roll", "roll"))[4:] == ["roll", "enter a", "roll", "a2"]


def test_a_throw_is_left_to_the_player():
    game = game_of(LUDO)
    assert game.match.moves(0) == ["roll"]
    assert (moves_made(wake(game, 100)), deadlines(game)) == ([], [180, None])


def test_no_move_is_forced_in_a_game_with_secrets_since_that_would_betray_the_hand():
    game = game_of("makao", position={"hands": ["5C 6C 7C", "5D 6D 7D"], "top": "9H", "stock": "8S 8C"})
    assert game.match.moves(0) == ["draw"]
    assert (moves_made(wake(game, 100)), deadlines(game)) == ([], [180, None])


def test_only_the_seat_on_turn_has_a_forced_move():
    game = game_of(DRAUGHTS, position=MUST_CAPTURE)
    assert [clocks.forced_move(game.match, seat) for seat in (0, 1)] == ["d4xf6", None]
    game = play(game_of(DRAUGHTS), "c3-d4", "b6-a5", "d4-c5")
    assert [clocks.forced_move(game.match, seat) for seat in (0, 1)] == [None, "d6xb4"]


# A game's own clock


def word_round(people=2, computers=0):
    """Writing lasts 90 seconds, with a warning at 15 and 3 seconds of grace."""
    position = {"letter": "K", "categories": ["zwierzeta", "miasta", "rosliny", "panstwa"][: people + computers]}
    return game_of("slowka", people, computers, position=position)


def test_a_game_on_its_own_clock_has_no_turn_clocks():
    assert deadlines(game_of("slowka", position=WORD_ROUND)) == [None, None]


def test_a_games_clock_keeps_step_with_the_wall_and_rings_each_alarm_on_the_way():
    game = game_of(JACK_HUNT, 3)
    assert due(game) == 5
    assert (wake(game, 2).match.now, game.match.state.turned, due(game)) == (2, 0, 5)
    assert (wake(game, 5).match.now, game.match.state.turned) == (5, 1)
    assert (wake(game, 30).match.now, seconds(game.table.at)) == (30, 30)
    assert game.match.state.turned > 2


def test_a_games_clock_never_runs_backwards():
    game = wake(game_of(JACK_HUNT, 3), 4)
    clocks.advance(game, OPENED + 1)
    assert (game.match.now, seconds(game.table.at)) == (4, 4)


@pytest.mark.parametrize("late", [0, 4])
def test_people_who_are_still_writing_are_warned_once(late):
    game = word_round(people=3, computers=1)
    apply(game, moves.play, tap(BARTEK, 20), ["done"], at=20)
    assert due(game, thinking=[3]) == 75
    assert not wake(game, 74.9).notices
    (warning,) = wake(game, 75 + late).notices
    assert (warning.pings, warning.text) == ((0, 2), clocks.WARNING(when=Moment(90), who=(Seat(0), Seat(2))))
    assert not wake(game, 85).notices


def test_nobody_is_warned_if_only_computers_are_writing():
    game = word_round(people=1, computers=1)
    apply(game, moves.play, tap(ALA), ["done"])
    assert not wake(game, 75).notices


@pytest.mark.parametrize("at", [90, 91])
def test_a_warning_that_would_come_too_late_is_not_sent(at):
    assert not wake(word_round(), at).notices


def test_writing_stays_open_through_its_grace_period():
    game = wake(word_round(), 80)
    assert due(game) == 93
    for at in (90, 91, 92.9):
        assert (wake(game, at).match.state.phase, due(game)) == ("writing", 93)
        assert 89.9 < game.match.now < 90
    assert wake(game, 93).match.state.phase != "writing"


@pytest.mark.parametrize("at", [93, 93.5])
def test_the_grace_period_is_not_taken_from_what_follows_it(at):
    game = wake(word_round(), at)
    assert (game.match.now, seconds(game.table.at)) == (at - 3, at)


def test_time_given_back_moves_every_clock_by_the_same_amount():
    game = game_of("statki")
    game.table.players[1].autoplay = True
    apply(game, votes.propose, ALA, "end", at=10)
    computer = act_times(game)[1]
    clocks.shift(game, 500)
    assert (deadlines(game), act_times(game)) == ([680, None], [None, pytest.approx(computer + 500)])
    assert [seconds(time) for time in (game.table.at, game.table.touched_at, game.table.vote.until)] == [500, 510, 690]

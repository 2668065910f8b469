"""Whether a move is a person's to make, is fresh, and is new."""

import pytest

from bot.tables.rules import clocks, moves, votes
from bot.tables.snapshot import NOT_SEATED, NOT_STARTED, OVER
from tests.bot.tables.builders import (
    ALA,
    BARTEK,
    DRAUGHTS,
    FIRST_SEAT_WINS,
    JACK_HUNT,
    SNAKES,
    STRANGER,
    apply,
    deadlines,
    game_of,
    hand_to_computer,
    lobby_of,
    moves_made,
    play,
    refused,
    remarks,
    seconds,
    tap,
    wake,
)

HANDS = {"hands": ["5H 6H 7H 8H", "5D 6D 10H 7D"], "top": "9H", "stock": "8S 8C"}


def stamp(game, move):
    """What a control for this move would carry if it were drawn now."""
    return moves.stamp_for(game.match, game.match.seen_by(None), move)


def test_a_typed_move_comes_back_as_the_game_spells_it():
    assert apply(game_of(DRAUGHTS), moves.play, tap(ALA), ["C3 D4"]) == ["c3-d4"]


def test_one_tap_can_carry_several_moves():
    game = game_of("ryzyko", dice=[5])
    apply(game, moves.play, tap(ALA), ["roll", "bank"])
    assert game.match.scores() == [5, 0]


def test_only_a_player_moves_and_only_while_the_game_is_on():
    assert refused(game_of(), moves.play, tap(STRANGER), ["b2"]) == NOT_SEATED
    assert refused(lobby_of(), moves.play, tap(ALA), ["b2"]) == NOT_STARTED
    assert refused(play(game_of(), *FIRST_SEAT_WINS), moves.play, tap(BARTEK), ["c3"]) == OVER


def test_a_player_out_of_turn_is_told_that_and_not_that_their_button_is_old():
    game = game_of()
    old = stamp(game, "a1")
    why = game.match.game.why_not_now(play(game, "b2").match.seen_by(0), 0)
    assert refused(game, moves.play, tap(ALA, stamp=old), ["a1"]) == why


def test_a_tap_that_discord_delivers_again_is_played_once_even_after_other_taps():
    game, first = game_of("ryzyko", dice=[2] * 12), tap(ALA)
    apply(game, moves.play, first, ["roll"])
    for _ in range(10):
        assert refused(game, moves.play, first, ["roll"]) == moves.REPEATED
        play(game, "roll")


def test_a_table_does_not_remember_every_tap_of_a_long_game():
    game = play(game_of("ryzyko", dice=[2] * 60), *["roll"] * 60)
    assert len(game.table.recent_taps) < 60


def test_a_double_tap_moves_once():
    game = game_of("ryzyko", dice=[2, 2])
    shown = stamp(game, "roll")
    apply(game, moves.play, tap(ALA, stamp=shown), ["roll"])
    assert refused(game, moves.play, tap(ALA, stamp=shown), ["roll"]) == moves.STALE
    apply(game, moves.play, tap(ALA, stamp=stamp(game, "roll")), ["roll"])
    assert moves_made(game) == ["roll", "roll"]


def test_a_board_shown_before_a_players_turn_is_stale():
    game = game_of()
    shown = stamp(game, "a1")
    assert refused(play(game, "b2"), moves.play, tap(BARTEK, stamp=shown), ["a1"]) == moves.STALE


def test_a_board_shown_during_a_players_turn_is_fresh_however_time_passes():
    game = play(game_of(), "b2")
    early, late = stamp(game, "a1"), stamp(wake(game, 120), "a1")
    for shown in (early, late):
        assert apply(game.copy(game.now), moves.play, tap(BARTEK, 130, shown), ["a1"], at=130) == ["a1"]


def test_a_hand_shown_before_its_owners_turn_can_be_played_from_but_only_once():
    game = game_of("makao", position=HANDS)
    shown = stamp(game, "10H")
    apply(play(game, "5H"), moves.play, tap(BARTEK, stamp=shown), ["10H"])
    assert refused(play(game, "6H"), moves.play, tap(BARTEK, stamp=shown), ["6D"]) == moves.STALE


def test_a_reaction_to_one_card_is_stale_once_the_next_has_turned():
    game = wake(game_of(JACK_HUNT, 3), 5)
    for _ in range(4):
        shown, card = stamp(game, "slap"), game.match.state.turned
        while game.match.state.turned == card:
            wake(game, game.match.now + game.match.timer())
        assert refused(game, moves.play, tap(ALA, game.match.now, shown), ["slap"]) == moves.STALE


def test_a_race_is_timed_by_when_the_tap_was_made_and_not_by_when_it_arrived():
    game = wake(game_of(JACK_HUNT, 3), 5)
    apply(game, moves.play, tap(ALA, 5.25, stamp(game, "slap")), ["slap"], at=6)
    assert (moves_made(game), game.match.now) == (["slap"], 5.25)


def test_a_move_takes_a_seat_back_from_the_computer_but_does_not_undo_the_forfeit():
    game = play(hand_to_computer(game_of(), 0), "b2", at=1)
    assert (game.people, game.table.players[0].forfeited, remarks(game)) == ([0, 1], True, ["Player 1 is back"])


@pytest.mark.parametrize("away", [lambda game: hand_to_computer(game, 0), lambda game: wake(game, 180)])
def test_a_player_who_comes_back_on_their_turn_gets_the_full_time_to_make_it(away):
    game = away(game_of())
    apply(game, moves.take_seat_back, ALA, at=181)
    assert (deadlines(game), game.table.players[0].act_at) == ([361, None], None)


def test_a_move_brings_a_players_name_and_language_up_to_date():
    game = game_of()
    apply(game, moves.play, tap(ALA._replace(name="Alice", language="en"), 9), ["b2"], at=9)
    player = game.table.players[0]
    assert (player.name, player.language, seconds(game.table.touched_at), remarks(game)) == ("Alice", "en", 9, [])


def test_autoplay_switches_on_and_off_and_costs_the_player_nothing():
    game = game_of(SNAKES)
    apply(game, moves.toggle_autoplay, ALA)
    assert [clocks.plays_itself(player) for player in game.table.players] == [True, False]
    assert (game.people, deadlines(game)) == ([0, 1], [None, None])
    apply(game, moves.toggle_autoplay, ALA, at=1)
    assert (clocks.plays_itself(game.table.players[0]), deadlines(game)) == (False, [181, None])


def test_autoplay_is_only_for_running_games_of_pure_luck():
    assert refused(game_of(), moves.toggle_autoplay, ALA) == moves.NOT_LUCK
    game = game_of(SNAKES)
    apply(game, votes.leave, BARTEK.id)
    assert refused(game, moves.toggle_autoplay, ALA) == OVER

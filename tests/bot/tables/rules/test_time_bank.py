"""A game in which each seat has a time for all its moves, as under a chess clock."""

from bot.chat.markdown import MarkdownFormatter
from bot.chat.pages.screen import turn_line
from bot.tables.rules import clocks, votes
from tests.bot.tables.builders import ALA, BARTEK, MINUTE, OPENED, apply, deadlines, due, game_of, play, wake


def timed(clock="5+3", **fields):
    return game_of("szachy", options={"clock": clock}, **fields)


def test_the_bank_replaces_the_turn_clock_and_is_shown_in_its_place():
    game = play(timed(), "e4", at=20)
    assert deadlines(game) == [None, None]
    assert f"<t:{OPENED + 20 + 5 * MINUTE:.0f}:R>" in turn_line(game, MarkdownFormatter("en", game))


def test_the_player_is_reminded_before_the_bank_runs_out():
    game = timed()
    (notice,) = wake(game, due(game)).notices
    assert (notice.text.en, notice.pings, game.table.phase) == (clocks.REMINDER.en, (0,), "playing")


def test_a_player_in_time_trouble_is_not_reminded_at_every_move():
    game = play(play(timed(), "e4", at=280), "e5", at=281)
    assert not wake(game, 282).notices


def test_doing_nothing_loses_on_time_and_does_not_close_the_table_as_idle():
    game = timed("30+20", pace="fast")
    while game.table.phase == "playing":
        wake(game, due(game))
    assert (game.table.closed, game.match.outcome.winners) == (None, (1,))


def test_a_pause_stops_the_bank():
    game = timed()
    apply(game, votes.propose, ALA, "pause", at=10)
    apply(game, votes.answer, BARTEK, "pause", True, at=20)
    apply(game, votes.resume, ALA, at=400)
    assert play(game, "e4", at=405).match.state.clocks == (300 - 25 + 3, 300)

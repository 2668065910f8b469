import pytest

from bot.tables.rules import pauses, votes
from tests.bot.tables.builders import ALA, DAY, HOUR, OPENED, apply, deadlines, due, game_of, refused, wake


def alone(pace):
    """One person can pause this table with nobody's consent."""
    return game_of(people=1, computers=1, pace=pace)


def paused_by_the_first_release(pace, until):
    game = alone(pace)
    game.table.paused_until = OPENED + until
    return game


@pytest.mark.parametrize(
    ("pace", "allowed"),
    [("fast", 2 * HOUR), ("normal", 2 * HOUR), ("hour", DAY), ("12-hours", DAY), ("day", 3 * DAY), ("3-days", 3 * DAY)],
)
def test_a_games_pauses_share_one_allowance(pace, allowed):
    game = alone(pace)
    for at in (0, allowed / 4, allowed / 2):
        apply(game, votes.propose, ALA, "pause", at=at)
        assert due(game) == allowed
        apply(game, votes.resume, ALA, at=at + allowed / 4)
    apply(game, votes.propose, ALA, "pause")
    assert not wake(game, allowed).table.paused_until
    assert refused(game, votes.propose, ALA, "pause") == pauses.USED_UP


def test_an_old_long_pause_gets_the_allowance_from_now_and_its_players_are_told():
    game = paused_by_the_first_release("day", 14 * DAY)
    assert due(game) == 0
    assert [notice.pings for notice in wake(game, 5 * DAY).notices] == [(0,)]
    assert due(game) == 8 * DAY
    assert deadlines(wake(game, 8 * DAY)) == [9 * DAY, None]


def test_an_old_pause_is_never_made_longer():
    game = wake(paused_by_the_first_release("day", 14 * DAY), 13 * DAY)
    assert (due(game), game.notices) == (14 * DAY, [])


def test_resuming_an_old_pause_leaves_no_more_than_the_allowance():
    game = paused_by_the_first_release("normal", DAY)
    apply(game, votes.resume, ALA)
    apply(game, votes.propose, ALA, "pause")
    assert due(game) == 2 * HOUR

import statistics

import pytest

from games import Match
from games.computer.arena import at_random, play_out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "matches"),
    {
        **{"ryzyko": 300, "black-jack": 60, "10000": 40, "kto-ostatni": 300, "rachmistrz": 60},
        **{"poker-kosciany": 100, "poker-indianski": 100, "licytacja": 100, "pojedynek": 100},
    }.items(),
)
def test_hard_beats_random_play_by_more_than_luck(game, matches):
    shares = []
    for seed in range(matches):
        seat = seed % 2
        players = ["hard" if other == seat else at_random(seed) for other in range(2)]
        shares.append(play_out(Match(game, 2, seed), players, seed).outcome.share(seat))
    assert statistics.mean(shares) - 1.96 * statistics.stdev(shares) / matches**0.5 > 0.5

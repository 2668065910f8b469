"""Seeded matches of one computer against others, and what their results are worth."""

import math
import time
from dataclasses import dataclass

from games import Match
from games.computer.arena import at_random, play_out

Z = 1.96


def wilson(mean, games):
    """Wilson's 95% interval. It stays honest when every game is won, and errs on the wide side for part scores."""
    middle = mean + Z * Z / (2 * games)
    spread = Z * math.sqrt(mean * (1 - mean) / games + Z * Z / (4 * games * games))
    return tuple((middle + sign * spread) / (1 + Z * Z / games) for sign in (-1, 1))


@dataclass(frozen=True)
class Tally:
    shares: list[float]
    """For each game, the part of its rivals that the player beat, ties counting half."""

    @property
    def score(self):
        return sum(self.shares) / len(self.shares)

    @property
    def wins(self):
        return self.shares.count(1) / len(self.shares)

    @property
    def interval(self):
        return wilson(self.score, len(self.shares))

    def __str__(self):
        low, high = self.interval
        places = int(high - low < 0.05 and high < 0.9)
        return f"{self.score:.{places}%} ({100 * low:.{places}f}–{100 * high:.{places}f}) of {len(self.shares):,}"


def smallest_table(info):
    """A game that can be played alone still needs a rival to be measured against."""
    return min(count for count in info.players if count > 1)


def share(info, level, rival, seed, effort, seconds=0.05):
    """One match at the smallest table. The seed picks the seat, so that every seat gets its turn."""
    count = smallest_table(info)
    seat = seed % count
    players = [at_random(seed) if rival == "random" else rival] * count
    players[seat] = level
    match = Match(info.id, count, seed, computers=range(count))
    return play_out(match, players, seed, seconds, effort).outcome.share(seat)


def duel(info, level, rival, effort, seconds, least, most):
    """Whole rounds of the seats: `least` games, and then up to `most` while the processor time lasts."""
    shares, until, seats = [], time.process_time() + seconds, smallest_table(info)
    while len(shares) < least or len(shares) % seats or (len(shares) < most and time.process_time() < until):
        shares.append(share(info, level, rival, len(shares), effort))
    return Tally(shares)

"""Matches between equal computers: who wins from which seat, how they end, and how long people would take."""

import math
import time
from collections import Counter

from pydantic import BaseModel

from games import Match
from games.computer import choose
from games.computer.arena import play_out
from games.engine.chance import QuickChance

SECONDS = {"automatic": 1.0, "taps": 3.0, "doublings": 2.0, "live": 1.0}
"""What each thing counted in `Tally.work` is taken to cost a person. These are estimates: no people were timed."""
FREE_CHOICES = 64
"""How many choices a move counts as where the game lists only a sample, as in aiming a flick."""


class Tally(BaseModel):
    """Sums over the matches played at one size of table."""

    effort: int
    games: int = 0
    wins: list[float]
    """By seat. Joint winners share one win."""
    draws: int = 0
    endings: Counter[str] = Counter()
    """By the English template of the outcome's reason."""
    moves: int = 0
    work: dict[str, float] = dict.fromkeys(SECONDS, 0.0)

    @property
    def minutes(self):
        return sum(SECONDS[kind] * amount for kind, amount in self.work.items()) / self.games / 60


class _Player:
    """Plays every seat, and counts what people would have had to do."""

    def __init__(self, tally, seed):
        self.tally, self.chance = tally, QuickChance(seed)
        self.counted_until = 0.0

    def __call__(self, match, seat):
        move = choose(match, seat, "hard", self.chance.below(2**32), effort=self.tally.effort)
        if move is not None:
            self.tally.moves += 1
            self.count(match, seat, move)
        return move

    def count(self, match, seat, move):
        game, work, waiting = match.game, self.tally.work, match.waiting_for()
        tempo = game.tempo(match.state)
        choices = FREE_CHOICES if game.free_input else len(match.moves(seat))
        # Computers write their words far sooner than people do, so a word round's clock says little.
        timed = tempo.own_clock and match.info.family != "words"
        if tempo.contested or timed or seat not in waiting:
            work["live"] += match.now - self.counted_until
        elif choices == 1 and move not in game.ceremonies and not game.hidden:
            work["automatic"] += 1
        else:
            # Seats that owe a move at the same time think at the same time.
            work["taps"] += 1 / len(waiting)
            work["doublings"] += 0 if match.info.luck else math.log2(choices) / len(waiting)
        self.counted_until = match.now


def play_more(tally, game, options, seconds, least, most):
    """Add matches until the processor time is spent. Match n has seed n, so a later run goes on where this stopped."""
    players, until = len(tally.wins), time.process_time() + seconds
    while tally.games < least or (tally.games < most and time.process_time() < until):
        seed = tally.games
        match = Match(game, players, seed, options, computers=range(players))
        outcome = play_out(match, [_Player(tally, seed)] * players, seed).outcome
        tally.games += 1
        tally.draws += not outcome.winners
        tally.endings[outcome.why.en] += 1
        for seat in outcome.winners:
            tally.wins[seat] += 1 / len(outcome.winners)
    tally.wins = [round(wins, 2) for wins in tally.wins]
    tally.work = {kind: round(amount, 1) for kind, amount in tally.work.items()}

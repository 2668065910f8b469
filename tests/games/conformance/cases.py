"""Every game at every player count and with every option, and seeded random play through it."""

import random
from dataclasses import dataclass, field

from games import Match, catalog
from games.engine.record import options_model

LONGEST_RANDOM_MATCH = 30_000


@dataclass(frozen=True)
class Case:
    game: str
    players: int
    options: dict = field(default_factory=dict)

    def __str__(self):
        return "/".join([self.game, f"{self.players}p", *(f"{name}={value}" for name, value in self.options.items())])

    def start(self, seed):
        return Match(self.game, self.players, seed, self.options)


def cases_of(info):
    yield from (Case(info.id, players) for players in info.players)
    model = options_model(info.game_class)
    for name, offer in model.offers().items():
        default = getattr(model(), name)
        values = [offer.values[:2]] if offer.several else offer.values
        for value in [not default] if isinstance(default, bool) else values:
            if value != default:
                yield Case(info.id, info.players[min(1, len(info.players) - 1)], {name: value})


ALL_CASES = [case for info in catalog.all() for case in cases_of(info)]


def advance(match, dice):
    """One random input: mostly a move that is owed, sometimes an optional one, sometimes time passing."""
    waiting, acting, timer = match.waiting_for(), match.to_act(), match.timer()
    assert waiting or timer is not None, "the match waits for nobody and has no timer"
    assert set(waiting) <= set(acting)
    assert not set(acting) & set(match.gone)
    seats = acting if dice.random() < 0.15 else waiting
    if timer is not None and (not seats or dice.random() < 0.1):
        match.wait(timer if not seats or dice.random() < 0.3 else min(timer, dice.random()))
    else:
        seat = dice.choice(seats)
        moves = match.moves(seat)
        assert moves, f"seat {seat} may act but has no move"
        match.play(seat, dice.choice(moves))


def random_play(match, seed):
    """Yields the match before every input, and once more when it has ended."""
    dice = random.Random(seed)
    for _ in range(LONGEST_RANDOM_MATCH):
        yield match
        if match.outcome:
            return
        advance(match, dice)
    raise AssertionError("the match did not end")

"""A game at every player count and with every option, and seeded random play through it."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from games.engine.about import GameInfo
from games.engine.layout import SMALL_TABLE
from games.engine.match import Match
from games.engine.record import options_model
from games.testing.errors import ConformanceError, require

LONGEST_RANDOM_MATCH = 30_000


@dataclass(frozen=True)
class Case:
    game: str
    players: int
    options: dict[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        return "/".join([self.game, f"{self.players}p", *(f"{name}={value}" for name, value in self.options.items())])

    def start(self, seed: int) -> Match:
        return Match(self.game, self.players, seed, self.options)


def usual_players(info: GameInfo) -> int:
    """The second smallest table if there is one, since the smallest often has rules of its own."""
    return info.players[min(1, len(info.players) - 1)]


def counts_to_check(info: GameInfo) -> Sequence[int]:
    """Every player count, or of very many the three smallest, the middle one and the largest."""
    counts = info.players
    return counts if len(counts) <= SMALL_TABLE else (*counts[:3], counts[len(counts) // 2], counts[-1])


def cases_of(info: GameInfo) -> Iterator[Case]:
    """Each player count with the default options, then each offered value of one option at a time."""
    yield from (Case(info.id, players) for players in counts_to_check(info))
    defaults = options_model(info.game_class)()
    for name, offer in info.offers.items():
        default = getattr(defaults, name)
        values = [offer.values[:2]] if offer.several else offer.values
        for value in [not default] if isinstance(default, bool) else values:
            if value != default:
                yield Case(info.id, usual_players(info), {name: value})


def advance(match: Match, rng: random.Random) -> None:
    """One random input: mostly a move that is owed, sometimes an optional one, sometimes time passing."""
    waiting, acting, timer = match.waiting_for(), match.to_act(), match.timer()
    require(waiting or timer is not None, "the match waits for nobody and has no timer")
    require(set(waiting) <= set(acting), "`waiting_for` names a seat that `to_act` does not")
    require(not set(acting) & set(match.gone), "a seat that has left may still act")
    seats = acting if rng.random() < 0.15 else waiting
    if timer is not None and (not seats or rng.random() < 0.1):
        match.wait(timer if not seats or rng.random() < 0.3 else min(timer, rng.random()))
    else:
        seat = rng.choice(seats)
        moves = match.moves(seat)
        require(moves, f"seat {seat} may act but has no move")
        match.play(seat, rng.choice(moves))


def random_play(match: Match, seed: int) -> Iterator[Match]:
    """Yields the match before every input, and once more when it has ended."""
    rng = random.Random(seed)
    for _ in range(LONGEST_RANDOM_MATCH):
        yield match
        if match.outcome:
            return
        advance(match, rng)
    raise ConformanceError(f"the match did not end within {LONGEST_RANDOM_MATCH} random inputs")

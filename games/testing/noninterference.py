"""Finds leaks without knowing what a game's secrets are called.

A match is forked at one input. The fork differs in one thing, a draw of chance or one seat's move, and then both
matches get the same inputs. For as long as a seat cannot tell them apart in one way, it must not in the other:

- If it has been shown the same screens and log, its view must be the same. Otherwise the view holds something that no
  person in that seat could know, and a computer player could use it.
- If its view is the same though the states differ, the game treats the difference as a secret. Its screens and log
  must then be the same.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from games.engine import Chance, IllegalMove
from games.engine.match import Match
from games.engine.record import Input
from games.testing.cases import Case, random_play
from games.testing.errors import ConformanceError, differing_fields
from games.testing.secrets import latest_events, name_of, revealed_by_rule, shown_to

FOLLOWED = 12
"""How many inputs both matches get after the fork, since a leak may come some moves after its secret."""


@dataclass(frozen=True, slots=True)
class _Alteration:
    draw: int
    """Which draw of the match comes out differently, counting from 1."""
    shift: int


class _AlteredChance(Chance):
    def __init__(self, seed: int, drawn: int, faces: Sequence[int], alteration: _Alteration) -> None:
        super().__init__(seed, drawn, faces)
        self._alteration = alteration

    def below(self, bound: int) -> int:
        value = super().below(bound)
        if self.drawn != self._alteration.draw or bound == 1:
            return value
        return (value + 1 + self._alteration.shift % (bound - 1)) % bound


_UNALTERED = _Alteration(0, 0)


class _ForkableMatch(Match):
    def __init__(self, case: Case, seed: int, alteration: _Alteration = _UNALTERED) -> None:
        self.alteration = alteration
        super().__init__(case.game, case.players, seed, case.options)

    def _chance_after(self, drawn: int, faces: Sequence[int]) -> Chance:
        return _AlteredChance(self.seed, drawn, faces, self.alteration)

    @property
    def drawn(self) -> int:
        return self._chance.drawn


@dataclass(frozen=True, slots=True)
class _Fork:
    match: Match
    other: Match
    cause: str
    mover: int | None = None
    """The seat whose move differs, which of course can tell the two apart."""


def check_noninterference(case: Case, seed: int, forks: int = 60, inputs: int = 400) -> None:
    """Try `forks` forks, from the setup and the first `inputs` inputs of one random match."""
    rng = random.Random(seed)
    kinds = list(_ways_to_fork(case, seed, inputs, rng).values())
    # Each kind of input gets the same share, so that one rare secret move is not lost among many open ones.
    for number in range(forks if kinds else 0):
        _follow(rng.choice(kinds[number % len(kinds)])(), rng)


def _ways_to_fork(case: Case, seed: int, inputs: int, rng: random.Random) -> dict[str, list[Callable[[], _Fork]]]:
    ways: dict[str, list[Callable[[], _Fork]]] = defaultdict(list)
    match = _ForkableMatch(case, seed)
    before = match.copy()
    if match.drawn:
        # A shuffle takes dozens of draws, among which the one or two for another secret would seldom be picked.
        for name, draws in (("first", [1]), ("any", range(1, match.drawn + 1)), ("last", [match.drawn])):
            ways[f"{name} draw of the setup"].append(partial(_fork_setup, case, seed, before, draws, rng))
    for _ in islice(random_play(match, seed), 1, inputs + 1):
        after, given = match.copy(), match.inputs[-1]
        if after.drawn > before.drawn:
            ways[f"draw after {_verb(given)}"].append(partial(_fork_draw, before, after, rng))
        if given.kind == "move" and len(before.moves(given.seat)) > 1:
            ways[f"move {_verb(given)}"].append(partial(_fork_move, before, after, rng))
        before = after
    return ways


def _verb(given: Input) -> str:
    """The word that a move begins with, such as "bid". Moves that begin with a card or a square count as one kind."""
    word = given.move.partition(" ")[0] or given.kind
    return word if word.isalpha() and word.islower() else ""


def _fork_setup(case: Case, seed: int, start: Match, draws: Sequence[int], rng: random.Random) -> _Fork:
    other = _ForkableMatch(case, seed, _Alteration(rng.choice(draws), rng.getrandbits(64)))
    return _Fork(start.copy(), other, "one draw of chance in the setup")


def _fork_draw(before: _ForkableMatch, after: _ForkableMatch, rng: random.Random) -> _Fork:
    other, given = before.copy(), after.inputs[-1]
    other.alteration = _Alteration(rng.randint(before.drawn + 1, after.drawn), rng.getrandbits(64))
    _give(other, given)
    return _Fork(after.copy(), other, f"one draw of chance at input {len(after.inputs)} ({given.move or given.kind})")


def _fork_move(before: Match, after: Match, rng: random.Random) -> _Fork:
    other, given = before.copy(), after.inputs[-1]
    rest = [move for move in before.moves(given.seat) if move != given.move]
    alike = [move for move in rest if _verb(given._replace(move=move)) == _verb(given)]
    move = other.play(given.seat, rng.choice(alike or rest))
    cause = f"seat {given.seat} playing {given.move!r} or {move!r} at input {len(after.inputs)}"
    return _Fork(after.copy(), other, cause, given.seat)


def _give(match: Match, given: Input) -> None:
    if given.kind == "move":
        match.play(given.seat, given.move)
    else:
        match.wait(given.seconds)


def _follow(fork: _Fork, rng: random.Random) -> None:
    seats = [seat for seat in range(fork.match.players) if seat != fork.mover]
    unaware = [None, *rng.sample(seats, min(2, len(seats)))]
    for _ in _in_step(fork.match, fork.other, rng):
        unaware = [seat for seat in unaware if _cannot_tell(fork, seat)]
        if not unaware:
            return


def _in_step(match: Match, other: Match, rng: random.Random) -> Iterator[None]:
    """Gives both matches the same inputs, and yields before each. It stops when their states agree again."""
    for _ in range(FOLLOWED + 1):
        # A finished game may show everything.
        if match.outcome or other.outcome or match.state == other.state:
            return
        yield
        if (given := _common_input(match, other, rng)) is None:
            return
        try:
            _give(match, given)
            _give(other, given)
        except IllegalMove:
            return


def _common_input(match: Match, other: Match, rng: random.Random) -> Input | None:
    # In a race nobody owes a move, so half of its inputs are optional moves and half are time passing.
    if seats := match.waiting_for() or (match.to_act() if rng.random() < 0.5 else []):
        seat = rng.choice(seats)
        if moves := sorted(set(match.moves(seat)) & set(other.moves(seat))):
            return Input("move", seat, rng.choice(moves))
    return None if (timer := match.timer()) is None else Input("wait", seconds=timer)


def _cannot_tell(fork: _Fork, seat: int | None) -> bool:
    """Whether both matches still look the same to the seat. Raises if its view and what it is shown disagree."""
    view, other_view = fork.match.seen_by(seat), fork.other.seen_by(seat)
    difference = _shown_differently(fork, seat)
    if view == other_view:
        if difference and not revealed_by_rule(fork.match, fork.other, seat):
            raise _leak(fork, f"{difference} gives away something that is hidden from {name_of(seat)}")
        return difference is None
    if difference is None:
        public = {name: getattr(view, name) for name in fork.match.game.public_fields(view)}
        if (rest := replace(other_view, **public)) != view:
            leaked = differing_fields(view, rest)
            raise _leak(fork, f"the view of {name_of(seat)} gives away {leaked}, which no screen or log has shown")
    return False


def _leak(fork: _Fork, breach: str) -> ConformanceError:
    return ConformanceError(f"{breach} (after input {len(fork.match.inputs)}, in matches that differ by {fork.cause})")


def _shown_differently(fork: _Fork, seat: int | None) -> str | None:
    if latest_events(fork.match, seat) != latest_events(fork.other, seat):
        return "the log"
    one, other = shown_to(fork.match, seat), shown_to(fork.other, seat)
    return next((what for what in one if one[what] != other[what]), None)

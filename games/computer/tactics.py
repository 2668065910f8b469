"""What is certain about the next move or two, in a game with no secrets."""

from typing import Any

from games.engine import Chance, Game
from games.engine.step import Rehearsal

_FEW = 4


def after(game: Game[Any], state: Any, seat: int, move: str, now: float = 0.0) -> Any | None:
    """The state that the move leads to, or None if that depends on chance."""
    step = Rehearsal(Chance(0), now)
    state = game.apply(state, seat, move, step)
    return None if step.chance.drawn else state


def has_won(game: Game[Any], state: Any | None, seat: int) -> bool:
    outcome = None if state is None else game.outcome(state)
    return outcome is not None and seat in outcome.winners


class Dangers:
    """Which of a seat's moves lose, there and then or to the next move of another seat."""

    def __init__(self, game: Game[Any], state: Any, seat: int, now: float = 0.0) -> None:
        self._game, self._state, self._seat, self._now = game, state, seat, now
        self._last_winner = ""
        """The reply that won last. It usually does again, so it is tried first."""

    def loses(self, move: str) -> bool:
        game, state = self._game, after(self._game, self._state, self._seat, move, self._now)
        if state is None or game.outcome(state):
            return self._is_lost(state)
        for rival in set(game.waiting_for(state)) - {self._seat}:
            for reply in sorted(game.moves(state, rival), key=self._last_winner.__ne__):
                if self._is_lost(after(game, state, rival, reply, self._now)):
                    self._last_winner = reply
                    return True
        return False

    def share_of_others(self, move: str) -> float:
        """The share of the other moves that lose. It is given as 0 once more than a few are seen not to."""
        others = [other for other in self._game.moves(self._state, self._seat) if other != move]
        safe = 0
        for other in others:
            if (safe := safe + (not self.loses(other))) > _FEW:
                return 0.0
        return 1 - safe / len(others) if others else 1.0

    def _is_lost(self, state: Any | None) -> bool:
        outcome = None if state is None else self._game.outcome(state)
        return bool(outcome and outcome.winners and self._seat not in outcome.winners)

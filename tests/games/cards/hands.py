"""Card games from a given position, and short ways to play and look at them."""

import pytest

from games import IllegalMove, Match
from games.engine.text import Formatter


def table(game, *hands, options=None, **position):
    return Match(game, len(hands), seed=1, options=options, position={"hands": list(hands), **position})


def play(match, *moves):
    """Each move is made by the seat that is waited for."""
    for move in moves:
        match.play(match.waiting_for()[0], move)
    return match


def sizes(match):
    return [len(hand) for hand in match.view(None)["hands"]]


def hand(match, seat):
    return " ".join(match.view(seat)["hands"][seat])


def refusal(match, seat, move):
    with pytest.raises(IllegalMove) as refused:
        match.play(seat, move)
    return refused.value.reason


def status(screen):
    return [Formatter("en").format(line) for line in screen.status]

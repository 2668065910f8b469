"""Matches with loaded dice."""

import pytest

from games import IllegalMove, Match
from games.engine import Buttons, Pick


def loaded(game, dice="", players=None, **more):
    """`dice` are the next faces, with spaces wherever they help the reader."""
    return Match(game, players, seed=1, dice=[int(face) for face in dice.replace(" ", "")], **more)


def play(match, *moves):
    """Each move is made by whoever is waited for."""
    for move in moves:
        match.play(match.waiting_for()[0], move)
    return match


def race(match, *seats, move="roll"):
    """These seats throw in this order, each as soon as it may."""
    for seat in seats:
        while seat not in match.to_act():
            assert not match.outcome
            match.wait(match.timer())
        match.play(seat, move)
    return match


def refusal(match, move, seat=None):
    with pytest.raises(IllegalMove) as refused:
        match.play(match.waiting_for()[0] if seat is None else seat, move)
    return refused.value.reason


def buttons(screen):
    rows = [control for control in screen.controls if isinstance(control, Buttons | Pick)]
    return [button for row in rows for button in row.buttons]

"""How a computer aims: it imagines many flicks, tremor included, and keeps trying the better half."""

from collections.abc import Callable
from statistics import fmean

from games.dexterity.flicking.aim import Aim, Dial
from games.engine import Mind, Text

_FIRST_LOOK = 8
"""Ideas are tried this many at a time, so that a short budget is not spent on wild ones alone."""
_HEAT = 3 * _FIRST_LOOK
"""The flicks in one knock-out, which teaches nothing unless it is finished."""

TRIED_OUT = Text(
    "Of the flicks that it tried out, this one ended best.", "Sprawdził różne pstryknięcia, a to wyszło najlepiej."
)


def best_aim(hunch: Aim, dial: Dial, merit: Callable[[Aim], float], mind: Mind) -> Aim:
    """`merit` plays one flick in the imagination, and says how well it went."""
    mind.set_floor(_HEAT, _HEAT, 2 * _HEAT)
    best = dial.fitted(hunch.direction, hunch.strength)
    for heat in range(mind.by_level(1, 2, 8)):
        spread = (0.5, 1.5, 0.3, 3.0)[heat % 4]
        ideas = [best.blurred(mind.chance, dial.coarse * spread, min(0.3, 0.25 * spread)) for _ in range(_FIRST_LOOK)]
        rivals = [best, *(dial.fitted(idea.direction, idea.strength) for idea in ideas[1:])]
        winner = _knock_out(rivals, merit, mind)
        if winner is None:
            break
        best = winner
    slip = best.blurred(mind.chance, *mind.by_level((6.0, 0.2), (2.0, 0.07), (0.0, 0.0)))
    return mind.because(TRIED_OUT, dial.fitted(slip.direction, slip.strength))


def _knock_out(rivals: list[Aim], merit: Callable[[Aim], float], mind: Mind) -> Aim | None:
    """None if the budget ends first."""
    results: dict[Aim, list[float]] = {aim: [] for aim in rivals}
    tries = 1
    while len(rivals) > 1:
        for aim in rivals * tries:
            if mind.tired():
                return None
            results[aim].append(merit(aim))
        rivals = sorted(rivals, key=lambda aim: -fmean(results[aim]))[: len(rivals) // 2]
        tries *= 2
    return rivals[0]

"""Checks that taps made before a screen is redrawn add up, and land on the buttons that they were meant for."""

from collections.abc import Callable
from typing import TypeAlias

from games.engine import Button, Screen
from games.engine.layout import lay_out
from games.engine.text import LANGUAGES, Formatter
from games.testing.errors import require

TAPS_TRIED = 3
_Places: TypeAlias = dict[tuple[int, int], Button]


def check_quick_taps(screen: Screen, show: Callable[[str], Screen | None]) -> None:
    """Compares a screen with those that a few of its draft buttons lead to."""
    roles = [button.role for button in screen.buttons if button.role is not None]
    require(len(roles) == len(set(roles)), "two buttons on one screen have the same role")
    require(
        not any(button.move is not None and button.draft is not None for button in screen.buttons if button.role),
        "a button with a role has both a move and a draft",
    )
    before = _places(screen)
    drafting = [(place, button) for place, button in before.items() if button.draft is not None]
    for place, tapped in drafting[:: max(1, len(drafting) // TAPS_TRIED)]:
        if (then := show(tapped.draft or "")) is None:
            continue
        after = _places(then)
        if tapped.role is not None:
            _check_steady(before, after)
        # Otherwise the tap has led to another step of the choice, with buttons of its own.
        if place in after and _look(after[place]) == _look(tapped):
            _check_roles(before, after)


def _check_steady(before: _Places, after: _Places) -> None:
    require(before.keys() == after.keys(), "a tap on a button with a role adds, removes or moves buttons")
    for (row, column), old in before.items():
        new = after[row, column]
        require(old.role == new.role or None in (old.role, new.role), f"the button with role {old.role!r} moves")
        alone = column == 0 and (row, 1) not in before
        require(alone or _size(old) == _size(new), f"a tap resizes {_look(old)[0]!r}, which moves its neighbours")


def _check_roles(before: _Places, after: _Places) -> None:
    for place in before.keys() & after.keys():
        old, new = before[place], after[place]
        if old.enabled and new.enabled and (old.move, old.draft) != (new.move, new.draft) and _look(old) == _look(new):
            require(
                old.role is not None and old.role == new.role,
                f"what {_look(old)[0]!r} does depends on the draft, so it needs a role for quick taps to add up",
            )


def _places(screen: Screen) -> _Places:
    rows = enumerate(lay_out(screen.controls))
    return {(n, column): button for n, row in rows if isinstance(row, tuple) for column, button in enumerate(row)}


def _look(button: Button) -> tuple[str, ...]:
    return tuple(Formatter(language).format(button.label) for language in LANGUAGES)


def _size(button: Button) -> tuple[int, ...]:
    return (*map(len, _look(button)), bool(button.emoji))

"""How a breach is reported. The checks never use `assert`, which `python -O` would skip."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from typing import Any


class ConformanceError(AssertionError):
    """A game breaks a promise that the engine or the chat relies on."""


def require(condition: object, breach: str) -> None:
    if not condition:
        raise ConformanceError(breach)


@contextmanager
def reported_as(case: str) -> Iterator[None]:
    """Say which case a breach was found in. Any other exception from the game's code is a breach too."""
    try:
        yield
    except ConformanceError as breach:
        breach.args = (f"{case}: {breach}",)
        raise
    except Exception as fault:
        raise ConformanceError(f"{case}: the game raised {fault!r}") from fault


def differing_fields(one: Any, other: Any) -> str:
    """The names of the fields in which two states differ, for a message."""
    if not is_dataclass(one) or type(one) is not type(other):
        return "its value"
    return ", ".join(f"`{part.name}`" for part in fields(one) if getattr(one, part.name) != getattr(other, part.name))

"""A match's inputs. Every move copies the match, so a copy must not cost more as the game grows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import overload

from games.engine.record import Input

_PAGE = 64


class InputLog(Sequence[Input]):
    """Reads like a list, and only grows. Full pages never change, so copies share them."""

    __slots__ = ("_open_page", "_pages", "waits")

    def __init__(self, inputs: Iterable[Input] = ()) -> None:
        self._pages: tuple[tuple[Input, ...], ...] = ()
        self._open_page: list[Input] = []
        self.waits = 0
        """How many of the inputs only let time pass."""
        self.extend(inputs)

    def append(self, given: Input) -> None:
        self._open_page.append(given)
        self.waits += given.kind == "wait"
        if len(self._open_page) == _PAGE:
            self._pages, self._open_page = (*self._pages, tuple(self._open_page)), []

    def extend(self, inputs: Iterable[Input]) -> None:
        for given in inputs:
            self.append(given)

    def copy(self) -> InputLog:
        copied = object.__new__(InputLog)
        copied._pages, copied._open_page, copied.waits = self._pages, self._open_page.copy(), self.waits
        return copied

    def first(self, count: int) -> InputLog:
        """A copy of the log as it was after that many inputs."""
        earlier, full_pages = InputLog(), count // _PAGE
        earlier._pages, earlier._open_page = self._pages[:full_pages], self[full_pages * _PAGE : count]
        earlier.waits = self.waits - sum(given.kind == "wait" for given in self[count:])
        return earlier

    def __len__(self) -> int:
        return len(self._pages) * _PAGE + len(self._open_page)

    def __iter__(self) -> Iterator[Input]:
        return chain(*self._pages, self._open_page)

    @overload
    def __getitem__(self, index: int) -> Input: ...
    @overload
    def __getitem__(self, index: slice) -> list[Input]: ...
    def __getitem__(self, index: int | slice) -> Input | list[Input]:
        steps = range(len(self))[index]
        return self._at(steps) if isinstance(steps, int) else [*map(self._at, steps)]

    def _at(self, step: int) -> Input:
        page, place = divmod(step, _PAGE)
        return (self._pages[page] if page < len(self._pages) else self._open_page)[place]

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, InputLog | list) else NotImplemented

    def __repr__(self) -> str:
        return repr(list(self))

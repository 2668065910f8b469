"""A long list that is searched where it lies, as one string. A set would be far larger, and slow to load."""

from bisect import bisect_left
from collections.abc import Iterable


class SortedList:
    """Sorted lines, each a key with perhaps a tab and a value. A key may come more than once."""

    def __init__(self, text: str) -> None:
        self._text = text

    @staticmethod
    def text_of(rows: Iterable[tuple[str, str]]) -> str:
        return "".join(f"{line}\n" for line in sorted({f"{key}\t{value}" if value else key for key, value in rows}))

    def values(self, key: str) -> list[str]:
        start = bisect_left(range(len(self._text)), key, key=self._line_at)
        found = []
        while start < len(self._text):
            line = self._line_at(start)
            listed, _, value = line.partition("\t")
            if listed != key:
                break
            found.append(value)
            start += len(line) + 1
        return found

    def _line_at(self, place: int) -> str:
        return self._text[self._text.rfind("\n", 0, place) + 1 : self._text.find("\n", place)]

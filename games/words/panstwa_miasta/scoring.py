"""Which words of a column are the same, and what each is worth."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from games.words import judge
from games.words.common_notation import key_of
from games.words.panstwa_miasta.state import State
from games.words.state import Verdict
from games.words.typed import squashed

ONLY_WORD, UNSHARED, SHARED = 15, 10, 5


def verdicts(state: State, language: str) -> list[Verdict]:
    """One for each spelling in each column. Those who wrote the very same word stand or fall together."""
    found = [verdict for index in range(len(state.columns)) for verdict in _column(state, index, language)]
    columns = Counter(word for word, _ in {(key_of(verdict.word), verdict.category) for verdict in found})
    return [replace(one, ambiguous=True) if columns[key_of(one.word)] > 1 else one for one in found]


def _column(state: State, index: int, language: str) -> list[Verdict]:
    category = state.columns[index]
    authors: dict[str, list[int]] = {}
    for seat in state.seats:
        entry = state.sheets[seat].entries[index]
        if entry.word and not entry.fault:
            authors.setdefault(squashed(entry.word), []).append(seat)
    cells = [(first, state.sheets[first].entries[index], also) for first, *also in authors.values()]
    flags = {cell.word: cell.flag for _, cell, _ in cells}
    groups = _groups(sorted(flags, key=lambda word: bool(flags[word])), category, language)
    return [
        Verdict(seat, cell.word, cell.flag, category=category, also=tuple(also), group=groups[cell.word])
        for seat, cell, also in cells
    ]


def _groups(words: list[str], category: str, language: str) -> dict[str, int]:
    """Each word is compared with the first of each group alone, so a typo between two real words cannot join them."""
    firsts: list[str] = []
    groups = {}
    for word in words:
        same = (number for number, first in enumerate(firsts) if judge.likeness(word, first, category, language))
        groups[word] = next(same, len(firsts))
        if groups[word] == len(firsts):
            firsts.append(word)
    return groups


def scored(judged: Sequence[Verdict]) -> list[tuple[Verdict, int]]:
    """Each verdict, with the points that it gives each of its authors."""
    in_column: Counter[str] = Counter()
    in_group: Counter[tuple[str, int]] = Counter()
    for verdict in judged:
        if verdict.scores:
            in_column[verdict.category] += len(verdict.authors)
            in_group[verdict.category, verdict.group] += len(verdict.authors)

    def points(verdict: Verdict) -> int:
        if not verdict.scores:
            return 0
        if in_column[verdict.category] == 1:
            return ONLY_WORD
        return UNSHARED if in_group[verdict.category, verdict.group] == 1 else SHARED

    return [(verdict, points(verdict)) for verdict in judged]


def gains(judged: Sequence[Verdict]) -> Counter[int]:
    total: Counter[int] = Counter()
    for verdict, points in scored(judged):
        for seat in verdict.authors:
            total[seat] += points
    return total


def by_column(judged: Sequence[Verdict], columns: Sequence[str]) -> dict[str, list[tuple[Verdict, int]]]:
    """As `scored`, in the order of reading: doubtful words first, then by points and the alphabet."""
    ranked = sorted(scored(judged), key=lambda pair: (not pair[0].flag, -pair[1], key_of(pair[0].word)))
    return {column: [pair for pair in ranked if pair[0].category == column] for column in columns}

"""The little of WordNet 3.0's database files that the lists need."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.senses = {row[0]: row[-int(row[2]) :] for row in self._rows("index.noun")}
        """Each noun's synsets, the most frequent first."""
        self.adjectives = {row[0] for row in self._rows("index.adj")}
        self.singulars = {plural: singulars for plural, *singulars in self._rows("noun.exc")}
        self._words: dict[str, list[str]] = {}
        self._below: dict[tuple[str, str], list[str]] = defaultdict(list)
        for row in self._rows("data.noun"):
            end = 4 + 2 * int(row[3], 16)
            self._words[row[0]] = row[4:end:2]
            for place in range(end + 1, end + 1 + 4 * int(row[end]), 4):
                self._below[row[0], row[place]].append(row[place + 1])

    def kinds(self, *roots: str) -> Iterator[tuple[str, bool]]:
        """Each word under roots such as "plant.2", and whether that is its most frequent sense."""
        return self._named(self._descendants(roots))

    def instances(self, *roots: str) -> Iterator[tuple[str, bool]]:
        return self._named({one for kind in self._descendants(roots) for one in self._below[kind, "~i"]})

    def _descendants(self, roots: tuple[str, ...]) -> set[str]:
        waiting = [self.senses[word][int(sense) - 1] for word, sense in (root.split(".") for root in roots)]
        found = set()
        while waiting:
            if (synset := waiting.pop()) not in found:
                found.add(synset)
                waiting += self._below[synset, "~"]
        return found

    def _named(self, synsets: set[str]) -> Iterator[tuple[str, bool]]:
        for synset in synsets:
            for word in self._words[synset]:
                yield word.replace("_", " "), self.senses[word.lower()][0] in synsets

    def _rows(self, name: str) -> Iterator[list[str]]:
        lines = (self._folder / name).read_text(encoding="utf-8").splitlines()
        return (line.partition("|")[0].split() for line in lines if not line.startswith(" "))

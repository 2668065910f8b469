"""Labelled pairs of words, and how the judge does on them."""

from dataclasses import dataclass
from pathlib import Path

from games.words.languages import get_language
from games.words.sameness import Comparer


@dataclass(frozen=True)
class Pair:
    category: str
    one: str
    other: str
    same: bool

    def __str__(self):
        return f"{self.one} {'=' if self.same else '≠'} {self.other}"


def read(name):
    pairs, category = [], ""
    for line in Path(__file__).with_name(f"{name}_pairs.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            category = line.strip("[]")
        elif not line.startswith("#"):
            for pair in line.split("; "):
                same = " = " in pair
                pairs.append(Pair(category, *pair.split(" = " if same else " ≠ "), same))
    return pairs


def mistakes(pairs, dictionary, language="pl"):
    """The same pairs that were missed, and the different pairs that were merged."""
    lexicon = get_language(language).lexicon
    wrong = [p for p in pairs if bool(Comparer(dictionary, lexicon, p.category).likeness(p.one, p.other)) != p.same]
    return [pair for pair in wrong if pair.same], [pair for pair in wrong if not pair.same]

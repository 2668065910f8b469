"""Labelled answers, and how many of them the judge passes."""

from pathlib import Path

from games.words import is_listed

_OVERLAPPING = {"rosliny", "owoce-i-warzywa"}


def read(language):
    """The words under each (category, rarity)."""
    lines = Path(__file__).with_name(f"held_out_answers_{language}.txt").read_text(encoding="utf-8").splitlines()[1:]
    return {
        tuple(head.strip("[]").split()): words.split(", ") for head, words in zip(lines[::2], lines[1::2], strict=True)
    }


def cases(language, kind):
    """(word, category) for the "usual" or the "rare" answers, or for every answer under each "wrong" category."""
    labelled = read(language)
    if kind != "wrong":
        return [(word, category) for (category, rarity), words in labelled.items() if rarity == kind for word in words]
    categories = sorted({category for category, _ in labelled})
    return [
        (word, other)
        for (category, _), words in labelled.items()
        for other in categories
        if other != category and {other, category} != _OVERLAPPING
        for word in words
    ]


def share_passed(language, kind):
    passed = [is_listed(word, category, language) for word, category in cases(language, kind)]
    return sum(passed) / len(passed)

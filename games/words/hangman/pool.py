"""The words that can be drawn: the best-known part of the word games' lists."""

from collections import Counter, defaultdict
from functools import cache

from games.engine.blocklist import STANDARD
from games.words.languages import get_language

CATEGORIES = (
    *("zwierzeta", "rosliny", "owoce-i-warzywa", "potrawy", "slodycze", "zawody"),
    *("ubrania", "rzeczy", "sport", "elektronika", "panstwa"),
)
SHORTEST, LONGEST = 4, 16


@cache
def words_of(language: str) -> dict[str, str]:
    """The category of each word, which is in capitals."""
    unfair = get_language(language).lexicon.hard_to_guess()
    return {word.upper(): kind for kind in CATEGORIES for word in _well_known(language, kind) if word not in unfair}


@cache
def by_frequency(language: str) -> str:
    """The alphabet, with the letters that most of these words hold first."""
    counts = Counter(letter for word in words_of(language) for letter in set(word))
    return "".join(sorted(get_language(language).alphabet, key=lambda letter: -counts[letter]))


def _well_known(language: str, category: str) -> list[str]:
    """A list has the more obvious answers on each letter first. Brands and surnames are left out."""
    by_initial = defaultdict(list)
    for word in get_language(language).plain_words(category):
        if word.islower() or category == "panstwa":
            by_initial[word[0]].append(word)
    first = (word for words in by_initial.values() for word in words[: len(words) // 2][:8])
    return [word for word in first if SHORTEST <= len(word) <= LONGEST and not STANDARD.blocks(word)]

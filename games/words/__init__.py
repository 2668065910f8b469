"""Word games, and the judge that they share."""


def is_listed(word: str, category: str, language: str = "pl") -> bool:
    """Whether the word would pass without a flag."""
    # The catalogue imports this package at start-up, when the judge is not needed yet.
    from games.words import judge
    from games.words.categories import ALL_CATEGORIES

    if category not in ALL_CATEGORIES:
        raise ValueError(f"there is no category {category!r}: choose from {', '.join(ALL_CATEGORIES)}")
    return not judge.flag(word, category, language)

"""The languages of the words. Another one takes a subclass of `Language`, named here, and a folder in `data`."""

from games.words.languages.base import Language
from games.words.languages.english import English
from games.words.languages.polish import Polish

LANGUAGES: dict[str, Language] = {language.code: language for language in (Polish(), English())}

__all__ = ["LANGUAGES", "Language", "get_language"]


def get_language(code: str) -> Language:
    if code not in LANGUAGES:
        raise ValueError(f"there is no language {code!r}: choose from {', '.join(LANGUAGES)}")
    return LANGUAGES[code]

"""English, British and American alike."""

from collections.abc import Iterator

from games.engine import Text
from games.words.dictionary import Dictionary, Reading
from games.words.languages.base import Language
from games.words.spelling import Spelling, plain


class English(Language):
    code = "en"
    name = Text("English", "angielski")
    letters = "ABCDEFGHIJKLMNOPRSTVW"
    alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    spelling = Spelling(
        alike=(("ph", "f"), ("ck", "k"), ("ca", "ka"), ("co", "ko"), ("cu", "ku"), ("y", "i"), ("ei", "ie")),
        articles=frozenset({"the", "a", "an"}),
        optional=frozenset({"the", "and", "n"}),
        generic={
            "woda": ("river", "lake", "loch", "sea", "ocean"),
            "rzeki": ("river",),
            "miasta": ("city",),
            "rosliny": ("tree", "bush"),
            "kolory": ("colour", "color"),
        },
        short_forms={"st": "saint", "mt": "mount", "ft": "fort", "dr": "doctor", "mr": "mister"},
        least_in_common=40,  # Mice and mouse.
        diminutives=(("ggy", "g"), ("ggie", "g"), ("y", ""), ("ie", "")),
    )

    def dictionary(self) -> Dictionary:
        return self._readings

    def heads(self, phrase: tuple[str, ...]) -> Iterator[int]:
        yield len(phrase) - 1

    def _readings(self, word: str) -> tuple[Reading, ...]:
        """A row of `words.txt` has marks that begin with +, and the word's singulars and American spelling."""
        return tuple(
            Reading(lemma, nominative=True, personal="+name" in row, adjective="+adjective" in row)
            for row in self.lexicon.rows("words", plain(word))
            for lemma in (word, *row.split())
            if not lemma.startswith("+")
        )

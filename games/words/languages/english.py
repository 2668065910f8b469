"""English, British and American alike."""

from games.engine import Text
from games.words.dictionary import Dictionary, Reading
from games.words.languages.base import Language
from games.words.spelling import Spelling


class English(Language):
    code = "en"
    name = Text("English", "angielski")
    letters = "ABCDEFGHIJKLMNOPRSTVW"
    alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    spelling = Spelling(
        alike=(("ph", "f"), ("ck", "k"), ("ca", "ka"), ("co", "ko"), ("cu", "ku"), ("y", "i"), ("ei", "ie")),
        articles=frozenset({"the", "a", "an"}),
        optional=frozenset({"river", "lake", "sea", "ocean", "the", "and", "n"}),
        short_forms={"st": "saint", "mt": "mount", "dr": "doctor", "mr": "mister"},
    )

    def dictionary(self) -> Dictionary:
        return _readings


def _readings(word: str) -> tuple[Reading, ...]:
    import simplemma

    if not simplemma.is_known(word, "en", low_memory=True):
        return ()
    return (Reading(simplemma.lemmatize(word, "en", low_memory=True).casefold(), nominative=True),)

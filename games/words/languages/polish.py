"""Polish."""

from games.engine import Text
from games.words.categories import LETTERS, TWINS
from games.words.dictionary import Dictionary, best_dictionary
from games.words.languages.base import Language
from games.words.spelling import Spelling


class Polish(Language):
    code = "pl"
    name = Text("Polish", "polski")
    letters = LETTERS
    alphabet = "AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ"
    twins = TWINS
    spelling = Spelling(
        alike=(
            *(("rz", "z"), ("ch", "h"), ("sh", "sz"), ("ph", "f"), ("ck", "k"), ("ca", "ka"), ("co", "ko")),
            *(("v", "w"), ("x", "ks"), ("q", "k"), ("y", "i"), ("j", "i")),
            *(("omb", "onb"), ("omp", "onp"), ("emb", "enb"), ("emp", "enp")),
        ),
        by_ear=str.maketrans({"ó": "u", "ą": "on", "ę": "en"}),
        meant={
            **{"a": ("ą",), "c": ("ć",), "e": ("ę",), "l": ("ł",), "n": ("ń",), "o": ("ó",), "s": ("ś",)},
            **{"z": ("ż", "ź"), "u": ("ó",), "ó": ("u",), "rz": ("ż",), "ż": ("rz", "ź"), "ź": ("ż",)},
            **{"h": ("ch",), "ch": ("h",)},
        },
        optional=frozenset({"rzeka", "jezioro", "morze", "ocean", "zalew", "zupa", "the", "i", "and", "n"}),
    )

    def dictionary(self) -> Dictionary:
        return best_dictionary()

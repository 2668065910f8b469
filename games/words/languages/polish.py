"""Polish."""

import re
from collections.abc import Iterator

from games.engine import Text
from games.words.categories import LETTERS, TWINS
from games.words.dictionary import Dictionary, best_dictionary
from games.words.languages.base import Language
from games.words.spelling import Spelling

_EPITHET = re.compile(r".{4,}(ow|n|sk|ck|st|at|aw)[yiae]|.{3,}o.{3,}[yi]")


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
        impossible=re.compile(r"[ćńśź][aeiouyąęó]|łi|ó($|[aeiouy])|[ąę][aeiouyjmnr]|(?<![^aeouy])[ąę]"),
        optional=frozenset({"the", "i", "and", "n"}),
        generic={
            "woda": ("rzeka", "jezioro", "morze", "ocean", "zalew"),
            "rzeki": ("rzeka",),
            "potrawy": ("zupa",),
            "kolory": ("kolor",),
        },
        diminutives=(
            *(("ka", "a"), ("eczka", "a"), ("yczka", "a"), ("szka", "sz"), ("szka", "cha"), ("ówka", "owa")),
            *(("ózka", "oza"), ("ółka", "oła"), ("enka", "na"), ("nka", "nia"), ("nka", "ń"), ("ąska", "ęś")),
            *(("ek", ""), ("eczek", ""), ("ik", ""), ("yk", ""), ("uś", ""), ("eczka", "")),
            *(("czek", "k"), ("szek", "k"), ("czek", "c"), ("nik", "ń"), ("sik", "ś"), ("dzik", "dź"), ("ełek", "eł")),
            *(("ątko", "ę"), ("uszko", "ko"), ("ąbek", "ąb"), ("ębek", "ąb"), ("ężyk", "ąż"), ("uszka", "a")),
        ),
        pet_forms=(
            *(("eczka", "ka"), ("eczek", "ek"), ("eczko", "ko"), ("iczek", "ik"), ("yczek", "yk")),
            *(("eńka", "a"), ("unia", "a"), ("usia", "a"), ("unio", "")),
        ),
    )

    def dictionary(self) -> Dictionary:
        return best_dictionary()

    def heads(self, phrase: tuple[str, ...]) -> Iterator[int]:
        """Mamba czarna, operator koparki, czarna mamba."""
        yield 0
        if all(map(self.is_adjective, phrase[:-1])):
            yield len(phrase) - 1

    def is_adjective(self, word: str) -> bool:
        """No dictionary has all the epithets of species, such as długoszypułkowy or czarnoszyi."""
        return super().is_adjective(word) if self.dictionary()(word) else bool(_EPITHET.fullmatch(word))

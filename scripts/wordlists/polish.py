"""The Polish lists. Morfeusz cannot list its words, so the spelling list supplies them and Morfeusz sorts them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import morfeusz2

from games.words.categories import LIVING
from games.words.languages import get_language
from scripts.wordlists import lists, wiktionary
from scripts.wordlists.lists import key, keys

_INFLECTED = (
    "ą",
    "ę",
    "ami",
    "ach",
    "ego",
    "emu",
    "ym",
    "ymi",
    "ych",
    "owi",
    "cie",
    "my",
    "by",
    "ej",
    "że",
    "łam",
    "yś",
)
_RUDE_OR_MYTHICAL = re.compile(r"wulg|pogard|lekcew|obraźl|żart|mit\.|monet|mikol|chor\.")
_TRADE = re.compile(
    r".{2,}(log|iatra|znawca|mistrz|graf|metra|peuta|nom|technik|monter|arz|erz|ista|ysta|ator|owiec|nik)"
)
_FEMININE = (("", "ka"), ("a", "ka"), ("ca", "czyni"), ("g", "żka"), ("k", "czka"), ("nik", "nica"), ("y", "a"))
_SHADES = (
    "jasno",
    "ciemno",
    "blado",
    "brudno",
    "jaskrawo",
    "szaro",
    "złoto",
    "srebrno",
    "żółto",
    "zielono",
    "czerwono",
)
_POLISH_SPELLING = re.compile(r"[A-PR-UWYZĆŁŚŹŻ][a-pr-uwyząćęłńóśźż]+([ -][A-ZĆŁŚŹŻ]?[a-pr-uwyząćęłńóśźż]+)*")
_LOOKS_POLISH = re.compile(r"[ąćęłńśźżw]|[scr]z", re.IGNORECASE)


class Noun(NamedTuple):
    word: str
    gender: str
    kinds: list[str]
    labels: str


def build(share: Path) -> None:
    spelt = set((share / "dict" / "polish").read_text(encoding="utf-8").split())
    nouns = list(_nouns(spelt))
    found = lists.starting_lists(get_language("pl"))
    person, food = lists.from_mimesis("pl", "person"), lists.from_mimesis("pl", "food")
    found["owoce-i-warzywa"] |= {*food["fruits"], *food["vegetables"]}
    found["kolory"] |= set(lists.from_mimesis("pl", "text")["color"])
    found["kolory"] |= {shade + colour for shade in _SHADES for colour in get_language("pl").plain_words("kolory")}
    found["zawody"] |= {*map(str.lower, person["occupation"]), *lists.faker_jobs("pl_PL")}
    common, defined = lists.common_keys(get_language("pl")), wiktionary.polish_words(share / "dictd")
    misread = lists.model_words("pl", "not_from_wiktionary")
    for category in ("zwierzeta", "rosliny", "zawody", "sport"):
        words = {word for word in defined[category] - misread if key(word) not in common}
        found[category] |= words | (_genera(words, spelt) if category in LIVING else set())
    taken = keys(word for words in found.values() for word in words)

    plain = [noun for noun in nouns if noun.word.islower() and not _RUDE_OR_MYTHICAL.search(noun.labels)]
    fresh = [noun for noun in plain if key(noun.word) not in taken]
    # Masculine nouns for animals have a declension of their own, m2, and those for people have m1.
    not_only_m2 = {noun.word for noun in nouns if noun.gender != "m2"}
    animals = {
        n.word for n in fresh if re.search("zool|icht|ornit", n.labels) or not (n.labels or n.word in not_only_m2)
    }
    found["zwierzeta"] |= animals - lists.model_words("pl", "not_zwierzeta")
    found["rosliny"] |= {noun.word for noun in fresh if "bot." in noun.labels}
    found["zawody"] |= {n.word for n in fresh if n.gender == "m1" and _is_trade(n, spelt) and n.word not in animals}
    found["zawody"] |= {form for job in found["zawody"] for form in _feminine(job, spelt) if key(form) not in taken}

    found["imiona"] |= {noun.word for noun in nouns if "imię" in noun.kinds and key(noun.word) not in taken}
    found["imiona"] |= lists.first_names("pl", ("pl_PL",), lambda name: name.lower() in spelt or key(name) in taken)
    taken = keys(word for category, words in found.items() if category != "miasta" for word in words)
    found["miasta"] |= {*lists.from_mimesis("pl", "address")["city"], *_cities(spelt, taken, common)}
    found["imiona"] |= defined["imiona"] - found["panstwa"] - misread
    for category in ("miasta", "rzeki", "woda"):
        found[category] |= {name for name in defined[category] if key(name) not in common}
    lists.write("pl", found)


def _nouns(spelt: set[str]) -> Iterator[Noun]:
    analyser = morfeusz2.Morfeusz(generate=False)
    for word in spelt:
        if not word.endswith(_INFLECTED):
            for _, _, (form, _, tag, kinds, labels) in analyser.analyse(word):
                if form == word and tag.startswith("subst:sg:nom"):
                    yield Noun(word, tag.split(":")[3], kinds, ",".join(labels))


def _genera(species: set[str], spelt: set[str]) -> set[str]:
    """The first word of a species' name, if it means nothing else."""
    return {genus for name in species if (genus := name.split()[0]).islower() and genus not in spelt}


def _is_trade(noun: Noun, spelt: set[str]) -> bool:
    """A pianista has a trade, but where there is a word such as pesymizm, the pesymista has none."""
    word = noun.word
    if word.startswith(("nie", "anty", "ultra", "pseudo", "eks")) or (noun.labels and word.endswith(("nik", "owiec"))):
        return False
    return bool(_TRADE.fullmatch(word)) and not (word.endswith("sta") and word[:-3] + "zm" in spelt)


def _feminine(job: str, spelt: set[str]) -> Iterator[str]:
    forms = (job.removesuffix(ending) + feminine for ending, feminine in _FEMININE if job.endswith(ending))
    return (form for form in forms if form in spelt or form.endswith("lożka"))


def _cities(spelt: set[str], taken: set[str], common: set[str]) -> Iterator[str]:
    """GeoNames does not say which of a city's other names is the Polish one, so any that could be is taken."""
    famous = keys(get_language("pl").lexicon.spellings("miasta"))
    for city in lists.cities():
        name, people, at_home = city["name"], city["population"], city["countrycode"] == "PL"
        rivals = common if people >= lists.BIG_TOWN else taken
        means_else = key(name) in rivals or (people < lists.BIG_TOWN and name.lower() in spelt)
        if people >= (5000 if at_home else lists.BIG_CITY) or not means_else:
            yield name
        yield from (
            other
            for other in lists.other_spellings(city, famous)
            if not (key(other) in taken or other.lower() in spelt)
        )
        for other in () if at_home else city["alternatenames"]:
            polish = other in spelt or (people >= 15_000 and _LOOKS_POLISH.search(other))
            if polish and _POLISH_SPELLING.fullmatch(other) and key(other) not in taken and other.lower() not in spelt:
                yield other

"""Polish Wiktionary's words by category, from the definitions that FreeDict's dictionaries carry."""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from scripts.wordlists.lists import Lists

TRANSLATIONS = ("eng", "deu", "fra", "ita", "rus", "spa", "swe")
"""Each dictionary has only the words that are translated into its language."""

_HEADWORD = re.compile(r"(.+?) /.*/ <(\w+)>")
_LABEL = re.compile(r"\([^()]*\) ?")
_NOT_PLAIN = re.compile(r"\((?:[^()]*, )?(przenośn|wulgar|pogardl|obraźl|pejorat|żartobl|lekcew|mitolog|histor|dawn)")
_LATIN_NAME = r"(?-i:[A-Z][a-z]+\b)"
_FEW_WORDS = r"(?:[\w-]+(?:[aeyi]|ych),? ){0,3}"
"""Adjectives before the noun that says what the thing is."""
_ANIMAL = (
    r"zwierzę|ssak|ptak|ryba|rybka|owad|gad|płaz|wąż|jaszczurka|żółw|motyl|chrząszcz|pająk|pajęczak|skorupiak"
    r"|mięczak|ślimak|małż|gryzoń|małpa|antylopa|papuga|nietoperz|torbacz|dinozaur|drapieżnik|pies|rasa|samica|samiec"
)
_PLANT = r"roślina|drzewo|drzewko|krzew|krzewinka|bylina|trawa|pnącze|paproć|palma|zioło|chwast|zboże|kaktus"
_TAXON = rf"{_LATIN_NAME}|(?:gatunek|rodzaj|przedstawiciel)\b"
_MEANINGS = {
    "zwierzeta": (
        "n",
        "zoolog|ornitolog|ichtiolog|entomolog|herpetolog|kynolog",
        rf"{_TAXON}|{_FEW_WORDS}({_ANIMAL})\b",
    ),
    "rosliny": (
        "n",
        "botani|dendrolog",
        rf"{_LATIN_NAME}|(gatunek |rodzaj )?{_FEW_WORDS}({_PLANT}|roślin|drzew|krzew)",
    ),
    "sport": ("n", "sport", rf"{_FEW_WORDS}(dyscyplina|sport|gra|konkurencja|sztuka walki)\b"),
    "zawody": ("n", "", rf"{_FEW_WORDS}(rzemieślnik|specjalist(k)?a|lekar(z|ka)|pracowni(k|ca)|robotnik|urzędnik)\b"),
    "imiona": ("pn", "", rf"{_FEW_WORDS}imię\b"),
    "miasta": ("pn", "", rf"{_FEW_WORDS}(miasto|stolica)\b"),
    "rzeki": ("pn", "", rf"{_FEW_WORDS}(rzeka|dopływ)\b"),
    "woda": ("pn", "", rf"{_FEW_WORDS}(jezioro|morze|zatoka|cieśnina)\b"),
}
"""A category's part of speech, the field that a definition is labelled with, and how the definition begins."""


class Entry(NamedTuple):
    word: str
    part_of_speech: str
    lines: list[str]
    """Translations and definitions. The first is a translation."""


def polish_words(folder: Path) -> Lists:
    found: Lists = defaultdict(set)
    for code in TRANSLATIONS:
        for entry in entries(folder / f"freedict-pol-{code}.dict.dz"):
            for category in categories(entry):
                found[category].add(entry.word)
    return found


def english_words(folder: Path) -> Lists:
    """The translations of words that have a single meaning."""
    found: Lists = defaultdict(set)
    for entry in entries(folder / "freedict-pol-eng.dict.dz"):
        for category in categories(entry) if len(entry.lines) == 2 else ():
            found[category].update(entry.lines[0].split(", "))
    return found


def entries(path: Path) -> Iterator[Entry]:
    entry = Entry("", "", [])
    for line in gzip.decompress(path.read_bytes()).decode().splitlines():
        if headword := _HEADWORD.fullmatch(line):
            yield entry
            entry = Entry(headword[1], headword[2], [])
        else:
            entry.lines.append(line)
    yield entry


def categories(entry: Entry) -> set[str]:
    return {
        category
        for line in entry.lines[1:]
        if not _NOT_PLAIN.search(line)
        for category, (part_of_speech, field, opening) in _MEANINGS.items()
        if entry.part_of_speech == part_of_speech
        and re.search(field, "".join(_LABEL.findall(line)))
        and re.match(opening, _LABEL.sub("", line), re.IGNORECASE)
    }

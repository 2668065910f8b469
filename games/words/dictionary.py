"""What a dictionary says of one word. For Polish it is Morfeusz where it is installed, simplemma elsewhere."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple, TypeAlias

_PERSONAL = {"nazwisko", "imię", "człon_nazwiska", "patronimicum", "przydomek", "pseudonim"}
_PLURAL_ENDINGS = tuple("aeiy")


class Reading(NamedTuple):
    lemma: str
    nominative: bool
    """The form in which one would name the thing: pies and psy, but not psa."""
    noun: bool = True
    personal: bool = False
    """Only somebody's name. Almost any string of letters is someone's surname."""
    adjective: bool = False


Dictionary: TypeAlias = Callable[[str], tuple[Reading, ...]]
"""The readings of a lower-case word."""


@cache
def best_dictionary() -> Dictionary:
    try:
        return morfeusz_dictionary()
    except ImportError:
        return simplemma_dictionary()


@cache
def morfeusz_dictionary() -> Dictionary:
    import morfeusz2

    analyser = morfeusz2.Morfeusz(generate=False, case_handling=morfeusz2.IGNORE_CASE)

    def readings(word: str) -> tuple[Reading, ...]:
        found = []
        for _, _, (form, lemma, tag, kinds, _) in analyser.analyse(word):
            part, *features = tag.replace(".", ":").split(":")
            if form == word and part not in ("ign", "brev", "romandig"):
                noun = part in ("subst", "depr")
                nominative = "nom" in features and (noun or part in ("ger", "ppas", "pact") or "pos" in features)
                base = form if part == "ger" else lemma.partition(":")[0].casefold()
                personal = bool(kinds) and _PERSONAL.issuperset(kinds)
                found.append(
                    Reading(base, nominative, noun, personal, adjective=part in ("adj", "adja", "ppas", "pact"))
                )
        return tuple(found)

    return readings


@cache
def simplemma_dictionary() -> Dictionary:
    """It knows one lemma for a form and no cases, so the ending has to stand in for the case."""
    import simplemma

    def readings(word: str) -> tuple[Reading, ...]:
        if not simplemma.is_known(word, "pl", low_memory=True):
            return ()
        lemma = simplemma.lemmatize(word, "pl", low_memory=True).casefold()
        return (Reading(lemma, lemma == word or word.endswith(_PLURAL_ENDINGS), adjective=lemma.endswith(("y", "i"))),)

    return readings

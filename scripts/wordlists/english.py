"""The English lists, and the English dictionary."""

import re
from collections.abc import Iterator
from pathlib import Path

from faker.providers.color import Provider as Colours

from games.engine.notation import fold
from games.words.categories import ALL_CATEGORIES, is_closed
from games.words.languages import get_language
from games.words.sorted_list import SortedList
from scripts.wordlists import lists, wiktionary
from scripts.wordlists.lists import key, keys
from scripts.wordlists.wordnet import WordNet

KINDS = {
    "zwierzeta": ("animal.1",),
    "rosliny": ("plant.2",),
    "owoce-i-warzywa": ("edible_fruit.1", "vegetable.1", "edible_nut.1"),
    "sport": ("sport.1", "athletic_game.1", "martial_art.1", "field_event.1", "sports_equipment.1"),
    "kolory": ("chromatic_color.1", "achromatic_color.1"),
    "zawody": (
        *("worker.1", "professional.1", "expert.1", "scientist.1", "creator.2", "entertainer.1", "engineer.1"),
        *("writer.1", "businessperson.1", "administrator.1", "official.1", "politician.1", "clergyman.1"),
        *("athlete.1", "lawman.1", "farmer.1", "trainer.1", "adviser.1", "guard.1", "broadcaster.1", "historian.1"),
        *("philosopher.1", "theologian.1", "philologist.1", "financier.1", "commissioner.1", "linguist.1"),
    ),
}
INSTANCES = {"rzeki": ("river.1",), "woda": ("body_of_water.1",), "miasta": ("city.1", "town.1")}
PLURALS = (("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"), ("s", ""))
_PLURAL_IN_ES = re.compile(r"(.*(?:[sxzo]|ch|sh))es")
_SPECIALIST = re.compile(r"[a-z]{3,}(ologist|iatrist|ographer|therapist|smith|wright)")
AMERICAN = (
    *((r"our", "or"), (r"(?<=[^aeiou])re(?=s?$)", "er"), (r"(?<=[iy])s(?=e|ing|ation)", "z"), (r"[ao]e(?=..)", "e")),
    *((r"ll(?=er|or|ing|ed|en|ist)", "l"), (r"ogue", "og"), (r"ence", "ense"), (r"oul(?=[dt])", "ol")),
)


def build(share: Path) -> None:
    wordnet = WordNet(share / "wordnet")
    american, british = (_spelling_list(share / "dict" / f"{name}-english-large") for name in ("american", "british"))
    variants = _variants(american, british)
    _write_dictionary(american | british, variants, wordnet)

    language = get_language("en")
    found = lists.starting_lists(language)
    common = {c: keys(language.lexicon.spellings(c)) for c in ALL_CATEGORIES if is_closed(c) or c == "rzeczy"}
    taken = set().union(*common.values())
    # The River Otter is a river, but an otter is not.
    elsewhere = taken - common["rzeki"] - common["woda"] - common["panstwa"]
    homonyms = {name for name in found["rzeki"] if key(name) in elsewhere}
    found["rzeki"] = found["rzeki"] - homonyms | {f"River {n}" for n in homonyms} | {f"{n} River" for n in homonyms}
    for roots, under in ((KINDS, wordnet.kinds), (INSTANCES, wordnet.instances)):
        for category, names in roots.items():
            # A soldier is also an ant, but nobody who writes it means one.
            found[category] |= {word for word, usual in under(*names) if usual or key(word) not in taken}
    food = lists.from_mimesis("en", "food")
    found["owoce-i-warzywa"] |= {*food["fruits"], *food["vegetables"]}
    found["zawody"] |= {*lists.from_mimesis("en", "person")["occupation"], *lists.faker_jobs("en_US")}
    found["zawody"] |= set(filter(_SPECIALIST.fullmatch, american))
    for category, words in wiktionary.english_words(share / "dictd").items():
        if category not in KINDS:
            found[category] |= {name for name in words if key(name) not in taken and name.lower() not in american}
    found["kolory"] |= {name for name in Colours.all_colors if key(name) not in taken}
    for words in found.values():
        words |= {variants[word] for word in words & variants.keys()}

    ordinary = keys(word for word in american if word.islower()) | taken | keys(found["panstwa"])
    found["imiona"] |= lists.first_names("en", ("en_US", "en_GB"), lambda name: key(name) in ordinary)
    ordinary |= keys(word for category, words in found.items() if category != "miasta" for word in words)
    for city in lists.cities():
        at_home = city["countrycode"] in ("GB", "IE", "US", "CA", "AU", "NZ") and city["population"] >= 15_000
        well_known = at_home or city["population"] >= lists.BIG_TOWN
        if city["population"] >= lists.BIG_CITY or key(city["name"]) not in (taken if well_known else ordinary):
            found["miasta"].add(city["name"])
        found["miasta"] |= {name for name in lists.other_spellings(city, common["miasta"]) if key(name) not in ordinary}
        if city["population"] >= lists.BIG_CITY:
            found["miasta"] |= {
                name for name in city["alternatenames"] if name in american and key(name) not in ordinary
            }
    found["miasta"] |= {re.sub(r"^St\.? ", "Saint ", name) for name in found["miasta"]}
    lists.write("en", found)


def _spelling_list(path: Path) -> set[str]:
    return {word for word in path.read_text(encoding="utf-8").split() if word.isalpha() and not word.isupper()}


def _variants(american: set[str], british: set[str]) -> dict[str, str]:
    """Another spelling, and the American one. A rule counts only if it leads to a word that Britain lacks, or from one
    that America does: four is not for."""
    variants = {other: first for first, *others in lists.model_written("en", "variants") for other in others}
    for word in filter(str.islower, british):
        for pattern, replacement in AMERICAN:
            other = re.sub(pattern, replacement, word)
            if other != word and other in american and (other not in british or word not in american):
                variants.setdefault(word, other)
    return variants


def _write_dictionary(spelt: set[str], variants: dict[str, str], wordnet: WordNet) -> None:
    ordinary = {fold(word) for word in spelt if word.islower()} | variants.keys()
    ordinary |= {word for word, _ in wordnet.kinds("entity.1") if word.isalpha() and word.islower()}
    ordinary |= set(filter(str.isalpha, wordnet.singulars))

    def singulars(word: str) -> Iterator[str]:
        yield from wordnet.singulars.get(word, ())
        guesses = [word.removesuffix(ending) + singular for ending, singular in PLURALS if word.endswith(ending)]
        guesses += _PLURAL_IN_ES.findall(word) if word.endswith("es") else []
        if not word.endswith("ss"):
            yield from (guess for guess in guesses if len(guess) > 2 and guess in wordnet.senses and guess in ordinary)

    def row(word: str) -> tuple[str, str]:
        lemmas = {variants.get(lemma, lemma) for lemma in (word, *singulars(word))} - {word}
        return word, " ".join([*(["+adjective"] if word in wordnet.adjectives else []), *sorted(lemmas)])

    names = ((word, "+name") for word in set(map(fold, spelt)) - ordinary)
    (lists.DATA / "en" / "words.txt").write_text(SortedList.text_of([*map(row, ordinary), *names]), encoding="utf-8")

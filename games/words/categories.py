"""The letters, the categories, and the dice that carry them."""

import unicodedata
from dataclasses import dataclass

from games.engine import Text
from games.engine.notation import fold

LETTERS = "ABCDEFGHIJKLMNOPRSTWZ"
TWINS = {"C": "Ć", "L": "Ł", "S": "Ś", "Z": "ŹŻ"}
_POLISH_LETTERS = "ĄĆĘŁŃÓŚŹŻ"


@dataclass(frozen=True, slots=True)
class Category:
    emoji: str
    name: Text
    definition: Text
    names: bool = False
    """Surnames and titles belong here."""


def _category(emoji: str, en: str, pl: str, about_en: str, about_pl: str, names: bool = False) -> Category:
    return Category(emoji, Text(en, pl), Text(about_en, about_pl), names)


# fmt: off
CATEGORIES = {
    "woda": _category("🌊", "Waters", "Woda",
        "A river, lake, sea or ocean, by its Polish name.", "Rzeka, jezioro, morze albo ocean, po polsku."),
    "panstwa": _category("🌍", "Countries", "Państwa",
        "A country, by its Polish name.", "Kraj, tak jak nazywamy go po polsku."),
    "miasta": _category("🏙️", "Cities", "Miasta",
        "A town or city anywhere, by its Polish name.", "Miasto z Polski albo ze świata, po polsku."),
    "slodycze": _category("🍬", "Sweets", "Słodycze",
        "A sweet, a cake, a dessert or a brand of them.", "Łakoć, ciasto, deser albo ich marka."),
    "potrawy": _category("🍲", "Dishes", "Potrawy",
        "Something with a recipe, not a bare ingredient.", "Coś, na co jest przepis, a nie sam składnik."),
    "napoje": _category("🥤", "Drinks", "Napoje",
        "Anything to drink, by kind or by brand.", "Coś do picia: rodzaj albo marka."),
    "rosliny": _category("🌿", "Plants", "Rośliny",
        "A tree, shrub, flower, herb or other plant.", "Drzewo, krzew, kwiat, zioło albo inna roślina."),
    "zwierzeta": _category("🐾", "Animals", "Zwierzęta",
        "Any animal, from a worm to a whale.", "Dowolne zwierzę, od robaka po wieloryba."),
    "owoce-i-warzywa": _category("🍎", "Fruit and vegetables", "Owoce i warzywa",
        "A fruit or a vegetable.", "Coś z sadu, z grządki albo z warzywniaka."),
    "film": _category("🎬", "Film", "Film",
        "A film, a series or an actor's surname.", "Film, serial albo nazwisko kogoś, kto w nich gra.", names=True),
    "muzyka": _category("🎵", "Music", "Muzyka",
        "An instrument, a song, a band, or a musician's surname or stage name.",
        "Instrument, piosenka, zespół albo nazwisko lub pseudonim ze sceny.", names=True),
    "ksiazki": _category("📚", "Books", "Książki",
        "A book, a character from one, or a writer's surname.",
        "Książka, postać z książki albo nazwisko z okładki.", names=True),
    "elektronika": _category("🔌", "Electronics", "Elektronika",
        "An electronic device, a part of one, or a brand.", "Urządzenie elektroniczne, jego część albo marka."),
    "ubrania": _category("👕", "Clothes", "Ubrania",
        "Something to wear, a fashion brand or a designer's surname.",
        "Coś do noszenia, marka odzieżowa albo nazwisko ze świata mody.", names=True),
    "pojazdy": _category("🚗", "Vehicles", "Pojazdy",
        "A make of car, a car part or a famous driver's surname.",
        "Marka auta, część auta albo nazwisko słynnego kierowcy.", names=True),
    "zawody": _category("👷", "Jobs", "Zawody",
        "A trade, a profession or a post.", "Fach, profesja albo posada."),
    "sport": _category("⚽", "Sport", "Sport",
        "A sport, a piece of its gear or an athlete's surname.",
        "Dyscyplina, coś ze sprzętu albo nazwisko ze świata sportu.", names=True),
    "zabawki": _category("🧸", "Toys and games", "Zabawki i gry",
        "A toy, or a game for the table, the yard or the screen.",
        "Zabawka albo gra: na stół, na podwórko lub na ekran.", names=True),
}
# fmt: on

DICE = tuple(tuple(CATEGORIES)[first : first + 3] for first in range(0, len(CATEGORIES), 3))
"""Like goes with like, so that the categories of one round differ."""

_AS_AGREED = Text(
    "This table's own category: you decide what fits.", "Wasza własna kategoria: sami oceńcie, co pasuje."
)


def homemade(name: str) -> Category:
    return Category("⭐", Text.same("{name}")(name=name), _AS_AGREED, names=True)


def initial(word: str) -> str:
    """Ż is a letter of its own, but the Š of Škoda is an S."""
    first = unicodedata.normalize("NFC", word)[:1].upper()
    return first if first in _POLISH_LETTERS else fold(first).upper()[:1]

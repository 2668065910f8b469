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
    """Surnames belong here."""


def _category(emoji: str, en: str, pl: str, about_en: str, about_pl: str, names: bool = False) -> Category:
    return Category(emoji, Text(en, pl), Text(about_en, about_pl), names)


# fmt: off
CATEGORIES = {
    "woda": _category("🌊", "Waters", "Woda",
        "A river, lake, sea or ocean.", "Rzeka, jezioro, morze albo ocean."),
    "panstwa": _category("🌍", "Countries", "Państwa",
        "A country of today's world.", "Kraj z dzisiejszej mapy świata."),
    "miasta": _category("🏙️", "Cities", "Miasta",
        "A town or city anywhere.", "Miasto z Polski albo ze świata."),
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
"""Those on Słówka's dice. Saved matches depend on their order."""

ALL_CATEGORIES = CATEGORIES | {
    "imiona": _category("📛", "First names", "Imiona",
        "A first name from any country.", "Imię, polskie albo obce."),
    "rzeczy": _category("📦", "Things", "Rzeczy",
        "An object that one can touch.", "Przedmiot, którego można dotknąć."),
    "kolory": _category("🎨", "Colours", "Kolory",
        "A colour or a shade.", "Barwa albo odcień."),
    "rzeki": _category("🏞️", "Rivers", "Rzeki",
        "A river anywhere.", "Rzeka z Polski albo ze świata."),
}
# fmt: on

PROPER = frozenset({"panstwa", "miasta", "woda", "rzeki", "imiona"})
"""Each answer is a name, so it has no plural and no kinds."""
LIVING = frozenset({"zwierzeta", "rosliny", "owoce-i-warzywa"})
"""A diminutive names the same thing here, unless it is a common answer itself, as groszek is."""
KINDS = LIVING | {"zawody", "sport", "kolory"}
"""An answer may be narrowed down and still fit: a black mamba is a mamba."""
CLOSED = PROPER | KINDS
BRANDED = frozenset({"elektronika", "slodycze", "napoje"})
"""Brands belong here, and no dictionary has them all."""

DICE = tuple(tuple(CATEGORIES)[first : first + 3] for first in range(0, len(CATEGORIES), 3))
"""Like goes with like, so that the categories of one round differ."""

_AS_AGREED = Text(
    "This table's own category: you decide what fits.", "Wasza własna kategoria: sami oceńcie, co pasuje."
)


def is_closed(category: str) -> bool:
    """Whether a list can be nearly whole. Elsewhere, as among films, being unlisted says nothing against a word."""
    return category in CLOSED


def takes_surnames(category: str) -> bool:
    return category not in ALL_CATEGORIES or ALL_CATEGORIES[category].names


def homemade(name: str) -> Category:
    return Category("⭐", Text.same("{name}")(name=name), _AS_AGREED, names=True)


def initial(word: str) -> str:
    """Ż is a letter of its own, but the Š of Škoda is an S."""
    first = unicodedata.normalize("NFC", word)[:1].upper()
    return first if first in _POLISH_LETTERS else fold(first).upper()[:1]

"""What a table of Państwa-miasta may change."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from games.engine import Offer, Text
from games.words.categories import ALL_CATEGORIES, Category
from games.words.options import WordOptions

USUAL_COLUMNS = ("panstwa", "miasta", "zwierzeta", "rosliny", "imiona")
MOST_COLUMNS = 10

COLUMN_COUNT = Text(
    "a sheet has from 1 to {n} columns, your own categories included.",
    "kartka ma od 1 do {n} kolumn, razem z własnymi kategoriami.",
)(n=MOST_COLUMNS)

_ROUNDS = Offer(Text("Rounds", "Rundy"), (3, 5, 10))
_COLUMNS = Offer(
    Text("Columns", "Kolumny"),
    tuple(dict.fromkeys((*USUAL_COLUMNS, "rzeczy", "kolory", "rzeki", *ALL_CATEGORIES))),
    {key: category.name for key, category in ALL_CATEGORIES.items()},
    several=True,
)


class PanstwaMiastaOptions(WordOptions):
    rounds: Annotated[int, Field(ge=1, le=20), _ROUNDS] = 5
    columns: Annotated[tuple[str, ...], _COLUMNS] = USUAL_COLUMNS

    @model_validator(mode="after")
    def _makes_a_sheet(self) -> Self:
        if unknown := set(self.columns) - set(ALL_CATEGORIES):
            raise ValueError(f"there is no category called {min(unknown)!r}")
        if not 1 <= len(self.sheet()) <= MOST_COLUMNS:
            raise ValueError(COLUMN_COUNT)
        return self

    def sheet(self) -> tuple[str, ...]:
        """The ids of the columns, the table's own last."""
        return tuple(dict.fromkeys((*self.columns, *self.homemade())))

    def categories(self) -> dict[str, Category]:
        return ALL_CATEGORIES | self.homemade()

"""A game's options, and how the lobby offers them.

class RiskOptions(Options):
    rounds: Annotated[int, Field(ge=1, le=20), Offer(Text("Rounds", "Rundy"), (3, 5, 10))] = 5
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict

from games.engine.text import Language, Text, Words

COMPUTERS_OPTION = "computers"
"""Release 1.0.0 had no `Game.computers`, and put those seats in an option of this name if the game declared one."""
LANGUAGE_OPTION = "language"
"""An option of this name starts as the table's language, if it offers that one."""
TURN_OPTION = "turn_seconds"
"""An option of this name is no player's to choose: a table fills it with the time that it allows for a move."""


@dataclass(frozen=True, eq=False)
class Offer:
    """A bool is a switch. Anything else is picked from `values`, or typed as text if there are none."""

    label: Text
    values: tuple[Any, ...] = ()
    names: Mapping[Any, Words] = field(default_factory=dict)
    several: bool = False
    """The option is a tuple of any of the values."""

    def name(self, value: Any) -> Words:
        return self.names.get(value, str(value))


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")
    when_rated: ClassVar[Mapping[str, Any]] = {}
    """What the lobby of a rated game starts with, in place of the defaults. `Match` ignores this."""

    @classmethod
    def defaults_at_table(cls, language: Language, turn_seconds: float) -> dict[str, Any]:
        """Defaults that follow from a table's language and pace. What its host chooses goes before them."""
        defaults: dict[str, Any] = {TURN_OPTION: turn_seconds} if TURN_OPTION in cls.model_fields else {}
        if (offer := cls.offers().get(LANGUAGE_OPTION)) and language in offer.values:
            defaults[LANGUAGE_OPTION] = language
        return defaults

    @classmethod
    def offers(cls) -> dict[str, Offer]:
        """The options that a person may choose, by name."""
        return {
            name: note
            for name, spec in cls.model_fields.items()
            for note in spec.metadata
            if isinstance(note, Offer) and name != COMPUTERS_OPTION
        }

"""What an `about.toml` says of a game, and how that file is read and validated."""

import pkgutil
import re
import tomllib
from dataclasses import dataclass, field
from functools import cache
from importlib.resources.abc import Traversable
from typing import Annotated, Any

from pydantic import BaseModel, Field, PositiveInt, ValidationError, field_validator

from games.engine.errors import CatalogError
from games.engine.game import Game
from games.engine.options import Offer
from games.engine.record import options_model
from games.engine.scene import SEAT_EMOJI
from games.engine.text import Text

FAMILIES = {
    "board": Text("Board games", "Gry planszowe"),
    "cards": Text("Card games", "Gry karciane"),
    "dice": Text("Dice games", "Gry kościane"),
    "logic": Text("Logic games", "Gry logiczne"),
    "dexterity": Text("Dexterity games", "Gry zręcznościowe"),
    "words": Text("Word games", "Gry słowne"),
    "party": Text("Party games", "Gry towarzyskie"),
    "other": Text("Other games", "Inne gry"),
}
ORIGINS = {
    "rulebook": Text("From the rulebooks", "Z książek z zasadami"),
    "traditional": Text("Traditional, not from the rulebooks", "Tradycyjne, spoza książek"),
    "package": Text("From another package", "Z innego pakietu"),
}
FIRST_TRADITIONAL = 201
"""Built-in games with lower numbers follow the rulebooks."""

# An id goes into file names and into Discord's 100-character custom ids, where `|`, spaces and commas are separators.
_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
_ID_RULE = "an id is up to 40 of a-z, 0-9, - and _, and begins with a letter or a digit"


@dataclass(frozen=True, slots=True)
class GameInfo:
    id: str
    number: int | None
    """Only a game from another package may lack one."""
    family: str
    players: tuple[int, ...]
    minutes: int
    """How long a game takes at the smallest table."""
    name: Text
    aliases: tuple[str, ...]
    summary: Text
    rules: Text
    house_rules: Text | None
    """What the rulebook leaves open, and how it is settled here."""
    notation: Text
    like: str | None
    """The id of the game whose rules this one only changes."""
    sides: tuple[Text, ...]
    """Names for the first seats, where sides are unequal and players may choose."""
    chance: bool
    """Something is thrown, dealt or drawn."""
    luck: bool
    """No choice changes the odds."""
    betting: bool
    code: str
    """Where the rules are, as `package.module:Class`."""
    file: str = field(default="", compare=False)
    """The `about.toml` that describes it, for error messages."""
    minutes_when_full: int | None = None
    """How long it takes at the largest table, if that differs."""
    starter: bool = False
    """A good first game: well known or quickly learnt."""

    def minutes_for(self, players: int) -> int:
        """How long a game takes with that many players, or with the nearest number that it seats."""
        fewest, most = self.players[0], self.players[-1]
        if self.minutes_when_full is None or players <= fewest:
            return self.minutes
        if players >= most:
            return self.minutes_when_full
        return round(self.minutes + (self.minutes_when_full - self.minutes) * (players - fewest) / (most - fewest))

    @property
    def origin(self) -> str:
        """Where its rules come from: a key of `ORIGINS`."""
        if self.number is None or not self.code.startswith("games."):
            return "package"
        return "rulebook" if self.number < FIRST_TRADITIONAL else "traditional"

    @property
    def game_class(self) -> type[Game[Any]]:
        return _class_at(self.code)

    @property
    def hidden(self) -> bool:
        return self.game_class.hidden

    @property
    def offers(self) -> dict[str, Offer]:
        """The options that a person may choose, by name."""
        return options_model(self.game_class).offers()


@cache
def _class_at(code: str) -> type[Game[Any]]:
    found: type[Game[Any]] = pkgutil.resolve_name(code)
    return found


class _Bilingual(BaseModel, extra="forbid", strict=True):
    en: str
    pl: str

    def text(self) -> Text:
        return Text(self.en.strip(), self.pl.strip())


class _Entry(BaseModel, extra="forbid", strict=True):
    number: PositiveInt | None = None
    family: str | None = None
    code: str
    players: list[Annotated[int, Field(ge=1, le=len(SEAT_EMOJI))]] = Field(min_length=1)
    minutes: PositiveInt
    minutes_when_full: PositiveInt | None = None
    name: _Bilingual
    aliases: list[str] = []
    summary: _Bilingual
    rules: _Bilingual
    house_rules: _Bilingual | None = None
    notation: _Bilingual
    like: str | None = None
    sides: list[_Bilingual] = []
    chance: bool = True
    luck: bool = False
    betting: bool = False
    starter: bool = False

    @field_validator("family")
    @classmethod
    def _is_known(cls, family: str) -> str:
        if family not in FAMILIES:
            raise ValueError(f"the families are {', '.join(FAMILIES)}")
        return family


def read_tables(file: Traversable) -> dict[str, Any]:
    """The file's tables by game id, not yet validated. Raises CatalogError."""
    try:
        return tomllib.loads(file.read_text(encoding="utf-8"))
    except (OSError, UnicodeError, tomllib.TOMLDecodeError) as error:
        raise CatalogError(f"{file}: {error}") from None


def parse_entry(file: Traversable, game_id: str, table: Any, package: str, default_family: str = "other") -> GameInfo:
    """Validate one table of the file, whose `code` is relative to `package`. Raises CatalogError."""
    if not _ID.fullmatch(game_id):
        raise CatalogError(f"{file}: {game_id!r}: {_ID_RULE}")
    if not isinstance(table, dict):
        raise CatalogError(f"{file}: {game_id}: this key belongs under a game's [id]")
    try:
        entry = _Entry.model_validate(table)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, (game_id, *fault['loc'])))}: {fault['msg']}" for fault in error.errors())
        raise CatalogError(f"{file}: {'; '.join(faults)}") from None
    return GameInfo(
        id=game_id,
        number=entry.number,
        family=entry.family or default_family,
        players=tuple(entry.players),
        minutes=entry.minutes,
        minutes_when_full=entry.minutes_when_full,
        name=entry.name.text(),
        aliases=tuple(entry.aliases),
        summary=entry.summary.text(),
        rules=entry.rules.text(),
        house_rules=entry.house_rules.text() if entry.house_rules else None,
        notation=entry.notation.text(),
        like=entry.like,
        sides=tuple(side.text() for side in entry.sides),
        chance=entry.chance,
        luck=entry.luck,
        betting=entry.betting,
        starter=entry.starter,
        code=f"{package}.{entry.code}",
        file=str(file),
    )


def add_game(games: dict[str, GameInfo], info: GameInfo) -> None:
    """Raises CatalogError if its id or its number is taken."""
    if info.id in games:
        raise CatalogError(f"{info.file}: {info.id}: this id is already used in {games[info.id].file}")
    for other in games.values():
        # An id may be digits alone, and people type both ids and numbers to name a game.
        if other.number is not None and info.id == str(other.number):
            raise CatalogError(f"{info.file}: {info.id}: this id is the number of {other.id} in {other.file}")
        if info.number is not None and str(info.number) in (str(other.number), other.id):
            raise CatalogError(f"{info.file}: {info.id}.number: {other.id} in {other.file} is already {info.number}")
    games[info.id] = info


def missing_parents(games: dict[str, GameInfo]) -> dict[str, CatalogError]:
    """An error for each game whose `like` names none of these games, by id."""
    return {
        info.id: CatalogError(f"{info.file}: {info.id}.like: there is no game called {info.like!r}")
        for info in games.values()
        if info.like is not None and info.like not in games
    }

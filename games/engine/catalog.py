"""Every game, read from the `about.toml` files that lie beside the rules. Rules are imported on first use."""

import pkgutil
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz

from games.engine.game import Game
from games.engine.notation import fold
from games.engine.options import Offer
from games.engine.record import options_model
from games.engine.text import Text

_ROOT = Path(__file__).parent.parent
_CLOSE_ENOUGH = 75

FAMILIES = {
    "board": Text("Board games", "Gry planszowe"),
    "cards": Text("Card games", "Gry karciane"),
    "dice": Text("Dice games", "Gry kościane"),
    "logic": Text("Logic games", "Gry logiczne"),
    "dexterity": Text("Dexterity games", "Gry zręcznościowe"),
    "words": Text("Word games", "Gry słowne"),
}


@dataclass(frozen=True, slots=True)
class GameInfo:
    id: str
    number: int
    family: str
    players: tuple[int, ...]
    minutes: int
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


def all() -> list[GameInfo]:
    """Every game, by its number."""
    return list(_by_id().values())


def get(game_id: str) -> GameInfo:
    try:
        return _by_id()[game_id]
    except KeyError:
        raise ValueError(f"there is no game called {game_id!r}") from None


def find(typed: str) -> GameInfo | None:
    """The game with exactly this id, number, name or alias, in any case and with or without diacritics."""
    wanted = _plain(typed)
    return next((info for info in all() if wanted in _names(info)), None)


def search(typed: str) -> list[GameInfo]:
    """The games that the text may mean, likeliest first."""
    wanted = _plain(typed)
    scored = [(max(_likeness(wanted, name) for name in _names(info)), info) for info in all()]
    return [info for score, info in sorted(scored, key=lambda pair: -pair[0]) if score >= _CLOSE_ENOUGH]


def _likeness(wanted: str, name: str) -> float:
    if wanted in name:
        return 101 + name.startswith(wanted) + (name == wanted)
    return fuzz.ratio(wanted, name)


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


@cache
def _names(info: GameInfo) -> frozenset[str]:
    return frozenset(map(_plain, (info.id, str(info.number), info.name.en, info.name.pl, *info.aliases)))


@cache
def _by_id() -> dict[str, GameInfo]:
    found = [
        _entry(game_id, entry, path.parent.relative_to(_ROOT).parts)
        for path in _ROOT.rglob("about.toml")
        for game_id, entry in tomllib.loads(path.read_text(encoding="utf-8")).items()
    ]
    return {info.id: info for info in sorted(found, key=lambda info: info.number)}


def _entry(game_id: str, entry: dict[str, Any], package: tuple[str, ...]) -> GameInfo:
    return GameInfo(
        id=game_id,
        number=entry["number"],
        family=entry.get("family", package[0]),
        players=tuple(entry["players"]),
        minutes=entry["minutes"],
        name=_text(entry["name"]),
        aliases=tuple(entry.get("aliases", ())),
        summary=_text(entry["summary"]),
        rules=_text(entry["rules"]),
        house_rules=_text(entry["house_rules"]) if "house_rules" in entry else None,
        notation=_text(entry["notation"]),
        like=entry.get("like"),
        sides=tuple(map(_text, entry.get("sides", ()))),
        chance=entry.get("chance", True),
        luck=entry.get("luck", False),
        betting=entry.get("betting", False),
        code=".".join(("games", *package, entry["code"])),
    )


def _text(both: dict[str, str]) -> Text:
    return Text(both["en"].strip(), both["pl"].strip())

"""Every game: the built-in ones, whose rules are imported on first use, and those from other packages."""

from functools import cache
from pathlib import Path

from rapidfuzz import fuzz

from games.engine.about import FAMILIES, ORIGINS, GameInfo, add_game, missing_parents, parse_entry, read_tables
from games.engine.errors import CatalogError
from games.engine.notation import fold
from games.engine.plugins import add_outside_games
from games.engine.text import Text

__all__ = [
    "FAMILIES",
    "ORIGINS",
    "GameInfo",
    "all",
    "built_in",
    "families",
    "find",
    "get",
    "has",
    "nearest",
    "origins",
    "search",
]

_ROOT = Path(__file__).parent.parent
_CLOSE_ENOUGH = 75
_WORTH_OFFERING = 60
_MOST_WORDS = 8


def all() -> list[GameInfo]:
    """Every game, by its number. Those without one come last, by id."""
    return list(_every_game().values())


def built_in() -> list[GameInfo]:
    """The games that come with Świetlica, by their numbers."""
    return list(_built_in().values())


def families() -> dict[str, Text]:
    """The part of `FAMILIES` that has at least one game."""
    in_use = {info.family for info in all()}
    return {family: name for family, name in FAMILIES.items() if family in in_use}


def origins() -> dict[str, Text]:
    """The part of `ORIGINS` that has at least one game."""
    in_use = {info.origin for info in all()}
    return {origin: name for origin, name in ORIGINS.items() if origin in in_use}


def has(game_id: str) -> bool:
    return _lookup(game_id) is not None


def get(game_id: str) -> GameInfo:
    if (info := _lookup(game_id)) is None:
        raise ValueError(f"there is no game called {game_id!r}")
    return info


def find(typed: str) -> GameInfo | None:
    """The game with exactly this id, number, name or alias, in any case and with or without diacritics."""
    wanted = _plain(typed)
    # The id goes first because menus send ids, and another package's id may be some built-in game's name or alias.
    return _lookup(typed) or next((info for info in all() if wanted in _names(info)), None)


def search(typed: str) -> list[GameInfo]:
    """The games that the text may mean, likeliest first."""
    return _alike([_plain(typed)], _CLOSE_ENOUGH)


def nearest(typed: str) -> list[GameInfo]:
    """As `search`, but it also takes worse misspellings, and a name among other words."""
    if not any(map(str.isalpha, typed)):
        return []
    words = [word for word in map(_plain, typed.split()[:_MOST_WORDS]) if len(word) > 3]
    return list(
        dict.fromkeys((*search(typed), *_alike(words, _CLOSE_ENOUGH), *_alike([_plain(typed)], _WORTH_OFFERING)))
    )


def _alike(wanted: list[str], least: float) -> list[GameInfo]:
    scored = [
        (max((_likeness(one, name) for one in wanted for name in _names(info)), default=0), info) for info in all()
    ]
    return [info for score, info in sorted(scored, key=lambda pair: -pair[0]) if score >= least]


def _likeness(wanted: str, name: str) -> float:
    if wanted in name:
        return 101 + name.startswith(wanted) + (name == wanted)
    return fuzz.ratio(wanted, name)


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


@cache
def _names(info: GameInfo) -> frozenset[str]:
    numbers = () if info.number is None else (str(info.number),)
    return frozenset(map(_plain, (info.id, *numbers, info.name.en, info.name.pl, *info.aliases)))


def _lookup(game_id: str) -> GameInfo | None:
    # Built-in games go first, so that a program that only plays those never imports another package's code.
    return _built_in().get(game_id) or _every_game().get(game_id)


@cache
def _built_in() -> dict[str, GameInfo]:
    games: dict[str, GameInfo] = {}
    for file in sorted(_ROOT.rglob("about.toml")):
        folders = file.parent.relative_to(_ROOT).parts
        family = folders[0] if folders[0] in FAMILIES else "other"
        for game_id, table in read_tables(file).items():
            info = parse_entry(file, game_id, table, ".".join(("games", *folders)), family)
            if info.number is None:
                raise CatalogError(f"{file}: {game_id}.number: a built-in game needs a number")
            add_game(games, info)
    if orphans := missing_parents(games):
        raise next(iter(orphans.values()))
    return _sorted(games)


@cache
def _every_game() -> dict[str, GameInfo]:
    games = dict(_built_in())
    add_outside_games(games)
    return _sorted(games)


def _sorted(games: dict[str, GameInfo]) -> dict[str, GameInfo]:
    in_order = sorted(games.values(), key=lambda info: (info.number is None, info.number, info.id))
    return {info.id: info for info in in_order}

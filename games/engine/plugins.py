"""Games from other packages, found through entry points. A broken one is logged and left out, and the rest run."""

import inspect
import logging
from importlib import resources
from importlib.metadata import entry_points

from games.engine.about import GameInfo, add_game, missing_parents, parse_entry, read_tables
from games.engine.errors import CatalogError
from games.engine.game import Game
from games.engine.record import options_model, state_codec

GROUP = "swietlica.games"

log = logging.getLogger(__name__)

# Importing a module runs its author's code, which may raise anything or call `sys.exit`.
_IMPORT_FAULTS = (Exception, SystemExit)


def add_outside_games(games: dict[str, GameInfo]) -> None:
    """Where an id or a number is taken, the game that is already there keeps it."""
    for package in _packages():
        try:
            _add_package(games, package)
        except CatalogError as error:
            _report(error)
    # Leaving out a variant may in turn leave its own variants without a parent.
    while orphans := missing_parents(games):
        for game_id, fault in orphans.items():
            del games[game_id]
            _report(fault)


def _packages() -> list[str]:
    """Sorted, so that every process settles a clash between two packages in the same way."""
    try:
        return sorted({point.value for point in entry_points(group=GROUP)})
    except (OSError, TypeError, ValueError):
        log.exception("Games from other packages are left out: some installed package has unreadable entry points")
        return []


def _add_package(games: dict[str, GameInfo], package: str) -> None:
    try:
        file = resources.files(package) / "about.toml"
    except _IMPORT_FAULTS as error:
        raise CatalogError(f"the entry point {package!r} names no package that can be imported: {error!r}") from error
    for game_id, table in read_tables(file).items():
        try:
            info = parse_entry(file, game_id, table, package)
            _check_code(info)
            add_game(games, info)
        except CatalogError as error:
            _report(error)


def _check_code(info: GameInfo) -> None:
    """Import the rules now. Left until first use, as a built-in's are, a fault would break every list of games."""
    try:
        rules = info.game_class
        if not (isinstance(rules, type) and issubclass(rules, Game)):
            raise TypeError("it is not a subclass of Game")
        if inspect.isabstract(rules):
            raise TypeError(f"it does not define {', '.join(sorted(rules.__abstractmethods__))}")
        if "return" not in rules.setup.__annotations__:
            raise TypeError("`setup` has no return annotation to name the state's class")
        state_codec(rules)
        options_model(rules)().offers()
    except _IMPORT_FAULTS as error:
        raise CatalogError(f"{info.file}: {info.id}.code: {info.code} cannot be used: {error!r}") from error


def _report(error: CatalogError) -> None:
    log.error("Left out of the catalogue: %s", error, exc_info=error.__cause__)

"""A game's options at a table: their defaults there, what is offered, and why a choice does not work."""

from typing import Any

from pydantic import ValidationError

from bot.tables.model import Table
from bot.tables.snapshot import Snapshot
from games import GameInfo, catalog
from games.engine import Options, Text
from games.engine.record import options_model

BAD_OPTION = Text("That option does not work: {why}", "Ta opcja nie zadziała: {why}")


def options_of(info: GameInfo, chosen: dict[str, Any]) -> Options:
    return options_model(info.game_class).model_validate(chosen)


def text_options(game: str) -> set[str]:
    """The options that hold whatever the host typed."""
    options = options_of(catalog.get(game), {})
    return {
        name for name in options.offers() if isinstance(getattr(options, name), str) and not choices_of(options, name)
    }


def without_blocked(table: Table, options: dict[str, Any]) -> dict[str, Any]:
    texts = text_options(table.game) if options else ()
    return {name: value for name, value in options.items() if not (name in texts and table.blocklist.blocks(value))}


def options_at(snapshot: Snapshot, chosen: dict[str, Any]) -> Options:
    """As `options_of`, with the defaults that follow from this table's language, pace and rating."""
    table, model = snapshot.table, options_model(snapshot.info.game_class)
    defaults = model.defaults_at_table(table.language, table.turn_seconds) | rated_defaults(snapshot)
    return model.model_validate(defaults | chosen)


def rated_defaults(snapshot: Snapshot) -> dict[str, Any]:
    """They make a game fairer, so a tournament has them too."""
    table = snapshot.table
    applies = table.in_tournament or (table.rated and can_be_rated(snapshot))
    return dict(options_model(snapshot.info.game_class).when_rated) if applies else {}


def can_be_rated(snapshot: Snapshot) -> bool:
    table = snapshot.table
    return table.on_server and not snapshot.info.luck and all(player.user_id is not None for player in table.players)


def choices_of(options: Options, name: str) -> tuple[Any, ...]:
    """The values that the lobby offers for an option. With none, the option is typed into a form."""
    return (False, True) if isinstance(getattr(options, name), bool) else options.offers()[name].values


def complaint(error: ValueError) -> Text | str:
    """A game explains a bad option in both languages by raising ValueError(Text(...))."""
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        cause = first.get("ctx", {}).get("error")
        return complaint(cause) if isinstance(cause, ValueError) else first["msg"]
    return error.args[0] if error.args and isinstance(error.args[0], Text) else str(error)

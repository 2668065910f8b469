"""The host's choices in a lobby: the game's options, and the table's pace, language and rating."""

from typing import Any

from pydantic import ValidationError

from bot.tables.model import Person, Table
from bot.tables.rules import game_options, lobby, user_install
from bot.tables.snapshot import Refusal, Snapshot
from games.engine.match import BLOCKED
from games.engine.record import options_model


def pick_option(snapshot: Snapshot, by: Person, name: str, indexes: list[str]) -> None:
    try:
        options = game_options.options_of(snapshot.info, {})
        picked = [game_options.choices_of(options, name)[int(index)] for index in indexes]
        value = picked if options.offers()[name].several else picked[0]
    except (ValueError, LookupError, AttributeError):
        raise Refusal(lobby.NO_SUCH_CHOICE) from None
    set_options(snapshot, by, {name: value})


def set_options(snapshot: Snapshot, by: Person, changes: dict[str, Any]) -> None:
    table = lobby.hosted_by(snapshot, by)
    if not set(changes) <= set(options_model(snapshot.info.game_class).offers()):
        raise Refusal(lobby.NO_SUCH_CHOICE)
    if game_options.without_blocked(table, changes) != changes:
        raise Refusal(BLOCKED)
    try:
        options = game_options.options_at(snapshot, table.options | changes)
    except ValidationError as error:
        raise Refusal(game_options.BAD_OPTION(why=game_options.complaint(error))) from None
    if table.place == "user_install" and user_install.is_timed(snapshot.info, options):
        raise Refusal(user_install.TIMED_OPTION)
    defaults = game_options.options_at(snapshot, {}).model_dump(mode="json")
    table.options = {name: value for name, value in options.model_dump(mode="json").items() if value != defaults[name]}


def set_table(snapshot: Snapshot, by: Person, name: str, value: str) -> None:
    table = lobby.hosted_by(snapshot, by)
    if name not in ("pace", "language", "rated", "verifiable") or (name == "pace" and not table.on_server):
        raise Refusal(lobby.NO_SUCH_CHOICE)
    try:
        Table.__pydantic_validator__.validate_assignment(table, name, value)
    except ValidationError:
        raise Refusal(lobby.NO_SUCH_CHOICE) from None

"""The saved form of a match: how it began, every input since, and where that has led."""

from functools import cache
from typing import Any, Literal, NamedTuple, get_type_hints

from pydantic import BaseModel, SerializeAsAny, TypeAdapter, ValidationError

from games.engine.errors import BadRecord
from games.engine.game import Game
from games.engine.legs import Legs, TwoLegs
from games.engine.options import Options
from games.engine.step import Event

FORMAT = 1


class Input(NamedTuple):
    kind: Literal["move", "wait", "leave", "interrupt", "draw", "join"]
    seat: int = 0
    move: str = ""
    seconds: float = 0.0
    results: tuple[Any, ...] = ()
    """What `Step.once` computed."""


class Beginning(BaseModel, frozen=True):
    game: str
    players: int
    seed: str
    """In decimal, as text, because many JSON readers round large numbers."""
    options: dict[str, Any]
    dice: tuple[int, ...]
    position: dict[str, Any] | None
    computers: tuple[int, ...] = ()
    edition: int = 1
    """The game's `edition` when the match began."""
    results: tuple[Any, ...] = ()
    """What `Step.once` gave during the setup."""


class Saved(BaseModel):
    version: int
    beginning: Beginning
    inputs: list[Input]
    rules_version: int
    state: dict[str, Any]
    now: float
    drawn: int
    faces: tuple[int, ...]
    gone: tuple[int, ...]
    log: list[SerializeAsAny[Event]]
    """SerializeAsAny is for speed: by declared type, pydantic would try each argument against every union member."""
    last_turns: tuple[int, ...] = ()
    joined: int = 0
    """How many seats have been added since the beginning."""


class _Versioned(BaseModel):
    version: int


def read(text: str | bytes) -> Saved:
    try:
        if (version := _Versioned.model_validate_json(text).version) > FORMAT:
            raise BadRecord(f"this match was saved in format {version}, by a newer version of Świetlica")
        return Saved.model_validate_json(text)
    except ValidationError as error:
        raise damaged(error) from None


_INPUTS = TypeAdapter(list[Input])


def write_inputs(inputs: list[Input]) -> str:
    return _INPUTS.dump_json(inputs).decode()


def read_inputs(text: str) -> list[Input]:
    try:
        return _INPUTS.validate_json(text)
    except ValidationError as error:
        raise damaged(error) from None


def damaged(error: ValidationError) -> BadRecord:
    # Pydantic's own message quotes the input, which may hold a hand or the seed.
    first = error.errors(include_input=False)[0]
    place = ".".join(map(str, first["loc"])) or "the text"
    return BadRecord(f"this is not a whole saved match ({place}: {first['msg']})")


@cache
def state_codec(game: type[Game[Any]]) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(game.setup)["return"])


@cache
def _legs_codec(game: type[Game[Any]]) -> TypeAdapter[Any]:
    return TypeAdapter(Legs[get_type_hints(game.setup)["return"]])  # type: ignore[misc, arg-type]


def codec_of(game: Game[Any]) -> TypeAdapter[Any]:
    return _legs_codec(type(game.rules)) if isinstance(game, TwoLegs) else state_codec(type(game))


@cache
def options_model(game: type[Game[Any]]) -> type[Options]:
    model: type[Options] = get_type_hints(game)["options"]
    return model

"""What servers and people have chosen."""

import time
from typing import Any, Literal, TypeVar

from pydantic import BaseModel

from bot.recent import Recent
from bot.tables.model import Pace
from games.engine import Language
from storage import Store
from storage.retention import GUILD, PERSON

_KEPT = 10_000
_FRESH_SECONDS = 10
"""Another process may change them, so they are not trusted for long."""


class ServerChoices(BaseModel, frozen=True):
    language: Language | None = None
    channels: tuple[int, ...] = ()
    """Where games may be opened. Empty means anywhere."""
    pictures: bool = True
    threads: Literal["offer", "always", "never"] = "offer"
    pace: Pace = "normal"
    betting: bool = True
    last_options: dict[str, dict[str, Any]] = {}


class PersonalChoices(BaseModel, frozen=True):
    language: Language | None = None
    dms: bool = True
    pings: bool = True


Choices = TypeVar("Choices", ServerChoices, PersonalChoices)
_KINDS = {ServerChoices: GUILD, PersonalChoices: PERSON}
_UNCHOSEN = {model: model() for model in _KINDS}


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._read: Recent[tuple[str, int], tuple[float, Any]] = Recent(_KEPT, lambda: (0.0, None))

    async def get(self, model: type[Choices], owner_id: int) -> Choices:
        key = _KINDS[model], owner_id
        read_at, choices = self._read[key]
        if choices is None or (self._store.database.shared and time.monotonic() - read_at > _FRESH_SECONDS):
            saved = await self._store.preference(*key)
            choices = model.model_validate_json(saved) if saved else _UNCHOSEN[model]
            self._remember(key, choices)
        return choices  # type: ignore[no-any-return]

    async def change(self, model: type[Choices], owner_id: int, **changes: Any) -> Choices:
        """Raises ValidationError for a value that is not a choice."""
        self.drop(model, owner_id)
        choices = model.model_validate((await self.get(model, owner_id)).model_dump() | changes)
        await self._store.set_preference(_KINDS[model], owner_id, choices.model_dump_json())
        self._remember((_KINDS[model], owner_id), choices)
        return choices

    def drop(self, model: type[Choices], owner_id: int) -> None:
        self._read.drop((_KINDS[model], owner_id))

    def _remember(self, key: tuple[str, int], choices: Any) -> None:
        self._read[key] = time.monotonic(), choices

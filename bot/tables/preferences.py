"""What servers and people have chosen with /settings."""

import time
from typing import Any, Literal, TypeVar

from cachetools import LRUCache
from pydantic import BaseModel

from bot.tables.model import Pace
from games.engine import Language
from games.engine.blocklist import OFF, Blocklist
from storage import Store
from storage.retention import GUILD, PERSON

_CACHED = 10_000
_FRESH_SECONDS = 10
"""With a shared database another process may change a preference, so a cached one is read again after this."""


class ServerPreferences(BaseModel, frozen=True):
    language: Language | None = None
    channels: tuple[int, ...] = ()
    """Where games may be opened. Empty means anywhere."""
    pictures: bool = True
    threads: Literal["offer", "always", "never"] = "offer"
    pace: Pace = "normal"
    betting: bool = True
    lobby_role: int | None = None
    """The role to ping when a lobby opens."""
    role_pinged_at: float = 0.0
    last_options: dict[str, dict[str, Any]] = {}
    blocks_words: bool = True
    blocked_words: tuple[str, ...] = ()
    """The server's own, besides the built-in ones."""

    @property
    def blocklist(self) -> Blocklist:
        return Blocklist(added=self.blocked_words) if self.blocks_words else OFF


class UserPreferences(BaseModel, frozen=True):
    language: Language | None = None
    dms: bool = True
    pings: bool | Literal["dm"] = True
    """How they are notified: by a mention in the channel, not at all, or by DM."""


Model = TypeVar("Model", ServerPreferences, UserPreferences)
_KINDS = {ServerPreferences: GUILD, UserPreferences: PERSON}
_DEFAULTS = {model: model() for model in _KINDS}


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._cache: LRUCache[tuple[str, int], tuple[float, Any]] = LRUCache(_CACHED)

    async def get(self, model: type[Model], owner_id: int) -> Model:
        key = _KINDS[model], owner_id
        read_at, choices = self._cache.get(key, (0.0, None))
        if choices is None or (self._store.database.shared and time.monotonic() - read_at > _FRESH_SECONDS):
            saved = await self._store.preference(*key)
            choices = model.model_validate_json(saved) if saved else _DEFAULTS[model]
            self._remember(key, choices)
        return choices  # type: ignore[no-any-return]

    async def change(self, model: type[Model], owner_id: int, **changes: Any) -> Model:
        """Raises ValidationError for a value that is not a choice."""
        self.evict(model, owner_id)
        choices = model.model_validate((await self.get(model, owner_id)).model_dump() | changes)
        await self._store.set_preference(_KINDS[model], owner_id, choices.model_dump_json())
        self._remember((_KINDS[model], owner_id), choices)
        return choices

    def evict(self, model: type[Model], owner_id: int) -> None:
        self._cache.pop((_KINDS[model], owner_id), None)

    def _remember(self, key: tuple[str, int], choices: Any) -> None:
        self._cache[key] = time.monotonic(), choices

"""Which player a typed name means."""

import re
from collections.abc import Mapping

from games.engine.notation import fold


def seat_named(said: str, names: Mapping[str, int]) -> int | None:
    """The one player who has this name, or else whose name begins so, or else is inflected so: "Alę", "Marka"."""
    if said in names:
        return names[said]
    key, keys = _key(said), [(_key(name), seat) for name, seat in names.items() if not name.startswith("<@")]
    if not key:
        return None
    fitting = (
        {seat for name, seat in keys if name == key}
        or {seat for name, seat in keys if len(key) > 2 and name.startswith(key)}
        or {seat for name, seat in keys if len(name) > 2 and _is_inflected(key, name)}
    )
    return min(fitting) if len(fitting) == 1 else None


def _is_inflected(word: str, name: str) -> bool:
    stems = (name, name.removesuffix("a"), re.sub("ek$", "k", name))
    return any(word == stem + ending for stem in stems for ending in ("a", "e", "i", "ie", "y", "owi"))


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))

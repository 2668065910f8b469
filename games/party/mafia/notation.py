"""Moves as text: a verb and a player's number, or what people type in their place."""

import re
from collections.abc import Mapping

from games.engine import Seat, Text, Words
from games.engine.notation import fold, tokens
from games.party.mafia.state import NOBODY, Role, State

NIGHT_VERBS: dict[Role, str] = {"mafia": "kill", "detective": "check", "doctor": "save", "citizen": "suspect"}
_MEANINGS = {
    "vote": "glos glosuj glosuje lynch",
    "kill": "zabij zabijam shoot",
    "check": "sprawdz sprawdzam investigate",
    "save": "ratuj ratuje lecz lecze ulecz chron chronie heal protect",
    "suspect": "podejrzewam podejrzewaj typuje",
    "choose": "wybierz wybieram pick",
    "nobody": "nikt nikogo none skip pass pas pasuje abstain",
}
SYNONYMS = {word: meaning for meaning, words in _MEANINGS.items() for word in words.split()}
_VERBS = {(verb,) for verb in _MEANINGS if verb != "nobody"}
_PREPOSITION = re.compile(r"^(?:for|against|na|przeciw|przeciwko) +", re.IGNORECASE)
_NUMBER = re.compile(r"([0-9]{1,2})(?: ·.*)?")
_WITH_NAME = Text.same("{move} · {who}")


def verb_of(state: State, seat: int) -> str:
    return "vote" if state.is_voting else NIGHT_VERBS[state.roles[seat]]


def spelt(verb: str, target: int) -> str:
    return f"{verb} {'nobody' if target == NOBODY else target + 1}"


def target_of(move: str) -> int:
    word = move.split()[1]
    return NOBODY if word == "nobody" else int(word) - 1


def with_name(move: str) -> Words:
    return move if (target := target_of(move)) == NOBODY else _WITH_NAME(move=move, who=Seat(target))


def with_number(typed: str, names: Mapping[str, int]) -> str:
    """The move with a player's number in place of their name. A number goes before a player who is called one."""
    first, _, rest = typed.strip().partition(" ")
    verb, said = (first, rest.strip()) if tokens(first, SYNONYMS) in _VERBS else ("", typed.strip())
    for name in (said, _PREPOSITION.sub("", said)):
        if number := _NUMBER.fullmatch(name):
            return f"{verb} {number[1]}"
        if tokens(name, SYNONYMS) == ("nobody",):
            return f"{verb} nobody"
        if (seat := _seat_named(name, names)) is not None:
            return f"{verb} {seat + 1}"
    return typed


def _seat_named(said: str, names: Mapping[str, int]) -> int | None:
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
    return any(word == stem + ending for stem in stems for ending in ("a", "e", "i", "y", "owi"))


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))

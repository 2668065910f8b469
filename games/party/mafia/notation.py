"""Moves as text: a verb and a player's number, or what people type in their place."""

import re
from collections.abc import Mapping

from games.engine import Seat, Text, Words
from games.engine.notation import tokens
from games.kit.names import seat_named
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
        if (seat := seat_named(name, names)) is not None:
            return f"{verb} {seat + 1}"
    return typed

"""Słówka's moves before the review, and what typed text means there."""

import re
from collections.abc import Collection, Mapping
from functools import partial

from games.engine import AmbiguousMove, IllegalMove, Moment, Text
from games.words import common_notation, judge
from games.words.categories import Category, initial, takes_surnames
from games.words.common_notation import NO_WORDS, key_of, names_of
from games.words.languages import get_language
from games.words.options import SlowkaOptions
from games.words.state import COLUMNS, Column, Sheet, State
from games.words.typed import heading_words, split_list, split_runs, squashed, without_labels

SYNONYMS = {
    **common_notation.SYNONYMS,
    **dict.fromkeys(("wybierz", "wybieram", "biore", "take"), "pick"),
    **dict.fromkeys(("moje", "wlasne", "slowa", "mine"), "own"),
    **dict.fromkeys(("blok", "bloki", "blokuj", "blokuje", "blocks"), "block"),
    **dict.fromkeys(("dodaj", "dopisz"), "add"),
    **dict.fromkeys(("usun", "remove"), "drop"),
    "lista": "list",
}
WRITING_VERBS = frozenset({"own", "block", "add", "drop", "list"})

DICE_SOON = Text("Not yet: the dice land {when}.", "Jeszcze nie: kostki spadną {when}.")
OTHERS_PICK = Text("Someone else is picking a die.", "Teraz kostkę wybiera ktoś inny.")
TAKEN = Text("That die is taken.", "Ta kostka jest już zajęta.")
PICK_ONE = Text("Pick one of these: {dice}.", "Wybierz jedną z kostek: {dice}.")
HOW_TO_WRITE = Text(
    "Start with `own` for your own words or `block` for blocks, then the words, with commas.",
    "Zacznij od `moje` (twoje słowa) albo `blok` (bloki), a potem wpisz słowa po przecinku.",
)
NOT_WRITTEN = Text("That word is not on your list.", "Tego słowa nie ma na twojej liście.")

_WITH_COLON = re.compile(r"\s*\w+ *:")

verb_of = partial(common_notation.verb_of, synonyms=SYNONYMS)


def list_move(verb: str, words: list[str]) -> str:
    return f"{verb} {', '.join(words)}".strip()


def heard(sheet: Sheet, message: str, initials: str) -> str:
    """A plain message only ever adds words. It may name its list, unless that name could begin a title."""
    verb, rest = verb_of(message)
    if verb == "done" and not squashed(rest):
        return "done"
    # On M, "Moje córki krowy" is a film, but "moje: mysz" and "moje mysz" name the list.
    names_a_list = initial(message.strip()) not in initials or (bool(rest) and initial(rest) in initials)
    for column in COLUMNS:
        if verb == column and (names_a_list or _WITH_COLON.match(message)):
            return f"{list_move(column, sheet.words(column))}\n{rest}"
    return f"add {message}"


def amended(
    state: State,
    seat: int,
    added: Collection[str],
    message: str,
    categories: Mapping[str, Category],
    options: SlowkaOptions,
) -> list[str]:
    """An edited message's words take the place of those that it had added, on the same list unless it names another."""
    sheet = state.sheets[seat]
    was_on = next((column for column in COLUMNS if any(name.startswith(column) for name in added)), sheet.active)
    verb, rest = verb_of(heard(Sheet(), message, options.initials(state.letter)))
    goes_on = next((column for column in COLUMNS if column == verb), was_on)
    changes = []
    for column in dict.fromkeys((was_on, goes_on)):
        words = sheet.words(column)
        kept = [word for word in words if f"{column} {word}" not in added]
        place = next((at for at, word in enumerate(words) if word not in kept), len(words))
        new = _words(state, seat, column, rest, categories, options) if column == goes_on else []
        changes.append(list_move(column, [*kept[:place], *new, *kept[place:]]))
    return changes


def moves(state: State) -> list[str]:
    if state.phase == "picking":
        return [f"pick {category}" for category in state.free_dice()]
    # These are offered as completions, so they show the pattern and give no answer away.
    return [f"own {state.letter}1, {state.letter}2, {state.letter}3", f"block {state.letter}1"]


def why_not_picking(state: State) -> Text:
    return DICE_SOON(when=Moment(state.deadline or 0)) if state.phase == "rolling" else OTHERS_PICK


def parse_pick(state: State, typed: str, categories: Mapping[str, Category]) -> str:
    verb, rest = verb_of(typed)
    wanted = key_of(rest if verb == "pick" else typed)
    names = {die: names_of(categories[die]) for die in state.dice}
    found = [die for die in state.dice if wanted == key_of(die)]
    found = found or [die for die in state.dice if wanted in names[die]]
    found = found or [die for die in state.dice if len(wanted) > 2 and any(n.startswith(wanted) for n in names[die])]
    if not found:
        raise IllegalMove(PICK_ONE(dice=tuple(categories[die].name for die in state.free_dice())))
    if len(found) > 1:
        raise AmbiguousMove([f"pick {die}" for die in found])
    if state.holder(found[0]) is not None:
        raise IllegalMove(TAKEN)
    return f"pick {found[0]}"


def parse_writing(
    state: State, seat: int, typed: str, categories: Mapping[str, Category], options: SlowkaOptions
) -> str:
    sheet, (verb, rest) = state.sheets[seat], verb_of(typed)
    named, after = verb_of(rest)
    if verb in COLUMNS or verb == "add":
        column = next((column for column in COLUMNS if column == verb), sheet.active)
        words = _words(state, seat, column, rest, categories, options)
        if verb == "add" and not words:
            raise IllegalMove(NO_WORDS)
        return list_move(verb, words)
    if verb == "list" and named in COLUMNS and not after:
        return f"list {named}"
    if verb == "drop":
        places = [(column, after) for column in COLUMNS if column == named] + [(column, rest) for column in COLUMNS]
        for column, wanted in places:
            for word in sheet.words(column):
                if squashed(word) == squashed(wanted):
                    return f"drop {column} {word}"
        raise IllegalMove(NOT_WRITTEN)
    raise IllegalMove(HOW_TO_WRITE)


def _words(
    state: State, seat: int, column: Column, text: str, categories: Mapping[str, Category], options: SlowkaOptions
) -> list[str]:
    aimed_at, initials = state.aimed_at(seat, column), options.initials(state.letter)
    labels = {""} | {name for die in state.dice for name in (key_of(die), *names_of(categories[die]))}
    titles = any(map(takes_surnames, aimed_at))

    def is_label(heading: str) -> bool:
        return key_of(heading_words(heading, initials)) in labels

    def is_answer(word: str) -> bool:
        return any(judge.listed(word, category, language=options.language) for category in aimed_at)

    def is_entry(word: str) -> bool:
        return any(get_language(options.language).lexicon.has(category, word) for category in aimed_at)

    words = split_list(without_labels(text, is_label, "" if titles else initials), initials)
    return split_runs(words, initials, is_answer, is_entry, aimed_at)

"""The moves that a seat has, and what typed text means."""

import re
from collections.abc import Mapping

from games.engine import AmbiguousMove, Code, IllegalMove, Moment, Text
from games.engine.notation import COMMON_SYNONYMS, fold
from games.engine.text import LANGUAGES, Formatter
from games.words import judge, review
from games.words.categories import Category, initial
from games.words.state import COLUMNS, Column, Sheet, State
from games.words.typed import split_list, split_runs, squashed, without_labels

SYNONYMS = {
    **dict.fromkeys(("wybierz", "wybieram", "biore", "take"), "pick"),
    **dict.fromkeys(("moje", "wlasne", "slowa", "mine"), "own"),
    **dict.fromkeys(("blok", "bloki", "blokuj", "blokuje", "blocks"), "block"),
    **dict.fromkeys(("dodaj", "dopisz"), "add"),
    **dict.fromkeys(("usun", "remove"), "drop"),
    **dict.fromkeys(("kwestionuj", "kwestionuje", "sprzeciw"), "challenge"),
    **dict.fromkeys(("glos", "glosuj", "glosuje"), "vote"),
    **dict.fromkeys(("akceptuj", "akceptuje", "zgoda", "dalej", "ok"), "accept"),
    "lista": "list",
}
WRITING_VERBS = frozenset({"own", "block", "add", "drop", "list", "done"})

LATE = Text(
    "Too late: the writing is over, and only what had arrived by then counts.",
    "Za późno: pisanie już się skończyło i liczy się tylko to, co dotarło na czas.",
)
EARLY = Text("Not yet: the writing starts once everyone has a die.", "Jeszcze nie: piszemy, gdy każdy ma już kostkę.")
WRITING_SOON = Text("Not yet: the writing starts {when}.", "Jeszcze nie: pisanie rusza {when}.")
DICE_SOON = Text("Not yet: the dice land {when}.", "Jeszcze nie: kostki spadną {when}.")
OTHERS_PICK = Text("Someone else is picking a die.", "Teraz kostkę wybiera ktoś inny.")
WORDS_ARE_LATE = Text(
    "{why} Words sent now are too late for the last letter.", "{why} Na słowa na poprzednią literę jest już za późno."
)
OTHERS_VOTE = Text("Others are voting on a challenge.", "Inni głosują właśnie nad sprzeciwem.")
ACCEPTED = Text("You have accepted this round.", "Wynik tej rundy masz już zaakceptowany.")
TAKEN = Text("That die is taken.", "Ta kostka jest już zajęta.")
PICK_ONE = Text("Pick one of these: {dice}.", "Wybierz jedną z kostek: {dice}.")
HOW_TO_WRITE = Text(
    "Start with `own` for your own words or `block` for blocks, then the words, with commas.",
    "Zacznij od `moje` (twoje słowa) albo `blok` (bloki), a potem wpisz słowa po przecinku.",
)
NO_WORDS = Text("There is no word in that.", "Nie ma tu żadnego słowa.")
NOT_WRITTEN = Text("That word is not on your list.", "Tego słowa nie ma na twojej liście.")
ALREADY_DONE = Text("You are done already; the others are still writing.", "Masz już „gotowe”; inni jeszcze piszą.")
VOTE_FIRST = Text(
    "A vote is on: {yes} backs the challenge, {no} turns it down.",
    "Trwa głosowanie: {yes} popiera sprzeciw, {no} go odrzuca.",
)(yes=Code("vote yes"), no=Code("vote no"))
ACCEPT_OR_CHALLENGE = Text(
    "Now you can {accept} the round, or {challenge} a word.",
    "Teraz możesz przyjąć wynik ({accept}) albo zakwestionować słowo ({challenge}).",
)(accept=Code("accept"), challenge=Code("challenge …"))
NO_SUCH_WORD = Text("No such word was read out.", "Takie słowo nie padło w tej rundzie.")
NOT_AT_THAT_SEAT = Text(
    "No such word was read out by that seat. Seats count from 0, and the word alone is usually enough.",
    "Z tego miejsca takie słowo nie padło. Miejsca liczymy od 0, a zwykle wystarczy podać samo słowo.",
)
NO_CHALLENGES_LEFT = Text("You have used all your challenges this round.", "W tej rundzie nie masz już sprzeciwów.")
SETTLED = Text("That word has been challenged once already.", "To słowo było już kwestionowane.")
PLAIN_STRIKE = Text(
    "That very word was blocked, so there is no doubt.", "Zablokowano dokładnie to słowo: nie ma sporu."
)
OWN_WORD = Text("You cannot challenge your own word.", "Nie można kwestionować własnego słowa.")

_VERB = re.compile(r"\s*([^\W\d_]*)[ :]*(.*)", re.DOTALL)
_WITH_COLON = re.compile(r"\s*\w+ *:")
_SEAT = re.compile(r"(?:([0-9]{1,2})\s+)?(.*)", re.DOTALL)


def verb_of(typed: str) -> tuple[str, str]:
    """The first word, as the notation spells it, and the rest as it was typed."""
    found = _VERB.match(typed)
    assert found
    verb = fold(found[1])
    return SYNONYMS.get(verb) or COMMON_SYNONYMS.get(verb, verb), found[2].strip()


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


def moves(state: State, seat: int) -> list[str]:
    sheet = state.sheets[seat]
    if state.phase == "picking":
        return [f"pick {category}" for category in state.free_dice()]
    if state.phase == "writing":
        # These are offered as completions, so they show the pattern and give no answer away.
        patterns = [f"own {state.letter}1, {state.letter}2, {state.letter}3", f"block {state.letter}1"]
        return patterns if sheet.done else [*patterns, "done"]
    if state.vote:
        return ["vote yes", "vote no"] if seat in state.vote.pending else []
    return ["accept"] * (not sheet.done) + [review.challenge_move(verdict) for verdict in review.open_to(state, seat)]


def why_not_now(state: State, seat: int) -> Text:
    """It is not told the move, so wherever that may be a late form, it says so."""
    if state.phase == "countdown":
        why = WRITING_SOON(when=Moment(state.deadline or 0))
    elif state.phase == "judging":
        why = OTHERS_VOTE if state.vote else ACCEPTED
    else:
        why = DICE_SOON(when=Moment(state.deadline or 0)) if state.phase == "rolling" else OTHERS_PICK
    return WORDS_ARE_LATE(why=why) if state.writings else why


def parse(state: State, seat: int, typed: str, categories: Mapping[str, Category], initials: str) -> str:
    verb, rest = verb_of(typed)
    if state.phase == "writing":
        return _writing(state, seat, verb, rest, categories, initials)
    if verb in WRITING_VERBS:
        raise IllegalMove(LATE if state.writings else EARLY)
    if state.phase == "picking":
        return _pick(state, rest if verb == "pick" else typed, categories)
    if state.vote:
        answer, more = verb_of(rest) if verb == "vote" else (verb, rest)
        if answer not in ("yes", "no") or more:
            raise IllegalMove(VOTE_FIRST)
        return f"vote {answer}"
    if verb == "challenge" and rest:
        return _challenge(state, seat, rest)
    if verb != "accept" or rest:
        raise IllegalMove(ACCEPT_OR_CHALLENGE)
    if state.sheets[seat].done:
        raise IllegalMove(ACCEPTED)
    return "accept"


def _key(text: str) -> str:
    return squashed(fold(text))


def _names(category: Category) -> list[str]:
    return [_key(Formatter(language).format(category.name)) for language in LANGUAGES]


def _pick(state: State, typed: str, categories: Mapping[str, Category]) -> str:
    wanted = _key(typed)
    names = {die: _names(categories[die]) for die in state.dice}
    found = [die for die in state.dice if wanted == _key(die)]
    found = found or [die for die in state.dice if wanted in names[die]]
    found = found or [die for die in state.dice if len(wanted) > 2 and any(n.startswith(wanted) for n in names[die])]
    if not found:
        raise IllegalMove(PICK_ONE(dice=tuple(categories[die].name for die in state.free_dice())))
    if len(found) > 1:
        raise AmbiguousMove([f"pick {die}" for die in found])
    if state.holder(found[0]) is not None:
        raise IllegalMove(TAKEN)
    return f"pick {found[0]}"


def _writing(state: State, seat: int, verb: str, rest: str, categories: Mapping[str, Category], initials: str) -> str:
    sheet = state.sheets[seat]
    named, after = verb_of(rest)
    if verb in COLUMNS or verb == "add":
        column = next((column for column in COLUMNS if column == verb), sheet.active)
        labels = {_key(state.letter)} | {name for die in state.dice for name in (_key(die), *_names(categories[die]))}
        words = _words(state, seat, column, without_labels(rest, lambda text: _key(text) in labels), initials)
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
    if verb == "done" and not squashed(rest):
        if sheet.done:
            raise IllegalMove(ALREADY_DONE)
        return "done"
    raise IllegalMove(HOW_TO_WRITE)


def _words(state: State, seat: int, column: Column, text: str, initials: str) -> list[str]:
    aimed_at = [state.sheets[other].category for other in ([seat] if column == "own" else state.rivals(seat))]

    def is_answer(word: str) -> bool:
        return any(judge.listed(word, category, initials) for category in aimed_at)

    return split_runs(split_list(text, initials), initials, is_answer)


def _challenge(state: State, seat: int, typed: str) -> str:
    found = _SEAT.match(typed)
    assert found
    authors = [author for author in state.seats if found[1] is None or author == int(found[1])]
    read = [verdict for verdict in state.verdicts if verdict.seat in authors]
    named = [verdict for verdict in read if squashed(verdict.word) == squashed(found[2])]
    named = named or [verdict for verdict in read if _key(verdict.word) == _key(found[2])]
    allowed = [review.challenge_move(verdict) for verdict in named if verdict in review.open_to(state, seat)]
    if len(allowed) > 1:
        raise AmbiguousMove(allowed)
    if allowed:
        return allowed[0]
    if not named:
        raise IllegalMove(NO_SUCH_WORD if found[1] is None else NOT_AT_THAT_SEAT)
    if state.sheets[seat].challenges >= review.MOST_CHALLENGES:
        raise IllegalMove(NO_CHALLENGES_LEFT)
    raise IllegalMove(SETTLED if named[0].challenge else PLAIN_STRIKE if named[0].strike else OWN_WORD)

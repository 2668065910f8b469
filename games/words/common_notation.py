"""Typed moves that all word games have, and why they are refused."""

import re
from collections.abc import Mapping

from games.engine import AmbiguousMove, Code, IllegalMove, Moment, Text
from games.engine.notation import COMMON_SYNONYMS, fold
from games.engine.text import LANGUAGES, Formatter
from games.words import review
from games.words.categories import Category
from games.words.state import BaseState, Verdict
from games.words.typed import squashed

SYNONYMS = {
    **dict.fromkeys(("kwestionuj", "kwestionuje", "sprzeciw"), "challenge"),
    **dict.fromkeys(("glos", "glosuj", "glosuje"), "vote"),
    **dict.fromkeys(("akceptuj", "akceptuje", "zgoda", "dalej", "ok"), "accept"),
    **dict.fromkeys(("zaczynam", "zacznij"), "start"),
}

LATE = Text(
    "Too late: the writing is over, and only what had arrived by then counts.",
    "Za późno: pisanie już się skończyło i liczy się tylko to, co dotarło na czas.",
)
EARLY = Text("Not yet: the writing has not started.", "Jeszcze nie: pisanie się nie zaczęło.")
WRITING_SOON = Text("Not yet: the writing starts {when}.", "Jeszcze nie: pisanie rusza {when}.")
WORDS_ARE_LATE = Text(
    "{why} Words sent now are too late for the last letter.", "{why} Na słowa na poprzednią literę jest już za późno."
)
START_FIRST = Text(
    "Your time has not started. **Start**, or {start}, shows you the letter and starts it.",
    "Twój czas jeszcze nie ruszył. **Start** albo {start} odkrywa literę i go uruchamia.",
)(start=Code("start"))
CLOSED = Text(
    "Your writing is over, so it is too late to change it. The others are still writing.",
    "Twoje pisanie się skończyło, więc na zmiany jest za późno. Inni jeszcze piszą.",
)
NO_WORDS = Text("There is no word in that.", "Nie ma tu żadnego słowa.")
ALREADY_DONE = Text("You are done already; the others are still writing.", "Masz już „gotowe”; inni jeszcze piszą.")
ACCEPTED = Text("You have accepted this round.", "Wynik tej rundy masz już zaakceptowany.")
AUTHOR_HAS_NO_VOTE = Text(
    "The vote is on your word, so the others decide.", "Głosowanie dotyczy twojego słowa, więc decydują pozostali."
)
CHALLENGER_HAS_NO_VOTE = Text(
    "The vote is on your challenge, so you have no say in it.",
    "Głosowanie dotyczy twojego sprzeciwu, więc nie masz w nim głosu.",
)
HAS_VOTED = Text("Your vote is in. The others are still voting.", "Twój głos już jest. Inni jeszcze głosują.")
OTHERS_VOTE = Text("Others are voting on a challenge.", "Inni głosują właśnie nad sprzeciwem.")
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
    "No such word was read out by that player. Give the word alone, or after their name; seats count from 0.",
    "Ta osoba nie ma takiego słowa. Podaj samo słowo albo poprzedź je nazwą gracza; miejsca liczymy od 0.",
)
NO_CHALLENGES_LEFT = Text("You have used all your challenges this round.", "W tej rundzie nie masz już sprzeciwów.")
SETTLED = Text("That word has been challenged once already.", "To słowo było już kwestionowane.")
PLAIN_STRIKE = Text(
    "That very word was blocked, so there is no doubt.", "Zablokowano dokładnie to słowo: nie ma sporu."
)
OWN_WORD = Text("You cannot challenge your own word.", "Nie można kwestionować własnego słowa.")

_VERB = re.compile(r"\s*([^\W\d_]*)[ :]*(.*)", re.DOTALL)
_TARGET = re.compile(r"(?:((?:player|gracz) )?([0-9]{1,2}):?\s+)?(.*)", re.DOTALL | re.IGNORECASE)


def verb_of(typed: str, synonyms: Mapping[str, str] = SYNONYMS) -> tuple[str, str]:
    """The first word, as the notation spells it, and the rest as it was typed."""
    found = _VERB.match(typed)
    assert found
    verb = fold(found[1])
    return synonyms.get(verb) or COMMON_SYNONYMS.get(verb, verb), found[2].strip()


def key_of(text: str) -> str:
    """What is left of a name when case, diacritics, spacing and punctuation do not matter."""
    return squashed(fold(text))


def names_of(category: Category) -> list[str]:
    return [key_of(Formatter(language).format(category.name)) for language in LANGUAGES]


def why_not_now(state: BaseState, seat: int) -> Text:
    if state.phase == "writing":
        return CLOSED if state.sheets[seat].closed else START_FIRST
    if vote := state.vote:
        if seat in vote.voters:
            return HAS_VOTED
        if seat in state.verdicts[vote.verdict].authors:
            return AUTHOR_HAS_NO_VOTE
        return CHALLENGER_HAS_NO_VOTE if seat == vote.challenger else OTHERS_VOTE
    return maybe_late(state, ACCEPTED if state.phase == "judging" else WRITING_SOON(when=Moment(state.deadline or 0)))


def maybe_late(state: BaseState, why: Text) -> Text:
    """`Game.why_not_now` is not told the move, so wherever that may be a late form, it says so."""
    return WORDS_ARE_LATE(why=why) if state.writings else why


def parse_review(state: BaseState, seat: int, typed: str, categories: Mapping[str, Category]) -> str:
    verb, rest = verb_of(typed)
    if state.vote:
        answer, more = verb_of(rest) if verb == "vote" else (verb, rest)
        if answer not in ("yes", "no") or more:
            raise IllegalMove(VOTE_FIRST)
        return f"vote {answer}"
    if verb == "challenge" and rest:
        return _challenge(state, seat, rest, categories)
    if verb != "accept" or rest:
        raise IllegalMove(ACCEPT_OR_CHALLENGE)
    if state.sheets[seat].done:
        raise IllegalMove(ACCEPTED)
    return "accept"


def with_seat_number(state: BaseState, typed: str, names: Mapping[str, int], categories: Mapping[str, Category]) -> str:
    """A challenge that names a player, before the word or after it, with their seat instead."""
    verb, rest = verb_of(typed)
    # A player may be called "2", or like the start of a word, so what makes sense as it stands is left alone.
    if verb != "challenge" or _named(state, rest, categories):
        return typed
    words = rest.split()
    cuts = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]
    readings = [
        f"{seat} {word}"
        for said, word in (*cuts, *((last, first) for first, last in cuts))
        for name, seat in names.items()
        if said == name or (key_of(name) and key_of(name) in (key_of(said), key_of(said.removesuffix("'s"))))
    ]
    fitting = [reading for reading in readings if _named(state, reading, categories)]
    return f"challenge {(fitting or readings)[0]}" if readings else typed


def _named(state: BaseState, typed: str, categories: Mapping[str, Category]) -> list[Verdict]:
    """The verdicts that this may mean: a word, perhaps after its author's seat and its category."""
    if exact := [verdict for verdict in state.verdicts if review.challenge_move(verdict) == f"challenge {typed}"]:
        return exact
    found = _TARGET.match(typed)
    assert found
    # "Player 3" is what the library calls seat 2.
    author = None if found[2] is None else int(found[2]) - bool(found[1])
    read = [verdict for verdict in state.verdicts if author in (None, *verdict.authors)]
    named = [verdict for verdict in read if squashed(verdict.word) == squashed(found[3])]
    named = named or [verdict for verdict in read if key_of(verdict.word) == key_of(found[3])]
    labels = {key: (key_of(key), *names_of(category)) for key, category in categories.items()}
    return named or [
        verdict
        for verdict in read
        if any(label + key_of(verdict.word) == key_of(found[3]) for label in labels.get(verdict.category, ()))
    ]


def _challenge(state: BaseState, seat: int, typed: str, categories: Mapping[str, Category]) -> str:
    named = [verdict for verdict in _named(state, typed, categories) if set(verdict.authors) & set(state.seats)]
    open_to_seat = review.open_to(state, seat)
    allowed = [review.challenge_move(verdict) for verdict in named if verdict in open_to_seat]
    if len(allowed) > 1:
        raise AmbiguousMove(allowed)
    if allowed:
        return allowed[0]
    if not named:
        raise IllegalMove(NOT_AT_THAT_SEAT if typed[0].isdigit() else NO_SUCH_WORD)
    if state.sheets[seat].challenges >= review.MOST_CHALLENGES:
        raise IllegalMove(NO_CHALLENGES_LEFT)
    raise IllegalMove(SETTLED if named[0].challenge else PLAIN_STRIKE if named[0].strike else OWN_WORD)

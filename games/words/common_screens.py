"""The lines and controls that the screens of all word games have."""

from collections.abc import Sequence
from dataclasses import replace

from games.engine import Button, Buttons, Control, Moment, PickSeveral, Seat, Text
from games.words import review, wording
from games.words.categories import Category
from games.words.languages import get_language
from games.words.options import WordOptions
from games.words.state import BaseState, Verdict
from games.words.texts import short

MOST_VOTERS_NAMED = 4


def letter_of(view: BaseState, options: WordOptions) -> str:
    return "/".join(options.initials(view.letter)) or "?"


def named(category: Category) -> Text:
    return wording.NAMED(emoji=category.emoji, name=category.name)


def about(category: Category) -> Text:
    return wording.ABOUT(emoji=category.emoji, name=category.name, definition=category.definition)


def clock(view: BaseState, options: WordOptions, seat: int | None = None) -> Text:
    """The letter, the language and the time, as far as this view knows them."""
    language = get_language(options.language).name
    when = Moment((view.deadline or 0) if seat is None else view.deadline_of(seat))
    if not view.letter:
        return wording.OWN_CLOCKS(seconds=options.seconds, language=language, when=when)
    return wording.CLOCK(letter=letter_of(view, options), language=language, when=when)


def review_lines(view: BaseState) -> list[Text]:
    flagged = any(verdict.flag and verdict.scores for verdict in review.open_verdicts(view))
    return [*([wording.FLAGS] if flagged else []), wording.REVIEW(when=Moment(view.deadline or 0))]


def challenges_left(view: BaseState, seat: int) -> Text:
    return wording.CHALLENGES_LEFT(n=review.MOST_CHALLENGES - view.sheets[seat].challenges)


def vote_lines(view: BaseState, category: Category) -> list[Text]:
    """The question, who answers it and why, and what silence means."""
    vote, when = view.vote, Moment(view.deadline or 0)
    assert vote
    verdict, voters = view.verdicts[vote.verdict], tuple(map(Seat, vote.voters))
    if verdict.strike:
        question = wording.IS_IT_THE_SAME(word=verdict.word, cause=verdict.strike.word)
    else:
        question = wording.DOES_IT_FIT(word=verdict.word, about=about(category))
    if vote.on_honour:
        who = wording.HONOUR(who=voters[:MOST_VOTERS_NAMED])
    else:
        who = wording.VOTERS(who=voters) if len(voters) <= MOST_VOTERS_NAMED else wording.ALL_VOTE
    return [question, who, (wording.SILENCE_DROPS if review.falls_unaided(verdict) else wording.VOTE_ENDS)(when=when)]


def vote_buttons(view: BaseState) -> Buttons:
    assert view.vote
    if view.verdicts[view.vote.verdict].strike:
        return Buttons(wording.STRIKE_VOTES)
    return Buttons(wording.AUTHOR_VOTES if view.vote.on_honour else wording.WORD_VOTES)


def challenge_button(verdict: Verdict) -> Button:
    return Button(wording.CHALLENGE_WORD(word=short(verdict.word, 18)), review.challenge_move(verdict), emoji="❓")


def usable(view: BaseState, controls: Sequence[Control], moves: Sequence[str]) -> tuple[Control, ...]:
    """A board's controls for one seat's panel: those that play none of its moves are greyed out, or in a vote gone."""
    if view.vote and not moves:
        return ()
    legal = {None, *moves}

    def greyed(control: Control) -> Control:
        if isinstance(control, PickSeveral):
            return control
        buttons = (button if button.move in legal else replace(button, move=None) for button in control.buttons)
        return replace(control, buttons=tuple(buttons))

    return tuple(map(greyed, controls))

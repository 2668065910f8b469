"""A computer player that fills its sheet from the lexicon. It never calls STOP, since it would always be first."""

from games.engine import Mind, Text
from games.words.computer import NO_MORE
from games.words.languages import get_language
from games.words.panstwa_miasta.notation import fill_move
from games.words.panstwa_miasta.options import PanstwaMiastaOptions
from games.words.panstwa_miasta.state import State

LESS_OBVIOUS = Text(
    "They are on its list, and it avoids the most obvious, which others will have too.",
    "Są na jego liście, a unika najbardziej oczywistych, bo te wpiszą też inni.",
)


def think(view: State, seat: int, options: PanstwaMiastaOptions, mind: Mind) -> str | None:
    if view.sheets[seat].done:
        return None
    if len(view.unfilled(seat)) < len(view.columns):
        return mind.because(NO_MORE, "done")
    language, initials, words = get_language(options.language), options.initials(view.letter), {}
    for column in view.columns:
        known = language.answers(column, initials)
        if known and mind.chance.uniform(0, 1) < mind.by_level(0.65, 0.85, 0.97):
            # The list runs from the obvious, which others will have too, to the rare.
            words[column] = mind.chance.pick(mind.by_level(known[:3], known[:10], known[len(known) // 3 :]))
    return mind.because(LESS_OBVIOUS, fill_move("fill", words)) if words else mind.because(NO_MORE, "done")

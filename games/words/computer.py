"""A computer player that writes and blocks from the lexicon."""

from collections.abc import Sequence

from games.engine import Chance, Mind, Text
from games.words.languages import Language, get_language
from games.words.notation import list_move
from games.words.options import SlowkaOptions
from games.words.state import MOST_OWN, State
from games.words.typed import without_repeats

_SAFE_DEPTH = 12
"""With this many words to choose from, more make a category no safer."""

MANY_WORDS = Text(
    "Of the free categories, it knows about the most words in that one.",
    "Spośród wolnych kategorii w tej zna niemal najwięcej słów.",
)
LESS_OBVIOUS = Text(
    "They are on its list, and it avoids the most obvious, which get blocked.",
    "Są na jego liście, a unika najbardziej oczywistych, bo te bywają blokowane.",
)
MOST_OBVIOUS = Text(
    "Those are the words that your rivals are likeliest to write.", "Te słowa rywale wpiszą najprędzej."
)
NO_MORE = Text("It has nothing to add to your sheet.", "Nie ma nic do dopisania na twojej kartce.")


def think(view: State, seat: int, options: SlowkaOptions, mind: Mind) -> str | None:
    tongue = get_language(options.language)
    sheet = view.sheets[seat]
    if view.phase == "picking":
        return mind.because(MANY_WORDS, f"pick {_best_die(view, options, tongue, mind)}")
    if sheet.done:
        return None
    initials = options.initials(view.letter)
    if not sheet.own and (words := _own_words(tongue.answers(sheet.category, initials), mind)):
        return mind.because(LESS_OBVIOUS, list_move("own", words))
    if not sheet.block and (words := _blocks(view, seat, initials, tongue, mind)):
        return mind.because(MOST_OBVIOUS, list_move("block", words))
    return mind.because(NO_MORE, "done")


def _best_die(view: State, options: SlowkaOptions, language: Language, mind: Mind) -> str:
    def depth(category: str) -> float:
        counts = [
            len(language.answers(category, options.initials(letter))) for letter in view.letter or language.letters
        ]
        return sum(min(count, _SAFE_DEPTH) for count in counts) / len(counts)

    whim = mind.by_level(0.95, 0.5, 0.05)
    return max(view.free_dice(), key=lambda die: depth(die) * mind.chance.uniform(1 - whim, 1))


def _own_words(known: Sequence[str], mind: Mind) -> list[str]:
    # Even the best of them is sometimes a word short, or a flawless person could only ever tie.
    count = mind.chance.pick(mind.by_level((1, 2, 2), (2, 2, 3), (2, 3, 3, 3, 3)))
    if mind.level == "hard":
        rare = known[len(known) // 3 :] if len(known) > 2 * MOST_OWN else known[-MOST_OWN - 1 :]
        return list(mind.chance.shuffled(rare)[:count])
    return _recalled(known, 4 if mind.level == "easy" else 10, mind.chance)[:count]


def _blocks(view: State, seat: int, initials: str, language: Language, mind: Mind) -> list[str]:
    """The likeliest words of all rivals, where a short list makes each word likelier and a leader is worth more."""
    leading = max(view.points[rival] for rival in view.rivals(seat))
    worth: list[tuple[float, str]] = []
    for rival in view.rivals(seat):
        known = language.answers(view.sheets[rival].category, initials)
        threat = 1.5 if view.points[rival] == leading else 1.0
        recalled = _recalled(known, mind.by_level(25, 7, 2.5), mind.chance)
        for rank, word in enumerate(recalled[: view.most_blocks]):
            likely = (1 + MOST_OWN / len(known)) / (rank + 2)
            worth.append((likely * threat * mind.chance.uniform(0.9, 1.1), word))
    best = without_repeats([word for _, word in sorted(worth, reverse=True)])
    return best[: mind.by_level(view.most_blocks // 2, view.most_blocks, view.most_blocks)]


def _recalled(known: Sequence[str], blur: float, chance: Chance) -> list[str]:
    """Words in the order in which they come to mind: the obvious first, give or take `blur` places."""
    return [word for _, word in sorted((rank + chance.uniform(0, blur), word) for rank, word in enumerate(known))]

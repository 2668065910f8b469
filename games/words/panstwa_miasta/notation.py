"""Reading what is typed into a sheet: one column, or a whole message of words."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from games.engine import Code, IllegalMove, Text
from games.words import common_notation, judge
from games.words.categories import ALL_CATEGORIES, takes_surnames
from games.words.common_notation import NO_WORDS, key_of, names_of
from games.words.languages import get_language
from games.words.panstwa_miasta.options import PanstwaMiastaOptions
from games.words.panstwa_miasta.state import State
from games.words.typed import LONGEST_WORD, heading_words, split_list, split_runs, squashed, tidy, without_enumeration

SYNONYMS = {**common_notation.SYNONYMS, **dict.fromkeys(("pisz", "wpisz"), "write"), "wypelnij": "fill"}
WRITING_VERBS = frozenset({"write", "fill", "rest", "stop"})
MOST_FIELDS = 5
"""What a form holds. On a wider sheet, the last field takes the remaining columns, with the verb `rest`."""

HOW_TO_WRITE = Text(
    "Write one word with {write}, or several with {fill}. The columns are: {columns}.",
    "Jedno słowo wpisuje {write}, a kilka {fill}. Kolumny to: {columns}.",
)
NO_ROOM = Text(
    "No column is free for “{word}”, so nothing was saved. Name the column, as in {example}.",
    "Nie ma wolnej kolumny na „{word}”, więc nic nie zapisano. Podaj kolumnę, na przykład {example}.",
)

_OTHER_NAMES = {
    "panstwa": ("panstwo", "kraj", "kraje", "country"),
    "miasta": ("miasto", "city", "town"),
    "zwierzeta": ("zwierze", "animal"),
    "rosliny": ("roslina", "plant"),
    "imiona": ("imie", "name", "names", "firstname"),
    "rzeczy": ("rzecz", "thing"),
    "kolory": ("kolor", "colour", "color", "colors"),
    "rzeki": ("rzeka", "river"),
    "zawody": ("zawod", "job"),
    "potrawy": ("potrawa", "dish"),
    "napoje": ("napoj", "drink"),
    "ksiazki": ("ksiazka", "book"),
    "owoce-i-warzywa": ("owoc", "owoce", "warzywo", "fruit"),
}
_CELL_END = re.compile(r"[,;|\n]")
_LABEL_END = re.compile(r":|=| [-–—](?: |$)")
_LAST_STOP = re.compile(r"[,;\s]+stop\W*$", re.IGNORECASE)
_PASSES = frozenset({"", "brak", "nic", "none", "x"})

verb_of = partial(common_notation.verb_of, synonyms=SYNONYMS)


def fill_move(verb: str, words: Mapping[str, str]) -> str:
    return f"{verb} {', '.join(f'{column}: {word}'.strip() for column, word in words.items())}"


def words_of(verb: str, rest: str) -> dict[str, str]:
    """What a move that `SheetReader.parse` returned puts in each column."""
    cells = [rest.partition(" ")] if verb == "write" else [cell.partition(":") for cell in rest.split(", ")]
    return {column: word.strip() for column, _, word in cells}


def in_last_field(columns: Sequence[str]) -> Sequence[str]:
    """The columns that a form has no field of their own for."""
    return columns[MOST_FIELDS - 1 :] if len(columns) > MOST_FIELDS else ()


class SheetReader:
    """Reads one seat's typing."""

    def __init__(self, state: State, seat: int, options: PanstwaMiastaOptions) -> None:
        self._columns, self._unfilled = state.columns, state.unfilled(seat)
        self._initials, self._language = options.initials(state.letter), options.language
        categories = options.categories()
        self._labels = {
            label: column
            for column in state.columns
            for label in (*_OTHER_NAMES.get(column, ()), *names_of(categories[column]))
        } | {key_of(column): column for column in state.columns}

    def parse(self, typed: str) -> str:
        verb, rest = verb_of(typed)
        if verb == "write" and (named := self._after_label(rest)):
            return f"write {named[0]} {self._one_word(*named)}".strip()
        if verb == "rest" and (columns := in_last_field(self._columns)):
            words, _ = self._placed(rest, columns, free=columns)
            return fill_move("rest", dict.fromkeys(columns, "") | words)
        if verb not in ("write", "fill") or (verb == "write" and rest.partition(" ")[0] in ALL_CATEGORIES):
            examples = {"write": Code(f"write {self._columns[0]} …"), "fill": Code("fill …, …")}
            raise IllegalMove(HOW_TO_WRITE(columns=tuple(map(Code, self._columns)), **examples))
        words, spare = self._placed(_LAST_STOP.sub("", rest), self._columns, self._unfilled)
        if spare:
            raise IllegalMove(NO_ROOM(word=spare[0], example=Code(f"{self._columns[0]}: {spare[0]}")))
        if not words:
            raise IllegalMove(NO_WORDS)
        return fill_move("fill", words)

    def heard(self, message: str) -> str:
        """The move that a plain message makes."""
        verb, rest = verb_of(message)
        if verb in ("stop", "done") and not squashed(rest):
            return verb
        return message if verb == "write" and self._after_label(rest) else f"fill {message}"

    def _column(self, label: str) -> str | None:
        return self._labels.get(key_of(label)) or self._labels.get(key_of(heading_words(tidy(label), self._initials)))

    def _after_label(self, text: str) -> tuple[str, str] | None:
        """The column that the text begins by naming, and what follows."""
        label, *after = _LABEL_END.split(text, maxsplit=1)
        if after and (column := self._column(label)):
            return column, after[0]
        words = text.split(" ")
        for cut in range(min(4, len(words)), 0, -1):
            if column := self._labels.get(key_of(" ".join(words[:cut]))):
                return column, " ".join(words[cut:])
        return None

    def _one_word(self, column: str, text: str) -> str:
        """Of several words, the first on the round's letter. A title's commas part nothing."""
        words = split_list(text, self._initials)
        fitting = [word for word in words if judge.on_letter(word, self._initials, column, self._language)]
        if takes_surnames(column) and fitting != words:
            return tidy(" ".join(words)[:LONGEST_WORD])
        return next(iter(fitting or words), "")

    def _placed(self, text: str, columns: Sequence[str], free: Sequence[str]) -> tuple[dict[str, str], list[str]]:
        """The word for each column that the text fills, and the words that find no place."""
        placed: dict[str, str] = {}
        loose: list[str] = []
        cells = [cell for line in text.strip(" ,;\n").splitlines() if line.strip() for cell in self._cells(line)]
        for cell in cells:
            named = self._after_label(cell)
            if named and (_LABEL_END.search(cell) or (named[1] and not self._listed_in(cell, columns))):
                placed[named[0]] = self._one_word(*named)
            else:
                loose += self._loose_words(cell, columns)
        if not placed and len(loose) == len(columns) > 1:
            return self._whole_row(loose, columns), []
        sorted_in, spare = self._sorted_in(
            [word for word in loose if word], [column for column in columns if column not in placed], free
        )
        return placed | sorted_in, spare

    def _cells(self, line: str) -> list[str]:
        plain = without_enumeration(line)
        cells = [cell.strip() for cell in _CELL_END.split(plain.rstrip(" ,;"))]
        # Between a list's own markers, an empty cell is no pass.
        return cells if plain == line else list(filter(None, cells))

    def _loose_words(self, cell: str, columns: Sequence[str]) -> list[str]:
        """The words in a cell that names no column. A pass, such as a dash, is one empty word."""
        lexicon = get_language(self._language).lexicon
        words = split_runs(
            [word for word in split_list(cell, self._initials) if key_of(word).strip("0123456789") not in _PASSES],
            self._initials,
            is_answer=lambda word: bool(self._listed_in(word, columns)),
            is_entry=lambda word: any(lexicon.has(column, word) for column in columns),
            categories=columns,
        )
        return words or [""]

    def _listed_in(self, word: str, columns: Sequence[str]) -> list[str]:
        """The columns whose lists have the word, those that count it among their usual answers first."""
        lexicon = get_language(self._language).lexicon
        listing = [column for column in columns if judge.listed(word, column, language=self._language)]
        return sorted(listing, key=lambda column: not lexicon.find(column, word))

    def _whole_row(self, words: list[str], columns: Sequence[str]) -> dict[str, str]:
        """A word for every column is read in order, unless the lists show that the order is another."""

        def fits(row: dict[str, str]) -> int:
            return sum(judge.listed(word, column, language=self._language) for column, word in row.items())

        in_order = {column: word for column, word in zip(columns, words, strict=True) if word}
        if fits(in_order) >= len(in_order) - 1:
            return in_order
        return max(in_order, self._sorted_in(list(in_order.values()), columns, columns)[0], key=fits)

    def _sorted_in(
        self, words: list[str], columns: Sequence[str], free: Sequence[str]
    ) -> tuple[dict[str, str], list[str]]:
        """A word goes to a free column that lists it, or replaces the word in a full one. The rest fill the gaps."""
        placed: dict[str, str] = {}
        listing = {word: self._listed_in(word, columns) for word in words}
        unplaced = list(words)
        # A word that fits one column chooses before a word that fits several.
        for word in sorted(words, key=lambda word: len(listing[word])):
            fitting = [column for column in listing[word] if column not in placed]
            if column := min(fitting, key=lambda column: column not in free, default=None):
                placed[column] = word
                unplaced.remove(word)
        gaps = [column for column in columns if column in free and column not in placed]
        placed |= zip(gaps, unplaced, strict=False)
        return {column: placed[column] for column in columns if column in placed}, unplaced[len(gaps) :]

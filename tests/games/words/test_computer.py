"""The lexicon, and the players that draw on it."""

from pathlib import Path
from statistics import mean

import pytest

from games import Match
from games.computer import choose
from games.computer.arena import play_out
from games.words.categories import CATEGORIES, LETTERS, TWINS, initial
from games.words.dictionary import morfeusz_dictionary
from games.words.languages import get_language
from games.words.spelling import tokens
from games.words.typed import split_list, squashed
from tests.games.words.rounds import judged, writing

POLISH = get_language("pl")


def test_the_lexicon_covers_every_category_and_letter():
    assert sum(len(POLISH.lexicon.entries(category)) for category in CATEGORIES) >= 5000
    thin = {(c, letter) for c in CATEGORIES for letter in LETTERS if len(POLISH.answers(c, letter)) < 3}
    assert thin == {("panstwa", "O"), ("owoce-i-warzywa", "I")}
    assert POLISH.answers("panstwa", "O") == ("Oman",)


@pytest.mark.parametrize("category", CATEGORIES)
def test_every_entry_is_listed_once_and_survives_being_typed(category):
    entries = POLISH.lexicon.entries(category)
    assert len(set(map(squashed, entries))) == len(entries)
    for entry in entries:
        assert category == "panstwa" or initial(entry) in LETTERS + "".join(TWINS.values())
        assert list(map(squashed, split_list(entry, initial(entry)))) == [squashed(entry)]


def test_common_nouns_are_in_the_dictionary_or_on_the_list_of_exceptions():
    pytest.importorskip("morfeusz2")
    common = (entry for category in CATEGORIES for entry in POLISH.lexicon.entries(category) if entry.islower())
    unknown = {entry for entry in common if not all(map(morfeusz_dictionary(), tokens(entry)))}
    lines = Path(__file__).with_name("not_in_morfeusz.txt").read_text(encoding="utf-8").splitlines()
    assert unknown <= {entry for line in lines[1:] for entry in line.split(", ")}


def ranks(level, column, category):
    """How far down the list of obvious words a level goes."""
    known, found = POLISH.answers(category, "K"), []
    for seed in range(20):
        match = writing()
        while (move := choose(match, 0, level, seed)) != "done":
            match.play(0, move)
        found += map(known.index, match.state.sheets[0].counted(column))
    return mean(found)


def test_harder_levels_write_rarer_words_and_block_more_obvious_ones():
    assert ranks("easy", "own", "zwierzeta") < ranks("normal", "own", "zwierzeta") < ranks("hard", "own", "zwierzeta")
    assert ranks("easy", "block", "miasta") > ranks("normal", "block", "miasta") > ranks("hard", "block", "miasta")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_computer_challenges_unknown_words_and_no_others(level):
    match = judged("kot, krzesło, kxqzt", "")
    moves = [match.play(1, choose(match, 1, level)) for _ in range(2)]
    assert moves == ["challenge 0 kxqzt", "accept"]


def test_a_computer_leaves_real_words_to_several_people():
    assert choose(judged("krzesło", "", "", computers=[2]), 2) == "accept"


def test_a_computer_shuns_a_category_that_it_does_not_know():
    options = {"left_out": list(CATEGORIES)[1:], "own_categories": "Kolory, Imiona, Meble, Góry, Memy"}
    assert choose(Match("slowka", 2, 1, options), 0, "easy") == "pick woda"


@pytest.mark.parametrize("levels", [("hard", "normal"), ("normal", "easy")])
def test_the_harder_level_wins(levels):
    matches = [play_out(Match("slowka", 2, seed, {"computers": [0, 1]}), levels, seed) for seed in range(5)]
    assert sum(match.outcome.winners == (0,) for match in matches) >= 4

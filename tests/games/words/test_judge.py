"""What the judge takes without a flag, and which letter an answer is on, in each language."""

import pytest

from games.engine.blocklist import STANDARD
from games.words import is_listed, judge
from games.words.categories import ALL_CATEGORIES
from games.words.languages import LANGUAGES, get_language
from games.words.sorted_list import SortedList
from tests.games.words import answers, pairs
from tests.games.words.rounds import accept, judged


def each(table):
    return [(*head.split(), word) for head, words in table.items() for word in words.split(", ")]


LISTED = {
    "pl miasta": "Niemcza, Łosice, Losice, Akwizgran, Pretoria, Nowy Jork, Tromsø, Tromso, Lugano, Wierchojańsk",
    "pl zwierzeta": "czarna mamba, mamba czarna, żyrafy, rybeczka, hipopotan, zolna, nocek rudy, nur czarnoszyi",
    "pl rosliny": "drzewo oliwne, dyptam, dąb bezszypułkowy, jablka",
    "pl zawody": "kosmetolog, drogowiec, geolożka, operator dźwigu",
    "pl sport": "kendo, Robert Lewandowski",
    "pl kolory": "czerwona, ciemnozielony, niebiesko-zielony, kolor khaki",
    "pl rzeki": "rzeka Wkra",
    "pl muzyka": "Elton John, Schwarzenbach, Bovska",
    "pl rzeczy": "klamerka",
    "pl imiona": "Narcyz, Herbert",
    "pl elektronika": "Xiaomi",
    "en slodycze": "Toffifee",
    "en zawody": "philosopher, sexologist",
    "en zwierzeta": "cat, horse, cats, mice, a horse, snowy owl, Bornean orangutan",
    "en panstwa": "Spain, the Bahamas, Saint Lucia",
    "en miasta": "Paris, Saint Louis, St Louis, The Hague, Lucca, Brașov, Braşov, Nizhny Novgorod, Diyarbakir",
    "en rzeki": "River Otter, the Nile, Amazon River",
    "en rosliny": "oak tree, snake plant",
}
FLAGGED = {
    "pl miasta": "kot, krzesło, baran, Hiszpania, Gzzzqq",
    "pl zwierzeta": "krzesło, kot koń, kot xqzt, lwia paszcza, dąb, cat, matka",
    "pl zawody": "pesymista, kot",
    "pl rzeki": "Tatry",
    "pl film": "Gzzzqq, ?!",
    "pl rzeczy": "kxqzt",
    "pl napoje": "Gzzzqq",
    "en zwierzeta": "chair, rabbit rat raccoon, soldier, krowa, tiger lily",
    "en rosliny": "snake, sea horse",
    "en rzeki": "otter",
    "en panstwa": "Paris, Hiszpania",
}


@pytest.mark.parametrize(("language", "category", "word"), each(LISTED))
def test_an_answer_passes(language, category, word):
    assert is_listed(word, category, language)


@pytest.mark.parametrize(("language", "category", "word"), each(FLAGGED))
def test_a_wrong_answer_is_flagged(language, category, word):
    assert not is_listed(word, category, language)


def test_odd_input_is_refused_or_flagged():
    assert not any(is_listed(word, "miasta") for word in ("", " ", "\t", "a\nb", "🙂", "ß" * 500))
    with pytest.raises(ValueError, match="no category 'towns'"):
        is_listed("Paris", "towns")
    with pytest.raises(ValueError, match="no language 'de'"):
        is_listed("Paris", "miasta", "de")


@pytest.mark.parametrize(
    ("language", "category", "word", "letters"),
    [
        ("pl", "zwierzeta", "zaba", "Ż"),
        ("pl", "zwierzeta", "zolna", "Ż"),
        ("pl", "zwierzeta", "zaba trawna", "Ż"),
        ("pl", "zwierzeta", "zaby", "Ż"),
        ("pl", "zwierzeta", "zebra", "Z"),
        ("pl", "miasta", "Lodz", "Ł"),
        ("en", "miasta", "Łódź", "L"),
        ("pl", "film", "Julia Roberts", "R"),
        ("pl", "film", "Roberts Julia", "R"),
        ("pl", "film", "Robert De Niro", "DN"),
        ("pl", "film", "Tom Hanks", "H"),
        ("en", "film", "Bogusław Linda", "L"),
        ("en", "film", "Mahershala Ali", "AM"),
        ("pl", "film", "Stranger Things", "S"),
        ("pl", "film", "Jerry Maguire", "JM"),
        ("pl", "ksiazki", "Romeo i Julia", "R"),
        ("pl", "muzyka", "Elton John", "EJ"),
        ("pl", "rosliny", "róża Maria", "R"),
        ("en", "film", "The Matrix", "M"),
        ("en", "film", "A Quiet Place", "Q"),
        ("en", "sport", "Michael Jordan", "J"),
    ],
)
def test_the_letters_that_an_answer_is_on(language, category, word, letters):
    alphabet = get_language(language).alphabet
    assert "".join(letter for letter in alphabet if judge.on_letter(word, letter, category, language)) == letters


@pytest.mark.parametrize(
    ("category", "words", "points"),
    [
        ("zwierzeta", "ryba, rybka, rybeczka", 1),
        ("zwierzeta", "mysz, myszka, myszeczka", 1),
        ("zwierzeta", "traszka, traszeczka", 1),
        ("zabawki", "lalka, laleczka", 1),
        ("ubrania", "koszula, koszulka, koszuleczka", 2),
    ],
)
def test_diminutives_fill_one_place(category, words, points):
    match = judged(words, "", letter=words[0].upper(), categories=[category, "miasta"])
    assert accept(match).scores() == [points, 0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_another_spelling_of_a_famous_city_is_not_another_town(language):
    assert judge.likeness("Amsterdan", "Amsterdam", "miasta", language)


def test_a_block_on_a_surname_strikes_it_after_a_foreign_first_name():
    assert judge.likeness("Tom Hanks", "Hanks", "film", "pl")


@pytest.mark.parametrize(
    ("category", "one", "other", "same"),
    [
        ("zwierzeta", "cats", "cat", True),
        ("zwierzeta", "doggy", "dog", True),
        ("rzeczy", "harbour", "harbor", True),
        ("rzeczy", "theatres", "theater", True),
        ("film", "The Others", "Others", True),
        ("film", "Robert De Niro", "De Niro", True),
        ("rzeczy", "four", "for", False),
        ("rzeczy", "brass", "bra", False),
        ("zwierzeta", "sea snake", "snake", False),
    ],
)
def test_each_kind_of_english_pair(category, one, other, same):
    assert bool(judge.likeness(one, other, category, "en")) == bool(judge.likeness(other, one, category, "en")) == same


def test_english_meets_the_target_on_held_out_pairs():
    labelled = pairs.read("held_out_en")
    same = sum(pair.same for pair in labelled)
    missed, merged = pairs.mistakes(labelled, get_language("en").dictionary(), "en")
    assert len(missed) <= 0.05 * same
    assert len(merged) < 0.01 * (len(labelled) - same)


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lists_meet_the_targets_on_held_out_answers(language):
    assert answers.share_passed(language, "usual") >= 0.98
    assert answers.share_passed(language, "rare") >= 0.8
    assert answers.share_passed(language, "wrong") < 0.02


@pytest.mark.parametrize("code", LANGUAGES)
def test_computers_have_words_on_every_letter_and_the_judge_agrees(code):
    language = get_language(code)
    cells = [(category, letter) for category in ALL_CATEGORIES for letter in language.letters]
    assert {cell for cell in cells if not language.answers(*cell)} <= {("panstwa", "W")}
    for category, letter in cells:
        assert all(judge.listed(word, category, letter, code) for word in language.answers(category, letter))


@pytest.mark.slow
@pytest.mark.parametrize("code", LANGUAGES)
def test_computers_write_no_blocked_word(code):
    entries = get_language(code).lexicon.entries
    assert [word for category in ALL_CATEGORIES for word in entries(category) if STANDARD.blocks(word)] == []


def test_plain_words_have_only_the_alphabets_letters():
    assert {"cat", "polar bear", "vicuña"} & set(get_language("en").plain_words("zwierzeta")) == {"cat"}


def test_a_sorted_list_finds_every_key_and_no_other():
    rows = [("los", ""), ("los", "łoś"), ("a", ""), ("losos", "łosoś"), ("zuk", "żuk")]
    listed = SortedList(SortedList.text_of(rows))
    assert [(key, value) for key in ("los", "a", "losos", "zuk") for value in listed.values(key)] == rows
    assert not any(map(listed.values, ("", "lo", "loso", "zz")))

"""The same word, by morfeusz2 and by the dictionary that stands in for it."""

import sys

import pytest

from games.words import dictionary
from games.words.languages import get_language
from games.words.sameness import Comparer
from tests.games.words import pairs
from tests.games.words.rounds import accept, judged


@pytest.fixture(params=["morfeusz2", "simplemma"])
def either(request):
    pytest.importorskip(request.param)
    return dictionary.morfeusz_dictionary() if request.param == "morfeusz2" else dictionary.simplemma_dictionary()


@pytest.mark.parametrize(
    ("category", "one", "other", "same"),
    [
        ("napoje", "Coca-Cola", "coca cola", True),
        ("zwierzeta", "psy", "pies", True),
        ("zwierzeta", "kotem", "kot", True),
        ("owoce-i-warzywa", "jablka", "jabłko", True),
        ("owoce-i-warzywa", "ogurek", "ogórek", True),
        ("owoce-i-warzywa", "pożeczka", "porzeczka", True),
        ("zwierzeta", "muha", "mucha", True),
        ("zwierzeta", "hipopotan", "hipopotam", True),
        ("woda", "Bałtyk", "Bałtyckie", True),
        ("woda", "Baltyk", "Bałtyckie (Morze)", True),
        ("panstwa", "Holandja", "Niderlandy", True),
        ("slodycze", "paczki", "pączki", True),
        ("panstwa", "Austria", "Australia", False),
        ("panstwa", "Irak", "Iran", False),
        ("pojazdy", "bąk", "bak", False),
        ("rosliny", "dab", "dąb", True),
        ("zwierzeta", "los", "łoś", True),
        ("zwierzeta", "zolna", "żołna", True),
        ("zwierzeta", "rybka", "ryba", True),
        ("zwierzeta", "rybka", "rybeczka", True),
        ("zwierzeta", "kotka", "kot", False),
        ("owoce-i-warzywa", "groszek", "groch", False),
        ("ubrania", "koszula", "koszulka", False),
        ("zabawki", "FIFA 22", "FIFA 23", False),
    ],
)
def test_each_kind_of_pair(either, category, one, other, same):
    comparer = Comparer(either, get_language("pl").lexicon, category)
    assert bool(comparer.likeness(one, other)) == bool(comparer.likeness(other, one)) == same


@pytest.mark.parametrize(
    ("category", "one", "other", "same"),
    [
        ("sport", "Kubica Robert", "Kubica", True),
        ("ksiazki", "Stanisław Staszic", "Staszic", True),
        ("sport", "Kubica Robert", "Kubacki", False),
        ("sport", "Lewandowski Robert", "Lewandowski Marcin", False),
        ("muzyka", "flet prosty", "flet", False),
        ("rosliny", "róża Maria", "róża", False),
    ],
)
def test_a_first_name_does_not_make_a_surname_another_word(category, one, other, same):
    pytest.importorskip("morfeusz2")
    comparer = Comparer(dictionary.morfeusz_dictionary(), get_language("pl").lexicon, category)
    assert bool(comparer.likeness(one, other)) == bool(comparer.likeness(other, one)) == same


def shares(words):
    held_out = pairs.read("held_out")
    same = sum(pair.same for pair in held_out)
    missed, merged = pairs.mistakes(held_out, words)
    return 1 - len(missed) / same, len(merged) / (len(held_out) - same)


def test_morfeusz_meets_the_target_on_held_out_pairs():
    pytest.importorskip("morfeusz2")
    found, merged = shares(dictionary.morfeusz_dictionary())
    assert found >= 0.95
    assert merged <= 0.01


def test_simplemma_falls_short_of_the_target_by_no_more_than_a_point():
    found, merged = shares(dictionary.simplemma_dictionary())
    assert found >= 0.94
    assert merged <= 0.01


def test_the_held_out_pairs_are_many_and_apart_from_the_tuning_pairs():
    tuning, held_out = ({frozenset((p.one, p.other)) for p in pairs.read(name)} for name in ("tuning", "held_out"))
    assert len(held_out) >= 300
    assert not tuning & held_out


def test_a_round_is_judged_on_a_machine_without_morfeusz(monkeypatch):
    monkeypatch.setitem(sys.modules, "morfeusz2", None)
    dictionary.best_dictionary.cache_clear()
    dictionary.morfeusz_dictionary.cache_clear()
    try:
        assert accept(judged("psy, papuga", "| pies", letter="P")).scores() == [1, 0]
        assert dictionary.best_dictionary() is dictionary.simplemma_dictionary()
    finally:
        dictionary.best_dictionary.cache_clear()

"""The letter-guessing game's rules, from positions."""

import pytest

from games import IllegalMove, Match, catalog
from games.computer import choose
from games.engine.blocklist import STANDARD, Blocklist
from games.engine.layout import Menu, lay_out
from games.testing.screens import check_fits
from games.words import is_listed
from games.words.hangman import pool


def game(word="żyrafa", players=2, computers=(), **options):
    return Match("wisielec", players, 1, options, position={"word": word}, computers=computers)


def shown(match, seat=None):
    return match.view(seat)["puzzle"]["word"]


def refusal(match, seat, move, *blocklist):
    with pytest.raises(IllegalMove) as refused:
        match.play(seat, move, *blocklist)
    return refused.value.reason


@pytest.mark.parametrize("name", ["wisielec", "Hangman", "szubienica", "guess the word"])
def test_it_is_found_by_its_usual_names(name):
    assert catalog.find(name).number == 211


def test_a_letter_shows_wherever_it_stands_and_scores_for_each():
    match = game()
    for seat, move in ((0, "a"), (0, "Z"), (1, "litera z\u0307")):
        match.play(seat, move)
    assert (shown(match), match.scores(), match.state.puzzle.mistakes) == ("Ż__A_A", [1, 1], 1)
    assert refusal(match, 1, "A") == "A has been tried."
    assert "alphabet (Polish)" in refusal(match, 1, "X")


def test_twin_letters_can_be_joined():
    match = game("źdźbło", twin_letters=True)
    assert match.play(0, "ż") == "Z"
    match.play(0, "L")
    assert shown(match) == "Ź_Ź_Ł_"


@pytest.mark.parametrize("typed", ["solve żyrafa", "ZYRAFA", "zgaduję: Żyrafa!"])
def test_solving_scores_the_hidden_letters_and_three_more(typed):
    match = game(words=1)
    match.play(0, "A")
    match.play(1, typed)
    assert (match.scores(), match.outcome.winners, shown(match)) == ([2, 7], (1,), "ŻYRAFA")


def test_a_wrong_word_costs_a_balloon_once_and_one_that_cannot_fit_costs_nothing():
    match = game("radio")
    match.play(0, "R")
    match.play(0, "rower")
    assert "tried" in refusal(match, 1, "rower")
    assert all("does not fit" in refusal(match, 1, typed) for typed in ("rak", "kotek"))
    assert "one letter" in refusal(match, 1, "solve ")
    assert match.state.puzzle.mistakes == 1


def test_the_word_is_lost_with_the_last_balloon_or_when_nobody_guesses():
    burst, idle = game(), game()
    for letter in "BCDEGHIJ":
        assert shown(burst) == "______"
        burst.play(0, letter)
    idle.wait(180)
    for match in (burst, idle):
        assert (shown(match), match.to_act()) == ("ŻYRAFA", [])
        match.wait(match.timer())
        assert (match.state.number, set(shown(match)), match.to_act()) == (2, {"_"}, [0, 1])


def test_by_turns_each_has_one_guess_and_a_newcomer_gets_theirs():
    match, order = game(by_turns=True), []
    assert refusal(match, 1, "A") == "It is not your turn."
    match.join()
    for letter in "ABRC":
        order += match.to_act()
        match.play(order[-1], letter)
    assert order == [0, 1, 2, 0]


def test_a_player_sets_a_phrase_sits_out_and_scores_the_mistakes():
    match = Match("wisielec", 3, 1, {"own_words": True, "by_turns": True})
    assert "still thinking" in refusal(match, 1, "A")
    match.play(0, "podpowiedź miasto")
    match.play(0, "hasło  Bielsko - Biała nocą")
    assert {shown(match, seat) for seat in (None, 0, 1)} == {"_______-_____ ____"}
    assert "This word is yours" in refusal(match, 0, "A")
    match.play(1, "Z")
    match.play(2, "W")
    match.play(1, "bielsko biala noca")
    assert match.scores() == [2, 18, -1]
    match.wait(match.timer())
    assert (match.state.phase, match.to_act()) == ("setting", [1])


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("word kurwa", "not allowed"),
        ("word k u r w a", "not allowed"),
        ("word Brokuły", "not allowed"),
        ("word ul", "3 to 40"),
        ("word " + "a" * 21, "3 to 40"),
        ("word r2d2", "alphabet"),
        ("word", "Type"),
    ],
)
def test_a_player_s_word_must_be_fit_to_show(typed, why):
    match = Match("wisielec", 2, 1, {"own_words": True})
    assert why in refusal(match, 0, typed, Blocklist(added=("brokuł",)))


@pytest.mark.parametrize("word", ["a" * 20 + " " + "b" * 20, " ".join("a" * 40)])
def test_the_longest_phrases_fit(word):
    check_fits(game(word).board(), 2)


def test_a_word_is_drawn_when_there_is_nobody_to_set_one():
    assert Match("wisielec", 1, 1, {"own_words": True}).state.puzzle.category
    match = Match("wisielec", 3, 1, {"own_words": True})
    match.leave(0)
    assert (bool(match.state.puzzle.category), match.to_act()) == (True, [1, 2])


@pytest.mark.parametrize(("language", "word"), [("pl", "HIPOPOTAM"), ("en", "GIRAFFE")])
def test_words_come_from_the_lists_of_the_language(language, word):
    words = pool.words_of(language)
    assert len(words) > 300
    assert words[word] == "zwierzeta"
    assert not any(map(STANDARD.blocks, words))
    puzzle = Match("wisielec", 1, 1, {"language": language}).state.puzzle
    assert is_listed(puzzle.word.lower(), puzzle.category, language)


@pytest.mark.parametrize(("language", "word"), [("pl", "epipremnum"), ("pl", "zecer"), ("en", "kudzu")])
def test_a_word_that_is_listed_only_for_its_rare_first_letter_is_not_drawn(language, word):
    assert any(is_listed(word, category, language) for category in pool.CATEGORIES)
    assert word.upper() not in pool.words_of(language)


def test_a_record_replays_after_the_lists_have_changed(monkeypatch):
    match = Match("wisielec", 1, 1)
    match.wait(200)
    monkeypatch.setattr(pool, "words_of", lambda language: {"INNE": "rzeczy"})
    *_, replayed = Match.load(match.dump()).replay()
    assert (replayed.state, len(match.state.played)) == (match.state, 1)


@pytest.mark.parametrize(
    ("options", "on_buttons", "in_the_menu"),
    [({}, 22, 10), ({"language": "en"}, 22, 4), ({"twin_letters": True}, 23, 0)],
)
def test_the_keyboard_has_all_the_buttons_that_fit_and_none_ever_moves(options, on_buttons, in_the_menu):
    match = game("radio", **options)
    before = lay_out(match.board().controls)
    keys = [button.label for row in before if isinstance(row, tuple) for button in row]
    assert (len(keys) - 1, sum(len(row.buttons) for row in before if isinstance(row, Menu))) == (
        on_buttons,
        in_the_menu,
    )
    match.play(0, "A")
    assert [button.label for button in match.board().buttons][: len(keys)] == keys


def test_computers_get_one_guess_after_each_of_a_person_s():
    match = game(players=3, computers=[1, 2])
    assert match.to_act() == [0]
    match.play(0, "A")
    match.play(2, choose(match, 2, "easy", seed=1))
    assert match.to_act() == [0]


def test_a_hard_computer_solves_a_word_that_it_knows():
    match = Match("wisielec", 1, 1, {"words": 1})
    while not match.outcome:
        match.play(0, choose(match, 0, "hard", seed=1))
    assert match.state.solved == 1

"""Getting words in under the clock: the form, messages, and lists as people type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import IllegalMove
from games.words.typed import split_list
from tests.games.conformance.screens import buttons_of, check_fits, check_form
from tests.games.words.rounds import accept, judged, log, status, writing


@pytest.mark.parametrize(
    "typed",
    [
        "kot, koń, kura",
        "kot;koń ; kura;",
        "kot\nkoń\r\n\nkura\n",
        "1. kot\n2. koń\n3. kura",
        "1) kot 2) koń 3) kura",
        "1.kot 2.koń 3.kura",
        "1 kot\n2 koń\n3 kura",
        "1 kot 2 koń 3 kura",
        "kot.koń…kura",
        "a) kot\nb) koń\nc) kura",
        "a) kot b) koń c) kura",
        "A. kot B. koń C. kura",
        "a. kot\nb. koń\nc. kura",
        "a - kot, b - koń, c - kura",
        "(a) kot (b) koń (c) kura",
        "I. kot\nII. koń\nIII. kura",
        "i) kot ii) koń iii) kura",
        "1- kot 2- koń 3- kura",
        "1 - kot 2 - koń 3 - kura",
        "1: kot 2: koń 3: kura",
        "b. kot, c. koń, IV. kura",
        "kot, koń, i kura",
        "kot, koń, oraz kura",
        "kot, koń, and kura",
        "kot, koń, a także kura",
        "kot, koń no i kura",
        "#1 kot #2 koń #3 kura",
        "- kot\n* koń\n• kura",
        "„kot”, \"koń\", 'kura'",
        '"kot" "koń" "kura"',
        '"kot, koń, kura"',
        "kot. koń. kura...",
        "kot/koń / kura!",
        "kot - koń – kura",
        "kot 🐱 koń🐴 kura 👍🏽",
        "1️⃣ kot 2️⃣ koń 3️⃣ kura",
        "kot <:kitku:1234>, koń :horse:, kura xD",
        "**kot**, _koń_, ||kura||",
        "k\u200bot, kon\u0301, kura",
        "kot, KOT, koń, Kot., kura",
    ],
)
def test_three_words_however_they_are_typed(typed):
    assert split_list(typed, "K") == ["kot", "koń", "kura"]


@pytest.mark.parametrize(
    ("typed", "letter", "words"),
    [
        ("Gra  o tron, Gwiezdne wojny.", "G", ["Gra o tron", "Gwiezdne wojny"]),
        ("„Dobry, zły i brzydki”, Dr. Dre", "D", ["Dobry zły i brzydki", "Dr. Dre"]),
        ("AC/DC, A-ha", "A", ["AC/DC", "A-ha"]),
        ("FIFA 22, FIFA 23.", "F", ["FIFA 22", "FIFA 23"]),
        ("1. Rocky 2\n2. Rambo", "R", ["Rocky 2", "Rambo"]),
        ("1 Rocky 2", "R", ["Rocky 2"]),
        ("Will.i.am, Wall.E", "W", ["Will.i.am", "Wall.E"]),
        ("A. A. Milne, B. B. King", "M", ["A. A. Milne", "B. B. King"]),
        ("I Am Ivan, Iron Man", "I", ["I Am Ivan", "Iron Man"]),
        ("I. indyk II. ibis, i iguana", "I", ["indyk", "ibis", "iguana"]),
        ("a. antylopa\nb. ara", "A", ["antylopa", "ara"]),
        ("M&M’s", "M", ["M&M's"]),
    ],
)
def test_titles_stay_whole(typed, letter, words):
    assert split_list(typed, letter) == words


def test_spaces_alone_part_words_that_are_each_an_answer():
    match = writing()
    assert match.play(0, "moje: kot koń i kura") == "own kot, koń, kura"
    assert match.play(0, "own konik polny") == "own konik polny"
    assert match.play(0, "own kot kxqz") == "own kot kxqz"
    assert "“kot kxqz” is one entry" in status(match.panel(0))


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("kot kon krowa", "kot, kon, krowa"),
        ("koty konie oraz krowy", "koty, konie, krowy"),
        ("kot-koń+kura", "kot, koń, kura"),
        ("kot & koń", "kot, koń"),
        ("Zwierzęta: kot, koń", "kot, koń"),
        ("zwierzeta - kot\nAnimals: koń", "kot, koń"),
        ("kot (zwierzęta), koń - zwierzęta", "kot, koń"),
        ("K: kot", "kot"),
        ("Zwierzęta na K: kot, koń, kura", "kot, koń, kura"),
        ("zwierzęta na literę „k” - kot", "kot"),
        ("Animals starting with K:\na) kot b) koń", "kot, koń"),
        ("no to tak: kot, koń", "kot, koń"),
        ("kot koń kura domowa", "kot, koń, kura domowa"),
        ("konik polny kura domowa kot", "konik polny, kura domowa, kot"),
        ("kot pies koń", "kot, pies, koń"),
        ("kot kxqz koń", "kot, kxqz, koń"),
        ("kot i kxqz", "kot, kxqz"),
        ("kura domowa", "kura domowa"),
        ("kot (domowy)", "kot domowy"),
    ],
)
def test_runs_of_answers_are_parted_and_the_names_of_categories_dropped(typed, words):
    assert writing().play(0, f"own {typed}") == f"own {words}"


def test_english_answers_are_parted_too():
    match = writing(letter="R", language="en")
    assert match.play(0, "own rabbit rat raccoon") == "own rabbit, rat, raccoon"
    assert match.play(0, "own rabbit, rat and red panda") == "own rabbit, rat, red panda"
    assert "Language: **English**" in status(match.board())


def test_three_unlisted_words_on_the_letter_are_parted_only_where_the_lists_are_whole():
    assert writing(letter="R").play(0, "own rabbit rat raccoon") == "own rabbit, rat, raccoon"
    dish = "own rolada robiona ręcznie"
    assert writing(letter="R", categories=["potrawy", "miasta"]).play(0, dish) == dish


def test_a_title_keeps_its_and():
    match = writing(letter="K", categories=["film", "miasta"])
    assert match.play(0, "own Kamień i kropla") == "own Kamień i kropla"


def test_the_form_is_low_enough_for_a_phone_to_show_the_blocks():
    match = writing(6)
    match.play(0, "own pies, kot, koty")
    form = match.game.form(match.seen_by(0), 0)
    assert [field.one_line for field in form.fields] == [True, True]
    assert len(str(form.note)) < 200


def test_a_hint_gives_answers_only_to_someone_alone_among_computers():
    among_people, alone = writing(3, computers=[2]), writing(3, computers=[1, 2])
    assert "no answers" in str(among_people.game.advice(among_people.seen_by(0), 0))
    assert alone.game.advice(alone.seen_by(0), 0) is None


def test_a_category_on_the_rounds_letter_is_dropped_only_as_a_label():
    match = writing(3, "W", ["film", "woda", "napoje"])
    assert match.play(0, "block Woda: Wisła, Napoje: woda, wino") == "block Wisła, woda, wino"
    assert match.play(0, "own Wiedźmin: Rodowód krwi") == "own Wiedźmin Rodowód krwi"


@pytest.mark.slow
@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(
    st.lists(st.sampled_from([*'kKń1.,/ \n"-)🐱ß', "kot", "kura ", "2. "]) | st.characters(codec="utf-8"), max_size=80)
)
def test_whatever_is_typed_can_be_shown_and_removed(pieces):
    match = writing()
    match.play(0, "own " + "".join(pieces).replace("\0", ""))
    check_fits(match.panel(0), 2)
    for button in buttons_of(match.panel(0)):
        if (button.move or "").startswith("drop"):
            match.play(0, button.move)
    assert match.state.sheets[0].own == ()


def test_a_list_is_replaced_and_can_be_emptied():
    match = writing()
    match.play(0, "own kot")
    match.play(0, "own kura")
    assert match.state.sheets[0].words("own") == ["kura"]
    match.play(0, "own")
    assert match.state.sheets[0].words("own") == []


def test_mistakes_are_kept_in_the_form_and_pointed_out():
    match = writing()
    match.play(0, "own kot, pies, koty, koń, kura, kret")
    match.play(0, "block Kraków")
    form = match.game.form(match.seen_by(0), 0)
    assert [field.value for field in form.fields] == ["kot, pies, koty, koń, kura, kret", "Kraków"]
    assert all(part in str(form.note) for part in ("**K**", "Polish", "Cities", "in 90 s", "submitted"))
    assert "Animals" in str(form.title)
    for warning in ("is K, so not counted: pies", "counts once: koty", "limit, so not counted: kret"):
        assert warning in status(match.panel(0))


def test_removing_a_word_lets_the_next_one_count():
    match = writing()
    match.play(0, "own kot, koń, kura, kret")
    match.play(0, "usuń Koń")
    assert match.state.sheets[0].counted("own") == ["kot", "kura", "kret"]


def test_messages_add_to_the_active_list():
    match = writing()

    def message(text):
        match.play(0, match.game.hear(match.seen_by(0), 0, text))

    message("kot")
    message("Koń, kot")
    match.play(0, "list block")
    message("Kraków")
    message("moje: kura")
    message("Gotowe!")
    sheet = match.state.sheets[0]
    assert (sheet.words("own"), sheet.words("block"), sheet.done) == (["kot", "Koń", "kura"], ["Kraków"], True)


def test_a_message_on_the_rounds_letter_is_a_word_and_not_a_command():
    match = writing(letter="M", categories=["film", "sport"])
    assert match.game.hear(match.seen_by(0), 0, "Moje córki krowy") == "add Moje córki krowy"


@pytest.mark.parametrize("message", ["blok: Berlin", "Blok Berlin", "bloki: 1. Berlin"])
def test_a_message_can_name_the_blocks_on_the_letter_b(message):
    match = writing(letter="B")
    match.play(0, match.game.hear(match.seen_by(0), 0, message))
    assert (match.state.sheets[0].words("own"), match.state.sheets[0].words("block")) == ([], ["Berlin"])


def test_a_flood_of_words_is_cut_short_and_the_writer_is_told():
    match = writing()
    match.play(0, "own " + ", ".join(f"p{number}" for number in range(40)) + ", kot")
    assert match.state.sheets[0].counted("own") == ["kot"]
    assert "no room for: p9" in log(match, 0)[-1]
    assert log(match, 1) == []


def test_the_longest_lists_fit_every_screen():
    def words(seat):
        return ", ".join(f"K{seat}{number:02}" + "w" * 60 for number in range(14))

    match = writing(6)
    for seat in range(6):
        match.play(seat, f"own {words(seat)}")
        match.play(seat, f"block {words((seat + 1) % 6 if seat % 2 else 9)}")
    check_fits(match.panel(0), 6)
    form = match.game.form(match.seen_by(0), 0)
    check_form(form)
    assert match.play(0, f"own {form.fields[0].value}") == f"own {form.fields[0].value}"
    match.wait(105)
    check_fits(match.board(), 6)
    match.play(0, match.moves(0)[1])
    check_fits(match.board(), 6)


def test_others_see_who_is_done_but_not_what_they_wrote():
    match, blank = writing(), writing()
    match.play(0, "own kot")
    match.play(0, "list block")
    assert (match.view(1), match.board(), log(match, 1)) == (blank.view(1), blank.board(), [])
    match.play(0, "done")
    assert ["✅" in str(note) for note in match.board().notes] == [True, False]


def test_the_writing_ends_early_when_all_are_done_and_can_be_mended_until_then():
    match = writing()
    match.play(0, "done")
    match.play(0, "own kot")
    assert match.waiting_for() == [1]
    match.play(1, "done")
    assert accept(match).scores() == [1, 0]


def test_a_late_form_is_told_that_it_is_late_and_not_that_it_is_stale():
    name = (match := writing()).game.decision(match.seen_by(0), "own")
    match = judged("", "")
    for step in (lambda: None, lambda: match.play(0, "accept"), lambda: match.play(1, "accept")):
        step()
        for seat in (0, 1):
            assert match.game.decision(match.seen_by(seat), "own kot") == name
            with pytest.raises(IllegalMove, match="late"):
                match.play(seat, "own kot")

"""Państwa-miasta: the columns, STOP, and 15, 10 and 5."""

import pytest

from games import IllegalMove, Match, catalog
from games.computer.arena import play_out
from games.engine import AmbiguousMove
from games.testing.screens import check_fits, check_form
from games.words.categories import ALL_CATEGORIES
from tests.games.words.rounds import accept, log, status

USUAL = ["panstwa", "miasta", "zwierzeta", "rosliny", "imiona"]
FULL = ["Kenia", "Kraków", "kot", "klon", "Kasia"]


def writing(players=2, columns=USUAL, letter="K", computers=(), **options):
    position = {"letter": letter, "categories": columns}
    return Match("panstwa-miasta", players, 1, options, position=position, computers=computers)


def judged(*sheets, columns=("miasta",), **setting):
    """Each sheet is its words in order, with commas."""
    match = writing(len(sheets), list(columns), **setting)
    for seat, sheet in enumerate(sheets):
        for column, word in zip(columns, sheet.split(","), strict=False):
            match.play(seat, f"write {column} {word}")
    match.wait(match.timer())
    return match


def words(match, seat=0):
    return [entry.word for entry in match.state.sheets[seat].entries]


def send(match, message, seat=0):
    return match.play(seat, match.game.hear(match.seen_by(seat), seat, message))


@pytest.mark.parametrize("name", ["państwa-miasta", "panstwa miasta", "categories", "kategorie", "201"])
def test_its_names_lead_here(name):
    assert catalog.find(name).id == "panstwa-miasta"


def test_five_rounds_of_ninety_seconds_on_the_usual_columns_and_five_letters():
    match, letters = Match("panstwa-miasta", 2, seed=1), []
    while not match.outcome:
        match.wait(match.timer())
        assert (match.timer(), list(match.state.columns)) == (90, USUAL)
        letters.append(match.state.letter)
        match.wait(90)
        accept(match)
    assert len(set(letters)) == len(letters) == 5


@pytest.mark.parametrize(
    ("sheets", "points"),
    [
        (["Kraków", "", ""], [15, 0, 0]),
        (["Kraków", "Konin", ""], [10, 10, 0]),
        (["Kraków", "kraków", ""], [5, 5, 0]),
        (["Kraków", "Krakow", "Konin"], [5, 5, 10]),
        (["Kraków", "Poznań", ""], [15, 0, 0]),
        (["Kraków"], [15]),
    ],
)
def test_fifteen_for_the_only_word_ten_for_an_unshared_one_and_five_for_a_shared_one(sheets, points):
    assert accept(judged(*sheets)).scores() == points


def test_a_word_is_shared_only_within_its_column():
    assert judged("Kuba, Kamil", "Kenia, Kuba", columns=["panstwa", "imiona"]).scores() == [20, 20]


def test_a_word_that_is_thrown_out_leaves_the_other_the_only_one():
    match = judged("Kraków", "Kxqzt")
    assert match.scores() == [10, 10]
    match.play(0, "challenge 1 Kxqzt")
    assert accept(match).scores() == [15, 0]


def test_those_who_wrote_the_same_word_fall_together_and_have_no_vote():
    match = judged("krzesło", "Krzesło", "Kraków", "")
    with pytest.raises(IllegalMove, match="your own"):
        match.play(1, "challenge krzesło")
    match.play(2, "challenge 1 krzesło")
    assert match.to_act() == [3]
    match.play(3, "vote yes")
    assert match.scores() == [0, 0, 15, 0]


def test_with_two_people_the_author_may_insist():
    match = judged("krzesło", "")
    match.play(1, "challenge krzesło")
    match.play(0, "vote no")
    assert accept(match).scores() == [15, 0]


def test_a_word_in_two_columns_is_challenged_by_its_column():
    match = judged("Kuba, Kuba", "", "", columns=["panstwa", "imiona"])
    with pytest.raises(AmbiguousMove) as ambiguous:
        match.play(1, "challenge 0 Kuba")
    assert ambiguous.value.candidates == ("challenge 0 panstwa: Kuba", "challenge 0 imiona: Kuba")
    assert match.play(1, "challenge first names kuba") == "challenge 0 imiona: Kuba"


def test_stop_needs_every_column_and_leaves_the_others_ten_seconds():
    match = writing(3, ["panstwa", "miasta"])
    match.play(0, "write panstwa Kenia")
    match.play(0, "write miasta Poznań")
    assert "stop" not in match.moves(0)
    with pytest.raises(IllegalMove, match="You lack: Cities"):
        match.play(0, "stop")
    match.play(0, "write miasta Kraków")
    match.play(0, "stop")
    assert (match.timer(), match.to_act()) == (10, [1, 2])
    match.wait(9)
    send(match, "Kuba, Konin", 1)
    send(match, "STOP!", 1)
    assert match.timer() == 1
    match.wait(1)
    with pytest.raises(IllegalMove, match="late"):
        match.play(2, "write miasta Kutno")
    assert match.scores() == [20, 20, 0]


def test_a_late_stop_adds_no_time_and_a_lone_players_ends_the_writing():
    late, lone = writing(2, ["miasta"]), writing(1, ["miasta"])
    for match in (late, lone):
        match.wait(85)
        match.play(0, "write miasta Kraków")
        match.play(0, "stop")
    assert (late.timer(), lone.state.phase) == (5, "judging")


def test_a_column_holds_one_word_and_no_word_empties_it():
    match = writing(columns=["miasta", "film"], letter="D")
    assert match.play(0, "wpisz Miasto: Dębica, Dublin") == "write miasta Dębica"
    assert match.play(0, "write film Dobry, zły i brzydki") == "write film Dobry zły i brzydki"
    assert match.play(0, "write miasta") == "write miasta"
    assert words(match) == ["", "Dobry zły i brzydki"]
    with pytest.raises(IllegalMove, match="columns are: miasta, film"):
        match.play(0, "write rzeki Dunaj")


@pytest.mark.parametrize(
    "message",
    [
        "Kenia, Kraków, kot, klon, Kasia",
        "Kenia\nKraków\n\nkot\nklon\nKasia\n",
        "Kenia Kraków kot klon Kasia",
        "1. Kenia\n2. Kraków\n3. kot\n4. klon\n5. Kasia",
        "a) Kenia b) Kraków c) kot d) klon e) Kasia",
        "kot, Kasia, Kenia, klon, Kraków",
        "Państwo: Kenia\nMiasto - Kraków\nzwierzę kot\nimię: Kasia\nRośliny na K: klon",
        "country: Kenia, city: Kraków, kot, klon, i Kasia",
        "Kenia, Kraków, kot, klon, Kasia, stop",
    ],
)
def test_one_message_fills_the_sheet(message):
    match = writing()
    send(match, message)
    assert words(match) == FULL


@pytest.mark.parametrize(
    ("messages", "sheet"),
    [
        (["kot", "Kenia"], ["Kenia", "", "kot", "", ""]),
        (["Kenia, -, kxqzt, , Kuba"], ["Kenia", "", "kxqzt", "", "Kuba"]),
        (["Kenia", "Kxqzt"], ["Kenia", "Kxqzt", "", "", ""]),
        (["Kuba, Kanada"], ["Kanada", "", "", "", "Kuba"]),
        (["Kraków", "Katowice"], ["", "Katowice", "", "", ""]),
    ],
)
def test_loose_words_find_their_columns(messages, sheet):
    match = writing()
    for message in messages:
        send(match, message)
    assert words(match) == sheet


def test_an_english_message_finds_its_columns():
    match = writing(letter="S", language="en")
    send(match, "Susan snake Spain San Diego and sunflower")
    assert words(match) == ["Spain", "San Diego", "snake", "sunflower", "Susan"]


def test_a_word_with_no_column_left_is_refused_and_changes_nothing():
    match = writing()
    send(match, ", ".join(FULL))
    with pytest.raises(IllegalMove, match="No column is free"):
        send(match, "Kxqzt")
    assert words(match) == FULL


def test_an_edited_message_takes_back_only_its_own_words():
    match = writing()
    send(match, "Kenia, kot")
    added = match.game.written(match.seen_by(0), 0)
    send(match, "Kraków")
    for move in match.game.amend(match.seen_by(0), 0, added, "koń"):
        match.play(0, move)
    assert words(match) == ["", "Kraków", "koń", "", ""]


@pytest.mark.parametrize("count", [1, 5, 6, 10])
def test_one_form_takes_the_whole_sheet(count):
    columns = list(ALL_CATEGORIES)[:count]
    source, match = writing(columns=columns), writing(columns=columns)
    for number, column in enumerate(columns):
        source.play(0, f"write {column} Kx{number}")
    form = source.game.form(source.seen_by(0), 0)
    check_form(form)
    assert "Polish" in str(form.title)
    for field in form.fields:
        match.play(0, f"{field.verb} {field.value}")
    assert words(match) == words(source)
    for field in form.fields:
        match.play(0, f"{field.verb} ")
    assert words(match) == [""] * count


def test_a_table_chooses_its_columns_and_adds_its_own():
    match = Match("panstwa-miasta", 1, 1, {"columns": ["rzeki", "film"], "own_categories": "Góry, Meble"})
    match.wait(match.timer())
    assert match.state.columns == ("rzeki", "film", "extra-1", "extra-2")
    assert match.play(0, "write góry Kasprowy") == "write extra-1 Kasprowy"


@pytest.mark.parametrize("columns", [[], ["meble"], list(ALL_CATEGORIES)[:11]])
def test_a_senseless_sheet_is_refused(columns):
    with pytest.raises(ValueError, match="categor"):
        Match("panstwa-miasta", 2, options={"columns": columns})
    with pytest.raises(ValueError, match="categor"):
        writing(columns=columns)


def test_a_newcomer_joins_between_rounds_and_starts_from_nothing():
    assert not writing().can_join()
    assert not judged("Kraków", "", rounds=1).can_join()
    match = judged("Kraków", "")
    assert match.join() == 2
    assert accept(match).join() == 3
    match.wait(match.timer())
    assert (match.waiting_for(), match.scores()) == ([0, 1, 2, 3], [15, 0, 0, 0])
    *_, replayed = Match.load(match.dump()).replay()
    assert replayed.state == match.state


def test_the_sheet_is_read_column_by_column_and_stays_on_view():
    match = judged("Kenia, Kraków", "Kenia, Konin", columns=["panstwa", "miasta"])
    assert log(match)[-1] == "**Countries**: ✅ Kenia 5 🔴🔵"
    assert "Kraków" not in str(match.board().scene.text)
    match.wait(match.timer())
    assert "Kenia" not in str(match.board().scene.text)
    assert "Column 2 of 2. The whole sheet comes" in status(match.board())
    match.wait(match.timer())
    assert all(word in str(match.board().scene.text) for word in ("Kenia", "Kraków"))
    assert "Yours: Kenia **5**, Konin **10**" in status(match.panel(1))
    accept(match).wait(match.timer() + 90)
    earlier = next(button for button in match.panel(0).buttons if str(button.label) == "Round 1")
    assert "Konin" in str(match.panel(0, earlier.draft).scene.text)


def crowded(columns):
    sheets = [",".join(f"K{seat}{column[:3]}" + "w" * 50 for column in columns) for seat in range(30)]
    return judged(*sheets, columns=columns)


@pytest.mark.slow
@pytest.mark.parametrize("count", [5, 10])
def test_thirty_sheets_of_the_longest_words_fit_and_any_word_is_two_taps_from_a_challenge(count):
    match = crowded([*USUAL, "owoce-i-warzywa", "film", "rzeki", "kolory", "sport"][:count])
    while match.state.unread:
        check_fits(match.board(), 30)
        match.wait(match.timer())
    check_fits(match.board(), 30)
    check_fits(match.panel(0), 30)
    opened = [match.panel(0, button.draft) for button in match.board().buttons if button.draft]
    for screen in opened:
        check_fits(screen, 30)
    assert {button.move for screen in opened for button in screen.buttons if button.move} == set(match.moves(0))
    assert len(match.moves(0)) == 1 + 29 * count


@pytest.mark.parametrize("language", ["pl", "en"])
def test_computers_write_listed_words_and_the_harder_one_wins(language):
    match = Match("panstwa-miasta", 2, 1, {"language": language}, computers=[0, 1])
    play_out(match, ("hard", "easy"))
    assert match.outcome.winners == (0,)
    assert not [verdict.word for past in match.state.past for verdict in past.verdicts if verdict.flag]

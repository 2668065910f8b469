"""Reading out, flags, challenges and votes."""

import json

import pytest

from games import IllegalMove, Match
from tests.games.words.rounds import accept, judged, log, pick_in_turn, status, writing


def test_words_are_read_player_by_player_with_the_block_that_struck_them():
    match = judged("koty, kura", "Kraków | kot")
    assert log(match)[-1] == "Player 1 reads out: ❌ ~~koty~~ ≈ 🔵 kot, ✅ kura."
    assert "Kraków" not in str(match.board().scene.text)
    match.wait(match.timer())
    assert "✅ Kraków" in str(match.board().scene.text)


def review_time(*sheets):
    match = judged(*sheets)
    while match.state.unread:
        match.wait(match.timer())
    return match.timer()


def test_the_review_lasts_longer_the_more_there_is_to_read():
    bare, full = review_time("kot", "Kraków"), review_time("kot, koń, kura | Kielce", "Kraków, Konin, Kutno | kret")
    assert 20 <= bare < full < review_time("kot, koń, kxqzt | Kielce", "Kraków, Konin, Kutno | kret")


def test_with_no_challenge_play_goes_on_by_itself():
    match = judged("kot", "Kraków")
    match.wait(30)
    assert (match.state.round, match.state.points) == (2, (1, 1))


def test_a_vote_does_not_use_up_the_review():
    match = judged("kot, koń, kura", "Kraków, Konin, Kutno", "kebab")
    match.wait(8 + 3)
    left = match.timer()
    match.play(1, "challenge kot")
    match.wait(20)
    assert match.timer() == left


def test_past_rounds_stay_on_view():
    match = accept(judged("kot, koń", "Kraków | kot"))
    assert "Round 1, letter **K**: ~~kot~~, koń, Kraków" in status(match.board())
    pick_in_turn(match)
    match.wait(95)
    accept(match)
    latest = next(button for button in match.panel(0).buttons if str(button.label) == "Past rounds")
    earlier = next(button for button in match.panel(0, latest.draft).buttons if str(button.label) == "Round 1")
    assert "❌ ~~kot~~ ← 🔵 kot\n✅ koń" in str(match.panel(0, earlier.draft).scene.text)


def test_doubtful_words_are_flagged_but_score():
    match = judged("krokodle, krzesło, kxqzt", "Krakuw, Katowice")
    assert [verdict.flag for verdict in match.state.verdicts][1:] == ["unlisted", "unknown", "", ""]
    assert accept(match).scores() == [3, 2]


def test_a_bare_letter_is_no_word():
    assert [verdict.flag for verdict in judged("K, K1", "").state.verdicts] == ["unknown", "unknown"]


@pytest.mark.parametrize(
    ("category", "words"),
    [
        ("woda", "Pacyfik, Wisła, Balaton, Zegrzyński (Zalew)"),
        ("elektronika", "radio, Samsung, dioda"),
        ("ubrania", "spodnie, Armani, Zara"),
        ("film", "Pianista, Gra o tron, Kobuszewski, Pacino"),
        ("slodycze", "lody, Wedel, szarlotka"),
        ("rosliny", "brzoza, kaktus, trawa"),
        ("panstwa", "Kanada, Wielka Brytania, Stany Zjednoczone"),
        ("zawody", "sekretarka, dyrektor, spawacz, informatyk"),
        ("potrawy", "pomidorowa, sernik"),
        ("sport", "koszykówka, Stoch, rakieta tenisowa"),
        ("pojazdy", "Mazda, błotnik, Lauda"),
        ("napoje", "sok, Coca-Cola, Żubrówka, Sprite"),
        ("zabawki", "klocki, Pędzące żółwie, Tetris"),
        ("muzyka", "saksofon, Fisz, Biała Flaga, Fogg"),
        ("zwierzeta", "goryl, jaszczurka, tasiemiec"),
        ("ksiazki", "Ogniem i mieczem, Sapkowski, Muminki, Wędrowycz"),
        ("miasta", "Warszawa, Berlin, Londyn, Turyn"),
        ("owoce-i-warzywa", "gruszka, kalafior"),
    ],
)
def test_the_rulebooks_examples_are_not_flagged(category, words):
    categories = [category, "film" if category == "miasta" else "miasta"]
    for word in words.split(", "):
        match = judged(word, "", letter=word[0].replace("Ż", "Z"), categories=categories, twin_letters=True)
        assert [verdict.flag for verdict in match.state.verdicts] == [""], word


def test_a_job_is_known_in_its_feminine_form_too():
    match = judged("policjantka, piosenkarka, pielęgniarz", "", letter="P", categories=["zawody", "film"])
    assert [verdict.flag for verdict in match.state.verdicts] == ["", "", ""]


def test_leaving_out_a_diacritic_does_not_pass_a_word_off_as_another_letters():
    assert judged("zaba", "", letter="Z").state.sheets[0].own[0].fault == "letter"
    assert judged("zaba", "", letter="Z", twin_letters=True).state.verdicts[0].flag == ""


@pytest.mark.parametrize(
    ("votes", "points"),
    [("yes yes yes", 0), ("no no", 1), ("yes no yes no", 1), ("yes no yes yes", 0), ("no yes no", 1)],
)
def test_the_others_vote_until_it_is_decided_and_a_tie_lets_the_word_stand(votes, points):
    match = judged("kot", *[""] * 5)
    match.play(1, "challenge 0 kot")
    assert match.to_act() == [2, 3, 4, 5]
    for seat, vote in enumerate(votes.split(), start=2):
        match.play(seat, f"vote {vote}")
    assert match.state.vote is None
    assert accept(match).scores()[0] == points


@pytest.mark.parametrize(("votes", "points"), [([], 1), (["tak"], 0), (["tak", "nie"], 1)])
def test_when_time_is_up_the_votes_cast_decide(votes, points):
    match = judged("kot", *[""] * 4)
    match.play(1, "sprzeciw Kot")
    for seat, vote in enumerate(votes, start=2):
        match.play(seat, vote)
    match.wait(20)
    assert accept(match).scores()[0] == points


@pytest.mark.parametrize(("answer", "points"), [("vote no", 1), ("vote yes", 0), (None, 1)])
@pytest.mark.parametrize("computers", [[], [2]])
def test_with_two_people_the_author_may_insist_on_a_real_word(answer, points, computers):
    match = judged("krzesło", "", *[""] * len(computers), computers=computers)
    match.play(1, "challenge krzesło")
    assert match.to_act() == [0]
    assert [str(button.label) for button in match.panel(0).buttons] == ["I insist", "I withdraw it"]
    match.play(0, answer) if answer else match.wait(match.timer())
    assert accept(match).scores()[0] == points


def test_with_two_people_a_listed_word_stands_and_gibberish_falls_at_once():
    match = judged("kot, kxqzt", "")
    for word in ("kot", "kxqzt"):
        match.play(1, f"challenge 0 {word}")
    assert [verdict.scores for verdict in match.state.verdicts] == [True, False]


@pytest.mark.parametrize(("word", "points"), [("Gzzzqq", 0), ("garnek", 1), ("goryl", 1)])
def test_with_no_votes_cast_only_an_unknown_word_falls(word, points):
    match = judged(word, "", "", letter="G")
    match.play(1, f"challenge {word}")
    match.wait(match.timer())
    assert accept(match).scores()[0] == points


def test_a_match_begun_in_the_first_edition_keeps_its_times_and_votes():
    saved = json.loads(writing().dump())
    del saved["beginning"]["edition"]
    match = Match.load(json.dumps(saved))
    match.play(0, "own krzesło")
    match.wait(93)
    assert match.timer() == 15
    match.play(1, "challenge krzesło")
    assert accept(match).scores() == [0, 0]
    *_, replayed = match.replay()
    assert replayed.state == match.state


def test_a_vote_says_who_votes_and_is_offered_to_nobody_else():
    match = judged("kot", "", "", "")
    match.play(1, "challenge kot")
    assert "Voting: Player 3, Player 4. The author and the challenger" in status(match.board())
    assert [len(match.panel(seat).buttons) for seat in range(4)] == [0, 0, 2, 2]
    match.play(2, "vote yes")
    for seat, reason in enumerate(["on your word", "on your challenge", "vote is in"]):
        with pytest.raises(IllegalMove, match=reason) as refusal:
            match.play(seat, "vote no")
        assert "late" not in refusal.value.reason


@pytest.mark.parametrize(
    ("typed", "seat"),
    [
        ("challenge Ola kiwi", 0),
        ("sprzeciw ola: Kiwi", 0),
        ("challenge Ola's kiwi", 0),
        ("challenge @Ola Żak kiwi", 1),
        ("challenge ola zak kiwi", 1),
        ("challenge kiwi Ola Żak", 1),
        ("challenge <@77> kiwi", 1),
        ("challenge Player 2 kiwi", 1),
        ("challenge 0 kiwi", 0),
    ],
)
def test_a_challenge_can_name_the_player(typed, seat):
    match = judged("kiwi", "kiwi", "", categories=["zwierzeta", "owoce-i-warzywa", "film"])
    names = {"Ola": 0, "Ola Żak": 1, "<@77>": 1, "0": 2}
    assert match.play(2, match.game.resolve_names(match.seen_by(2), typed, names)) == f"challenge {seat} kiwi"


def test_a_name_that_begins_a_word_is_not_taken_for_a_player():
    match = judged("konik polny", "")
    assert match.game.resolve_names(match.seen_by(1), "challenge konik polny", {"Konik": 1}) == "challenge konik polny"


@pytest.mark.parametrize(("vote", "points"), [("yes", 1), ("no", 0)])
def test_a_doubtful_strike_can_be_lifted(vote, points):
    match = judged("lody", "| lód", "", letter="L", categories=["slodycze", "woda", "film"])
    match.play(0, "challenge 0 lody")
    match.play(1, f"vote {vote}")
    if match.state.vote:
        match.play(2, f"vote {vote}")
    assert accept(match).scores()[0] == points


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (0, "challenge 0 kot", "no doubt"),
        (0, "challenge 0 koń", "your own"),
        (1, "challenge 0 kura", "once already"),
        (1, "challenge 1 koń", "No such word .* count from 0"),
        (1, "challenge kret", "No such word"),
        (1, "vote yes", "accept"),
    ],
)
def test_a_refused_challenge_says_why(seat, move, reason):
    match = judged("kot, koń, kura", "| KOT")
    match.play(1, "challenge 0 kura")
    with pytest.raises(IllegalMove, match=reason):
        match.play(seat, move)


def test_a_player_has_three_challenges_a_round():
    match = judged("", "Kraków, Konin, Kutno", "kebab", computers=[1, 2])
    for word in ("Kraków", "Konin", "Kutno"):
        match.play(0, f"challenge 1 {word}")
    with pytest.raises(IllegalMove, match="all your challenges"):
        match.play(0, "challenge 2 kebab")
    assert accept(match).scores() == [0, 3, 1]


def test_computers_do_not_vote():
    match = judged("kot", "", "", "", computers=[2])
    match.play(1, "challenge 0 kot")
    assert match.waiting_for() == [3]


@pytest.mark.parametrize(("answer", "points"), [("vote no", 1), ("vote yes", 0), (None, 0)])
def test_a_lone_person_overrules_a_computer_on_their_honour(answer, points):
    match = judged("kxqzt", "", "", computers=[1, 2])
    match.play(1, "challenge 0 kxqzt")
    assert match.waiting_for() == [0]
    match.play(0, answer) if answer else match.wait(match.timer())
    assert accept(match).scores()[0] == points


def test_a_lone_person_lifts_a_doubtful_strike_on_their_honour():
    match = judged("lody", "| lód", letter="L", categories=["slodycze", "woda"], computers=[1])
    match.play(0, "challenge lody")
    assert accept(match).scores() == [1, 0]


def test_a_vote_goes_on_without_a_voter_who_leaves_and_lapses_without_the_author():
    match = judged("kot", "", "", "")
    match.play(1, "challenge 0 kot")
    match.play(2, "vote yes")
    lapsed = match.copy()
    match.leave(3)
    assert match.scores()[0] == 0
    lapsed.leave(0)
    assert lapsed.waiting_for() == [1, 2, 3]


def test_a_tap_on_one_vote_is_stale_in_the_next():
    match, names = judged("kot, koń", "", ""), set()
    for word in ("kot", "koń"):
        match.play(1, f"challenge 0 {word}")
        names.add(match.game.decision(match.seen_by(2), "vote no"))
        match.play(2, "vote no")
    assert len(names) == 2

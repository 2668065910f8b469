"""Reading out, flags, challenges and votes."""

import pytest

from games import IllegalMove
from tests.games.words.rounds import accept, judged, log


def test_words_are_read_player_by_player_with_the_block_that_struck_them():
    match = judged("koty, kura", "Kraków | kot")
    assert log(match)[-1] == "Player 1 reads out: ❌ ~~koty~~ ≈ 🔵 kot, ✅ kura"
    assert "Kraków" not in str(match.board().scene.text)
    match.wait(match.timer())
    assert "✅ Kraków" in str(match.board().scene.text)


def test_with_no_challenge_play_goes_on_within_seconds():
    match = judged("kot", "Kraków")
    match.wait(13)
    assert (match.state.round, match.state.points) == (2, (1, 1))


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


def test_one_of_two_players_can_throw_out_only_flagged_words():
    match = judged("kot, krzesło, kxqzt", "")
    for word in ("kot", "krzesło", "kxqzt"):
        match.play(1, f"challenge 0 {word}")
    assert [verdict.scores for verdict in match.state.verdicts] == [True, False, False]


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
    match = judged("kakapo", "", "", computers=[1, 2])
    match.play(1, "challenge 0 kakapo")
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

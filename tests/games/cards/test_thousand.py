import pytest

from games import Match
from games.computer import choose
from tests.games.cards.hands import hand, play, refusal, sizes, table

STRONG = "AH 10H KH QH AS 10S AD"
SECOND, THIRD = "KS QS JS 9S JH 10D KD", "AC 10C KC JC QD JD 9H"
"""That leaves QC, 9C and 9D in the talon."""


def thousand(*hands, options=None, **position):
    return table("tysiac", *(hands or (STRONG, SECOND, THIRD)), options=options, **position)


def at_the_lead(**position):
    return play(thousand(**position), "pass", "pass", "give 9C 2", "give QC 3")


def play_the_deal(match, *leads):
    """Seat 0 leads these cards, and all else is the first legal move."""
    leads = list(leads)
    while not match.view(None)["sheet"]:
        [seat] = match.waiting_for()
        match.play(seat, leads.pop(0) if leads and not match.view(None)["pile"] else match.moves(seat)[0])
    return match


SEVEN_TRICKS = ("AS", "10S", "AD", "KH", "AH", "10H", "QH", "9D")


@pytest.mark.parametrize(
    ("players", "hands", "talons"), [(2, [10, 10], [2, 2]), (3, [7, 7, 7], [3]), (4, [7, 7, 7, 0], [3])]
)
def test_the_deal(players, hands, talons):
    match = Match("tysiac", players, seed=1)
    assert (sizes(match), list(map(len, match.view(None)["talons"])), match.waiting_for()) == (hands, talons, [1])


def test_a_bid_over_120_needs_a_marriage_and_bids_go_by_tens():
    match = thousand()
    assert {"bid 110", "bid 130", "pass"} <= set(match.moves(1))
    assert "by 10" in refusal(match, 1, "bid 115")
    assert "by 10" in refusal(match, 1, "100")
    assert play(match, "110").moves(2) == ["bid 120", "pass"]
    assert "marriage" in refusal(match, 2, "bid 130")


def test_a_pass_is_final_and_the_last_bidder_takes_the_talon_in_sight_of_all():
    match = play(thousand(), "pass", "bid 110", "bid 120", "pass")
    assert (match.waiting_for(), sizes(match)) == ([0], [10, 7, 7])
    assert sorted(match.view(None)["talon_shown"]) == ["9C", "9D", "QC"]


def test_at_100_the_talon_is_not_shown():
    match = play(thousand(), "pass", "pass")
    assert "Q♣" in " ".join(str(event.text) for event in match.log(0))
    assert "Q♣" not in " ".join(str(event.text) for event in match.log(1))


def test_each_defender_gets_one_card_and_the_contract_may_be_raised_once():
    match = play(thousand(), "pass", "pass", "daj 9 trefl graczowi 3")
    assert "9C" in hand(match, 2)
    assert match.play(0, "9D") == "give 9D 2"
    assert play(match, "bid 180").moves(0) == hand(match, 0).split()


def test_leading_half_a_marriage_declares_it_and_sets_trumps():
    view = play(at_the_lead(), "QH").view(None)
    assert (view["trumps"], view["taken"]) == ("H", [100, 0, 0])


@pytest.mark.parametrize("typed", ["daję 110", "dam 110", "przebijam 110", "podbijam do 110", "+10"])
def test_bids_as_people_type_them(typed):
    assert thousand().play(1, typed) == "bid 110"


@pytest.mark.parametrize(
    "typed", ["melduję 100", "melduję kier", "meldunek", "declare QH", "Q♥ +100", "wychodzę damą kier", "lead QH"]
)
def test_marriages_as_people_type_them(typed):
    assert at_the_lead().play(0, typed) == "QH"


@pytest.mark.parametrize("typed", ["melduję 40", "melduję pik", "declare AH", "KH 80"])
def test_a_marriage_that_is_not_held_plays_nothing(typed):
    assert "king and queen" in refusal(at_the_lead(), 0, typed)


@pytest.mark.parametrize("typed", ["daj 9 trefl Sowie", "9C dla Sowy", "give 9C to <@7>", "give 9C 3 · Sowa"])
def test_a_card_is_given_to_a_player_by_name(typed):
    match = play(thousand(), "pass", "pass")
    resolved = match.game.resolve_names(match.seen_by(0), typed, {"Lis": 1, "Sowa": 2, "<@7>": 2})
    assert match.play(0, resolved) == "give 9C 3"


def test_two_cards_at_once_are_refused_with_the_way_to_give_them():
    assert "one at a time" in refusal(play(thousand(), "pass", "pass"), 0, "9C 2 QC 3")


def test_a_defender_on_800_is_not_promised_points():
    notes = at_the_lead(scores=[800, 800, 790]).board().notes
    assert ["cannot score" in str(note) for note in notes] == [False, True, False]


def test_a_marriage_is_not_declared_by_following():
    assert play(at_the_lead(), "AS", "KS").view(None)["trumps"] == ""


def test_the_suit_is_followed_and_overtaken_and_a_ten_beats_a_king():
    match = play(at_the_lead(), "9D")
    assert match.moves(1) == ["10D", "KD"]
    assert play(match, "KD").moves(2) == ["JD", "QD"]
    match = play(thousand(), "pass", "pass", "give 9C 2", "give 9D 3", "QC", "9C")
    assert match.moves(2) == ["10C", "KC", "AC"]
    assert play(
        thousand(STRONG, "KS QS JS 9S JH 9D KD", "AC 10C KC JC 10D JD 9H"),
        "pass",
        "pass",
        "give 9C 2",
        "give QC 3",
        "QD",
        "KD",
    ).moves(2) == ["10D"]


def test_without_the_suit_a_trump_must_be_played():
    match = play(at_the_lead(), "AH", "JH", "9H", "QH", "9C", "JC", "9D", "KD", "JD", "KS", "10C")
    assert match.moves(0) == ["10S", "AS"]
    match = play(at_the_lead(), "9D", "KD", "JD", "QS")
    assert (match.view(None)["trumps"], len(match.moves(2))) == ("S", 7)
    assert play(match, "JC", "AS", "AH", "JH", "9H", "10H").moves(1) == ["9S", "JS", "KS"]


def test_the_declarer_scores_the_contract_and_no_more():
    assert play_the_deal(at_the_lead(), *SEVEN_TRICKS).scores()[0] == 100


def test_a_failed_contract_is_lost():
    assert play_the_deal(play(at_the_lead(), "bid 300"), *SEVEN_TRICKS).scores()[0] == -300


@pytest.mark.parametrize("seed", range(12))
def test_defenders_round_to_ten_and_the_cards_come_to_120(seed):
    match = play_the_deal(play(Match("tysiac", 2 + seed % 3, seed), *["pass"] * (1 + bool(seed % 3))))
    taken = match.view(None)["last_taken"]
    declared = [dict(event.text.args)["n"] for event in match.history() if "declares" in event.text.en]
    assert sum(taken) == 120 + sum(declared)
    assert all(
        total % 10 == 0 and -4 <= total - points <= 5
        for total, points in zip(match.scores()[1:], taken[1:], strict=True)
    )


def test_from_800_only_a_declarer_scores():
    assert play_the_deal(at_the_lead(scores=[0, 790, 0]), *SEVEN_TRICKS).scores()[1] > 790
    assert play_the_deal(at_the_lead(scores=[800, 800, 0]), *SEVEN_TRICKS).scores()[:2] == [900, 800]


def test_a_thousand_wins():
    assert play_the_deal(at_the_lead(scores=[900, 0, 0]), *SEVEN_TRICKS).outcome.winners == (0,)


def test_of_two_the_declarer_takes_a_talon_and_puts_two_cards_away():
    match = play(Match("tysiac", 2, seed=1), "pass", "musik 2")
    assert sizes(match) == [12, 10]
    play(match, hand(match, 0).split()[0], hand(match, 0).split()[1])
    assert (sizes(match), match.view(1)["buried"]) == ([10, 10], [["??", "??"], []])


@pytest.mark.parametrize(("players", "leaver", "hands"), [(3, 0, [0, 10, 10]), (4, 1, [7, 0, 7, 7])])
def test_when_a_player_leaves_the_others_deal_again(players, leaver, hands):
    match = play(Match("tysiac", players, seed=1), "pass", "pass")
    match.leave(leaver)
    assert (sizes(match), match.view(None)["phase"]) == (hands, "bid")


def test_the_deal_goes_on_when_the_dealer_of_four_leaves():
    match = play(Match("tysiac", 4, seed=1), "pass", "pass")
    match.leave(3)
    assert sizes(match) == [10, 7, 7, 0]


def test_a_bomb_gives_the_defenders_sixty_once_a_game():
    assert "bomb" not in play(thousand(), "pass", "pass").moves(0)
    match = play(thousand(options={"bomb": True}), "pass", "pass", "bomba")
    assert match.scores() == [0, 60, 60]
    assert "bomb" not in play(match, "pass", "bid 110", "pass").moves(0)


def test_four_nines_may_ask_for_a_new_deal():
    hands = (STRONG, "9S 9H 9C 9D JS QS KS", "AC 10C KC JC QD JD JH")
    assert "redeal" not in thousand(*hands).moves(1)
    match = play(thousand(*hands, options={"four_nines": True}), "redeal")
    assert (hand(match, 0) != hand(thousand(), 0), match.scores(), match.waiting_for()) == (True, [0, 0, 0], [1])


def test_the_computer_bids_on_a_strong_hand_and_passes_on_a_weak_one():
    assert choose(thousand(SECOND, STRONG, THIRD), 1, seed=1) == "bid 110"
    assert choose(thousand(STRONG, "9S JS 9H JH 9C JC 9D", "AC 10C KC QC QD JD KS"), 1, seed=1) == "pass"

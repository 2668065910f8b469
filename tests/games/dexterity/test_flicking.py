import math
from dataclasses import replace
from itertools import pairwise

import pytest

from games import IllegalMove, Match
from games.dexterity.flicking import tracks
from games.dexterity.flicking.aim import Aim
from games.dexterity.flicking.ski_jump import Weather

pytestmark = pytest.mark.usefixtures("steady")


def play(match, *moves):
    for move in moves:
        match.play(match.waiting_for()[0], move)
    return match


def said(match):
    return " / ".join(str(event.text) for event in match.log())


def on_the_snail(*caps):
    """The snail's first straight runs right along y = 705, and its finish is near (270, 350), heading down."""
    return Match("kapsle", len(caps), 1, {"track": "snail"}, position={"caps": caps})


def test_a_cap_that_keeps_to_the_track_stays_where_it_stops():
    match = play(Match("kapsle", 2, 1, {"track": "snail"}), "90 40")
    assert match.state.caps[0] == pytest.approx((420, 705), abs=5)
    assert match.state.caps[1] == (100, 705)


@pytest.mark.parametrize(
    ("move", "why"), [("45 12", "leaves the track"), ("0 21", "leaves the track"), ("90 95", "flips")]
)
def test_a_cap_that_leaves_the_track_even_for_another_part_of_it_or_flips_goes_back(move, why):
    match = play(on_the_snail((300, 705), (710, 400)), move)
    assert match.state.caps[0] == (300, 705)
    assert why in said(match)
    assert match.waiting_for() == [1]


def test_a_cap_knocked_off_the_track_goes_back_beside_the_one_that_hit_it():
    match = play(on_the_snail((300, 740), (300, 670)), "0 15")
    assert "Player 2 is knocked off" in said(match)
    assert math.dist(match.state.caps[1], (300, 670)) < 30
    assert math.dist(*match.state.caps) >= 46


def test_the_first_cap_over_the_finish_wins_wherever_it_stops():
    assert play(on_the_snail((285, 310), (710, 400), (300, 705)), "185 25").outcome.ranking == ((0,), (1,), (2,))


@pytest.mark.parametrize("name", tracks.NAMES)
def test_no_track_touches_itself(name):
    line = tracks.track(name).line[::4]
    gaps = (math.dist(a, b) for index, a in enumerate(line) for b in line[index + 14 :])
    assert min(gaps) > 2 * tracks.HALF_WIDTH + 20


def in_a_room(cap):
    cards = [(80, 700), (250, 700), (420, 700), (590, 700), *((100 + 120 * n, 100) for n in range(6))]
    return Match("wyscig-w-pokoju", 2, 1, position={"cards": cards, "caps": [cap, (700, 400)]})


def test_one_flick_passes_every_card_that_it_crosses_in_order():
    match = play(in_a_room((80, 700)), "90 53")
    assert match.state.passed == (3, 1)
    assert "pushes" not in said(match)


def test_cards_beyond_a_missed_one_do_not_count_until_it_is_fetched():
    match = play(in_a_room((330, 700)), "90 42")
    assert match.state.passed[0] == 1
    assert play(match, "0 1", "-90 62").state.passed[0] == 2


def test_a_pushed_card_stays_in_its_new_place():
    match = play(in_a_room((80, 700)), "90 24")
    pushed = match.state.cards[1]
    assert 265 < pushed[0] < 285
    assert play(match, "0 5").state.cards[1] == pushed


def test_the_ten_wins_the_room_race():
    match = in_a_room((700, 250))
    match.state = replace(match.state, passed=(9, 9))
    assert play(match, "0 20").outcome.winners == (0,)


def test_every_room_has_its_cards_equally_spaced_and_clear_of_walls_and_pots():
    rooms = {Match("wyscig-w-pokoju", seed=seed).state for seed in range(12)}
    assert len(rooms) == 3
    for room in rooms:
        assert [math.dist(*pair) for pair in pairwise(room.cards)] == pytest.approx([212] * 9, abs=1)
        assert all(60 <= x <= 740 and 74 <= y <= 726 for x, y in room.cards)
        assert min(math.dist(card, pot) for card in room.cards for pot in room.pots) > 110


def duel(*caps):
    match = Match("celnosc", seed=1, position={"caps": caps})
    match.wait(5)
    return match


def test_both_flick_at_once_each_from_their_own_side_and_may_send_back_any_cap():
    match = duel((400, 600), (100, 700), (700, 100), (100, 100))
    assert match.waiting_for() == [0, 1]
    assert match.play(0, "0 50") == "a 0 50"
    with pytest.raises(IllegalMove, match="Not so fast"):
        match.play(0, "b 0 50")
    with pytest.raises(IllegalMove, match="B is not in your field"):
        match.play(1, "b 0 50")
    match.play(1, "A 0 40")
    assert match.state.caps[0] == pytest.approx((400, 520), abs=8)


def test_the_box_stops_a_cap_and_the_last_one_through_the_gap_wins():
    blocked, through = (duel((x, 600), (100, 200), (700, 100), (100, 100)) for x in (200, 400))
    assert play(blocked, "0 50").outcome is None
    assert play(through, "0 50").outcome.winners == (0,)


def test_fewer_caps_win_the_duel_when_time_is_up():
    match = duel((400, 600), (100, 600), (700, 700), (100, 100))
    match.wait(240)
    assert match.outcome.winners == (1,)


def boule():
    return Match("boule", position={"caps": [(400, 730), (100, 360), (700, 730), (100, 730)], "die": [(400, 360)]})


def test_the_nearest_cap_after_all_four_wins():
    match = play(boule(), "0 30", "90 28", "0 1")
    assert match.outcome is None
    assert play(match, "0 1").outcome.winners == (1,)


def test_pushing_the_die_away_changes_who_is_nearest():
    gentle, hard = (play(boule(), "0 38", second) for second in ("90 20", "90 70"))
    assert gentle.state.nearest(0) < 25 < 100 < hard.state.nearest(0)


def at_the_head_pin(match):
    aside = match.state.asides[match.state.rota.round - 1]
    return math.degrees(math.atan2(-aside, 390))


def test_skittles_has_five_rounds_of_two_flicks_each():
    match, order = Match("kregle", seed=1), []
    while not match.outcome:
        order += match.waiting_for()
        play(match, "0 1")
    assert order == [0, 0, 1, 1] * 5
    assert match.scores() == [0, 0]


def test_a_fallen_pin_scores_once_and_stands_again_in_the_next_round():
    match = Match("kregle", seed=1)
    play(match, f"{at_the_head_pin(match):.1f} 50")
    fallen = 10 - len(match.state.lanes[0].standing)
    assert 0 < fallen < 10
    assert play(match, "0 1").scores() == [fallen, 0]
    assert play(match, "0 1", "0 1").state.lanes[0].standing == tuple(range(10))


def test_a_strike_ends_the_turn_with_ten_points():
    start = Match("kregle", seed=1)
    tries = (play(start.copy(), f"{at_the_head_pin(start) + turn / 4:.1f} 100") for turn in range(-20, 21))
    strike = next(match for match in tries if match.scores()[0] == 10)
    assert strike.waiting_for() == [1]


def on_the_hill(players, wind=0):
    """Caps land back up at strengths 11-21, 33-43, 55-65 and so on."""
    match = Match("skoki-narciarskie", players, 1)
    match.state = replace(match.state, weather=Weather(wind, twist=0))
    return match


def test_jumps_score_4_3_2_1_and_one_more_for_landing_back_up():
    assert play(on_the_hill(4), "30 50", "30 70", "30 38", "30 60").scores() == [2, 4, 1 + 1, 3 + 1]


def test_equal_jumps_share_a_place_and_two_rounds_add_up():
    match = play(on_the_hill(2), "30 50", "30 50")
    assert (match.scores(), match.outcome) == ([4, 4], None)
    match.state = replace(match.state, weather=Weather(0, twist=0))
    assert play(match, "30 50", "30 70").scores() == [7, 8]
    assert match.outcome.winners == (1,)


def test_the_wind_changes_the_best_angle_and_full_power_slips():
    def length(wind, aim):
        return play(on_the_hill(2, wind), str(aim)).state.jumps[0].length

    assert length(-4, Aim(20, 75)) > length(-4, Aim(40, 75))
    assert length(4, Aim(20, 75)) < length(4, Aim(40, 75))
    assert length(0, Aim(30, 100)) < length(0, Aim(30, 75))


@pytest.mark.parametrize("twist", range(22))
def test_the_gauge_marks_the_strengths_that_land_back_up(twist):
    weather = Weather(0, twist)
    marked = [strength for low, high in weather.back_up_bands() for strength in range(low, high)]
    assert marked == [strength for strength in range(1, 100) if weather.half_turns(strength) % 2]

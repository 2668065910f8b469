from dataclasses import replace
from statistics import pstdev

import pytest

from games import IllegalMove, Match
from games.dexterity.stacking.builder import Site
from games.dexterity.stacking.tower import Block, room_on, stands


def tower(*places):
    return tuple(map(Block, places))


def test_the_harmonic_stack_is_the_farthest_that_stands():
    # From the top down, blocks may overhang by 1/2, 1/4, 1/6 and 1/8 of their width.
    assert stands(tower(0, 12, 28, 53, 103))
    assert not stands(tower(0, 14, 30, 55, 105))
    assert not stands(tower(0, 0, 0, 0, 51))


def test_a_block_that_would_rest_on_its_neighbour_can_still_bring_down_those_below():
    assert room_on(tower(0, 40)) == (-10, 60)
    assert [stands(tower(0, 40, x)) for x in (-11, -10, 60, 61)] == [False, True, True, False]


def test_it_is_the_weight_that_must_be_supported_not_the_middle():
    assert stands((Block(0), Block(70, bias=-25)))
    assert not stands((Block(0), Block(30, bias=25)))


def place(match, *weights):
    """Put each pawn so that its weight comes this far from the middle of the one below."""
    for weight in weights:
        match.state = replace(match.state, bias=0)
        match.play(match.waiting_for()[0], str(weight))
    return match


def test_whoever_topples_the_stack_takes_all_of_it(steady):
    match = place(Match("rownowaga", 3), 0, 0, 0, 0, 60)
    assert (match.state.held, match.state.stack, match.waiting_for()) == ((2, 7, 3), (), [2])
    assert match.board().scene.frames


def test_the_first_to_place_every_pawn_wins_but_not_with_one_that_topples(steady):
    assert place(Match("rownowaga", options={"legs": False}), *[0] * 7).outcome.winners == (0,)
    assert place(Match("rownowaga", options={"legs": False}), *[0] * 6, 60).outcome is None


def test_everyone_starts_a_leg_with_four_pawns(steady):
    match = place(Match("rownowaga", 3), *[0] * 10)
    assert (match.outcome, match.state.held, match.waiting_for()) == (None, (4, 4, 4), [1])
    assert place(match, *[0] * 10).waiting_for() == [2]


def test_with_a_leg_each_the_pawns_left_over_decide(steady):
    first_leg, second_leg = [0] * 7, [0, 60, 0, 0, 0, 0, 0]
    match = place(Match("rownowaga"), *first_leg, *second_leg)
    assert (match.state.legs.won, match.state.legs.left, match.outcome.winners) == ((1, 1), (3, 1), (1,))


def test_a_level_match_gets_one_more_leg(steady):
    match = place(Match("rownowaga"), *[0] * 14)
    starter = match.waiting_for()
    assert list(place(match, *[0] * 7).outcome.winners) == starter


def test_the_hand_shakes_twice_as_much_over_the_last_pawn():
    def slip(held):
        match = place(Match("rownowaga", seed=3, options={"legs": False}), 0)
        match.state = replace(match.state, held=(3, held))
        return place(match, 0).state.stack[-1].x

    assert abs(slip(2)) > 2
    assert slip(1) == pytest.approx(2 * slip(2), abs=1)


def building(site=None, dice=(), seed=1):
    match = Match("budowniczy", seed=seed, dice=dice)
    match.wait(5)
    match.state = replace(match.state, sites=(site or Site(), Site()))
    return match


@pytest.mark.parametrize("face", range(1, 7))
def test_only_a_one_or_a_six_earns_a_piece(face):
    match = building(Site(tower(0)), [face])
    match.play(0, "rzuć")
    assert match.waiting_for() == [1]
    match.wait(1.5)
    assert ("roll" not in match.moves(0)) == (face in (1, 6))


def test_a_piece_must_be_earned_and_then_placed():
    with pytest.raises(IllegalMove, match="need a 1 or a 6"):
        building().play(0, "place 0")
    with pytest.raises(IllegalMove, match="holding a piece"):
        building(Site(tower(0), drift=0)).play(0, "roll")


@pytest.mark.parametrize(("nudge", "height"), [("-40", 4), ("20", 0)])
def test_the_nudge_corrects_the_drift_or_the_tower_is_lost(steady, nudge, height):
    match = building(Site(tower(0, 0, 0), drift=40))
    match.play(0, nudge)
    assert len(match.state.sites[0].tower) == height


def test_haste_shakes_the_hand():
    def spread(pause):
        matches = [building(Site(tower(0), drift=0, since=5), seed=seed) for seed in range(40)]
        for match in matches:
            match.wait(pause)
            match.play(0, "0")
        return pstdev(block.x for match in matches for block in match.state.sites[0].tower[1:])

    assert spread(1.5) > 2 * spread(4)


def finished():
    match = building(Site(tower(*[0] * 7), drift=0))
    match.play(0, "0")
    return match


def test_a_tower_of_eight_must_stand_untouched_for_five_seconds(steady):
    match = finished()
    match.wait(4.9)
    with pytest.raises(IllegalMove, match="Hands off"):
        match.play(0, "roll")
    match.wait(0.1)
    assert match.outcome.winners == (0,)


def test_a_tower_that_barely_stands_may_fall_in_those_seconds():
    match = building(Site(tower(*[0] * 7, 50)))
    match.state = replace(match.state, race=replace(match.state.race, cools=(10.0, None)))
    match.wait(5)
    assert (match.outcome, match.state.sites[0].tower, match.moves(0)) == (None, (), ["roll"])


def test_after_an_outage_the_five_seconds_begin_again(steady):
    match = finished()
    match.wait(4)
    match.interrupt()
    match.wait(9.9)
    assert match.outcome is None
    match.wait(0.1)
    assert match.outcome.winners == (0,)

"""What is made of the draws. That each draw is the documented hash is in test_match.py."""

import itertools
import math
import statistics

import pytest

from games.engine import Chance
from games.engine.chance import QuickChance


class Scripted(Chance):
    """Gives these draws in turn, and keeps the number of outcomes that each was asked for."""

    def __init__(self, *draws):
        super().__init__(0)
        self.draws, self.bounds = list(draws), []

    def below(self, bound):
        self.bounds.append(bound)
        return self.draws.pop(0)


def test_chance_goes_on_from_the_number_of_draws_already_made():
    chance = Chance(7)
    thrown = chance.dice(12)
    assert chance.drawn == 12
    assert Chance(7, drawn=4).dice(8) == thrown[4:]


def test_given_faces_come_in_order_and_use_up_no_draw():
    assert Chance(7, faces=[6, 2, 4]).dice(8) == (6, 2, 4, *Chance(7).dice(5))


def test_a_pick_is_one_draw_among_all_the_items():
    chance = Scripted(2, 0)
    assert ([chance.pick("abc"), chance.pick("de")], chance.bounds) == (["c", "d"], [3, 2])


def test_every_order_of_a_pile_comes_from_exactly_one_run_of_draws():
    runs = [Scripted(*draws) for draws in itertools.product(range(4), range(3), range(2))]
    assert sorted(chance.shuffled("abcd") for chance in runs) == list(itertools.permutations("abcd"))
    assert all(chance.bounds == [4, 3, 2] for chance in runs)


@pytest.mark.parametrize(("draw", "part"), [(0, 0), (2**30, 0.25), (3 * 2**30, 0.75)])
def test_a_uniform_number_lies_as_far_along_its_range_as_the_draw(draw, part):
    # Records replay from the seed, so the number of steps can never change.
    chance = Scripted(draw, draw)
    assert (chance.uniform(), chance.uniform(3, 11)) == (part, 3 + 8 * part)
    assert chance.bounds == [2**32] * 2


def test_a_tremor_is_centred_and_has_the_given_deviation():
    chance = Chance(1)
    errors = [chance.tremor(5) for _ in range(2000)]
    assert statistics.fmean(errors) == pytest.approx(0, abs=4 * 5 / math.sqrt(len(errors)))
    assert statistics.pstdev(errors) == pytest.approx(5, rel=0.06)


def test_the_worst_tremor_is_three_times_the_deviation():
    assert Scripted(0, 0, 0).tremor(5) == -15


def test_quick_chance_shows_every_face_and_repeats_with_its_seed():
    thrown = QuickChance(3).dice(200)
    assert set(thrown) == {1, 2, 3, 4, 5, 6}
    assert thrown == QuickChance(3).dice(200) != QuickChance(4).dice(200)

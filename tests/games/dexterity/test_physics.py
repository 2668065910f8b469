import json
import math

import pytest

from games import Match
from games.engine import Chance, Step
from games.kit import physics
from games.kit.physics import GRAVITY, MOST_FRAMES, Puck, Wall, fly, rim, slide

FLICKING = ["kapsle", "wyscig-w-pokoju", "celnosc", "boule", "kregle", "skoki-narciarskie"]


def step():
    return Step(Chance(0))


def flicked(game, move="10 70", seed=1):
    match = Match(game, seed=seed)
    match.wait(match.timer() or 0)
    match.play(0, move)
    return match


@pytest.mark.parametrize(("direction", "end"), [(0, (400, 100)), (90, (700, 400)), (-135, (188, 612))])
def test_a_free_puck_slides_its_reach(direction, end):
    (trail,) = slide(step(), [Puck((400, 400), 20)], (), 0, direction, 300)
    assert math.dist(trail.end, end) < 5


def test_a_head_on_hit_passes_the_motion_on_and_leaves_bystanders_out_of_the_record():
    pucks = [Puck((100, 400), 20), Puck((240, 400), 20), Puck((400, 100), 20), None]
    striker, struck = slide(step(), pucks, (), 0, 90, 400)
    # With restitution e the struck puck takes (1 + e) / 2 of the speed, and distance goes with its square.
    assert struck.end == pytest.approx((240 + 300 * (1.81 / 2) ** 2, 400), abs=12)
    assert striker.end == pytest.approx((203, 400), abs=8)


@pytest.mark.parametrize("direction", range(0, 360, 45))
def test_the_hardest_flick_stays_within_a_rim(direction):
    (trail,) = slide(step(), [Puck((100, 100), 20)], rim(0, 0, 200, 200), 0, direction, 900)
    assert all(10 < part < 190 for spot in trail.spots for part in spot)
    assert len(trail.spots) <= MOST_FRAMES


def test_a_flight_follows_a_parabola_and_the_wind():
    floor = Wall((-500, 560), (2000, 560), 50, bounce=0)
    against, calm, behind = (fly(step(), Puck((0, 320), 10), floor, 90, 400, wind).end[0] for wind in (-80, 0, 80))
    assert calm == pytest.approx(400 * math.sqrt(2 * 180 / GRAVITY), abs=8)
    assert against < calm < behind


@pytest.mark.parametrize("game", FLICKING)
def test_a_flick_is_never_simulated_again(game, monkeypatch):
    match = flicked(game)
    monkeypatch.delattr(physics, "pymunk")
    loaded = Match.load(match.dump())
    *_, replayed = loaded.replay()
    assert replayed.state == loaded.state == match.state
    assert loaded.board() == match.board()


def test_the_stored_result_is_a_few_whole_numbers():
    results = [flicked("kregle", f"{direction} 100").inputs[-1].results for direction in range(-15, 16, 3)]
    assert max(len(trails) for (trails,) in results) > 8
    assert all(type(number) is int for (trails,) in results for trail in trails for number in trail)
    assert max(len(json.dumps(result, separators=",:")) for result in results) < 1600


@pytest.mark.parametrize("game", FLICKING)
def test_the_last_flick_is_animated_until_someone_aims(game):
    match = flicked(game)
    show = (lambda draft: match.panel(1, draft)) if game == "celnosc" else match.board
    assert 3 < len(show("").scene.frames) <= MOST_FRAMES
    assert show("20 40").scene.frames == ()

import random

import pytest

from bot.render import picture
from games import IllegalMove, Match
from games.computer import choose
from games.computer.arena import at_random, play_out
from games.engine.chance import QuickChance
from games.logic.battleships.sea import INDEX, placements
from tests.games.conformance.screens import buttons_of, check_fits, check_form

SHIPS = ("a1 b1 a2 b2", "d1 d2 e2", "g1 h1 i1", "a4 a5", "c4 d4", "f4 f5", "j10", "h10", "f10", "a10")
FLEET = " ".join(SHIPS)
OTHER_FLEET = "a1 a2 a3 a4 c1 c2 c3 e1 e2 e3 g1 g2 i1 i2 a6 a7 c6 e6 g6 i6"


def battle(*shots, enemy=FLEET):
    match = Match("statki", seed=1, position={"fleets": [OTHER_FLEET, enemy]})
    for shot in shots:
        match.play(match.waiting_for()[0], shot)
    return match


def empty_sea():
    match = Match("statki", seed=1)
    match.play(0, "clear")
    return match


def sizes_of_groups(fleet):
    """Masts grouped by any touch, corners included: only ships that keep apart give the fleet's sizes."""
    groups = []
    for spot in ((ord(name[0]), int(name[1:])) for name in fleet):
        near = [g for g in groups if any(abs(x - spot[0]) <= 1 and abs(y - spot[1]) <= 1 for x, y in g)]
        groups = [g for g in groups if g not in near] + [{spot}.union(*near)]
    return sorted(map(len, groups), reverse=True)


def test_shuffled_fleets_are_whole_apart_and_different():
    match, seen = Match("statki", seed=1), set()
    for _ in range(40):
        match.play(0, "losuj")
        seen.add(match.state.fleets[0])
        assert sizes_of_groups(match.state.fleets[0]) == [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
    assert len(seen) == 40


def test_ships_come_in_every_shape():
    # The fixed polyominoes by their bounding boxes: 1, 2, 6 and 19 shapes.
    assert [len(placements(size)) for size in (1, 2, 3, 4)] == [100, 2 * 90, 2 * 80 + 4 * 81, 2 * 70 + 81 + 16 * 72]


def test_a_fleet_of_bent_ships_is_placed_by_taps_alone():
    match = empty_sea()
    for ship in map(str.split, SHIPS):
        draft = ""
        for label in (ship[0][0], *ship):
            check_fits(match.panel(0, draft), 2)
            button = next(button for button in buttons_of(match.panel(0, draft)) if button.label == label)
            draft = button.draft
        match.play(0, button.move)
    assert set(match.state.fleets[0]) == set(FLEET.split())
    match.play(0, "gotowe")
    assert match.waiting_for() == [1]


def test_one_ship_of_a_shuffled_fleet_can_be_moved():
    match = Match("statki", seed=1)
    match.play(0, f"flota {FLEET.upper()}")
    match.play(0, next(b.move for b in buttons_of(match.panel(0, "move")) if b.label == "c4 d4"))
    match.play(0, "postaw c7, c8")
    assert set(match.state.fleets[0]) == set(FLEET.replace("c4 d4", "c7 c8").split())


def test_the_form_holds_the_fleet_as_it_would_be_typed():
    match = Match("statki", seed=1)
    before, form = match.state, match.game.form(match.seen_by(0), 0)
    check_form(form)
    match.play(0, f"{form.fields[0].verb} {form.fields[0].value}")
    assert match.state == before


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("place f6", "may not touch"),
        ("place e6", "may not touch"),
        ("place e5", "may not touch"),
        ("place a1 b2", "may not touch"),
        ("place a1 a2 a3 a4 a5", "more than four masts"),
        ("place a1 a2 a3 a4 j1 j2 j3 j4", "one four-master too many"),
        ("place j10 k10", "from a1 to j10"),
        ("place a11", "from a1 to j10"),
        ("remove a1", "no ship on a1"),
        ("ready", "Still missing: four-master"),
        ("a1", "when both fleets are ready"),
    ],
)
def test_a_bad_order_in_the_shipyard_is_told_why(typed, reason):
    match = empty_sea()
    match.play(0, "place e5")
    with pytest.raises(IllegalMove, match=reason):
        match.play(0, typed)


def test_a_ready_fleet_cannot_be_changed_and_seat_0_fires_first():
    match = Match("statki", seed=1)
    match.play(1, "ready")
    with pytest.raises(IllegalMove, match="Your fleet is ready"):
        match.play(1, "shuffle")
    match.play(0, "ready")
    assert (match.waiting_for(), len(match.moves(0))) == ([0], 100)


def test_a_miss_passes_the_turn_and_a_hit_or_a_sinking_keeps_it():
    assert [battle(shot).waiting_for() for shot in ("j5", "a1", "j10")] == [[1], [0], [0]]


def test_water_is_marked_round_a_wreck_but_not_round_a_hit():
    assert len(battle("c4").moves(0)) == 99
    match = battle("c4", "d4")
    assert set(INDEX) - set(match.moves(0)) == {f"{column}{row}" for column in "bcde" for row in (3, 4, 5)}
    assert "sunk" in str(match.log()[-1].text)
    with pytest.raises(IllegalMove, match="touches a wreck"):
        match.play(0, "E5")


def test_sinking_every_ship_wins_and_shows_both_fleets():
    *most, last = FLEET.split()
    match = battle(*most)
    assert (match.outcome, match.view(None)["fleets"]) == (None, [[], []])
    match.play(0, last)
    assert match.outcome.winners == (0,)
    assert set(match.view(None)["fleets"][0]) == set(OTHER_FLEET.split())


def test_every_shot_takes_two_taps():
    match = battle("a1", "j10")
    columns = [button.draft for button in buttons_of(match.board()) if button.draft]
    assert {b.move for draft in columns for b in buttons_of(match.board(draft)) if b.move} == set(match.moves(0))


def test_the_enemy_fleet_shows_in_no_view_picture_or_computer_shot():
    one, other = battle("a1", "j5", "j5"), battle("a1", "j5", "j5", enemy=OTHER_FLEET)
    assert (one.view(0), picture(one, 0), picture(one)) == (other.view(0), picture(other, 0), picture(other))
    assert choose(one, 0, "hard", seed=1) == choose(other, 0, "hard", seed=1)


def test_an_imagined_fleet_would_have_answered_every_shot_alike():
    match, dice, shots = battle(), random.Random(1), []
    while len(shots) < 100:
        shots.append(dice.choice(match.moves(match.waiting_for()[0])))
        match.play(match.waiting_for()[0], shots[-1])
        if len(shots) % 20 == 0:
            fleet = match.game.imagine(match.seen_by(0), 0, QuickChance(1)).fleets[1]
            assert battle(*shots, enemy=" ".join(fleet)).view(None) == match.view(None)


def test_a_mid_game_picture_is_small():
    match, dice = battle(), random.Random(1)
    for _ in range(100):
        match.play(match.waiting_for()[0], dice.choice(match.moves(match.waiting_for()[0])))
    assert max(len(picture(match, seat)) for seat in (None, 0, 1)) < 60_000


@pytest.mark.slow
def test_hard_beats_random_fire_nine_times_in_ten():
    wins = 0
    for seed in range(100):
        players = ["hard", at_random(seed)][:: -1 if seed % 2 else 1]
        wins += play_out(Match("statki", seed=seed), players, seed).outcome.winners == (seed % 2,)
    assert wins >= 90


@pytest.mark.parametrize("typed", ["strzelam w E5", "fire at e 5", "e-5"])
def test_a_shot_may_be_typed_in_words(typed):
    assert battle().play(0, typed) == "e5"

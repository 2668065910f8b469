"""The rulings that keep a seat or a cap from deciding a game."""

import math

import pytest

from games import Match, catalog
from games.computer.arena import at_random, play_out
from games.kit.cards import height
from tests.benchmarks.fairness import RESULTS, STORE, minutes

RULINGS = {
    "przemytnicy": 2,
    "pajak": 4,
    "wyscig-konny": 3,
    "fajtlapa": 7,
    "spuchnieta-reka": 7,
    "kapsle": 2,
    "wyscig-w-pokoju": 2,
}


def step(match):
    seat = match.waiting_for()[0]
    match.play(seat, match.moves(seat)[0])


@pytest.mark.parametrize(("game", "players"), RULINGS.items())
def test_a_match_begun_before_a_ruling_replays_without_it(game, players, monkeypatch):
    def played():
        return play_out(Match(game, players, 1), [at_random(1)] * players)

    with monkeypatch.context() as patch:
        patch.setattr(catalog.get(game).game_class, "edition", 1)
        match = played()
    loaded = Match.load(match.dump())
    assert loaded.state != played().state
    assert loaded.history() == match.history()


def room(players=2):
    cards = [[100 + 65 * n, 700] for n in range(10)]
    return Match(
        "wyscig-w-pokoju", players, 1, position={"cards": cards, "caps": [[165, 300], [165, 150], [600, 400]][:players]}
    )


def test_the_leader_of_a_race_flicks_first():
    match = room()
    match.play(0, "90 15")
    match.play(1, "180 45")
    target = match.state.cards[1]
    assert math.dist(match.state.caps[1], target) < math.dist(match.state.caps[0], target)
    assert (match.waiting_for(), match.state.rota.round) == ([1], 2)


def test_a_cap_that_has_had_its_flick_is_not_pushed():
    match = room()
    match.play(0, "180 5")
    lay = match.state.caps[0]
    match.play(1, "180 45")
    assert match.state.caps[0] == lay
    assert match.state.caps[1][1] > lay[1]


def test_leaving_a_race_costs_nobody_else_a_flick():
    match = room(3)
    match.play(0, "90 5")
    match.leave(match.waiting_for()[0])
    assert match.state.rota.round == 1
    assert match.waiting_for() != [0]
    step(match)
    assert match.state.rota.round == 2


def test_a_fly_may_be_brought_to_safety_by_a_team_mate():
    position = {"flies": "c2 b1 c5 c8 c11 c14 c17 c20 c23", "spider": "a0"}
    match = Match("pajak", 4, dice=[1], position=position)
    match.play(0, "roll")
    assert [move for move in match.moves(0) if move.startswith("b1")] == ["b1-a1"]
    match.play(0, "b1-a1")
    assert match.state.flies[2][0] == 1


def test_from_the_ninth_trick_a_butterfingers_drops_their_lowest_card():
    match = Match("fajtlapa", 2, 1)
    while match.state.tricks_played < 8:
        step(match)
    assert not match.state.aside
    while match.state.tricks_played < 9:
        step(match)
    (dropped,) = match.state.aside
    assert height(dropped) <= min(map(height, match.state.hands[1 - match.state.trick.taker]))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_butterfingers_ends_with_an_empty_hand(players):
    match = play_out(Match("fajtlapa", players, 1), [at_random(1)] * players)
    assert not all(match.state.hands)


@pytest.mark.parametrize(("players", "leaders"), [(6, {1}), (7, {1, 2, 3, 4, 5, 6})])
def test_at_a_large_table_any_other_seat_may_lead_the_second_trick(players, leaders):
    seen = set()
    for seed in range(30):
        match = Match("spuchnieta-reka", players, seed)
        for _ in range(players):
            step(match)
        seen.update(match.waiting_for())
    assert seen == leaders


def test_in_the_last_round_of_horse_races_the_richest_bank_first():
    match = Match("wyscig-konny", 3, 1, position={"chips": [100, 500, 300]})
    bankers = {}
    while not match.outcome:
        bankers[match.state.race] = match.state.banker
        step(match) if match.waiting_for() else match.wait(match.timer())
    assert list(bankers.values()) == [2, 0, 1, 2, 0, 1, 1, 2, 0]


def test_with_equal_turns_blind_thirty_is_shown_only_when_the_round_is_over():
    match = Match("30-w-ciemno", 3, 1, {"equal_turns": True})
    step(match)
    match.play(1, "show")
    assert (match.outcome, match.waiting_for()) == (None, [2])
    left = match.copy()
    left.leave(2)
    step(match)
    assert match.outcome
    assert left.outcome


def test_the_minutes_of_each_measured_game_are_the_benchmarks():
    for game, tables in RESULTS.validate_json(STORE.read_bytes()).items():
        info = catalog.get(game)
        for players in (info.players[0], info.players[-1]):
            if tally := tables.get(str(players)):
                assert info.minutes_for(players) == minutes(tally), game

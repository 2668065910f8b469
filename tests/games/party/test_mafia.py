"""Mafia's rules, from positions. Moves number the players from 1, and seats count from 0."""

import pytest

from games import IllegalMove, Match, catalog
from games.computer import choose
from games.engine.text import Formatter
from games.testing.secrets import shown_to

SEVEN = ["mafia", "mafia", "detective", "doctor", "citizen", "citizen", "citizen"]
NAMES = {"Ala": 0, "Marek": 1, "Żaneta K.": 2, "2": 3, "<@77>": 4, "Alan": 5, "Na Luzie": 6}


def town(phase="night", dead=(), computers=(), seed=1, **options):
    position = {"roles": SEVEN, "phase": phase, "dead": list(dead)}
    return Match("mafia", 7, seed, options, position=position, computers=computers)


def finish(match, moves=()):
    """Play these moves, by seat, and let the night or the vote end."""
    for seat, move in dict(moves).items():
        match.play(seat, move)
    match.wait(match.timer())
    return match


def refusal(match, seat, move):
    with pytest.raises(IllegalMove) as refused:
        match.play(seat, move)
    return refused.value.reason


def said(screen):
    return "\n".join(map(Formatter("en").format, screen.status))


@pytest.mark.parametrize("name", ["mafia", "Gra w mafię", "werewolf", "wilkołaki"])
def test_it_is_found_by_its_usual_names(name):
    assert catalog.find(name).number == 210


@pytest.mark.parametrize(("players", "mafia"), [(5, 1), (6, 1), (7, 2), (10, 2), (11, 3), (15, 4), (19, 5), (20, 5)])
def test_the_cast(players, mafia):
    roles = Match("mafia", players, 1).state.roles
    assert [roles.count(role) for role in ("mafia", "detective", "doctor")] == [mafia, 1, 1]


def test_only_the_mafia_know_each_other_and_see_each_other_s_choices():
    match = town()
    match.play(0, "kill 5")
    assert [7 - match.view(seat)["roles"].count("?") for seat in (None, *range(7))] == [0, 2, 2, 1, 1, 1, 1, 1]
    assert [seat for seat in range(7) if "names: Player 5" in said(match.panel(seat))] == [1]


def test_no_night_move_changes_anything_that_another_side_is_shown():
    quiet, busy = town(), town()
    for seat in (0, 1, 2, 3, 5):
        busy.play(seat, busy.moves(seat)[-1])
        for reader in (None, 4, 6):
            assert shown_to(busy, reader) == shown_to(quiet, reader)
            assert (busy.view(reader), busy.log(reader)) == (quiet.view(reader), quiet.log(reader))
    assert (busy.to_act(), busy.waiting_for(), busy.last_turns) == (list(range(7)), [], (0,) * 7)


def test_the_victim_dies_at_dawn_and_can_do_no_more():
    match = finish(town(), {0: "kill 3", 1: "kill 3", 2: "check 1", 3: "save 5"})
    assert (match.state.dead, match.view(None)["roles"][2], match.moves(2)) == ((2,), "detective", [])
    assert "You are out" in refusal(match, 2, "vote 1")
    assert not match.panel(2).controls
    assert match.view(2)["findings"] == []
    assert "already out" in refusal(match, 4, "vote 3")


def test_a_dead_mafioso_no_longer_sees_the_choices():
    match = town(dead=[0])
    match.play(1, "kill 5")
    assert set(match.view(0)["picks"]) == {None}


def test_the_doctor_saves_but_not_one_person_twice_running():
    match = finish(town(), {0: "kill 4", 3: "save 4"})
    assert match.state.dead == ()
    assert "two nights running" in refusal(finish(match), 3, "save 4")
    finish(finish(match, {0: "kill 5", 3: "save 5"}))
    assert "save 4" in match.moves(3)


def test_the_detective_alone_learns_and_only_at_dawn():
    match = town()
    for move in ("check 5", "check 2"):
        match.play(2, move)
    assert "🔎" not in said(match.panel(2))
    finish(match, {0: "kill 7"})
    assert "In the mafia: Player 2" in said(match.panel(2))
    assert [seat for seat in range(7) if match.view(seat)["findings"]] == [2]
    assert match.view(2)["findings"] == [[1, True]]


def test_a_split_or_silent_mafia_has_its_victim_drawn():
    seeds = range(30)
    assert {finish(town(seed=seed), {0: "kill 5", 1: "kill 6"}).state.victim for seed in seeds} == {4, 5}
    assert {finish(town(seed=seed)).state.victim for seed in seeds} == {2, 3, 4, 5, 6}
    assert {finish(town(seed=seed, computers=[1]), {0: "kill 5", 1: "kill 6"}).state.victim for seed in seeds} == {4}


@pytest.mark.parametrize(
    ("votes", "dead", "phase"),
    [
        ({0: "5", 1: "5", 2: "1"}, (4,), "night"),
        ({}, (), "night"),
        ({0: "5", 1: "nobody"}, (), "night"),
        ({0: "5", 1: "6"}, (), "runoff"),
    ],
)
def test_the_vote(votes, dead, phase):
    state = finish(town("day"), votes).state
    assert (state.dead, state.phase) == (dead, phase)


def test_a_runoff_is_between_the_tied_and_a_second_tie_spares_both():
    match = finish(town("day"), {0: "vote 5", 1: "vote 6"})
    assert match.moves(4) == ["vote 6", "vote nobody"]
    assert refusal(match, 0, "vote 7") == "The runoff is between: Player 5, Player 6."
    finish(match, {0: "vote 5", 1: "vote 6"})
    assert (match.state.dead, match.state.phase) == ((), "night")


@pytest.mark.parametrize(
    ("turn", "night", "day", "last_call"), [(60, 50, 300, 10), (180, 65, 300, 10), (86_400, 86_400, 86_400, 600)]
)
def test_a_full_vote_shortens_the_day_and_nothing_shortens_the_night(turn, night, day, last_call):
    match = town(turn_seconds=turn)
    for seat, move in enumerate(("kill 5", "kill 5", "check 1", "save 5", "suspect 1", "suspect 1", "suspect 1")):
        match.play(seat, move)
    assert match.timer() == night
    finish(match)
    for seat in range(7):
        assert match.timer() == day
        match.play(seat, "vote nobody")
    match.play(0, "vote 5")
    assert match.timer() == last_call


def test_a_side_wins_with_its_dead():
    assert finish(town("day", dead=[0, 4]), {2: "vote 2"}).outcome.ranking == ((2, 3, 4, 5, 6), (0, 1))
    match = finish(town(dead=[5, 6]), {0: "kill 3", 4: "suspect 2"})
    assert match.outcome.ranking == ((0, 1), (2, 3, 4, 5, 6))
    assert "Mafia: Player 1, Player 2" in said(match.board())
    assert "hunches (1): Player 5" in said(match.board())


def test_the_dead_can_keep_their_roles():
    match = finish(town("day", reveal=False), {2: "vote 1"})
    assert (match.state.dead, set(match.view(None)["roles"])) == ((0,), {"?"})
    assert "began with 2" in said(match.board())


def test_a_game_can_begin_with_a_day():
    match = Match("mafia", 5, 1, {"day_first": True})
    assert "Day 1" in said(match.board())
    assert "Night 1" in said(finish(match).board())


def test_leaving_at_night_shows_nothing_before_dawn_even_if_it_decides_the_game():
    last_of_the_mafia = town(dead=[0])
    roles = ["mafia", "citizen", *SEVEN[2:6], "mafia"]
    bystander = Match("mafia", 7, 1, position={"roles": roles, "dead": [0]})
    for match in (last_of_the_mafia, bystander):
        match.leave(1)
    assert shown_to(last_of_the_mafia, None) == shown_to(bystander, None)
    assert last_of_the_mafia.log() == bystander.log()
    assert finish(last_of_the_mafia).outcome.winners == (2, 3, 4, 5, 6)


def test_votes_for_a_leaver_are_cast_again_with_time_to_do_so():
    match = town("day")
    for seat in range(7):
        match.play(seat, "vote 5" if seat < 2 else "vote nobody")
    match.leave(4)
    assert (match.waiting_for(), match.timer()) == ([0, 1], 30)


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        *(("vote Ala", 1), ("ala", 1), ("Głosuję na Alę", 1), ("głosuję na Marka", 2), ("vote for zaneta", 3)),
        *(("vote 2", 2), ("vote <@77>", 5), ("vote 6 · Ala", 6), ("vote Na Luzie", 7), ("głosuję nikt", "nobody")),
    ],
)
def test_people_are_chosen_by_name(typed, number):
    match = town("day")
    assert match.play(3, match.game.resolve_names(match.seen_by(3), typed, NAMES)) == f"vote {number}"


@pytest.mark.parametrize("typed", ["vote Al", "vote Zenek", "vote", "vote 8", "vote ."])
def test_an_unclear_name_is_refused(typed):
    match = town("day")
    assert "one player's name" in refusal(match, 3, match.game.resolve_names(match.seen_by(3), typed, NAMES))


@pytest.mark.parametrize("position", [{"roles": ["mafia"] * 7}, {"roles": SEVEN, "dead": [9]}, {"phase": "day"}])
def test_a_senseless_position_is_refused(position):
    with pytest.raises(ValueError, match=r"roles|dead"):
        Match("mafia", 7, position=position)


def test_a_computer_uses_what_it_knows_and_otherwise_follows_the_people():
    match = finish(town(computers=range(6)), {0: "kill 4", 2: "check 2", 3: "save 4"})
    assert choose(match, 2, "easy", seed=1) == "vote 2"
    for seat, move in {0: "vote 3", 2: "vote 2", 4: "vote 6", 6: "vote 1"}.items():
        match.play(seat, move)
    assert [choose(match, seat, seed=1) for seat in (0, 2, 4)] == [None, None, "vote 1"]
    assert choose(match, 1, seed=1) != "vote 1"


def test_a_crowd_of_voters_is_listed_by_number():
    match = Match("mafia", 20, 1, {"day_first": True})
    for seat in range(1, 8):
        match.play(seat, "vote 1")
    assert said(match.board()).endswith("← 2, 3, 4, 5, 6, 7, 8")

"""Whole tournaments as plain rules: pairings, byes, sides, tie-breaks, no-shows and dates."""

from collections import Counter
from datetime import datetime
from fractions import Fraction
from itertools import combinations

import pytest

from bot.events import dates
from bot.events.rules import knockout, lifecycle, sign_up, tournament
from bot.events.rules.standings import standings
from bot.tables.rules import check_in, lobby, votes
from bot.tables.snapshot import NOT_SEATED, Refusal
from games import catalog
from games.engine import Text
from tests.bot.events.builders import CROWD, at_random, by_seed, tournament_of
from tests.bot.tables.builders import ALA, DAY, HOUR, OPENED, STRANGER, apply, due, refused, wake

LARGE = pytest.param(64, marks=pytest.mark.slow)


def tables_of(event):
    return [pairing.entrants for one in event.rounds for pairing in one.pairings]


def meetings(event):
    return Counter(pair for table in tables_of(event) for pair in combinations(sorted(table), 2))


def lead_in_first_seats(event):
    games = [table for table in tables_of(event) if len(table) == 2]
    first, second = Counter(table[0] for table in games), Counter(table[1] for table in games)
    return max(abs(first[one] - second[one]) for one in range(len(event.entrants)))


def people_at(table):
    return [next(one for one in CROWD if one.id == player.user_id) for player in table.table.players]


@pytest.mark.parametrize("people", [4, 5, 6, 9, 16, LARGE])
def test_in_a_round_robin_everyone_meets_everyone_once_with_even_sides(people):
    event = tournament_of("round-robin", people).start().play_out(by_seed)
    assert meetings(event) == Counter(combinations(range(people), 2))
    assert all(sorted(one.entrants) == list(range(people)) for one in event.rounds)
    assert (len(event.rounds), lead_in_first_seats(event)) == ((people, 0) if people % 2 else (people - 1, 1))
    assert [(row.entrant, row.points) for row in standings(event)] == [(n, people - 1 - n) for n in range(people)]


@pytest.mark.parametrize("people", [4, 5, 7, 8, 13, pytest.param(33, marks=pytest.mark.slow), LARGE])
def test_a_swiss_has_no_rematch_or_second_bye_and_keeps_sides_even(people):
    for seed in range(3 if people < 30 else 1):
        event = tournament_of("swiss", people, seed=seed).start().play_out(at_random(seed))
        byes = [table[0] for table in tables_of(event) if len(table) == 1]
        assert len(event.rounds) == {13: 4, 33: 6, 64: 6}.get(people, 3)
        assert max(meetings(event).values()) == 1
        assert len(byes) == len(set(byes)) == people % 2 * len(event.rounds)
        assert sum(row.points for row in standings(event)) == len(tables_of(event))
        assert lead_in_first_seats(event) <= 3
        event.rounds.pop()
        assert lead_in_first_seats(event) <= 2


def test_a_swiss_pairs_like_with_like_so_that_without_draws_the_scores_are_binomial():
    event = tournament_of("swiss", 16).start().play_out(by_seed)
    assert Counter(row.points for row in standings(event)) == {4: 1, 3: 4, 2: 6, 1: 4, 0: 1}


def test_tie_breaks_follow_their_definitions():
    # 0 beats 1 and 3, and loses to 2. 1 beats 2 and 3. 2 draws with 3.
    winners = {(0, 1): 0, (0, 3): 0, (0, 2): 2, (1, 2): 1, (1, 3): 1}

    def rank(table):
        winner = winners.get(tuple(sorted(table)))
        return [table] if winner is None else [[winner], [one for one in table if one != winner]]

    rows = standings(tournament_of("round-robin", 4).start().play_out(rank))
    assert rows[:2] == [(1, 0, 2, (1, Fraction(5, 2), 2)), (2, 1, 2, (0, 2, 2))]
    rows = standings(tournament_of("swiss", 4).start().play_out(rank))
    assert rows[2] == (3, 2, Fraction(3, 2), (Fraction(9, 2), Fraction(9, 4), 1))


def test_those_level_in_everything_share_a_place():
    event = tournament_of("round-robin", 4).start().play_out(lambda table: [table])
    assert [(row.place, row.points) for row in standings(event)] == [(1, 1.5)] * 4


@pytest.mark.parametrize("people", [4, 5, 11, 33, 64])
def test_in_a_knockout_the_best_seeds_get_the_byes_and_meet_last(people):
    event = tournament_of("knockout", people).start().play_out(by_seed)
    byes = sorted(table[0] for table in tables_of(event) if len(table) == 1)
    assert byes == list(range(2 ** len(event.rounds) - people))
    assert (sum(meetings(event).values()), sorted(tables_of(event)[-1])) == (people - 1, [0, 1])
    assert [(row.place, row.entrant) for row in standings(event)[:4]] == [(1, 0), (2, 1), (3, 2), (3, 3)]


def test_a_draw_in_a_knockout_is_replayed_twice_with_sides_swapped_and_then_the_higher_seed_goes_through():
    event = tournament_of("knockout", 4).start().play_out(lambda table: [table])
    assert [one.entrants for one in event.rounds[0].pairings if one.number == 1] == [[0, 3], [3, 0], [0, 3]]
    assert [(row.place, row.entrant) for row in standings(event)] == [(1, 0), (2, 1), (3, 2), (3, 3)]


def test_only_those_who_tie_for_the_last_place_replay_it():
    one = tournament_of("knockout", 8, "chinczyk", seats=4).start()
    one.play_round(lambda table: [[min(table)], sorted(table)[1:3], [max(table)]])
    assert [(sorted(replay.entrants), replay.places) for replay in one.event.waiting] == [([3, 4], 1), ([2, 5], 1)]
    one.play_round(lambda table: by_seed(table)[::-1])
    assert [sorted(final.entrants) for final in one.event.waiting] == [[0, 1, 4, 5]]


@pytest.mark.parametrize("system", ["swiss", "round-robin", "knockout"])
@pytest.mark.parametrize(("game", "seats"), [("czarny-piotrus", None), ("berek", None), ("halma", 4), ("makao", 6)])
@pytest.mark.parametrize("people", [4, 7, 13])
def test_games_for_larger_tables_play_to_an_end_with_nobody_sitting_out(system, game, seats, people):
    event = tournament_of(system, people, game, seats=seats).start().play_out(at_random(people))
    assert event.closed is None
    assert all(2 <= len(table) <= catalog.get(game).players[-1] for table in tables_of(event))
    if system == "knockout":
        assert [row.entrant for row in standings(event) if row.place == 1] == knockout.survivors(event)
        assert len(knockout.survivors(event)) == 1
    else:
        assert all(one.entrants == set(range(people)) for one in event.rounds)
        assert sum(row.points for row in standings(event)) == Fraction(people * len(event.rounds), 2)
    assert system != "round-robin" or set(meetings(event)) == set(combinations(range(people), 2))


@pytest.mark.parametrize("system", ["swiss", "round-robin", "knockout"])
@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize("seed", range(4))
def test_it_ends_whoever_withdraws_and_nobody_who_has_is_called_to_a_table(system, seats, seed):
    one, rank = tournament_of(system, 6, "makao", computers=seed, seats=seats, seed=seed).start(), at_random(seed)
    while one.event.phase != "over":
        for pairing in one.event.waiting:
            assert sum(not one.event.entrants[index].out for index in pairing.entrants) > 1
            assert any(one.event.entrants[index].player.user_id for index in pairing.entrants)
        for user_id in one.event.people[: 1 + seed % 3]:
            sign_up.leave(one.event, user_id)
        one.play_round(rank)
    assert len(standings(one.event)) == 6 + seed


# At the table


def test_a_game_starts_when_all_are_ready_and_they_sit_as_paired():
    one = tournament_of("swiss", 4).start()
    table = one.table(ask=True)
    first, second = people_at(table)
    assert refused(table, check_in.ready, STRANGER) == NOT_SEATED
    assert refused(table, lobby.join, STRANGER) == lobby.SEATED_BY_EVENT
    apply(table, check_in.ready, second)
    assert (table.match, refused(table, check_in.ready, second)) == (None, check_in.ALREADY_READY)
    assert [notice.pings for notice in wake(table, 120).notices] == [(0,)]
    apply(table, check_in.ready, first)
    assert (table.table.phase, people_at(table)) == ("playing", [first, second])
    assert refused(table, votes.propose, first, "pause") == votes.OTHERS_WAIT


def test_a_game_of_unequal_sides_is_played_over_two_legs():
    assert tournament_of("knockout", 4, "nim").start().table().match.game.options.two_legs


def test_over_days_people_have_as_long_to_be_ready_as_to_move():
    table = tournament_of("swiss", 4, pace="day").start().table(ask=True)
    assert due(wake(table, 16 * HOUR)) == DAY


def test_a_no_show_loses_and_two_in_a_row_are_out():
    one = tournament_of("round-robin", 4).start()
    for _ in range(4):
        assert ALA.id in one.event.people or len(one.event.rounds) == 2
        table = one.table(ask=True)
        for person in (person for person in people_at(table) if person != ALA):
            apply(table, check_in.ready, person)
        one.collect(table, (0, 1)) if table.match else one.collect(wake(table, 180))
    assert (ALA.id in one.event.people, len(one.event.waiting)) == (False, 1)
    one.play_out(lambda table: [table])
    assert [points for _, points in one.points] == [2, 2, 2, 0]


def test_if_neither_comes_in_a_knockout_the_other_semi_final_decides():
    one = tournament_of("knockout", 4).start()
    one.collect(wake(one.table(ask=True), 180)).collect(one.table(), (1,), (0,))
    assert (one.event.phase, knockout.survivors(one.event)) == ("over", [2])


def test_computers_fill_the_seats_of_no_shows_and_do_not_score():
    one = tournament_of("swiss", 6, "czarny-piotrus").start()
    table = one.table(ask=True)
    *came, absent = people_at(table)
    for person in came:
        apply(table, check_in.ready, person)
    points = dict(one.collect(wake(table, 180), (2,), (0,), (1,)).points)
    assert [points[person.name] for person in (*came, absent)] == [1, 0.5, 0]


def test_the_losers_at_a_larger_table_cannot_vote_the_game_away():
    table = tournament_of("swiss", 6, "czarny-piotrus").start().table()
    for person in people_at(table)[:2]:
        apply(table, votes.propose, person, "end")
    assert table.table.phase == "playing"


# Signing up, and dates


def test_it_takes_four_to_sixty_four_and_nobody_once_it_has_begun():
    assert tournament_of("swiss", 3).refused(sign_up.start, ALA) == sign_up.TOO_FEW(n=4)
    assert tournament_of("swiss", 64).refused(sign_up.join, STRANGER) == sign_up.FULL(n=64)
    assert tournament_of("knockout", 4).start().refused(sign_up.join, STRANGER) == sign_up.BEGUN
    assert tournament_of("knockout", 5).leave(ALA).start().event.phase == "playing"
    assert tournament_of("swiss", 4).wake(DAY).event.closed == lifecycle.EXPIRED


@pytest.mark.parametrize(("seats", "rounds", "said"), [(3, None, "seats 2/4"), (None, 3, "Only a Swiss")])
def test_terms_that_cannot_be_met_are_refused(seats, rounds, said):
    with pytest.raises(Refusal) as refusal:
        tournament.plan_for(catalog.get("halma"), "knockout", seats, rounds)
    assert said in str(refusal.value.why)


def test_a_date_brings_one_reminder_and_then_the_start():
    one = tournament_of("knockout", 4).do(lifecycle.set_date, OPENED + 3 * DAY)
    assert one.due == 3 * DAY - 15 * 60
    one.wake(one.due).wake(3 * DAY - 1)
    assert (len(one.event.announcements), one.event.phase, one.due) == (1, "sign-up", 3 * DAY)
    assert one.wake(3 * DAY).event.phase == "playing"


@pytest.mark.parametrize("joins", [True, False])
def test_with_too_few_at_the_date_it_waits_a_while_for_more(joins):
    one = tournament_of("knockout", 3).do(lifecycle.set_date, OPENED + HOUR).wake(HOUR)
    if joins:
        assert one.do(sign_up.join, STRANGER).event.phase == "playing"
    else:
        assert one.wake(one.due).event.closed == lifecycle.TOO_FEW_CAME


def test_a_table_that_cannot_be_opened_is_reported_once_and_does_not_hold_it_for_ever():
    one, why = tournament_of("knockout", 4).start(), Text.same("No.")
    for at in (0, 600):
        one.do(lambda event, now: lifecycle.note_trouble(event, now, why), at=at)
    assert (len(one.event.announcements), one.due) == (1, 30 * 60)
    assert one.wake(one.due).event.closed == lifecycle.GAVE_UP(why=why)


WEDNESDAY = datetime.fromisoformat("2027-03-24 18:00+01:00").timestamp()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("20:00", "03-24 20:00+01:00"),
        ("17:30", "03-25 17:30+01:00"),
        ("8 pm", "03-24 20:00+01:00"),
        ("20:00 UTC", "03-24 20:00+00:00"),
        ("friday, 9:15am America/New_York", "03-26 09:15-04:00"),
        ("w środę o 17:00", "03-31 17:00+02:00"),
        ("Jutro 9:00", "03-25 09:00+01:00"),
        ("1.04 20:00", "04-01 20:00+02:00"),
        ("2027-04-02 20:00", "04-02 20:00+02:00"),
        ("za 2 godziny 30 min", "03-24 20:30+01:00"),
        ("in 1d2h", "03-25 20:00+01:00"),
        (f"<t:{WEDNESDAY + 60:.0f}:F>", "03-24 18:01+01:00"),
    ],
)
def test_a_time_is_read_in_either_language_and_across_a_change_of_clocks(typed, meant):
    assert dates.parse(typed, WEDNESDAY, "Europe/Warsaw") == datetime.fromisoformat(f"2027-{meant}").timestamp()


@pytest.mark.parametrize(
    "typed",
    ["", "soon", "20", "25:00", "13pm", "31.02 20:00", "20:00 Mars/Base", "1:00 ../x", "today 9:00", "0m", "999999d"],
)
def test_a_time_that_is_unclear_past_or_far_off_is_refused(typed):
    with pytest.raises(Refusal):
        dates.parse(typed, WEDNESDAY, "Europe/Warsaw")

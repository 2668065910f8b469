"""Kept seats, the queue, and splitting a lobby."""

import pytest

from bot.tables.model import Person
from bot.tables.rules import lifecycle, lobby, rematches, seats, splitting
from storage import Outage
from tests.bot.tables.builders import (
    ALA,
    BARTEK,
    CELINA,
    DAREK,
    DAY,
    DRAUGHTS,
    LUDO,
    OPENED,
    apply,
    game_of,
    lobby_of,
    refused,
)


def names(snapshot):
    return [player.name for player in snapshot.table.players], [player.name for player in snapshot.table.queue]


def challenge_to(game, *others, **fields):
    snapshot = lobby_of(game, 1, **fields)
    apply(snapshot, lobby.challenge, BARTEK.id, BARTEK.name)
    for person in others:
        apply(snapshot, lobby.join, person)
    return snapshot


def crowded(game, people):
    snapshot = lobby_of(game, 1)
    for number in range(1, people):
        lobby.join(snapshot, Person(number, str(number), "pl"))
    return snapshot


def test_others_may_take_only_the_seats_that_are_not_kept():
    snapshot = challenge_to(LUDO, CELINA, DAREK, Person(1, "Ewa", "pl"))
    assert (snapshot.table.phase, names(snapshot)) == ("lobby", (["Ala", "Celina", "Darek"], ["Ewa"]))
    apply(snapshot, lobby.leave, BARTEK.id)
    assert (snapshot.table.phase, names(snapshot)) == ("lobby", (["Ala", "Celina", "Darek", "Ewa"], []))


def test_an_accepted_challenge_that_lacks_players_becomes_an_ordinary_lobby():
    snapshot = challenge_to("blef")
    apply(snapshot, lobby.answer_challenge, BARTEK, True)
    apply(snapshot, lobby.join, CELINA)
    assert (snapshot.table.phase, snapshot.table.challenged, len(snapshot.people)) == ("lobby", None, 3)


@pytest.mark.parametrize(("rule", "args"), [(lobby.remove, (ALA, str(BARTEK.id))), (lobby.leave, (ALA.id,))])
def test_a_challenge_is_withdrawn_by_its_host_or_by_their_leaving(rule, args):
    snapshot = challenge_to(LUDO, CELINA)
    apply(snapshot, rule, *args)
    assert refused(snapshot, lobby.answer_challenge, BARTEK, True) == lobby.NOT_CHALLENGED
    assert BARTEK.id not in snapshot.table.users


@pytest.mark.parametrize(("pace", "seconds"), [("fast", 600), ("day", DAY)])
def test_a_challenge_lasts_by_its_pace_and_an_outage_is_given_back(pace, seconds):
    snapshot = challenge_to(DRAUGHTS, pace=pace)
    apply(snapshot, lifecycle.discount_outages, [Outage(0, OPENED + 10, OPENED + 110)], at=110)
    assert lifecycle.due_at(snapshot) == OPENED + seconds + 100
    apply(snapshot, lifecycle.wake, at=seconds + 100)
    assert snapshot.table.closed == lobby.UNANSWERED


@pytest.mark.parametrize("way", ["declines", "is late", "is not waited for"])
def test_a_rematchs_seat_goes_to_the_queue_and_the_host_then_starts(way):
    snapshot = rematches.rematch(game_of(), ALA, OPENED)
    apply(snapshot, lobby.join, CELINA)
    assert names(snapshot) == (["Ala"], ["Celina"])
    if way == "declines":
        apply(snapshot, lobby.leave, BARTEK.id)
    elif way == "is late":
        apply(snapshot, lifecycle.wake, at=seats.KEPT_SECONDS)
    else:
        apply(snapshot, lobby.remove, ALA, str(BARTEK.id))
    assert (snapshot.table.phase, names(snapshot)) == ("lobby", (["Ala", "Celina"], []))


def test_the_queue_takes_a_person_once_lets_them_leave_and_has_an_end():
    snapshot = crowded(DRAUGHTS, 2 + seats.LONGEST_QUEUE)
    assert refused(snapshot, lobby.join, Person(2, "2", "pl")) == seats.ALREADY_QUEUED
    assert refused(snapshot, lobby.join, CELINA) == seats.QUEUE_FULL
    apply(snapshot, lobby.leave, 2)
    apply(snapshot, lobby.join, CELINA)
    assert (names(snapshot)[1][0], names(snapshot)[1][-1]) == ("3", "Celina")
    apply(snapshot, lobby.start, ALA)
    assert snapshot.table.users == {ALA.id, 1} and snapshot.notices[0].text == lobby.BEGUN_WITHOUT_QUEUE


def test_the_queue_keeps_a_table_open_when_its_only_person_leaves():
    snapshot = lobby_of(DRAUGHTS, 1, 1)
    apply(snapshot, lobby.join, BARTEK)
    apply(snapshot, lobby.leave, ALA.id)
    assert (snapshot.table.phase, snapshot.table.host) == ("lobby", BARTEK.id)


@pytest.mark.parametrize(
    ("game", "people", "by", "sizes"),
    [
        (LUDO, 5, ALA, [3, 2]),
        (LUDO, 10, ALA, [4, 3, 3]),
        (LUDO, 9, BARTEK, [4, 3, 2]),
        (DRAUGHTS, 5, ALA, [2, 2, 1]),
        ("kierki", 10, ALA, [4, 4, 2]),
    ],
)
def test_a_split_evens_the_tables_where_that_lets_them_start(game, people, by, sizes):
    snapshot, groups = crowded(game, people), []
    while group := apply(snapshot, splitting.take_group, by):
        groups.insert(0, group)
    tables = [snapshot.table.players, *groups]
    assert [len(table) for table in tables] == sizes
    assert [player.user_id for table in tables for player in table] == [ALA.id, *range(1, people)]

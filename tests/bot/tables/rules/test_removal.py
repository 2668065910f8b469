"""Voting a player out, and a moderator's removal. Neither may hand anyone a win."""

import pytest

from bot.tables.rules import lobby, removal, results, votes
from bot.tables.snapshot import NOT_SEATED
from tests.bot.tables.builders import (
    ALA,
    AT_A_NIGHT,
    BARTEK,
    CELINA,
    DAREK,
    LUDO,
    PEOPLE,
    STRANGER,
    apply,
    game_of,
    hand_to_computer,
    refused,
    wake,
)


def vote_out(game, seat, *people):
    for person in people:
        apply(game, removal.propose, person, seat)
    return game


@pytest.mark.parametrize(("people", "majority"), [(3, 2), (4, 3), (5, 3), (6, 4)])
def test_it_takes_a_majority_of_the_whole_table(people, majority):
    game = vote_out(game_of("makao", people), 0, *PEOPLE[1:majority])
    assert 0 in game.people
    assert vote_out(game, 0, PEOPLE[majority]).people == list(range(1, people))


@pytest.mark.parametrize("computers", [0, 2])
def test_one_person_cannot_vote_out_the_only_other(computers):
    assert refused(game_of(LUDO, 2, computers), removal.propose, ALA, 1) == removal.TOO_FEW


def test_someone_who_is_away_can_be_voted_out_but_does_not_let_one_person_decide():
    game = hand_to_computer(game_of(LUDO, 3), 2)
    assert refused(game, removal.propose, ALA, 1) == lobby.NO_SUCH_CHOICE
    assert not vote_out(game, 2, ALA).match.gone
    assert vote_out(game, 2, BARTEK).match.gone == (2,)


@pytest.mark.parametrize(
    "stakes",
    [
        {"rated": True},
        {"event": AT_A_NIGHT.model_copy(update={"kind": "tournament", "only_table": False})},
        {"event": AT_A_NIGHT.model_copy(update={"only_table": False})},
    ],
)
def test_nobody_is_voted_out_where_more_than_the_game_depends_on_it(stakes):
    assert refused(game_of(LUDO, 4, **stakes), removal.propose, ALA, 1) == removal.TOO_MUCH_AT_STAKE


def test_a_win_after_voting_out_a_rival_counts_for_nobody():
    game = vote_out(game_of(LUDO, 3), 0, BARTEK, CELINA)
    apply(game, votes.leave, CELINA.id)
    assert list(results.result(game).winners) == [1]
    assert results.tally(game) is None


@pytest.mark.parametrize("seat", [0, 3, 4, -1])
def test_only_another_person_can_be_voted_out(seat):
    assert refused(game_of(LUDO, 3, 1), removal.propose, ALA, seat) == lobby.NO_SUCH_CHOICE


def test_a_stranger_can_neither_call_the_vote_nor_join_it():
    game = game_of(LUDO, 3)
    assert refused(game, removal.propose, STRANGER, 0) == NOT_SEATED
    assert refused(vote_out(game, 0, BARTEK), removal.propose, STRANGER, 0) == NOT_SEATED


def test_a_late_yes_does_not_land_on_a_vote_about_someone_else():
    game = vote_out(game_of(LUDO, 4), 0, BARTEK)
    question = game.table.vote.question
    assert refused(vote_out(game, 1, CELINA), votes.answer, DAREK, question, agrees=True) == votes.NO_VOTE


def test_nobody_can_hold_off_the_vote_with_votes_of_their_own():
    game = game_of(LUDO, 3)
    apply(game, votes.propose, ALA, "pause")
    assert refused(game, removal.propose, BARTEK, 2) == votes.OTHER_VOTE
    vote_out(vote_out(vote_out(game, 0, BARTEK), 1, ALA), 0, CELINA)
    assert refused(game, removal.propose, ALA, 2) == removal.ONE_TRY
    assert vote_out(game, 0, BARTEK).people == [1, 2]


def test_the_vote_fails_as_soon_as_the_others_cannot_carry_it():
    game = vote_out(game_of(LUDO, 3), 0, BARTEK)
    apply(game, votes.answer, ALA, "out 0", agrees=False)
    assert game.table.vote
    game = vote_out(game_of(LUDO, 3), 0, BARTEK)
    apply(game, votes.answer, CELINA, "out 0", agrees=False)
    assert (game.table.vote, refused(game, removal.propose, BARTEK, 0)) == (None, removal.ONE_TRY)


def test_a_vote_that_lapsed_can_be_called_again():
    game = wake(vote_out(game_of(LUDO, 3), 0, BARTEK), 181)
    assert game.table.vote is None
    assert vote_out(game, 0, BARTEK, CELINA).people == [1, 2]


@pytest.mark.parametrize(("moderator", "counts"), [(STRANGER, True), (BARTEK, False)])
def test_a_moderator_who_removes_their_own_rival_wins_nothing(moderator, counts):
    game = game_of(rated=True)
    apply(game, removal.by_moderator, ALA.id, moderator.id)
    assert list(results.result(game).winners) == [1]
    assert (results.tally(game) is not None) == counts

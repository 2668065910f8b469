"""A computer's move is chosen on one snapshot and played on a later one."""

import pytest

from bot.tables.computer_turns import due_seats, play_chosen
from bot.tables.rules import moves, votes
from tests.bot.tables.builders import (
    ALA,
    BARTEK,
    JACK_HUNT,
    LUDO,
    OPENED,
    apply,
    game_of,
    hand_to_computer,
    moves_made,
    play,
    refused,
    seconds,
    tap,
    wake,
)


def search_begins(game):
    return game.copy(game.now)


def computer_on_turn():
    return play(game_of(people=1, computers=1), "b2")


def first_card_showing():
    return wake(game_of(JACK_HUNT, people=2, computers=1), 5)


def test_a_computer_is_due_from_the_end_of_its_pause():
    game = computer_on_turn()
    act_at = game.table.players[1].act_at
    assert [due_seats(game, act_at + lag) for lag in (-0.1, 0, 5)] == [set(), {1}, {1}]


def test_a_persons_forced_move_needs_no_computer():
    assert due_seats(game_of("warcaby", position={"white": "a1 d4", "black": "e5 h8"}), OPENED + 60) == set()


def test_the_chosen_move_is_played_at_the_time_when_the_search_ends():
    game = computer_on_turn()
    apply(game, play_chosen, search_begins(game), 1, "a1", at=3)
    assert (moves_made(game), game.match.now) == (["b2", "a1"], 3)


@pytest.mark.parametrize("chosen", ["b2", None])
def test_a_computer_that_owes_a_move_and_finds_no_legal_one_still_moves(chosen):
    game = computer_on_turn()
    apply(game, play_chosen, search_begins(game), 1, chosen)
    assert (len(moves_made(game)), game.match.waiting_for()) == (2, [0])


def test_a_move_is_dropped_if_the_person_took_their_seat_back_during_the_search():
    game = hand_to_computer(game_of(), 0)
    searched = search_begins(game)
    apply(game, moves.take_seat_back, ALA)
    assert refused(game, play_chosen, searched, 0, "b2") == moves.STALE


def test_a_move_is_dropped_if_the_game_was_paused_during_the_search_even_if_it_has_resumed():
    game = hand_to_computer(game_of(LUDO, 2), 0)
    searched = search_begins(game)
    apply(game, votes.propose, BARTEK, "pause")
    assert refused(game, play_chosen, searched, 0, "roll") == moves.STALE
    apply(game, votes.resume, BARTEK, at=50)
    assert refused(game, play_chosen, searched, 0, "roll") == moves.STALE


def test_a_move_that_is_still_legal_is_played_although_another_player_has_changed_the_game():
    game = hand_to_computer(game_of(LUDO, 3), 0)
    searched = search_begins(game)
    apply(game, votes.leave, BARTEK.id)
    apply(game, play_chosen, searched, 0, "roll")
    assert moves_made(game)[0] == "roll"


@pytest.mark.parametrize("chosen", ["fly", None])
def test_a_computer_thinks_again_if_the_game_has_changed_and_its_choice_is_no_use(chosen):
    game = hand_to_computer(game_of(LUDO, 3), 0)
    searched = search_begins(game)
    apply(game, votes.leave, BARTEK.id)
    apply(game, play_chosen, searched, 0, chosen, at=10)
    assert moves_made(game) == []
    assert seconds(game.table.players[0].act_at) > 10


def test_a_reaction_counts_although_someone_else_has_reacted_to_the_same_card():
    game = wake(game_of("kurtuazja", people=2, computers=1), 5)
    searched, reaction = search_begins(game), game.match.moves(2)[0]
    apply(game, moves.play, tap(ALA, 5), [reaction])
    apply(game, play_chosen, searched, 2, reaction)
    assert moves_made(game) == [reaction, reaction]


def test_a_reaction_to_one_card_is_not_played_on_the_next():
    game = first_card_showing()
    for _ in range(5):
        searched = search_begins(game)
        while game.match.state.turned == searched.match.state.turned:
            wake(game, game.match.now + game.match.timer())
        # The computer is still thinking, so nothing has scheduled it again.
        game.table.players[2].act_at = searched.table.players[2].act_at
        apply(game, play_chosen, searched, 2, "slap")
        assert moves_made(game) == []


def test_a_computer_that_lets_an_optional_move_go_is_not_asked_again_until_someone_moves():
    game = wake(game_of("kurtuazja", people=2, computers=1), 5)
    apply(game, play_chosen, search_begins(game), 2, None)
    assert (moves_made(game), wake(game, 5.1).table.players[2].act_at) == ([], None)
    apply(game, moves.play, tap(ALA, 5.1), [game.match.moves(0)[0]])
    assert game.table.players[2].act_at is not None


async def test_a_computer_whose_search_fails_still_moves(host, bot, monkeypatch, logged_errors):
    table = await bot.add(game_of(people=1, computers=1))
    monkeypatch.setattr("bot.workers.search_worker.decide", lambda *args: 1 / 0)
    await bot.play(table, "b2")
    await host.run_until(5)
    assert "thinking" in logged_errors.pop().getMessage()
    assert len(moves_made(bot.published[-1])) == 2

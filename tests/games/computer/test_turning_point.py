import pytest

from games import Match
from games.computer import choose
from games.computer.turning_point import assess, decisions_of, find, is_pure_skill
from games.engine import Mind


async def search(rules, state, side, thoroughly):
    return assess(rules, state, side, lambda: Mind("hard", 0, effort=4000 if thoroughly else 600))


async def turning_point(game, moves, loser, **given):
    match = Match(game, seed=1, **given)
    for move in moves.split():
        match.play(match.to_act()[0], move)
    if not match.outcome:
        match.leave(loser)
    assert match.outcome.winners == (1 - loser,)
    return await find(decisions_of(match, loser), search)


async def test_in_a_solved_game_it_is_the_first_move_that_loses_and_not_the_last():
    # Against a corner, only the centre draws.
    found = await turning_point("kolko-i-krzyzyk", "a1 b1 b2 c3 a2 a3 c2", loser=1)
    assert (found.number, found.played, found.better, found.is_forced_loss) == (1, "b1", "b2", True)
    assert not found.missed_win


async def test_an_open_three_had_to_be_stopped_while_it_was_a_two():
    found = await turning_point("cztery-w-rzedzie", "3 3 4 4 5 2 6", loser=1)
    assert (found.number, found.played) == (2, "4") and found.better in "25"


async def test_a_win_that_was_thrown_away_is_called_so():
    found = await turning_point("cztery-w-rzedzie", "1 2 1 2 1 2 7 2", loser=0)
    assert (found.number, found.played, found.better, found.missed_win) == (4, "7", "1", True)


@pytest.mark.slow
async def test_a_lost_queen_is_found_behind_the_moves_that_followed():
    found = await turning_point("szachy", "e4 e5 Nf3 Qh4 Nxh4 Nc6 Nf3 d6 Bc4 h6", loser=1)
    assert (found.number, found.played, found.is_forced_loss) == (2, "d8h4", False)


@pytest.mark.slow
async def test_a_game_that_was_resigned_while_open_has_none():
    assert await turning_point("szachy", "e4 e5 Nf3 Nc6", loser=1) is None
    assert await turning_point("szachy", "", loser=0) is None


@pytest.mark.slow
async def test_a_move_that_the_computer_cannot_rate_is_never_called_the_better_one():
    """Halma's computer rates no position. Blocking the last free goal square only puts off a race long lost."""
    match = Match("halma", 2, seed=1)
    while not match.outcome:
        seat = match.waiting_for()[0]
        match.play(seat, choose(match, seat, ("normal", "easy")[seat], seed=len(match.inputs), effort=60))
    assert await find(decisions_of(match, 1 - match.outcome.winners[0]), search) is None


async def test_of_two_legs_it_looks_at_the_one_that_was_lost():
    # Seat 1 starts the second leg, and wins it more slowly than it lost the first.
    lost_first, won_second = "1 2 1 2 1 7 1", "next 7 7 1 2 1 2 1 6 1"
    found = await turning_point("cztery-w-rzedzie", f"{lost_first} {won_second}", 1, options={"two_legs": True})
    assert (found.number, found.played, found.better) == (3, "7", "1")


@pytest.mark.parametrize(
    ("game", "pure"), [("szachy", True), ("tryktrak", False), ("kryptos", False), ("statki", False)]
)
def test_chance_and_secrets_are_not_pure_skill(game, pure):
    assert is_pure_skill(Match(game)) == pure

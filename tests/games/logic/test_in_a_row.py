import pytest

from games import IllegalMove, Match
from games.computer.arena import at_random, play_out
from games.computer.exact import WON
from games.engine import Mind
from games.logic.in_a_row.board import after
from games.logic.in_a_row.rules import State, values
from tests.games.conformance.screens import buttons_of

SIX_PLACED = "a1 b2 c1 b1 b3 c3"
GAMES = ["kolko-i-krzyzyk", "trzech-w-linii", "achi", "tapatan", "tant-fant"]


def played(game, moves=""):
    match = Match(game, seed=1)
    for turn, move in enumerate(moves.split()):
        match.play(turn % 2, move)
    return match


@pytest.mark.parametrize(("game", "value"), list(zip(GAMES, [0, WON - 9, WON - 11, WON - 7, 0], strict=True)))
def test_the_first_player_wins_in_the_known_number_of_plies_or_draws(game, value):
    rules = played(game).game.rules
    assert values(rules)[rules.start, 0] == value


@pytest.mark.parametrize("name", GAMES)
def test_hard_never_gives_away_a_won_or_drawn_position(name):
    game, mind = played(name).game, Mind("hard", seed=1)
    worth = values(game.rules)
    for (cells, side), value in worth.items():
        if value >= 0 and not game.rules.ended(cells):
            kept = -worth[after(cells, side, game.think(State(cells, side), side, mind)), 1 - side]
            assert kept == value + (value > 0)


@pytest.mark.parametrize("game", ["trzech-w-linii", "achi", "tapatan"])
def test_hard_wins_from_the_start(game):
    assert all(play_out(played(game), ["hard", rival]).outcome.winners == (0,) for rival in ("hard", at_random(1)))


def test_after_three_pieces_each_they_step_along_the_lines():
    match = played("trzech-w-linii", SIX_PLACED)
    assert match.moves(0) == ["a1-a2", "c1-c2", "b3-a3"]
    with pytest.raises(IllegalMove, match="long diagonal"):
        match.play(0, "b3-a2")


def test_a_line_made_by_stepping_wins():
    assert played("trzech-w-linii", "a1 b1 a2 c1 b3 c3 b3-a3").outcome.winners == (0,)


def test_a_step_may_be_named_by_one_end_when_that_is_clear():
    assert played("trzech-w-linii", SIX_PLACED).play(0, "c2") == "c1-c2"


def test_a_step_is_a_piece_and_then_a_field():
    match = played("trzech-w-linii", SIX_PLACED)
    assert {button.draft for button in buttons_of(match.board()) if button.draft} == {"a1", "c1", "b3"}
    assert [button.move for button in buttons_of(match.board("a1")) if button.move] == ["a1-a2"]


def test_achi_places_a_fourth_piece_and_then_one_tap_moves():
    match = played("achi", f"{SIX_PLACED} a2 a3")
    assert [button.move for button in buttons_of(match.board()) if button.move] == match.moves(0) == ["c1-c2"]
    assert all(button.enabled for button in buttons_of(match.board()) if button.emoji)


def test_a_blocked_player_passes():
    assert played("achi", "a1 b2 b1 c1 a3 a2 b3 c3").moves(0) == ["pass"]


def test_tapatan_opens_the_centre_only_when_all_are_placed():
    with pytest.raises(IllegalMove, match="No piece may be placed on b2"):
        played("tapatan", "a1 b1 c1 a2 b3 b2")
    assert "a1-b2" in played("tapatan", "a1 b1 c1 a2 b3 c3").moves(0)


def test_in_tant_fant_your_own_row_does_not_count():
    assert not played("tant-fant", "a1-a2 c3-c2 a2-a1 c2-c3").outcome
    assert played("tant-fant", "a1-a2 a3-b2 c1-c2 b2-a3 b1-b2").outcome.winners == (0,)


def test_in_tant_fant_the_other_row_counts():
    assert played("tant-fant").game.rules.winning_line("o.o.o.xxx") == (6, 7, 8)


def test_a_third_repetition_draws():
    assert played("tant-fant", "a1-a2 c3-c2 a2-a1 c2-c3 " * 2).outcome.winners == ()


def test_a_step_may_be_typed_with_prepositions():
    assert played("tant-fant").play(0, "z a1 na b2") == "a1-b2"


@pytest.mark.parametrize(("game", "rule"), [("tapatan", "b2 opens once"), ("tant-fant", "starting row does not count")])
def test_the_board_states_the_rule_that_its_buttons_cannot_show(game, rule):
    assert rule in " ".join(map(str, played(game).board().status))
    assert rule not in " ".join(map(str, played("trzech-w-linii", SIX_PLACED).board().status))

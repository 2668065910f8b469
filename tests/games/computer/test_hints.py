from dataclasses import replace

import pytest

from games import Match, catalog
from games.computer import hints
from games.computer.montecarlo import monte_carlo
from games.engine import Mind
from games.engine.text import LANGUAGES, Formatter
from games.kit.turns import put
from tests.games.conformance.cases import random_play


def played(game, moves="", **given):
    match = Match(game, seed=1, **given)
    for move in moves.split(",") if moves else ():
        match.play(match.to_act()[0], move)
    return match


def hint_in(match, effort=300):
    seat = match.waiting_for()[0]
    return hints.hint(match.game, match.seen_by(seat), seat, Mind("hard", 1, effort=effort, now=match.now))


def reason_for(match, move):
    seat = match.waiting_for()[0]
    return str(hints.reason(match.game, match.seen_by(seat), seat, move, Mind("hard", 1)))


@pytest.mark.parametrize(
    ("game", "moves", "position", "move", "reason"),
    [
        ("cztery-w-rzedzie", "1,2,1,2,1,2", None, "1", "It wins the game."),
        ("cztery-w-rzedzie", "1,2,1,2,1", None, "1", "any other move can lose at once"),
        ("gomoku", "h8,h7,h9,a1,h10,a3,h11", None, "h12", "any other move can lose at once"),
        ("kolko-i-krzyzyk", "a1,b1,b2,c3", None, None, "forced win"),
        ("warcaby", "", {"white": "c3 a1", "black": "d4 h8"}, "c3xe5", "only move"),
        ("warcaby", "", {"white": "c3 a1 c1 e1 g1", "black": "d4 b4 h8 f8 d8 b8"}, None, "Player 1 takes a piece"),
        ("szachy", "e4,e5,Nf3,Qh4", None, "f3h4", "It takes a queen."),
        ("lis-i-gesi", "", None, None, "would allow: Player 2 snatches a goose"),
        ("cztery-w-rzedzie", "3,3,4,4,5", None, None, "It blocks a four."),
        ("sekwencja", "", None, None, "36 throws on average, and a double 42"),
        ("stara-panna", "", None, None, "face down"),
        ("kierki", "", None, None, "could cost you most"),
        ("rownowaga", "", None, "place 0", "steadiest"),
        ("gomoku", "h8,a1,h9,a15,h10", None, None, "answers a threat"),
    ],
)
def test_a_hint_gives_the_reason_that_a_player_would(game, moves, position, move, reason):
    hint = hint_in(played(game, moves, position=position))
    assert move in (None, hint.move) and reason in str(hint.reason)


def test_a_move_is_not_called_a_defence_if_it_loses_too():
    two_threats = played("cztery-w-rzedzie", "3,3,4,4,5")
    assert "stops a loss" not in reason_for(two_threats, "2")


@pytest.mark.parametrize(("favourite", "other", "stands"), [("1", "7", True), ("7", "1", False)])
def test_a_rule_of_thumb_is_not_given_for_a_move_that_overrules_it(favourite, other, stands):
    match, mind = played("cztery-w-rzedzie", "1,2,1,2,1,2"), Mind("hard", 1, effort=200)
    mind.reason = hints.RULE_OF_THUMB
    assert monte_carlo(match.game, match.state, 0, mind, candidates=[favourite, other]) == "1"
    assert bool(mind.reason) == stands


def test_a_hint_makes_none_of_the_slips_that_a_computer_does():
    match = Match("polowanie-na-walety", seed=1)
    next(None for _ in random_play(match, 1) if 0 in match.to_act() and match.state.pile[-1][0] in "QK")
    game, view = match.game, match.seen_by(0)
    fooled = next(seed for seed in range(2000) if game.think(view, 0, Mind("hard", seed)))
    assert hints.hint(game, view, 0, Mind("hard", fooled)).move is None


def test_a_hint_at_poker_gives_odds_near_the_known_ones():
    """Against one random hand, a pair of aces wins 85% of the pot."""
    match = Match("holdem", 2, seed=1)
    seat = match.waiting_for()[0]
    view = replace(match.seen_by(seat), hands=put(match.seen_by(seat).hands, seat, ("AS", "AH")))
    reason = hints.hint(match.game, view, seat, Mind("hard", 1, effort=1200)).reason
    assert "worth a bet" in str(reason) and 80 <= dict(reason.args)["n"] <= 90


def test_a_guess_is_explained_by_the_odds_and_not_by_the_real_hand():
    reasons = {reason_for(played("kryptos", position={"hands": [[1], [card]]}), "guess 7") for card in (7, 8)}
    assert reasons == {"It is in 1 of the 47 hands that fit the answers."}


def test_the_second_of_two_legs_names_the_right_player():
    match = Match("lis-i-gesi", seed=1, options={"two_legs": True})
    for _ in random_play(match, 1):
        seat = match.waiting_for()[0]
        if match.state.first and (captures := [move for move in match.moves(seat) if "x" in move]):
            assert f"Player {seat + 1} snatches" in reason_for(match, captures[0])
            return
    pytest.fail("no capture came up")


@pytest.mark.slow
@pytest.mark.parametrize("info", catalog.all(), ids=lambda info: info.id)
def test_every_game_gives_a_reason_that_playing_the_move_bears_out(info):
    match = Match(info.id, seed=2)
    for count, _ in enumerate(random_play(match, 2)):
        if match.outcome or count > 20:
            break
        if count % 10 or not match.waiting_for():
            continue
        seat, (move, reason) = match.waiting_for()[0], hint_in(match, effort=30)
        assert all(0 < len(Formatter(language).format(reason)) < 200 for language in LANGUAGES)
        after = match.copy()
        after.play(seat, move)
        if reason == hints.WINS:
            assert seat in after.outcome.winners
        if reason == hints.ONLY_MOVE:
            assert match.moves(seat) == [move]
        if reason.en == hints.SCORES.en:
            assert after.scores()[seat] - match.scores()[seat] == dict(reason.args)["n"]

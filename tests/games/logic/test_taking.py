import random
from functools import cache, reduce
from itertools import count, product
from operator import xor

import pytest

from games import IllegalMove, Match
from games.computer import choose, decide
from games.computer.arena import at_random, play_out
from games.engine import Mind
from games.logic.taking.game import State
from tests.games.conformance.screens import buttons_of, check_fits, check_taps

GAMES = ("nim", "taktix", "kayles")
KAYLES_GRUNDY = [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4]


def nim(*heaps):
    return Match("nim", position={"heaps": heaps})


def taktix(diagram):
    rows = [line.split() for line in diagram.strip().splitlines()]
    pieces = [
        file + rank
        for rank, row in zip("4321", rows, strict=True)
        for file, sign in zip("abcd", row, strict=True)
        if sign == "o"
    ]
    return Match("taktix", position={"pieces": " ".join(pieces)})


def kayles(row):
    return Match("kayles", position={"pieces": " ".join(str(n) for n, sign in enumerate(row, 1) if sign == "o")})


@cache
def searcher(game_id):
    """Who wins, by plain search over the rules, with none of the game's own theory."""
    game = Match(game_id).game

    @cache
    def mover_wins(left):
        if outcome := game.outcome(State(left)):
            return outcome.winners == (0,)
        return any(not mover_wins(game.after(left, move)) for move in game.moves(State(left), 0))

    return mover_wins


def test_nim_takes_any_number_from_one_heap():
    match = nim(2, 0, 1)
    assert match.moves(0) == ["1:1", "1:2", "3:1"]
    match.play(0, "weź 1 2")
    assert match.moves(1) == ["3:1"]


@pytest.mark.parametrize(
    ("given", "heaps"),
    [({}, (3, 5, 7)), ({"heaps": [1, 1, 13]}, (1, 1, 13)), ({"heaps": "20-4, 9"}, (20, 4, 9))],
)
def test_nim_starts_with_the_chosen_heaps(given, heaps):
    assert Match.load(Match("nim", options=given).dump()).state.left == heaps


@pytest.mark.parametrize("heaps", ["3 5 6", "8 8", "4 4 4 4", "0 8 8", "1 1 21", "-3 9 9", "7.5 8", "", None])
def test_nim_needs_three_heaps_and_fifteen_pieces(heaps):
    with pytest.raises(ValueError, match="heaps"):
        Match("nim", options={"heaps": heaps})


def test_the_largest_heaps_fit_the_buttons():
    match = Match("nim", options={"heaps": "20 20 20"})
    check_fits(match.board("2"), 2)
    check_taps(match, 0)


def test_taktix_takes_only_unbroken_runs_in_rows_and_columns():
    match = taktix("""
        . . . .
        o . . .
        . o . .
        o o . o
    """)
    assert sorted(match.moves(0)) == ["a1", "a1-b1", "a3", "b1", "b1-b2", "b2", "d1"]


def test_kayles_takes_one_or_two_neighbours():
    assert kayles("ooo.o").moves(0) == ["1", "1-2", "2", "2-3", "3", "5"]


def test_the_number_of_opening_moves():
    assert [len(Match(game).moves(0)) for game in GAMES] == [3 + 5 + 7, 16 + 8 * (3 + 2 + 1), 12 + 11]


@pytest.mark.parametrize(
    ("game", "position", "move", "winner"),
    [
        ("nim", {"heaps": [0, 2, 0]}, "2:2", 1),
        ("taktix", {"pieces": "a1 a2"}, "a1-a2", 1),
        ("kayles", {"pieces": "3 4"}, "3-4", 0),
    ],
)
def test_the_last_piece_wins_only_in_kayles(game, position, move, winner):
    match = Match(game, position=position)
    match.play(0, move)
    assert match.outcome.winners == (winner,)


@pytest.mark.parametrize(
    ("game", "typed", "move"),
    [("taktix", "A3A1", "a1-a3"), ("taktix", "b2 c2 d2", "b2-d2"), ("kayles", "4 3", "3-4"), ("kayles", "12", "12")],
)
def test_a_run_is_typed_from_either_end_or_piece_by_piece(game, typed, move):
    assert Match(game).understand(0, typed) == move


@pytest.mark.parametrize(
    ("game", "first", "typed", "reason"),
    [
        ("nim", "1:3", "1:1", "Heap 1 is empty"),
        ("nim", "1:1", "1:3", "only 2 pieces"),
        ("nim", "1:1", "4:1", "numbered"),
        ("nim", "1:1", "2:0", "at least one"),
        ("taktix", "a2", "a1-a3", "no piece left on a2"),
        ("taktix", "a2", "a1-b2", "one row or column"),
        ("kayles", "4", "3-4", "no piece left on 4"),
        ("kayles", "4", "3-5", "side by side"),
        ("kayles", "4", "7 8 9", "side by side"),
    ],
)
def test_a_refusal_says_why(game, first, typed, reason):
    match = Match(game)
    match.play(0, first)
    with pytest.raises(IllegalMove, match=reason):
        match.play(1, typed)


@pytest.mark.parametrize("game", GAMES)
def test_every_move_takes_two_taps(game):
    match = Match(game)
    drafts = [button.draft for button in buttons_of(match.board())]
    assert {button.move for draft in drafts for button in buttons_of(match.board(draft))} - {None} == {*match.moves(0)}


def test_nim_follows_boutons_rule():
    for heaps in product(range(8), repeat=3):
        total = reduce(xor, heaps)
        assert searcher("nim")(heaps) == (total != 0 if max(heaps) > 1 else total == 0)


def test_the_second_player_wins_taktix():
    match = Match("taktix")
    assert not match.game.mover_wins(match.state.left)


def test_kayles_has_the_published_grundy_values():
    game = Match("kayles").game

    @cache
    def grundy(left):
        reached = {grundy(game.after(left, move)) for move in game.moves(State(left), 0)}
        return next(value for value in count() if value not in reached)

    assert [grundy((1,) * n + (0,) * (12 - n)) for n in range(13)] == KAYLES_GRUNDY


def check_keeps_the_win(game_id, positions):
    game, mover_wins, mind = Match(game_id).game, searcher(game_id), Mind("hard", seed=1)
    won = [left for left in positions if any(left) and mover_wins(left)]
    assert won
    for left in won:
        assert not mover_wins(game.after(left, decide(game, State(left), 0, mind))), left


def test_hard_keeps_every_won_position_of_nim():
    check_keeps_the_win("nim", product(range(10), repeat=3))


def test_hard_keeps_every_won_position_of_kayles():
    check_keeps_the_win("kayles", product((0, 1), repeat=12))


@pytest.mark.slow
def test_hard_keeps_the_won_positions_of_taktix():
    positions, game = list(product((0, 1), repeat=16)), Match("taktix").game
    assert all(game.mover_wins(left) == searcher("taktix")(left) for left in positions)
    check_keeps_the_win("taktix", random.Random(1).sample(positions, 5000))


@pytest.mark.parametrize(("game", "seat"), [("nim", 0), ("taktix", 1), ("kayles", 0)])
def test_hard_always_wins_from_the_winning_side_and_easy_does_not(game, seat):
    def winners(level):
        pairs = ([level if one == seat else at_random(seed) for one in (0, 1)] for seed in range(25))
        return {play_out(Match(game), pair, seed).outcome.winners for seed, pair in enumerate(pairs)}

    assert winners("hard") == {(seat,)}
    assert winners("easy") == {(0,), (1,)}


def test_even_easy_does_not_sweep_up_the_last_piece():
    assert "1:3" not in {choose(nim(3, 0, 0), 0, "easy", seed) for seed in range(40)}


@pytest.mark.slow
@pytest.mark.parametrize("heaps", [(3, 5, 7), (1, 1, 13), (8, 9, 10)])
def test_nim_agrees_with_open_spiel(heaps):
    sizes = ";".join(map(str, heaps))
    peer = pytest.importorskip("pyspiel").load_game("nim", {"pile_sizes": sizes, "is_misere": True})
    dice = random.Random(1)
    for _ in range(100):
        theirs, ours = peer.new_initial_state(), Match("nim", options={"heaps": heaps})
        while not theirs.is_terminal():
            seat, actions = theirs.current_player(), {}
            for action in theirs.legal_actions():
                pile, take = (part.split(":")[1] for part in theirs.action_to_string(action).strip(";").split(","))
                actions[f"{pile}:{take}"] = action
            assert sorted(ours.moves(seat)) == sorted(actions)
            theirs.apply_action(actions[ours.play(seat, dice.choice(ours.moves(seat)))])
        assert ours.outcome.winners == (theirs.returns().index(1),)


def test_a_position_of_the_wrong_type_is_a_value_error():
    with pytest.raises(ValueError, match="does not fit"):
        Match("kayles", position={"pieces": 3})


@pytest.mark.parametrize(
    ("game", "typed", "move"),
    [
        ("nim", "weź 3 pionki z kupki 2", "2:3"),
        ("nim", "take 3 from 2", "2:3"),
        ("nim", "kupka 2: 3", "2:3"),
        ("taktix", "od a1 do a3", "a1-a3"),
        ("kayles", "3 i 4", "3-4"),
    ],
)
def test_a_move_may_be_typed_in_words(game, typed, move):
    assert Match(game).play(0, typed) == move


def test_the_log_of_kayles_names_a_place_and_not_a_count():
    match = Match("kayles")
    match.play(0, "5")
    assert str(match.log()[-1].text) == "Player 1 takes the piece on 5"

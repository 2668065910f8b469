"""Chess. Counts come from the Chess Programming Wiki, and the rest from the FIDE laws or python-chess."""

import datetime
import io

import pytest

from games import AmbiguousMove, IllegalMove, Match
from games.board.chess.position import START, from_fen
from games.computer import choose
from games.computer.arena import play_out
from games.engine import Mind
from games.engine.scene import Label
from games.engine.text import Formatter

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
PROMOTION = "1n2k3/P7/8/8/8/8/8/4K3 w - - 0 1"
PAWN_OR_BISHOP = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1"
polish = Formatter("pl").format


def at(fen, **options):
    return Match("szachy", position={"fen": fen}, options=options)


def played(match, moves):
    for move in moves.split():
        match.play(match.to_act()[0], move)
    return match


def perft(position, depth):
    return len(position.moves) if depth == 1 else sum(perft(position.after(one), depth - 1) for one in position.moves)


@pytest.mark.parametrize(("fen", "leaves"), [(START, [20, 400, 8902]), (KIWIPETE, [48, 2039])])
def test_perft(fen, leaves):
    assert [perft(from_fen(fen), depth + 1) for depth in range(len(leaves))] == leaves


@pytest.mark.slow
@pytest.mark.parametrize(("fen", "depth", "leaves"), [(START, 4, 197_281), (KIWIPETE, 3, 97_862)])
def test_deeper_perft(fen, depth, leaves):
    assert perft(from_fen(fen), depth) == leaves


@pytest.mark.slow
def test_random_games_agree_with_python_chess():
    pytest.importorskip("chess")
    from tests.games.board.chess_oracle import compare_game

    seen = set().union(*map(compare_game, range(20)))
    assert seen >= {"castling", "en_passant", "promotion", "mate", "stalemate", "material", "fifty moves"}


def test_seat_0_is_the_side_to_move():
    match = played(at("rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq g3 0 2"), "Hh4")
    assert (match.outcome.winners, match.outcome.reason) == ((0,), "Checkmate.")
    assert match.game.marker(match.side(0)) == "⚫"
    assert polish(match.log()[-1].text) == "Gracz 1 gra 2… Hh4#"
    assert match.export().endswith("\n2... Qh4# 0-1\n")


@pytest.mark.parametrize(
    "fen",
    [
        "",
        "8/8/8/8/8/8/8/8 w - - 0 1",
        "4k3/8/8/8/8/8/8/3KK3 w - - 0 1",
        "4k3/8/8/8/8/8/8/4K4 w - - 0 1",
        "P3k3/8/8/8/8/8/8/4K3 w - - 0 1",
        "4k3/8/8/8/8/8/8/4K3 w K - 0 1",
        "4k3/8/8/8/8/8/8/4K3 w - e6 0 1",
        "4k3/8/8/8/8/8/8/K3R3 w - - 0 1",
        "8/8/8/8/8/8/8/Kk6 w - - 0 1",
        "7k/8/8/8/PPPPPPPP/PPPPPPPP/PPPPPPPP/K7 w - - 0 1",
        None,
    ],
)
def test_a_position_that_cannot_arise_is_refused(fen):
    with pytest.raises(ValueError, match=r"FEN|king|pawn|check|does not fit"):
        at(fen)


def test_the_third_repetition_draws_by_itself():
    match = played(Match("szachy"), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")
    assert not match.outcome
    assert "three times" in played(match, "Ng8").outcome.reason


@pytest.mark.parametrize(("rook", "drawn"), [("R7", False), ("3R4", True)])
def test_a_double_step_makes_another_position_only_if_it_can_be_taken(rook, drawn):
    """The rook on d1 pins the pawn that would take en passant."""
    match = played(at(f"3k4/8/8/8/3p4/7K/4P3/{rook} w - - 0 1"), "e4" + " Kd7 Kh2 Kd8 Kh3" * 2)
    assert bool(match.outcome) == drawn


@pytest.mark.parametrize(("move", "reason"), [("Ra2", "Fifty moves"), ("Ra8", "Checkmate")])
def test_the_fiftieth_quiet_move_draws_unless_it_mates(move, reason):
    assert reason in played(at("7k/8/6K1/8/8/8/8/R7 w - - 99 300"), move).outcome.reason


@pytest.mark.parametrize(
    ("fen", "typed", "move"),
    [
        *((START, typed, "g1f3") for typed in ("Nf3", "Sf3", "nf3", "sf3", "G1F3", "Sg1-f3", "1. Nf3!", "♘f3")),
        *((START, typed, "g1f3") for typed in ("skoczek na f3", "knight to f3", "z g1 na f3", "G1f3")),
        (START, "Na3", "b1a3"),
        (START, "G4", "g2g4"),
        *((KIWIPETE, typed, "e1g1") for typed in ("O-O", "0-0", "o-o", "krótka roszada")),
        (KIWIPETE, "O-O-O", "e1c1"),
        *((KIWIPETE, typed, "f3h3") for typed in ("Hxh3", "H:h3", "Qh3")),
        *((PROMOTION, typed, "a7a8q") for typed in ("a8=Q", "a8H", "a7a8h", "a8q+")),
        (PROMOTION, "axb8=S", "a7b8n"),
        (PAWN_OR_BISHOP, "bxc3", "b2c3"),
        *((PAWN_OR_BISHOP, typed, "d2c3") for typed in ("Bxc3", "Gxc3", "gxc3")),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9", "exd6 e.p.", "e5d6"),
    ],
)
def test_a_move_is_read_as_people_write_it(fen, typed, move):
    assert at(fen).play(0, typed) == move


@pytest.mark.parametrize(
    ("fen", "typed", "candidates"),
    [
        (PROMOTION, "a7a8", ("a7a8b", "a7a8n", "a7a8q", "a7a8r")),
        ("4k3/8/8/8/8/8/8/1N2KN2 w - - 0 1", "Sd2", ("b1d2", "f1d2")),
        (KIWIPETE, "roszada", ("e1c1", "e1g1")),
    ],
)
def test_an_ambiguous_move_lists_its_candidates(fen, typed, candidates):
    with pytest.raises(AmbiguousMove) as refusal:
        at(fen).play(0, typed)
    assert refusal.value.candidates == candidates


@pytest.mark.parametrize(("rank", "typed"), [("1P6", "Bxc3"), ("3B4", "bxc3")])
def test_a_bishop_is_never_taken_for_a_pawn_nor_a_pawn_for_a_bishop(rank, typed):
    with pytest.raises(IllegalMove):
        at(f"4k3/8/8/8/8/2n5/{rank}/4K3 w - - 0 1").play(0, typed)


@pytest.mark.parametrize("fen", [START, KIWIPETE, PROMOTION, "7k/8/8/8/3Q4/8/8/K7 b - - 0 1"])
def test_every_move_takes_two_taps_at_most(fen):
    match = at(fen)
    first = match.board().buttons
    second = [button for one in first if one.draft for button in match.board(one.draft).buttons]
    assert sorted(button.move for button in (*first, *second) if button.move) == match.moves(0)


def test_a_promotion_offers_the_queen_first_and_in_polish():
    row = at(PROMOTION).board("a7").buttons[:4]
    assert [polish(button.label) for button in row] == ["a8=H", "a8=W", "a8=G", "a8=S"]


def bottom_rank(match, draft=""):
    ranks = [one for one in match.board(draft).scene.backdrop if isinstance(one, Label) and one.words.isdigit()]
    return max(ranks, key=lambda label: label.at[1]).words


def test_the_board_is_turned_for_the_side_to_move_but_not_in_a_replay():
    match = Match("szachy")
    assert bottom_rank(match) == "1"
    assert (bottom_rank(played(match, "e4")), bottom_rank(match, match.game.replay_draft)) == ("8", "1")


def test_against_a_computer_the_board_always_faces_the_person():
    match = Match("szachy", computers=[0])
    assert (bottom_rank(match), bottom_rank(played(match, "e4"))) == ("8", "8")


def test_a_clock_runs_only_for_the_mover_and_gains_the_increment():
    match = Match("szachy", options={"clock": "5+3"})
    match.wait(20)
    played(match, "e4").wait(100)
    assert played(match, "e5").timer() == 283
    match.wait(283)
    assert (match.outcome.winners, match.state.clocks) == ((1,), (0, 203))


@pytest.mark.parametrize(("black", "winners"), [("4k3", ()), ("3nk3", ()), ("3rk3", (1,))])
def test_running_out_of_time_draws_against_a_side_that_cannot_mate(black, winners):
    match = at(f"{black}/8/8/8/8/8/8/Q3K3 w - - 0 1", clock="3+2")
    match.wait(180)
    assert match.outcome.winners == winners


def test_python_chess_reads_back_the_names_the_position_and_a_resignation():
    pgn = pytest.importorskip("chess.pgn")
    match = played(at(KIWIPETE, clock="10+5"), "O-O O-O-O")
    match.leave(0)
    text = match.export(['A"] [Result "1-0\n\n1. e4', "Żaba"], datetime.date(2026, 3, 1))
    game = pgn.read_game(io.StringIO(text))
    assert (game.errors, game.end().board().fen()) == ([], match.state.fen)
    wanted = {"Black": "Żaba", "Result": "0-1", "Date": "2026.03.01", "TimeControl": "600+5", "FEN": KIWIPETE}
    assert wanted.items() <= dict(game.headers).items()


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_every_level_mates_in_one_and_takes_a_free_queen(level):
    for seed in range(3):
        assert choose(at("7k/8/6K1/8/8/8/8/R7 w - - 0 1"), 0, level, seed, effort=300) == "a1a8"
        assert choose(played(Match("szachy"), "e4 e5 Nf3 Qh4"), 0, level, seed, effort=300) == "f3h4"


def test_hard_gives_up_a_queen_to_mate_in_two():
    assert choose(at("r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1"), 0, "hard", 1, seconds=0) == "b3g8"


def test_a_board_full_of_queens_does_not_overrun_the_budget():
    match, work = at("k7/rb1q1q1q/1q1Q1Q1Q/1Qq1q1q1/2Q1Q1Q1/q1q5/5QBR/1Q5K w - - 0 1"), []
    mind = Mind("hard", 1, effort=100)
    mind.tired = lambda done: work.append(done) or True
    assert match.game.think(match.state, 0, mind) in match.moves(0)
    assert sum(work) < 10_000


@pytest.mark.slow
def test_hard_mates_with_a_rook():
    assert play_out(at("8/8/8/4k3/8/8/8/R3K3 w - - 0 1"), ["hard", "normal"], effort=4000).outcome.winners == (0,)

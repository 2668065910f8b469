"""Where a move may take hours, each player starts their own writing time."""

import pytest

from games import IllegalMove, Match
from games.testing.cases import Case
from games.testing.noninterference import check_noninterference
from games.testing.panels import check_panels
from games.testing.play import check_random_play
from tests.games.words.rounds import accept, log, pick_in_turn, status, writing

HOUR, DAY = 3600, 86_400


@pytest.mark.parametrize("letter_first", [False, True])
def test_the_letter_is_hidden_from_all_who_have_not_started(letter_first):
    match = Match("slowka", 2, seed=1, options={"turn_seconds": DAY, "letter_first": letter_first})
    assert match.view(0)["letter"] == ""
    pick_in_turn(match)
    match.wait(5)
    assert (match.moves(0), match.game.form(match.seen_by(0), 0)) == (["start"], None)
    with pytest.raises(IllegalMove, match="not started"):
        match.play(0, "own kot")
    match.play(0, "start")
    letter = f"**{match.state.letter}**"
    assert letter in status(match.panel(0))
    assert letter not in " ".join([status(match.panel(1)), status(match.board()), *log(match, 1)])
    assert match.view(1)["letter"] == match.view(None)["letter"] == ""


@pytest.mark.parametrize("turn", [HOUR, 3 * DAY])
def test_each_has_ninety_seconds_from_their_own_start(turn):
    match = writing(turn_seconds=turn)
    match.wait(600)
    match.play(0, "start")
    match.wait(89)
    match.play(0, "own kot")
    match.wait(1)
    with pytest.raises(IllegalMove, match="too late"):
        match.play(0, "own kot, koń")
    match.wait(turn - 700)
    match.play(1, "start")
    match.wait(80)
    match.play(1, "own Kraków")
    match.wait(10)
    assert (match.state.phase, match.timer()) == ("judging", turn)
    assert accept(match).scores() == [1, 1]


def test_someone_who_never_starts_holds_the_round_up_for_one_turn():
    match = writing(turn_seconds=DAY)
    for move in ("start", "own kot", "done"):
        match.play(0, move)
    match.interrupt()
    match.wait(DAY)
    assert (match.state.phase, match.scores()) == ("judging", [1, 0])
    match.wait(HOUR)
    match.interrupt()
    assert match.timer() == DAY - HOUR


def test_a_vote_waits_for_sleepers_too():
    match = writing(3, turn_seconds=DAY)
    for move in ("start", "own kot"):
        match.play(0, move)
    match.wait(DAY)
    match.play(1, "challenge kot")
    assert match.timer() == DAY


def test_at_a_slow_table_stop_cuts_nobody_short():
    position = {"letter": "K", "categories": ["miasta"]}
    match = Match("panstwa-miasta", 2, seed=1, options={"turn_seconds": DAY}, position=position)
    for seat, move in ((0, "start"), (1, "start"), (0, "write miasta Kraków")):
        match.play(seat, move)
    assert (match.play(0, "stop"), match.timer()) == ("done", 90)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["slowka", "panstwa-miasta"])
def test_a_slow_table_conforms(game):
    case = Case(game, 3, {"turn_seconds": HOUR})
    check_random_play(case, seed=1)
    check_noninterference(case, seed=1)
    check_panels(case, seed=1, repeats=2)

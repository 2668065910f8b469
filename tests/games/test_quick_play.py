"""The shortcuts and warnings that make the slowest games pleasant on a phone."""

from dataclasses import replace

import pytest

from games import Match
from games.engine import Tone
from games.engine.layout import lay_out
from games.engine.scene import Label, Line
from games.engine.text import Formatter

IN_A_FAN = ((130, 480), (270, 420), (400, 400), (530, 420), (670, 480))
IN_A_FILE = ((380, 560), (390, 460), (400, 360), (410, 260), (660, 560))
"""Each of A to D hides the next from the hand."""


def said(screen):
    return " ".join(map(Formatter("en").format, screen.status))


def stones(spots, seed):
    match = Match("hamesh-avanim", 2, seed)
    match.state = replace(match.state, spots=spots)
    return match


@pytest.mark.parametrize("seed", range(12))
def test_a_sweep_is_its_tosses_played_one_by_one(seed):
    swept, by_hand = stones(IN_A_FAN, seed), stones(IN_A_FAN, seed)
    swept.play(0, "zgarnij e lewa")
    for move in ("pick e", *(move for die in "abcd" for move in ("toss low", die, "catch"))):
        if by_hand.waiting_for() == [0]:
            by_hand.play(0, move)
    assert replace(swept.state, swept=None) == by_hand.state


def test_a_sweep_from_the_wrong_end_brushes_a_die():
    match = stones(IN_A_FILE, 1)
    match.play(0, "sweep e right")
    assert (match.scores(), match.waiting_for()) == ([0, 0], [1])
    assert "reaches for D and brushes" in str(match.log()[-1].text)
    assert match.board().scene.frames


def test_a_letter_alone_still_picks_the_die_to_toss():
    assert Match("hamesh-avanim").play(0, "c") == "pick c"


def test_rolling_on_in_sekwencja_stops_before_a_throw_that_could_win():
    match = Match("sekwencja", dice=[6, 6, 5, 3, 6, 4])
    for seat, move in ((0, "set 1 2"), (1, "set 3 4"), (0, "rzucaj dalej")):
        match.play(seat, move)
    assert (match.waiting_for(), match.outcome) == ([1], None)
    match.play(1, "roll on")
    assert match.outcome.winners == (1,)


def test_rolling_on_in_wieza_stops_when_the_tower_is_down_and_near_the_end():
    match = Match("wieza", 2, dice=[1, 2, *[1, 1, 2] * 7])
    for seat, move in ((0, "roll"), (1, "roll"), (0, "roll on")):
        match.play(seat, move)
    assert (match.state.held, match.state.building) == ((10, 5), True)
    match.state = replace(match.state, held=(10, 4))
    match.play(1, "roll on")
    assert (match.state.held, match.moves(0)) == ((6, 2), ["roll"])


@pytest.mark.parametrize(("throws", "caught"), [(1, 0), (5, 1)])
def test_several_throws_a_tap_stop_at_the_cards_value(throws, caught):
    match = Match("zlap-karte", 2, options={"throws": throws}, dice=[1, 1, 3, 4, 1, 1], position={"stock": "7H 2S"})
    match.wait(match.timer())
    match.play(0, "roll")
    assert match.scores() == [caught, 0]


def test_black_peter_is_played_until_someone_has_the_last_smudge():
    match = Match("czarny-piotrus", options={"smudges": 2}, dice=[1] * 12)
    for safe in ((0, 1), (1, 2), (0, 1)):
        assert not match.outcome
        match.wait(match.timer())
        for seat in safe:
            match.play(seat, "roll")
    assert match.outcome.winners == (0, 1)


@pytest.mark.parametrize(("led", "green"), [("9C", ["KS", "AS"]), ("AC", ["6H"])])
def test_fajtlapa_shows_which_cards_beat_the_table(led, green):
    match = Match("fajtlapa", 2, position={"hands": [f"{led} 2C", "6H 9D KS AS"]})
    match.play(0, led)
    assert [button.move for button in match.panel(1).buttons if button.tone is Tone.GOOD] == green


def test_geese_are_told_which_of_them_can_be_taken():
    match = Match("freys-tafl", position={"white": "d4", "black": "d3 c3 b3 a3 a4 a5 e4 f4 d2 c4", "turn": 0})
    assert "Can be taken: c4." in said(match.board())


def test_attackers_choose_a_point_and_then_who_goes_there():
    match = Match("forteca")
    for move in ("c7", "e7"):
        match.play(0, move)
    assert [button.label for button in match.board().buttons] == ["c5", "d5", "e5"]
    assert {button.move for button in match.board("c5").buttons} == {"b5-c5", "b4-c5", "c4-c5", "d4-c5", None}


def test_jumping_morris_warns_of_a_mill_and_blocks_it_in_one_tap():
    screen = Match("mlynek-skaczacy", position={"white": "b2 e4 d5", "black": "a1 a4 g7"}).board()
    assert "mill on a7" in said(screen)
    assert [button.move for button in screen.buttons if button.move] == ["b2-a7", "d5-a7", "e4-a7"]


@pytest.mark.parametrize("game", ["halma", "trylma"])
def test_halma_offers_long_moves_in_one_tap_and_closes_in_on_a_chosen_piece(game):
    match = Match(game, 2)
    quick = [button.move for button in match.board().buttons if button.move]
    assert len(quick) == 3
    assert set(quick) <= set(match.moves(0))

    def largest(screen):
        return max(shape.size for shape in screen.scene.shapes if type(shape) is Label)

    assert largest(match.board(quick[0].split("-")[0])) >= 1.5 * largest(match.board())


def test_noughts_and_crosses_is_drawn_as_two_lines_each_way():
    lines = [shape.points for shape in Match("kolko-i-krzyzyk").board().scene.backdrop if type(shape) is Line]
    assert sorted((a[0] == b[0], a[1] == b[1]) for a, b in lines) == [(False, True)] * 2 + [(True, False)] * 2


@pytest.mark.parametrize("game", ["kapsle", "wyscig-w-pokoju", "celnosc", "boule", "kregle"])
def test_the_screen_says_that_the_arrow_is_half_the_slide(game):
    match = Match(game)
    assert "half of the slide" in said(match.panel(0) or match.board())


def test_yatzy_stays_short_at_a_full_table():
    match = Match("yatzy", 10, dice=[2, 2, 2, 5, 5])
    match.play(0, "roll")
    screen = match.board()
    assert screen.scene.height <= 800
    assert len(lay_out(screen.controls)) <= 4


def test_rummys_joker_screen_says_what_each_joker_stands_for():
    match = Match("remik", 2, position={"hands": ["QS KS JK 2C", "2S 3S"], "stock": "4H 4D", "opened": [0]})
    match.play(0, "draw")
    labels = [Formatter("en").format(button.label) for button in match.panel(0, "jokers 0").buttons]
    assert labels == ["🃏=J Q♠ K♠ (30 pts)", "Q♠ K♠ 🃏=A (31 pts)", "Back"]

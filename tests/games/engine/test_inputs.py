"""What a match does with each kind of input, and how it is saved and replayed."""

import hashlib
import json
from dataclasses import replace

import pytest

from games import BadRecord, IllegalMove, Match
from games.engine import Chance
from tests.games.engine.egg_timer import EggTimer, State, install, with_alarms


@pytest.fixture(autouse=True)
def _egg_timer(monkeypatch):
    install(monkeypatch)


def played(*moves, players=None, **more):
    match = Match("egg-timer", players, seed=7, **more)
    for move in moves:
        match.play(0, move)
    return match


def lines(match, seat=None):
    return [str(event.text) for event in match.log(seat)]


def refusal(action, *arguments):
    with pytest.raises(IllegalMove) as refused:
        action(*arguments)
    return refused.value.reason


def edited(match, **changes):
    return json.dumps(json.loads(match.dump()) | changes)


def test_a_match_is_for_the_fewest_players_unless_told_otherwise():
    assert (played().players, played(players=4).players) == (2, 4)


def test_given_dice_may_show_one_to_six():
    assert played("roll", "roll", dice=[1, 6]).state.noted == (1, 6)
    with pytest.raises(ValueError, match="1 to 6"):
        played(dice=[3, 0])


@pytest.mark.parametrize("position", [{"eggs": 1}, {"alarms": 1}])
def test_a_position_that_the_rules_stumble_over_is_refused(position):
    with pytest.raises(ValueError, match="position does not fit"):
        played(position=position)


def test_a_fault_in_setting_up_is_not_blamed_on_a_position(monkeypatch):
    monkeypatch.setattr(EggTimer, "setup", lambda self, step: {}["egg"])
    with pytest.raises(KeyError):
        played()


def test_a_game_is_set_up_at_time_zero(monkeypatch):
    monkeypatch.setattr(EggTimer, "setup", lambda self, step: State(alarms=(step.now + 5,)))
    assert played().timer() == 5


def test_a_seat_may_act_without_owing_a_move():
    match = played(players=3)
    assert (match.to_act(), match.waiting_for()) == ([0, 1], [0])
    assert ("win" in match.moves(1), match.moves(2)) == (True, [])
    assert refusal(match.play, 2, "win") == "It is not your turn."


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_that_does_not_exist_cannot_move_leave_or_look(seat):
    match = played()
    assert refusal(match.play, seat, "win") == refusal(match.leave, seat) == "You are not playing in this game."
    with pytest.raises(ValueError, match="no seat"):
        match.view(seat)


def test_a_finished_match_waits_for_nothing_and_takes_no_input():
    match = with_alarms(5)
    match.play(0, "win")
    finished = match.dump()
    assert (match.to_act(), match.waiting_for(), match.moves(0), match.timer()) == ([], [], [], None)
    refusals = {refusal(match.play, 0, "roll"), refusal(match.leave, 0), refusal(match.agree_draw)}
    assert refusals == {"The game is over."}
    match.wait(9)
    match.interrupt()
    assert match.dump() == finished


def test_a_move_that_breaks_the_rules_code_changes_nothing():
    match = played("roll")
    before = match.dump()
    with pytest.raises(ZeroDivisionError):
        match.play(0, "break")
    assert match.dump() == before


def test_a_move_may_be_a_thousand_characters_long_and_no_more():
    assert played().understand(0, "win".ljust(1000)) == "win"
    assert "at most 1000" in refusal(played().play, 0, "win".ljust(1001))
    assert "at most 1000" in refusal(played().play, 0, "win".ljust(5000))


@pytest.mark.parametrize(
    ("letter", "is_text"),
    [("\0", False), ("\ud800", False), ("\udb00", False), ("\udfff", False), ("\ud7fb", True), ("\ue000", True)],
    ids=ascii,
)
def test_what_a_database_could_not_store_is_refused_as_not_text(letter, is_text):
    assert ("not text" not in refusal(played().play, 0, f"egg{letter}")) == is_text


def test_where_input_is_free_even_a_listed_move_is_parsed(monkeypatch):
    monkeypatch.setattr(EggTimer, "parse", lambda self, state, seat, typed: "whisper")
    assert played().understand(0, "win") == "win"
    monkeypatch.setattr(EggTimer, "free_input", True)
    assert played().understand(0, "win") == "whisper"


def test_each_seat_has_its_own_view_of_the_newest_state():
    match = played("roll", dice=[3, 5])
    assert [match.view(seat)["noted"] for seat in (0, 1, None)] == [[3], [], []]
    match.play(0, "roll")
    assert match.view(0)["noted"] == [3, 5]


def test_the_board_is_made_from_a_spectators_view_and_a_panel_from_its_owners():
    match = played("roll", dice=[3])
    screens = match.board("a"), match.panel(0, "b"), match.panel(1)
    assert [screen.status for screen in screens] == [("() a",), ("(3,) b",), ("() ",)]


def test_a_private_line_is_in_its_readers_log_alone():
    match = played("whisper", "roll")
    assert lines(match, 0) == ["set up", "whisper", "roll"]
    assert lines(match, 1) == lines(match) == ["set up", "roll"]


def test_each_line_knows_the_input_that_brought_it():
    assert [event.step for event in played(*["roll"] * 4).log()] == [0, 1, 2, 3, 4]


def test_the_log_keeps_the_latest_thirty_lines():
    assert lines(played(*["roll"] * 40, "win")) == ["roll"] * 29 + ["win"]


def test_chance_goes_on_from_move_to_move_and_through_saving():
    match = Match.load(played("roll", "roll", "roll").dump())
    match.play(0, "roll")
    assert match.state.noted == Chance(7).dice(4)


def test_a_match_uses_chance_from_its_first_draw():
    assert [played(*["roll"] * rolls).uses_chance for rolls in range(3)] == [False, True, True]


def test_given_dice_or_a_position_make_a_match_arranged():
    assert [match.arranged for match in (played(), played(dice=[1]), with_alarms())] == [False, True, True]


def test_the_seeds_hash_is_the_documented_one():
    assert played().seed_hash() == hashlib.sha256(b"swietlica:7").hexdigest()


def test_the_timer_counts_down_in_milliseconds():
    match = with_alarms(5.1234)
    assert (match.now, match.timer()) == (0, 5.123)
    match.wait(0)
    match.wait(2.0014)
    match.wait(3)
    assert (match.now, match.timer(), match.state.rung) == (5.001, 0.122, ())
    assert played().timer() is None


@pytest.mark.parametrize("alarm", [5, 5.0004, 4.9996])
def test_waiting_out_the_timer_rings_the_alarm_and_a_millisecond_less_does_not(alarm):
    early, due = with_alarms(alarm), with_alarms(alarm)
    early.wait(4.999)
    due.wait(due.timer())
    assert (early.state.rung, due.state.rung) == ((), (5,))


def test_a_long_wait_rings_each_alarm_at_its_own_time():
    match = with_alarms(2.1254, 5, 20)
    match.wait(9)
    assert (match.state.rung, match.now, match.timer()) == ((2.125, 5), 9, 11)


def test_an_overdue_alarm_is_due_now_and_never_turns_the_clock_back():
    match = with_alarms(-3)
    assert match.timer() == 0
    match.wait(1)
    assert match.state.rung == (0,)


def test_no_alarm_rings_after_the_one_that_ends_the_game():
    match = with_alarms(1, 2, 3, 4)
    match.wait(9)
    assert (match.state.rung, match.outcome.winners) == ((1, 2, 3), (1,))


def test_an_alarm_that_changes_nothing_is_an_error_instead_of_a_hang(monkeypatch):
    monkeypatch.setattr(EggTimer, "ring", lambda self, state, step: replace(state))
    with pytest.raises(RuntimeError, match="changed nothing"):
        with_alarms(1).wait(2)


def test_an_interruption_reaches_the_rules_at_the_matchs_time():
    match = with_alarms(5)
    match.wait(3)
    match.interrupt()
    assert (match.state.alarms, match.timer()) == ((13,), 10)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_rules_hear_of_a_leaver_only_while_two_remain(players):
    match = played(players=players)
    for seat in range(1, players):
        assert not match.outcome
        match.leave(seat)
    assert match.state.left == tuple(range(1, players - 1))
    assert (match.outcome.winners, match.outcome.reason) == ((0,), f"Player {players} resigns.")


def test_a_leaver_is_announced_and_has_no_panel():
    match = played(players=3)
    match.leave(1)
    assert (lines(match)[-1], match.panel(1)) == ("Player 2 leaves the game", None)


def test_an_agreed_draw_is_shared_by_those_who_stayed_and_survives_saving():
    match = played("roll", players=3)
    match.leave(1)
    match.agree_draw()
    assert (match.outcome.ranking, match.outcome.reason) == (((0, 2), (1,)), "A draw by agreement.")
    assert Match.load(match.dump()).outcome == match.outcome


def eventful():
    match = played("roll", "measure", "whisper", players=3, position={"alarms": [1, 9]})
    match.wait(0)
    match.wait(0.5)
    match.wait(2)
    match.leave(2)
    match.interrupt()
    return match


def test_a_loaded_match_has_the_same_clock_leavers_and_log():
    match = eventful()
    loaded = Match.load(match.dump())
    assert (loaded.now, loaded.gone, loaded.outcome, loaded.state) == (2.5, (2,), None, match.state)
    assert loaded.log(0) == match.log(0)


def test_a_replay_shows_the_start_and_each_input_and_trusts_what_was_measured():
    match = eventful()
    dumps = [step.dump() for step in Match.load(match.dump()).replay()]
    assert (len(dumps), dumps[-1]) == (1 + 8, match.dump())


@pytest.mark.parametrize(
    ("forged", "error"),
    [
        (["move", 0, "cheat"], IllegalMove),
        (["move", 2, "win"], IllegalMove),
        (["leave", 3], IllegalMove),
        (["wait", 0, "", -0.5], BadRecord),
        (["wait", 0, "", float("inf")], BadRecord),
    ],
)
def test_a_replay_stops_at_an_input_that_could_not_have_been_given(forged, error):
    with pytest.raises(error):
        list(Match.load(edited(played(players=3), inputs=[forged])).replay())


@pytest.mark.parametrize("version", ["version", "rules_version"])
def test_a_save_from_the_very_next_version_is_refused(version):
    match = played()
    with pytest.raises(BadRecord, match="newer version"):
        Match.load(edited(match, **{version: json.loads(match.dump())[version] + 1}))


def test_a_state_from_older_rules_is_upgraded(monkeypatch):
    class Second(EggTimer):
        version = 2

        def upgrade(self, saved, version):
            return saved | {"noted": [version]}

    saved = played().dump()
    install(monkeypatch, Second)
    assert Match.load(saved).state.noted == (1,)


def test_a_damaged_save_says_where_the_damage_is():
    with pytest.raises(BadRecord, match=r"\(the text: "):
        Match.load(played().dump()[:-9])
    with pytest.raises(BadRecord, match=r"\(gone\.1: "):
        Match.load(edited(played(), gone=[0, "x", "y"]))


@pytest.mark.parametrize("fault", [ValueError, KeyError, ZeroDivisionError])
def test_a_saved_state_that_the_rules_cannot_judge_is_a_bad_record(monkeypatch, fault):
    def stumble(self, state):
        raise fault

    saved = played().dump()
    monkeypatch.setattr(EggTimer, "outcome", stumble)
    with pytest.raises(BadRecord):
        Match.load(saved)

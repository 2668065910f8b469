"""A host that sleeps, or whose clock is wrong or steps, changes no game."""

import re
from types import SimpleNamespace

import pytest
import simcord

from bot import Settings, create_bot
from games.kit.race import COOL_DOWN, COUNTDOWN
from tests.bot.chat.room import QUICK, HostClocks, Room, open_room

HOUR = 3600
slow = pytest.mark.slow
PAUSES = [Room.suspend, Room.stop_process]


@pytest.fixture
def ahead():
    return 0


@pytest.fixture
def pulse():
    return False


@pytest.fixture
async def room(tmp_path, ahead, pulse):
    async with open_room(tmp_path / "test.db", HostClocks(ahead, pulse)) as opened:
        yield opened


def seconds_shown(room, message=None):
    """What a player's device makes of the message's last countdown."""
    return int(re.findall(r"<t:(\d+):R>", (message or room.board()).text)[-1]) - room.env.now().timestamp()


async def moves_made(room):
    return [given.move for given in (await room.match()).inputs if given.kind == "move"]


async def restarts(room):
    return sum(given.kind == "interrupt" for given in (await room.match()).inputs)


async def assert_times_out_after(room, seconds, leeway=2):
    await (room.skip if room.host.pulse else room.wait)(seconds - 1)
    assert await moves_made(room) == []
    await room.wait(1 + leeway)
    assert len(await moves_made(room)) == 1


# Sleep


@pytest.mark.parametrize("pause", [Room.suspend, pytest.param(Room.stop_process, marks=slow)])
async def test_jack_hunt_does_not_play_itself_out_while_the_host_sleeps(room, pause):
    await room.start("polowanie-na-walety", 1, 2)
    await room.wait(COUNTDOWN + 1)
    await pause(room, 20 * 60)
    await room.gateway_outage(2)
    await room.wait(3)
    match = await room.match()
    assert not match.outcome and match.now < COUNTDOWN + 5
    assert "interrupted" in room.board().text
    await room.wait(COUNTDOWN)
    assert (await room.match()).state.phase != "countdown"


@slow
@pytest.mark.parametrize(
    ("pause", "seconds", "pulse"),
    [(Room.stop_process, 5, True), (Room.stop_process, 20 * 60, False), (Room.suspend, 5, False)],
)
async def test_a_turn_keeps_the_time_that_it_had_before_the_host_slept(room, pause, seconds):
    await room.start("kolko-i-krzyzyk")
    await room.skip(100)
    await pause(room, seconds)
    await room.gateway_outage(0)
    await room.wait(30)
    assert seconds_shown(room, room.notices()[-1]) == pytest.approx(50, abs=2)
    await assert_times_out_after(room, 50)


@slow
@pytest.mark.parametrize("pause", PAUSES)
async def test_after_a_long_sleep_clocks_wait_for_discord_py_to_find_that_its_connection_is_dead(room, pause):
    await room.start("kolko-i-krzyzyk")
    await room.skip(170)
    await pause(room, 20 * 60)
    await room.wait(60)
    await room.gateway_outage(100)
    await assert_times_out_after(room, 10)


@slow
async def test_a_connection_that_outlives_a_sleep_is_trusted_again_at_its_first_event(room):
    await room.start("kolko-i-krzyzyk")
    await room.skip(170)
    await room.suspend(60)
    await room.wait(5)
    await room.slash(room.people[5], "help")
    await assert_times_out_after(room, 10)


@slow
async def test_a_connection_that_outlives_a_sleep_in_silence_is_trusted_again_in_the_end(room):
    await room.start("kolko-i-krzyzyk")
    await room.skip(170)
    await room.suspend(60)
    await assert_times_out_after(room, 70 + 10)


@slow
@pytest.mark.parametrize("pause", PAUSES)
async def test_a_day_a_move_is_given_back_the_night_that_an_idle_bot_slept_through(room, pause):
    await room.start("kolko-i-krzyzyk", 2, 0, "Pace: a day")
    await room.skip(20 * HOUR)
    await room.skip(100)
    await pause(room, 8 * HOUR)
    await room.gateway_outage(1)
    await room.restart()
    await room.slash(room.people[0], "board")
    assert await moves_made(room) == []
    assert seconds_shown(room) == pytest.approx(4 * HOUR - 100, abs=1)


@slow
async def test_a_lobby_outlives_a_sleep(room):
    await room.slash(room.people[0], "play", game="warcaby")
    await room.suspend(20 * 60)
    await room.gateway_outage(1)
    await room.wait(60)
    assert await room.live_table()


@slow
async def test_a_pause_that_no_clock_of_the_host_has_counted_is_made_up_for_at_the_next_tap(room):
    first, _ = await room.start("kolko-i-krzyzyk")
    await room.freeze(20 * 60)
    await room.tap(first, "b2")
    assert seconds_shown(room) == pytest.approx(180, abs=1)


# A wrong clock


@pytest.mark.parametrize("ahead", [3, *(pytest.param(ahead, marks=slow) for ahead in (-3, HOUR, -HOUR))])
async def test_reactions_are_timed_rightly_by_a_wrong_clock(room):
    seated = await room.start("kurtuazja", 3)
    await room.arrange({"stacks": ["AS 9S", "9H 10H", "9D 10D"]})
    await room.wait(COUNTDOWN + 0.5)
    for person in seated[:2]:
        await room.tap(person, "Pat")
        await room.wait(0.5)
    assert [reaction.after for reaction in (await room.match()).state.reactions] == pytest.approx([0.5, 1], abs=0.01)
    await room.tap(seated[2], "Pat")
    assert (await room.match()).state.taker == 2


@slow
@pytest.mark.parametrize("ahead", [3, -3, HOUR, -HOUR])
async def test_a_word_round_ends_when_its_countdown_says_by_a_wrong_clock(room):
    first, second = await room.start("slowka")
    await room.arrange({"letter": "K", "categories": ["zwierzeta", "miasta"]})
    assert seconds_shown(room) == pytest.approx(90, abs=0.5)
    match = await room.match()
    await room.wait(90 + match.game.tempo(match.state).grace - 0.5)
    await first.send_dm("kot")
    await room.wait(1)
    await second.send_dm("Kraków")
    assert [move.split()[-1] for move in await moves_made(room)] == ["kot"]


@slow
@pytest.mark.parametrize("ahead", [HOUR, -HOUR])
async def test_countdowns_are_right_by_a_wrong_clock_even_before_the_first_tap_after_a_restart(room):
    await room.start("kolko-i-krzyzyk")
    assert seconds_shown(room) == pytest.approx(180, abs=0.5)
    await room.restart(after=500)
    await room.skip(121)
    assert seconds_shown(room) == seconds_shown(room, room.notices()[0]) == pytest.approx(59, abs=0.5)


@slow
@pytest.mark.parametrize("ahead", [HOUR, -HOUR])
async def test_a_taps_token_is_used_for_as_long_as_it_lasts_by_a_wrong_clock(room):
    through_a_token = []
    first, second = await room.start("kolko-i-krzyzyk", 2, 0, "Pace: a day")
    await room.tap(first, "b2")
    for person, move, wait in ((second, "a1", 60), (first, "c1", 15 * 60)):
        await room.skip(wait)
        before = len(room.env.http_requests)
        await room.move(person, move)
        paths = [request.path for request in room.env.http_requests[before:] if request.method == "PATCH"]
        through_a_token.append(any("/webhooks/" in path for path in paths))
    assert through_a_token == [True, False]


# Steps


@pytest.mark.parametrize("step", [-HOUR, pytest.param(HOUR, marks=slow)])
async def test_a_race_does_not_notice_a_step_of_the_clock(room, step):
    first, _ = await room.start("wykreslanka")
    await room.wait(COUNTDOWN + 0.1)
    await room.tap(first, "Roll")
    room.host.ahead += step
    await room.wait(COOL_DOWN + 0.1)
    await room.tap(first, "Roll")
    assert (await moves_made(room), await restarts(room)) == (["roll", "roll"], 0)
    assert (await room.match()).now == pytest.approx(COUNTDOWN + COOL_DOWN + 0.2, abs=0.01)


@slow
@pytest.mark.parametrize("step", [-HOUR, HOUR])
async def test_a_turn_does_not_notice_a_step_of_the_clock(room, step):
    await room.start("kolko-i-krzyzyk")
    await room.skip(100)
    room.host.ahead += step
    await room.wait(30)
    assert seconds_shown(room, room.notices()[0]) == pytest.approx(50, abs=0.5)
    await assert_times_out_after(room, 50)


@slow
@pytest.mark.parametrize("step", [-HOUR, -15, HOUR])
async def test_a_race_goes_on_after_a_step_between_two_runs(room, step):
    first, _ = await room.start("wykreslanka")
    await room.wait(COUNTDOWN + 15)
    await room.tap(first, "Roll")
    room.host.ahead += step
    await room.restart(after=1)
    await room.slash(first, "board")
    await room.wait(COUNTDOWN + 0.1)
    await room.tap(first, "Roll")
    assert await moves_made(room) == ["roll", "roll"]
    match = await room.match()
    assert seconds_shown(room) == pytest.approx(match.state.race.ends - match.now, abs=0.6)
    assert match.now < 2 * COUNTDOWN + 16


@slow
async def test_a_client_from_create_bot_keeps_time_in_a_simulator_and_notices_a_gap(tmp_path):
    async with simcord.run(create_bot(Settings(database=tmp_path / "test.db", **QUICK)), settle_timeout=20) as env:
        room = Room(env, SimpleNamespace(client=env.bot), None)
        await room.slash(room.people[0], "play", game="wykreslanka")
        await room.tap(room.people[1], "Join")
        await room.tap(room.people[0], "Start")
        await room.wait(COUNTDOWN + 0.1)
        assert "Go!" in room.board().text
        await room.stop_process(20 * 60)
        await room.gateway_outage(1)
        assert "interrupted" in room.board().text

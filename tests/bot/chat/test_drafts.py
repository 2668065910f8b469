"""Choices of several taps, and the questions that come before a costly one."""

import itertools

import pytest

from bot.chat.delivery.drafts import Draft
from games import Match
from games.dice.holding import keep_move
from tests.bot.chat.room import Seen


def last_move(match):
    return [given.move for given in match.inputs if given.kind == "move"][-1]


def test_taps_mean_the_same_in_whatever_order_they_arrive():
    match = Match("yatzy", 2, seed=1)
    match.play(0, "roll")
    dice, roles = match.state.cup.dice, ("die 0", "die 3", "roll", "die 1")
    for arrivals in itertools.permutations(enumerate(roles)):
        draft = Draft()
        taps = {role: draft.tap_role(made, role, match.board) for made, role in arrivals}
        assert taps["roll"].button.move == keep_move([dice[0], dice[3]])


async def with_dice_thrown(room):
    first, _ = await room.start("yatzy")
    await room.tap(first, "Roll")
    return first, (await room.match()).state.cup.dice


@pytest.mark.slow
async def test_a_restart_never_throws_dice_that_the_board_shows_as_held(room):
    first, dice = await with_dice_thrown(room)
    await room.use(first, room.board(), room.board().buttons[0])
    held = room.board().stored.components
    await room.restart()
    room.board().stored.components = held
    assert "lost what you had chosen" in room.refusal(await room.tap(first, "Roll again"))
    assert last_move(await room.match()) == "roll" and (await room.match()).state.cup.thrown == 1
    assert len({button["style"] for button in room.board().buttons[:5]}) == 1
    await room.use(first, room.board(), room.board().buttons[1])
    await room.tap(first, "Roll again")
    assert last_move(await room.match()) == keep_move([dice[1]])


@pytest.mark.slow
async def test_a_restart_with_nothing_held_costs_no_tap(room):
    first, _ = await with_dice_thrown(room)
    await room.restart()
    await room.tap(first, "Roll again")
    assert (await room.match()).state.cup.thrown == 2


@pytest.mark.slow
async def test_a_button_that_carries_the_whole_held_set_still_holds_it(room):
    first, dice = await with_dice_thrown(room)
    await room.forge(first, room.board(), f"d|{room.table_id:x}||0|{' '.join(map(str, dice))}:04")
    await room.tap(first, "Roll again")
    assert last_move(await room.match()) == keep_move([dice[0], dice[4]])


@pytest.mark.slow
async def test_a_double_tap_on_roll_throws_once_and_a_rival_holds_nothing(room):
    first, _ = await with_dice_thrown(room)
    second, before = (await room.seated())[1], room.board()
    assert "turn" in room.refusal(await room.use(second, before, before.buttons[0]))
    await room.tap(first, "Roll again")
    assert "moved on" in room.refusal(await room.tap_as_it_was(first, before, "Roll again"))
    assert last_move(await room.match()) == "roll" and (await room.match()).state.cup.thrown == 2


@pytest.mark.slow
async def test_a_rummy_discard_can_be_changed_until_it_is_confirmed(room):
    first, _ = await room.start("remik")
    await room.move(first, "draw")
    panel = room.answer(await room.tap(first, "My hand"))
    cards = [(action.argument, part) for action, part, _ in panel.game_controls() if action.verb == "d"]
    for _, part in cards[:2]:
        await room.use(first, Seen(room, panel.message), part)
    assert last_move(await room.match()) == "draw"
    await room.tap(first, "Discard", Seen(room, panel.message))
    assert last_move(await room.match()) == f"discard {cards[1][0]}"


@pytest.mark.slow
async def test_done_on_an_empty_list_asks_first_unless_it_is_typed(room):
    first, second, third = await room.start("slowka", 3)
    await room.arrange({"letter": "K", "categories": list((await room.match()).state.dice[:3])})
    question = room.answer(await room.tap(first, "Done"))
    assert "no words of your own" in question.text and (await room.match()).waiting_for() == [0, 1, 2]
    await room.tap(first, "Back", question)
    await room.tap(first, "Done", Seen(room, question.message))
    assert (await room.match()).waiting_for() == [0, 1, 2]
    await room.tap(first, "Finish with no words", Seen(room, question.message))
    await room.move(second, "done")
    assert (await room.match()).waiting_for() == [2]
    await room.move(third, "own kot")
    await room.tap(third, "Done")
    assert (await room.match()).state.phase != "writing"

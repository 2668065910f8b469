"""Nobody waits for ever, and nobody is charged for time in which they could not play."""

import discord


async def deadline(room):
    return min(player.deadline for player in (await room.snapshot()).table.players if player.deadline)


async def test_one_reminder_pings_and_then_a_move_is_made(room):
    first, _ = await room.start("kolko-i-krzyzyk")
    assert f"<t:{round(await deadline(room))}:R>" in room.board().text
    await room.wait(170)
    (reminder,) = room.notices()
    assert list(reminder.stored.ping_user_ids) == [first.id]
    await room.wait(11)
    assert "runs out of time" in room.board().text
    assert (await room.match()).waiting_for() == [1]


async def test_a_computer_takes_a_seat_after_three_misses_and_gives_it_back(room):
    away, present = await room.start("chinczyk")
    while not (await room.snapshot()).table.players[0].level:
        match = await room.match()
        await (room.wait(181) if match.waiting_for() == [0] else room.move(present, match.moves(1)[0]))
    assert (await room.snapshot()).table.players[0].missed == 3
    assert "🤖" in room.board().text
    await room.more(away, "Take my seat back")
    assert "🤖" not in room.board().text


async def test_an_abandoned_game_frees_its_channel(room):
    await room.start("warcaby")
    for _ in range(8):
        await room.wait(181)
    assert await room.live_table() is None
    assert "Nobody is playing" in room.board().text


async def test_an_abandoned_game_on_its_own_clock_frees_its_channel_too(room):
    await room.start("slowka", 2, 0, "Pace: a minute")
    for _ in range(16):
        await room.wait(61)
    assert await room.live_table() is None


async def test_at_a_day_a_move_each_turn_pings_once(room):
    first, second = await room.start("kolko-i-krzyzyk", 2, 0, "Pace: a day")
    await room.wait(3600)
    assert [list(notice.stored.ping_user_ids) for notice in room.notices()] == [[first.id]]
    await room.tap(first, "b2")
    assert [list(notice.stored.ping_user_ids) for notice in room.notices()] == [[second.id]]


async def test_a_person_can_switch_pings_off(room):
    first, _ = await room.start("kolko-i-krzyzyk")
    await room.tap(first, "Pings: none", room.answer(await room.slash(first, "settings")))
    await room.wait(170)
    assert not room.notices()[0].stored.ping_user_ids


async def test_a_pause_needs_agreement_and_stops_the_clock(room):
    first, second = await room.start("kolko-i-krzyzyk")
    await room.wait(100)
    await room.more(first, "Pause")
    assert not (await room.snapshot()).table.paused_until
    await room.tap(second, "Yes")
    await room.wait(3600)
    assert "paused" in room.refusal(await room.move(first, "b2"))
    await room.tap(second, "Resume")
    assert round(await deadline(room) - room.env.now().timestamp()) == 80


async def test_clocks_stop_while_the_gateway_is_down(room):
    await room.start("kolko-i-krzyzyk")
    await room.wait(100)
    await room.gateway_outage(3600)
    await room.wait(70)
    assert not (await room.match()).log()
    await room.wait(11)
    assert (await room.match()).log()


async def test_a_crash_is_dated_by_the_heartbeat_and_costs_nobody_time(room):
    await room.start("kolko-i-krzyzyk")
    await room.wait(100)
    await room.restart(after=3600)
    await room.wait(79)
    assert not (await room.match()).log()
    await room.wait(32)
    assert (await room.match()).log()


async def test_ending_takes_a_vote_which_can_be_refused(room):
    first, second = await room.start("warcaby")
    assert "not playing" in room.refusal(await room.slash(room.people[2], "end"))
    await room.slash(first, "end")
    assert "voted" in room.refusal(await room.tap(first, "Yes"))
    await room.tap(second, "No")
    assert "Yes" not in room.board().labels
    await room.slash(first, "end")
    await room.slash(second, "end")
    assert await room.live_table() is None


async def test_a_moderator_ends_a_game_at_once(room):
    await room.start("warcaby")
    await room.slash(room.member_who_may(discord.Permissions(manage_messages=True)), "end")
    assert await room.live_table() is None


async def test_a_draw_can_be_agreed(room):
    first, second = await room.start("warcaby")
    await room.more(first, "Offer a draw")
    await room.tap(second, "Yes")
    assert (await room.match()).outcome.winners == ()
    assert "A draw" in room.board().text

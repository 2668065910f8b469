import asyncio

from bot.tables.tap_order import TapQueue


async def test_taps_are_played_in_the_order_they_were_made_and_each_gets_its_own_answer():
    queue, played = TapQueue(), []

    async def tap(made_at):
        async def play():
            played.append(made_at)
            return 6 // (made_at - 2)

        return await queue.in_order(made_at, 0, play)

    answers = await asyncio.gather(*map(tap, (4, 1, 2, 3)), return_exceptions=True)
    assert played == [1, 2, 3, 4]
    assert [answers[0], answers[1], type(answers[2]), answers[3]] == [3, -6, ZeroDivisionError, 6]

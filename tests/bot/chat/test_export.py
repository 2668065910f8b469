"""A finished game as a file for other programs."""

from bot.chat.custom_id import Action, Verb


async def test_a_game_drawn_by_agreement_is_given_as_pgn(room):
    white, black = await room.start("chess")
    await room.tap(white, "♞g1")
    await room.tap(white, "Nf3")
    await room.more(black, "Offer a draw")
    await room.tap(white, "Yes")
    (file,) = room.answer(await room.tap(black, "PGN")).message.attachments
    text = (await file.read()).decode()
    assert file.filename.endswith(".pgn")
    assert f'[White "{(await room.snapshot()).table.players[0].name}"]' in text
    assert text.endswith("\n1. Nf3 1/2-1/2\n")


async def test_a_game_with_no_format_offers_none_and_refuses_a_forged_tap(room):
    first, _ = await room.start("kolko-i-krzyzyk")
    table = (await room.snapshot()).table
    await room.tap_to_the_end()
    assert Verb.EXPORT not in [Action.unpack(button["custom_id"]).verb for button in room.board().buttons]
    assert room.refusal(await room.forge(first, room.board(), Action(Verb.EXPORT, table.id).pack(0)))

"""A rated game of unequal sides, from the lobby to the result."""


async def test_a_rated_game_is_played_over_two_legs(room):
    host, guest = room.people[:2]
    await room.slash(host, "play", game="trzech-w-linii")
    await room.tap(guest, "Join")
    assert "Two legs" not in room.board().text
    await room.tap(host, "Rated")
    assert "Two legs" in room.board().text
    await room.tap(host, "Start")
    first, second = await room.seated()

    async def leg(starter, other, moves):
        for turn, move in enumerate(moves.split()):
            await room.move(other if turn % 2 else starter, move)

    await leg(first, second, "a1 b1 a2 b2 a3")
    await room.tap(second, "Begin the second leg")
    match = await room.match()
    assert "Leg 2 of 2" in room.board().text
    assert f"{match.game.marker(0)} **{second.name}**" in room.board().text
    await leg(second, first, "a1 b1 a2 c1 b3 c2 b3-a3")
    assert "the quicker win decides: 3 against 4 moves" in room.board().text
    assert (await room.match()).outcome.winners == (0,)

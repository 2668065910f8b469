"""The letter-guessing game through the simulated Discord."""

import pytest


async def test_a_stranger_joins_with_the_tap_that_guesses_and_not_with_a_refused_one(room):
    host, stranger, solver = room.people[:3]
    await room.start("wisielec", 1)
    await room.arrange({"word": "radio"})
    before = room.board()
    await room.tap(host, "A")
    assert "has been tried" in room.refusal(await room.tap_as_it_was(stranger, before, "A"))
    assert await room.seated() == [host]
    await room.tap(stranger, "R")
    form = await room.tap(solver, "Solve")
    assert await room.seated() == [host, stranger]
    await solver.submit_modal(form, {"solve": "radio"})
    assert (await room.seated(), (await room.match()).scores()) == ([host, stranger, solver], [1, 1, 6])
    assert not room.dms(host)


@pytest.mark.slow
async def test_a_player_s_word_comes_by_form_and_stays_out_of_the_channel(room):
    setter, guesser = await room.start("wisielec", 2, 0, "Players set the words", "Guess by turns")
    assert "still thinking" in room.refusal(await room.tap(guesser, "Set a word"))
    for word, answer in (("kurwa", "not allowed"), ("marzipan", "Saved")):
        form = await room.tap(setter, "Set a word")
        assert answer in room.refusal(await setter.submit_modal(form, {"clue": "@everyone *sweet*", "word": word}))
    assert "Clue: @\u200beveryone \\*sweet\\*" in room.board().text
    await room.tap(guesser, "Z")
    assert "_ _ _ Z _ _ _ _" in str(room.board().parts)
    assert "marzipan" not in str(room.board().parts).lower()
    assert "not playing" in room.refusal(await room.tap(room.people[2], "A"))
    assert "Join" in room.board().labels


@pytest.mark.slow
async def test_a_game_alone_ends_with_its_score_and_no_draw(room):
    await room.start("wisielec", 1, 0, "Words: 1")
    await room.move(room.people[0], (await room.match()).state.puzzle.word)
    assert "🏁 Words solved: 1 of 1." in room.board().text

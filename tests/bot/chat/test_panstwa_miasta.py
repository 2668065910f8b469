"""Państwa-miasta through the simulated Discord."""

import pytest

from bot.tables.preferences import ServerPreferences
from games.words.languages import get_language

COLUMNS = ["panstwa", "miasta", "zwierzeta", "rosliny", "imiona"]


async def writing(room, people):
    seated = await room.start("panstwa-miasta", people)
    await room.arrange({"letter": "K", "categories": COLUMNS})
    return seated


async def submit(room, person, form, words):
    fields = {f"write {column}": word for column, word in zip(COLUMNS, words, strict=True)}
    return room.answer(await person.submit_modal(form, fields))


async def test_a_round_by_form_and_message_with_a_stop_a_challenge_and_a_newcomer(room):
    first, second = await writing(room, 2)
    assert "every column" in room.refusal(await room.tap(first, "STOP"))
    panel = await submit(room, first, await room.tap(first, "Write"), ["Kenia", "Kraków", "kot", "klon", "Kxqzt"])
    await room.tap(first, "STOP", panel)
    await room.wait(1)
    assert f"<@{second.id}>" in room.notices()[-1].text
    await second.send_dm("Kenia, Konin, -, -, Kasia")
    await room.wait(40)
    assert room.notices() == []
    column = room.answer(await room.tap(second, "First names"))
    await room.tap(second, "❓ Kxqzt", column)
    await room.tap(room.people[2], "Join")
    for person in (first, second):
        await room.tap(person, "Accept")
    assert (await room.match()).scores() == [5 + 10 + 15 + 15, 5 + 10 + 15, 0]


async def test_a_game_for_one_ends_with_its_score_and_not_in_a_draw(room):
    (alone,) = await room.start("panstwa-miasta", 1)
    await room.arrange({"letter": "K", "categories": ["miasta"], "round": 5})
    for move in ("write miasta Kraków", "stop", "accept"):
        await room.move(alone, move)
    assert "🏁 The best score is 15 points." in room.board().text


@pytest.mark.slow
async def test_thirty_who_submit_in_the_last_second_are_all_counted_and_shown_uncut(room):
    def check(seen):
        assert len(seen.text.encode("utf-16-le")) // 2 < 4000
        return seen.text

    await room.app.preferences.change(ServerPreferences, room.guild.id, pictures=False)
    room.people = [room.guild.add_member(room.env.create_user(f"{n}" + "_ż" * 15)) for n in range(30)]
    seated = await writing(room, 30)
    began = room.app.clock()
    forms = [await room.tap(person, "Write") for person in seated]
    await room.wait(89 - (room.app.clock() - began))
    cities = get_language("pl").answers("miasta", "K")
    for seat, person in enumerate(seated):
        unknown = f"K{seat}" + "x-" * 24
        saved = await submit(room, person, forms[seat], ["Kenia", cities[seat % len(cities)], unknown, "", "Kasia"])
        assert "Saved" in saved.text
    await room.wait(5)
    assert sum(len(verdict.authors) for verdict in (await room.match()).state.verdicts) == 30 * 4
    shown = ""
    while (match := await room.match()).state.unread:
        shown += check(room.board())
        await room.wait(match.timer() + 0.1)
    assert all(f"K{seat}x" in shown for seat in range(30))
    check(room.board())
    column = room.answer(await room.tap(seated[0], "Animals"))
    assert "K29x" in check(column)
    assert sum(len(menu["options"]) for menu in column.menus) == 29

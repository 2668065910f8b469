"""Słówka under its clock."""

import json
import threading

import pytest

from bot.tables.preferences import ServerPreferences, UserPreferences
from games.words.rules import Slowka
from tests.bot.chat.room import Seen

CATEGORIES = ["zwierzeta", "miasta", "panstwa", "napoje", "zawody", "rosliny"]
WORDS = ["kot, koń, kura", "Kraków, Kielce", "Kanada, Kenia", "kawa, kqxzwv", "kucharz", "klon"]


async def writing(room, people=2):
    seated = await room.start("slowka", people)
    await room.arrange({"letter": "K", "categories": CATEGORIES[:people]})
    return seated


async def submit(room, person, form, own="", block=""):
    return room.answer(await person.submit_modal(form, {"own": own, "block": block}))


async def test_six_players_at_the_bell(room):
    seated = await writing(room, 6)
    forms = [await room.tap(person, "Write") for person in seated[:5]]
    await room.wait(40)
    await seated[5].send_dm(WORDS[5])
    assert "klon" in room.dms(seated[5])[-1].text
    await room.restart(after=3)
    await room.wait(49.5)
    assert "time is up" in room.notices()[-1].text
    for seat in range(3):
        await submit(room, seated[seat], forms[seat], WORDS[seat], "koty" if seat == 1 else "")
    await room.wait(2.5)
    assert "Saved" in (await submit(room, seated[3], forms[3], WORDS[3])).text
    await room.wait(1.5)
    late = await submit(room, seated[4], forms[4], WORDS[4])
    assert "Too late" in late.text
    assert "kucharz" in late.text

    while (await room.match()).state.unread:
        await room.wait(1)
    await room.move(seated[0], "challenge 3 kqxzwv")
    for voter in (1, 2, 4):
        await room.move(seated[voter], "vote yes")
    assert (await room.match()).scores() == [2, 2, 2, 1, 0, 1]


async def test_a_form_reopens_filled_in_and_the_round_ends_when_all_are_done(room):
    first, second = await writing(room)
    await submit(room, first, await room.tap(first, "Write"), "kot\nkoń")
    assert "kot, koń" in json.dumps((await room.tap(first, "Write")).modal, ensure_ascii=False)
    await room.tap(first, "Done")
    await room.tap(second, "Finish with no words", room.answer(await room.tap(second, "Done")))
    assert (await room.match()).state.phase == "judging"


async def test_no_request_shows_an_unrevealed_word_to_anyone_else(room):
    first, second = await writing(room)
    await submit(room, first, await room.tap(first, "Write"), "kapibara", "Koszalin")
    await first.send_dm("kangur")
    await room.tap(second, "My words")
    suggested = await second.autocomplete(room.channel, "move", "move", "")
    messages = [*room.channel.history(viewer=second), *second.user.dm_channel.history()]
    sent = json.dumps([suggested, (await room.tap(second, "Write")).modal, *(Seen(room, m).parts for m in messages)])
    assert not [word for word in ("kapibara", "Koszalin", "kangur") if word in sent]
    assert "kapibara, kangur" in room.dms(first)[-1].text


async def test_a_word_stays_text(room):
    first, _ = await writing(room)
    await room.move(first, "own k @everyone, k**o**t, k[a](https://x.pl)")
    await room.wait(100)
    assert "@everyone" not in room.board().text
    assert "https://" not in room.board().text
    assert "k**o" not in room.board().text


async def test_a_round_cut_by_an_outage_is_replayed_with_a_new_letter(room):
    first, _ = await writing(room)
    form = await room.tap(first, "Write")
    await room.wait(40)
    await room.restart(after=600)
    await room.wait(6)
    state = (await room.match()).state
    assert (state.phase, state.round) == ("writing", 1)
    assert state.letter != "K"
    assert "outage" in room.board().text
    assert "kot" in (await submit(room, first, form, "kot")).text
    assert not (await room.match()).state.sheets[0].own


async def test_a_round_that_everyone_had_finished_is_not_replayed(room):
    first, second = await writing(room)
    for person, move in ((first, "own kot"), (first, "done"), (second, "done")):
        await room.move(person, move)
    await room.restart(after=600)
    await room.wait(60)
    assert (await room.match()).scores() == [1, 0]


async def test_someone_in_two_rounds_is_asked_which(room):
    person = room.people[0]
    await writing(room)
    room.channel = room.guild.create_text_channel("druga")
    seat = (await writing(room)).index(person)
    await person.send_dm("kot")
    question = room.dms(person)[-1]
    number = next(line[1] for line in question.text.splitlines() if str(room.channel.id) in line)
    await room.restart()
    await room.tap(person, number, question)
    assert (await room.match()).state.sheets[seat].words("own") == ["kot"]


async def test_a_challenge_names_a_player_or_mentions_them(room):
    first, second, third = await writing(room, 3)
    await room.move(first, "own kxqzt, kxwwp")
    await room.wait(94)
    await room.move(second, f"challenge {first.name} kxqzt")
    assert "on your word" in room.refusal(await room.tap(first, "It counts"))
    await room.tap(third, "Throw it out")
    await room.move(second, f"challenge <@{first.id}> kxwwp")
    assert (await room.match()).state.vote.verdict == 1


async def test_among_people_a_hint_gives_no_answers(room):
    first, _ = await writing(room)
    hint = room.answer(await room.tap(first, "Hint", room.answer(await room.tap(first, "More"))))
    assert "gives no answers" in hint.text


@pytest.mark.parametrize(
    ("choices", "language"), [((), "en"), (("Language of the words: Polish",), "pl")], ids=["table's", "chosen"]
)
@pytest.mark.slow
async def test_the_words_are_in_the_tables_language_unless_the_host_chooses_another(room, choices, language):
    await room.start("slowka", 2, 0, *choices)
    assert (await room.match()).game.options.language == language


async def test_at_a_slow_table_each_starts_their_own_time_and_is_told_to(room):
    first, second = await room.start("slowka", 2, 0, "Pace: a day a move")
    for seat, person in enumerate((first, second)):
        await room.move(person, (await room.match()).moves(seat)[0])
    await room.wait(6)
    assert all(f"<@{person.id}>" in room.notices()[-1].text for person in (first, second))
    letter = (await room.match()).state.letter
    await room.skip(5 * 3600)
    asked = room.answer(await room.tap(first, "Start"))
    assert f"**{letter}**" not in asked.text
    panel = room.answer(await room.tap(first, "Show the letter and start", asked))
    assert f"**{letter}**" in panel.text
    await submit(room, first, await room.tap(first, "Write", panel), f"{letter}xqzt")
    await room.wait(80)
    assert "send what you have" in room.notices()[-1].text
    assert f"<@{second.id}>" not in room.notices()[-1].text
    await room.skip(12 * 3600)
    assert f"<@{second.id}>, it is your turn" in room.notices()[-1].text
    assert f"**{letter}**" not in room.board().text + room.dms(second)[-1].text
    await second.send_dm("start")
    await second.send_dm("done")
    assert (await room.match()).scores() == [1, 0]
    assert f"<@{first.id}>" in room.notices()[-1].text


async def test_a_dm_outside_any_round_is_answered(room):
    await room.people[0].send_dm("halo")
    assert "not counted" in room.dms(room.people[0])[-1].text


async def test_the_dictionary_loads_in_a_thread_once_in_each_process(room, monkeypatch):
    threads = []
    monkeypatch.setattr(Slowka, "prepare", classmethod(lambda cls: threads.append(threading.current_thread())))
    first, _ = await writing(room)
    await room.move(first, "own kot")
    assert len(threads) == 1
    await room.restart()
    await room.move(first, "own koń")
    assert len(threads) == 2
    assert threading.current_thread() not in threads


@pytest.mark.parametrize(("language", "reason"), [("en", "at least 6 categories"), ("pl", "co najmniej 6 kategorii")])
async def test_too_few_categories_are_refused_in_the_hosts_language(room, language, reason):
    host = room.people[0]
    await room.app.preferences.change(UserPreferences, host.id, language=language)
    await room.slash(host, "play", game="slowka")
    lobby = room.board()
    menu = next(menu for menu in lobby.menus if menu["custom_id"].endswith("left_out"))
    result = await room.use(host, lobby, menu, [option["value"] for option in menu["options"][:13]])
    assert reason in room.refusal(result)


@pytest.mark.slow
@pytest.mark.parametrize("filling", ["ż", "\U00020000ż", "-a.bc/"])
async def test_six_full_sheets_of_the_longest_words_are_shown_uncut(room, filling):
    def long(seat, count):
        return ", ".join(f"K{seat}{n:02}{filling * 60}"[:55] for n in range(count))

    def check(seen):
        assert len(seen.text.encode("utf-16-le")) // 2 < 4000
        ids = [part["custom_id"] for part in (*seen.buttons, *seen.menus)]
        ids += [option["value"] for menu in seen.menus for option in menu["options"]]
        assert max(len(pack.encode("utf-16-le")) // 2 for pack in ids) <= 100

    await room.app.preferences.change(ServerPreferences, room.guild.id, pictures=False, language="pl")
    room.people = [room.guild.add_member(room.env.create_user(f"{n}" + "_ż" * 15)) for n in range(6)]
    await room.slash(room.people[0], "play", game="slowka")
    for person in room.people[1:]:
        await room.tap(person, "Dołącz")
    await room.tap(room.people[0], "Start")
    await room.arrange({"letter": "K", "categories": CATEGORIES})
    seated = await room.seated()
    for seat, person in enumerate(seated):
        await submit(room, person, await room.tap(person, "Pisz"), long(seat, 14), long((seat + 1) % 6, 14))
    check(room.dms(seated[0])[-1])
    await room.wait(94)
    while (await room.match()).state.unread:
        await room.wait(3)
    assert sum(bool(verdict.strike) for verdict in (await room.match()).state.verdicts) == 18
    check(room.board())
    check(room.answer(await room.tap(seated[0], "Moje słowa")))


async def test_an_edited_dm_replaces_what_it_said_even_after_a_restart(room):
    first, _ = await writing(room)

    async def lists():
        sheet = (await room.match()).state.sheets[0]
        return sheet.words("own"), sheet.words("block")

    slip = await first.send_dm("kott, koń")
    await first.send_dm("kura")
    await room.move(first, "list block")
    await room.restart()
    await first.user.edit(slip, "kot, koza")
    assert await lists() == (["kot", "koza", "kura"], [])
    assert "kot, koza, kura" in room.dms(first)[-1].text
    await first.user.edit(slip, "blok: Kraków")
    assert await lists() == (["kura"], ["Kraków"])
    await room.wait(95)
    await first.user.edit(slip, "kot")
    assert "Too late" in room.dms(first)[-1].text
    assert await lists() == (["kura"], ["Kraków"])


async def test_a_pause_keeps_the_letter_the_lists_and_the_time(room):
    first, second = await writing(room)
    await room.move(first, "own kot")
    await room.wait(30)
    await room.more(first, "Pause")
    await room.tap(second, "Yes")
    await room.wait(200)
    await room.tap(second, "Resume")
    match = await room.match()
    assert (match.state.letter, match.state.sheets[0].words("own"), round(match.timer())) == ("K", ["kot"], 60)
    assert "outage" not in room.board().text


@pytest.mark.slow
async def test_the_words_are_in_the_tables_language_unless_this_table_chose_another(room):
    for choices, language in ((["Language of the words"], "pl"), ([], "en"), (["Language: polski"], "pl")):
        await room.slash(host := room.people[0], "play", game="slowka", computers=1)
        for choice in (*choices, "Start"):
            await room.tap(host, choice)
        assert (await room.match()).game.options.language == language
        await room.slash(host, "end")

"""The History button."""

import json

from bot.chat.custom_id import Action, Verb
from bot.chat.handlers.history import replayed_page
from bot.chat.markdown import MarkdownFormatter
from games import Match
from tests.bot.chat.room import Seen
from tests.bot.chat.test_log import seated
from tests.games.cards.hands import play


def text_and_buttons(page):
    return page.blocks[1], {button.label: button.action for row in page.blocks[2:] for button in row}


async def test_the_history_is_private_and_holds_only_its_readers_secrets(room):
    first, second = await room.start("poker-klasyczny", 2)
    await room.move(first, (await room.match()).moves(0)[1])
    snapshot = await room.snapshot()
    (secret,) = (MarkdownFormatter("en").format(event.text) for event in snapshot.match.log(0) if event.to == 0)
    for person in (first, second, room.people[5]):
        menu = room.answer(await room.tap(person, "More"))
        text = room.refusal(await room.tap(person, "History", menu))
        assert "Deal 1" in text
        assert (secret in text) == (person is first)


async def test_a_finished_game_has_its_history_and_a_page_turns_in_place(room):
    people = await room.start("kolko-i-krzyzyk", 2)
    for turn, move in enumerate(("a1", "b1", "a2", "b2", "a3")):
        await room.move(people[turn % 2], move)
    history = room.answer(await room.tap(people[1], "History"))
    assert history.text.count("`") == 10
    for nonsense in ("0", "9" * 50, "²", "-1"):
        answer = await room.forge(people[1], history, Action(Verb.HISTORY, room.table_id, nonsense).pack(0))
        assert (answer.followups, Seen(room, history.message).text) == ([], history.text)


def test_the_pages_hold_every_move_once_in_order():
    match = Match("warcaby", seed=1)
    for _ in range(40):
        play(match, match.moves(match.waiting_for()[0])[0])
    text, buttons = text_and_buttons(replayed_page(seated(match), 0, "en", None))
    assert buttons["Later"].verb is Verb.NOTHING
    while buttons["Earlier"].verb is Verb.HISTORY:
        earlier, buttons = text_and_buttons(replayed_page(seated(match), 0, "en", int(buttons["Earlier"].argument)))
        assert len(earlier.splitlines()) <= 24
        text = f"{earlier}\n{text}"
    assert [code for code in text.split("`")[1::2] if len(code) > 2] == [given.move for given in match.inputs]


def test_a_record_that_no_longer_replays_gives_its_saved_log_and_says_so():
    for other_move in ("b2", "z9"):
        saved = json.loads(play(Match("kolko-i-krzyzyk"), "a1").dump())
        saved["inputs"][0][2] = other_move
        text, _ = text_and_buttons(replayed_page(seated(Match.load(json.dumps(saved))), 0, "en", None))
        assert "cannot be replayed" in text
        assert text.endswith("`a1`")

"""A panel, opened once, is enough to follow a game and to play it."""

import pytest

from bot.tables.preferences import ServerPreferences
from tests.bot.chat.room import Seen
from tests.bot.chat.truth import open_panels

pytestmark = pytest.mark.slow

POKER_HANDS = ["AS AH 2C 3C 7D", "KS KH 2D 3D 7C", "QS QH 4D 5D 8C"]


async def start(room, game, people, position):
    """Returns the people, and a function that gives a seat's panel as it is now. Pictures are written out as text."""
    await room.app.preferences.change(ServerPreferences, room.guild.id, pictures=False)
    seated = await room.start(game, people)
    await room.arrange(position)
    panels = await open_panels(room)
    return seated, lambda seat: Seen(room, panels[seat].message)


async def test_any_rival_calls_a_winning_card_from_their_panel(room):
    seated, panel = await start(room, "blef", 3, {"hands": ["5S", "QH 5H", "5C 6C"], "claim": "K"})
    assert not panel(1).game_controls() and not panel(2).game_controls()
    await room.tap(seated[0], "5♠", panel(0))
    assert ["Bluff!" in panel(seat).labels for seat in range(3)] == [False, True, True]
    assert "That was a last card" in panel(2).text
    await room.tap(seated[2], "Bluff!", panel(2))
    assert (await room.match()).state.hands[0] == ("5S",)


async def test_in_ecarte_only_the_seat_on_turn_is_given_buttons_and_orders(room):
    position = {"hands": ["AS KS QS 7H 8C", "7S 8S 9D 10C JC"], "trump": "7D", "stock": "AH KH"}
    (elder, dealer), panel = await start(room, "ecarte", 2, position)
    await room.tap(elder, "Propose", panel(0))
    assert not panel(0).game_controls()
    await room.tap(dealer, "Please play", panel(1))
    await room.tap(elder, "A♠", panel(0))
    await room.tap(dealer, "7♠", panel(1))
    assert "Lead any card" in panel(0).text and "Lead any card" not in panel(1).text
    assert "You: 1 point, 0 tricks" in panel(1).text and not panel(1).game_controls()


async def test_a_makao_panel_counts_the_cards_but_does_not_say_when_to_catch(room):
    position = {"hands": ["9H 5C", "9S 10S 8D", "5S 5D 6D"], "top": "8H", "stock": "7S 10D 10C"}
    seated, panel = await start(room, "makao", 3, position)
    before = panel(2).labels
    await room.tap(seated[0], "9♥", panel(0))
    assert panel(2).labels == before == ["Makao", "Catch", "Refresh"]
    assert "(1 card)" in panel(2).text
    await room.tap(seated[2], "Catch", panel(2))
    assert len((await room.match()).state.hands[0]) == 2


async def test_a_slowka_panel_follows_the_reading_and_only_the_voter_can_vote(room):
    seated, panel = await start(room, "slowka", 3, {"letter": "K", "categories": ["zwierzeta", "miasta", "napoje"]})
    words = ["kot", "Kraków", "kawa"]
    for person, word in zip(seated, words, strict=True):
        await person.send_dm(word)
    for seat, person in enumerate(seated):
        await room.tap(person, "Done", panel(seat))
    for read in (1, 2, 3):
        for seat in range(3):
            assert [word for word in words if word in panel(seat).text] == words[:read]
        await room.wait(4.1 if read < 3 else 0)

    await room.tap(seated[0], panel(0).menus[0]["options"][0]["label"], panel(0))
    assert all("Does **Kraków** count?" in panel(seat).text for seat in range(3))
    assert [bool(panel(seat).game_controls()) for seat in range(3)] == [False, False, True]
    await room.tap(seated[2], "Throw it out", panel(2))
    assert all("“Kraków” is thrown out" in panel(seat).text for seat in range(3))
    await room.tap(seated[0], "Accept", panel(0))
    assert ["Accept" in panel(seat).labels for seat in range(3)] == [False, True, True]


async def test_poker_panels_follow_the_chips_the_showdown_and_the_next_deal(room):
    seated, panel = await start(room, "poker-klasyczny", 3, {"hands": POKER_HANDS, "chips": [50, 50, 6]})
    assert [bool(panel(seat).game_controls()) for seat in range(3)] == [True, False, False]
    for seat, label in ((0, "Keep all"), (1, "Keep all"), (2, "Keep all"), (0, "+5")):
        await room.tap(seated[seat], label, panel(seat))
    assert "Pot: 8" in panel(2).text and "(44 chips · drew 0 · in: 6)" in panel(2).text
    await room.tap(seated[1], "Fold", panel(1))
    await room.tap(seated[2], "All in", panel(2))
    for seat in range(3):
        assert all(card in panel(seat).text for card in ("A♠", "Q♥")) and "57 chips" in panel(seat).text

    await room.wait(8.1)
    out = panel(2).text
    assert "You are out of this deal, with 0 chips" in out and "Deal 2 of 5. Pot: 2" in out
    assert "56 chips" in out and "48 chips" in out


async def test_a_backgammon_player_takes_the_last_step_back_on_the_rivals_turn(room):
    (white, black), _ = await start(room, "tryktrak", 2, {"white": "24 20 16 12", "black": "2:2"})
    await room.tap(white, "Roll")
    while (await room.match()).waiting_for() == [0]:
        await room.tap(white, next(label for label in room.board().labels if label[0].isdigit()))
    await room.tap(black, "Undo")
    assert (await room.match()).waiting_for() == [1]
    await room.tap(white, "Undo")
    assert (await room.match()).waiting_for() == [0]

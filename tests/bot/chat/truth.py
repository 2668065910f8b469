"""Checking that what each person was last sent in private is what they would be sent now."""

from bot.chat.custom_id import Verb
from bot.chat.delivery.messages import MessageBuilder
from bot.chat.pages.panel import panel_page, parked_page, retired_page
from bot.workers.renderer import Renderer
from tests.bot.chat.room import TEXT, Seen, walk


async def open_panels(room):
    """Everybody taps "My hand", if the game has that. Returns the panels by seat."""
    if not (await room.match()).game.has_panel:
        return []
    return [room.answer(await room.press(person, Verb.HAND)) for person in await room.seated()]


def private_messages(room, person):
    """Their panels in the channel, and then their hands by DM."""
    panels = [Seen(room, message) for message in room.channel.history(viewer=person) if message.flags.ephemeral]
    return [seen for seen in panels if seen.text.startswith("### ")], room.dms(person)


async def lines_of(page):
    view, _ = await MessageBuilder(Renderer()).build(page.without_files())
    return "\n".join(part["content"] for part in walk(view.to_components()) if part["type"] == TEXT).splitlines()


async def check_private_messages(room):
    """A person has at most one live message of each kind. It may add a headline, such as "Played", to its page."""
    snapshot = await room.snapshot()
    timeless = [await lines_of(page) for page in (parked_page(snapshot, "en", False), retired_page(snapshot, "en"))]
    for seat, person in enumerate(await room.seated()):
        for messages in private_messages(room, person) if person else ():
            live = [seen for seen in messages if seen.text.splitlines() not in timeless]
            assert len(live) <= 1, [seen.text for seen in live]
            for seen in live:
                shown = [line for line in seen.text.splitlines() if not line.startswith(("✅", "⚠️"))]
                wanted = await lines_of(panel_page(snapshot, seat, "en", room.draft_on(snapshot, seat, seen)))
                assert shown == [line for line in wanted if not line.startswith(("✅", "⚠️"))]

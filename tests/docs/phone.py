"""Photograph the README's picture: python -m tests.docs.phone"""

import asyncio
import io
import tempfile
from pathlib import Path

from PIL import Image

from bot.chat.custom_id import Verb
from bot.tables.preferences import UserPreferences
from games.computer import choose
from tests.bot.chat.room import open_room
from tests.browser import phone
from tests.docs.generate import DOCS

SCENES = (
    ("szachy", 2, 14, False),
    ("tysiac", 3, 14, True),
    ("panstwa-miasta", 4, 0, False),
    ("chinczyk", 4, 70, False),
)
"""Each game with its players, how many moves into it the picture is taken, and whether it is of a hand."""
SCALE, AVATAR, HEADING = 1.4, 64, 52


async def play(room, moves):
    """With no number of moves, until the first words are shown."""
    seated = await room.seated()
    for _ in range(moves or 100):
        match = await room.match()
        if not moves and "accept" in match.moves(0):
            return
        chosen = ((seat, choose(match, seat, "hard", seed=seat, effort=500)) for seat in match.waiting_for())
        if found := next(((seat, move) for seat, move in chosen if move), None):
            await room.move(seated[found[0]], found[1])
        else:
            await room.wait(match.timer())


async def photograph(room, screen, game, players, moves, of_hand):
    room.channel = room.guild.create_text_channel(game)
    await room.slash(room.people[0], "play", game=game)
    for person in room.people[1:players]:
        await room.press(person, Verb.JOIN)
    await room.press(room.people[0], Verb.START)
    await play(room, moves)
    viewer = (await room.seated())[(await room.match()).to_act()[0]]
    async with room.env.preview(room.channel, viewers=[viewer], layout="channel") as preview:
        if of_hand:
            await room.press(viewer, Verb.HAND)
        await preview.refresh()
        await screen.page.goto(preview.url)
        await screen.chat.get_by_role("article").first.wait_for()
        picture = Image.open(io.BytesIO(await screen.photograph(message=-1 if of_hand else 0)))
    return picture.crop((round(AVATAR * SCALE), round(HEADING * SCALE), *picture.size))


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with (
            phone("about:blank", height=2000, scale=SCALE) as screen,
            open_room(Path(folder, "phone.db"), language="pl") as room,
        ):
            for person in room.people:
                await room.app.preferences.change(UserPreferences, person.id, language="pl")
            pictures = [await photograph(room, screen, *scene) for scene in SCENES]
    width, height = pictures[0].width, max(picture.height for picture in pictures)
    sheet = Image.new("RGB", (width * len(pictures), height + 12), pictures[0].getpixel((0, 0))[:3])
    for column, picture in enumerate(pictures):
        sheet.paste(picture, (column * width, 6))
    sheet.save(DOCS / "pictures" / "phone.png", optimize=True)


if __name__ == "__main__":
    asyncio.run(main())

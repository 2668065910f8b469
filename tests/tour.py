"""Look at games as a phone shows them: python -m tests.tour warcaby,makao sheet.png [--turns 8] [--players 3]

Plays each by taps in the simulated Discord, and photographs its rules, its board at the start and later, and a hand.
"""

import argparse
import asyncio
import io
import random
import tempfile
from pathlib import Path

from PIL import Image

from bot.chat.custom_id import Verb
from bot.tables.preferences import UserPreferences
from games import catalog
from tests.bot.chat.room import open_room
from tests.browser import phone


async def visit(room, screen, game, args):
    room.channel = room.guild.create_text_channel(game)
    info, dice, viewer = catalog.get(game), random.Random(1), room.people[0]
    await room.slash(viewer, "play", game=game)
    for person in room.people[1 : args.players if args.players in info.players else info.players[0]]:
        await room.press(person, Verb.JOIN)

    async with room.env.preview(room.channel, viewers=[viewer], layout="channel") as preview:

        async def photograph(message):
            await preview.refresh()
            await screen.page.goto("about:blank")
            await screen.page.goto(preview.url)
            await screen.chat.get_by_role("article").first.wait_for()
            return Image.open(io.BytesIO(await screen.photograph(message=message)))

        pictures = [await photograph(0)] if "lobby" in args.show else []
        if "rules" in args.show:
            await room.press(viewer, Verb.RULES)
            pictures.append(await photograph(-1))
        await room.press(viewer, Verb.START)
        pictures += [await photograph(0)] if "start" in args.show else []
        for _ in range(args.turns):
            if not (await room.match()).outcome:
                await room.tap_a_turn(dice)
        pictures.append(await photograph(0))
        if "hand" in args.show and not (match := await room.match()).outcome and match.game.has_panel:
            await room.press(viewer, Verb.HAND)
            pictures.append(await photograph(-1))
    return pictures


async def main(args):
    with tempfile.TemporaryDirectory() as folder:
        async with (
            phone("about:blank", height=2000, scale=args.scale) as screen,
            open_room(Path(folder, "tour.db"), language=args.language, tables_per_person=200) as room,
        ):
            for person in room.people:
                await room.app.preferences.change(UserPreferences, person.id, language=args.language)
            pictures = [picture for game in args.games.split(",") for picture in await visit(room, screen, game, args)]
    rows = [pictures[start : start + args.columns] for start in range(0, len(pictures), args.columns)]
    width, heights = pictures[0].width, [max(picture.height for picture in row) for row in rows]
    sheet = Image.new("RGB", (width * len(rows[0]), sum(heights)), pictures[0].getpixel((0, 0))[:3])
    for index, row in enumerate(rows):
        for column, picture in enumerate(row):
            sheet.paste(picture, (column * width, sum(heights[:index])))
    sheet.save(args.sheet)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", help="ids, with commas between them")
    parser.add_argument("sheet")
    parser.add_argument("--show", nargs="*", default=["start", "hand"], choices=["lobby", "rules", "start", "hand"])
    parser.add_argument("--turns", type=int, default=8)
    parser.add_argument("--players", type=int)
    parser.add_argument("--language", default="pl")
    parser.add_argument("--columns", type=int, default=4)
    parser.add_argument("--scale", type=float, default=1)
    asyncio.run(main(parser.parse_args()))

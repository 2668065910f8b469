"""Look at a game as a phone shows it: python -m tests.look warcaby sheet.png [--players 2] [--at 0 20 60]

Prints the words and controls at those moments of a random match, and saves the pictures side by side.
"""

import argparse
import io
import json

from PIL import Image

from bot.render.files import png
from games import Match
from games.engine.layout import Menu, lay_out
from games.engine.text import Formatter
from tests.games.conformance.cases import random_play

PHONE_WIDTH = 380


def describe(screen, formatter, with_text):
    for words in (*screen.status, *([screen.scene.text] if with_text else [])):
        print("   ", formatter.format(words))
    if screen.notes:
        print("    notes:", " | ".join(map(formatter.format, screen.notes)))
    for row in lay_out(screen.controls):
        if isinstance(row, tuple):
            print("   ", *(f"[{button.emoji or ''}{formatter.format(button.label)}]" for button in row))
        else:
            print(f"    <{formatter.format(row.prompt)}: {len(row.buttons if isinstance(row, Menu) else row.choices)}>")


def moments(game, args):
    match = Match(game, args.players, args.seed, json.loads(args.options))
    for count, _ in enumerate(random_play(match, args.seed)):
        if count in args.at or (match.outcome and count < max(args.at)):
            formatter, seat = Formatter(args.language, match.now), (match.to_act() or [0])[0]
            print(f"== {game} after {count} inputs", formatter.format(match.outcome.why) if match.outcome else "")
            print(*(f"  > {formatter.format(event.text)}\n" for event in match.log()[-3:]), sep="", end="")
            for name, screen in (("board", match.board(args.draft)), ("panel", match.panel(seat, args.draft))):
                if screen:
                    print(f"  {name}:")
                    describe(screen, formatter, args.text)
                    yield Image.open(io.BytesIO(png(screen.scene, args.language))).convert("RGB")
        if count >= max(args.at):
            return


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", help="ids, with commas between them")
    parser.add_argument("sheet")
    parser.add_argument("--players", type=int)
    parser.add_argument("--at", type=int, nargs="+", default=[0, 25])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--options", default="{}")
    parser.add_argument("--draft", default="")
    parser.add_argument("--language", default="pl")
    parser.add_argument("--width", type=int, default=PHONE_WIDTH)
    parser.add_argument("--text", action="store_true", help="print the emoji or text board too")
    args = parser.parse_args()

    pictures = [picture for game in args.games.split(",") for picture in moments(game, args)]
    small = [p.resize((args.width, p.height * args.width // p.width), Image.Resampling.LANCZOS) for p in pictures]
    cell, columns = (args.width + 10, max(p.height for p in small) + 10), min(4, len(small))
    sheet = Image.new("RGB", (columns * cell[0], -(-len(small) // columns) * cell[1]), "#313338")
    for index, picture in enumerate(small):
        sheet.paste(picture, (index % columns * cell[0] + 5, index // columns * cell[1] + 5))
    sheet.save(args.sheet)


if __name__ == "__main__":
    main()

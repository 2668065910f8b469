"""Write the pages that come from the catalogue: python -m tests.docs.generate"""

import json
from itertools import groupby
from pathlib import Path

from bot.chat.pages.lobby import minutes_in_words
from bot.render import picture
from bot.tables.rules.lobby import counts_in_words
from games import Match, catalog
from games.engine.about import FIRST_TRADITIONAL
from games.engine.record import options_model
from tests.games.conformance.cases import random_play

DOCS = Path(__file__).parents[2] / "docs"
GENERATED = "<!-- Written by `python -m tests.docs.generate`. -->"
GALLERY = {
    **{"chinczyk": 160, "weze-i-drabiny": 16, "warcaby": 13, "mlynek": 22, "wyscigi-konne": 16, "solo": 30},
    **{"lis-i-gesi": 14, "tryktrak": 31, "pajak": 41, "ges": 14, "halma": 60, "trylma": 60},
    **{"statki": 70, "makao": 8, "yatzy": 45, "kapsle": 9, "kryptos": 16, "kregle": 1},
    **{"szachy": 12, "tysiac": 22, "holdem": 5, "cztery-w-rzedzie": 14, "reversi": 20, "kierki": 22},
}
"""Each board, and how many random inputs into a game it is shown."""


def games_page():
    lines = ["# The games", "", GENERATED, "", "`/rules` explains each one, with its house rulings."]
    lines += [f"Games numbered from {FIRST_TRADITIONAL} are traditional ones. The others come from the rulebooks."]
    in_order = sorted(catalog.built_in(), key=lambda info: list(catalog.FAMILIES).index(info.family))
    for family, games in groupby(in_order, lambda info: info.family):
        lines += ["", f"## {catalog.FAMILIES[family].en}", ""]
        lines += ["| No. | Game | Players | Min | Typed moves | Options |", "|---|---|---|---|---|---|"]
        lines += map(_row, games)
    return "\n".join(lines) + "\n"


def _row(info):
    model = options_model(info.game_class)
    defaults = model().model_dump(mode="json")
    options = ", ".join(f"`{name}={json.dumps(defaults[name])}`" for name in model.offers())
    names = " · ".join(dict.fromkeys((info.name.pl, info.name.en)))
    origin = " (traditional)" if info.origin == "traditional" else ""
    game = f"**{names}** `{info.id}`{origin}<br>{info.summary.en}"
    cells = (info.number, game, counts_in_words(info.players), minutes_in_words(info), info.notation.en, options)
    return "| " + " | ".join(" ".join(str(cell).split()).replace("|", "\\|") for cell in cells) + " |"


def gallery_page():
    cells = [
        f'<img src="pictures/{game}.png" width="260" alt="{catalog.get(game).name.en}"><br>{catalog.get(game).name.en}'
        for game in GALLERY
    ]
    rows = ["| " + " | ".join(cells[start : start + 3]) + " |" for start in range(0, len(cells), 3)]
    return "\n".join(["# Gallery", "", GENERATED, "", "| | | |", "|:-:|:-:|:-:|", *rows]) + "\n"


PAGES = {"games.md": games_page, "gallery.md": gallery_page}


def main():
    for name, write in PAGES.items():
        (DOCS / name).write_text(write(), encoding="utf-8")
    for game, inputs in GALLERY.items():
        info = catalog.get(game)
        match = Match(game, min(4, info.players[-1]), seed=3)
        for _ in zip(range(inputs + 1), random_play(match, 3), strict=False):
            pass
        (DOCS / "pictures" / f"{game}.png").write_bytes(picture(match, 0 if info.hidden else None, "en"))


if __name__ == "__main__":
    main()

"""Measure every game's computers, and write the table in docs/computers.md.

    python -m tests.benchmarks.computers [--only 9 remik 31-34] [--seconds 1.5] [--least 20] [--most 400] [--dry-run]

Each row is saved as soon as it is measured, and rows that are not measured stay as they are. Search is a fixed effort
and every match is seeded, so the machine decides only how many games fit into `--seconds`.
"""

import argparse
import re
from functools import partial
from pathlib import Path

from games import catalog
from tests.benchmarks.duels import duel
from tests.benchmarks.solved import given_away

PAGE = Path(__file__).parents[2] / "docs" / "computers.md"
BEGIN, END = "<!-- table begins -->\n", "<!-- table ends -->\n"
HEAD = ("No.", "Game", "Effort", "`hard` v random", "`hard` v `easy`", "Target", "Result")

OPEN = {*range(9, 23), *range(24, 31), *range(37, 40), 203, 204, 208, 209}
SOLVED = range(83, 91)
CLEAR_WINS = {31, 32, 33, 34, 82}
"""Backgammon and battleships."""
USUAL_EFFORT = 500
EFFORTS = {
    **dict.fromkeys(OPEN, 1000),
    15: 12_000,
    101: 100,
    **dict.fromkeys(range(93, 99), 50),
}
"""By game, since a unit is a position tried in one and a whole flick in another."""
THIN_MARGINS = {42: 300, 47: 100, 53: 200, 61: 100, 62: 200, 65: 120, 69: 60_000, 71: 2000, 210: 2000}
"""Where luck weighs most, it takes this many games against random play for skill to show."""


def judge(info, random, easy):
    """The game's target, whether it is met, and any figure that this rests on besides the scores."""
    if info.number in SOLVED:
        lost, positions = given_away(info)
        return "perfect", not lost, f"{lost} of {positions:,} given away"
    if info.number in OPEN:
        return "95%, 75%", random.wins >= 0.95 and easy.wins >= 0.75, f"wins {random.wins:.0%}, {easy.wins:.0%}"
    if info.number in CLEAR_WINS:
        return "90%", random.wins >= 0.9, ""
    return "margin", random.interval[0] > 0.5, ""


def measure(info, args):
    name = f"{info.name.en} (`{info.id}`)"
    if info.luck:
        return info.number, name, "", "", "", "pure luck", ""
    effort = args.effort or EFFORTS.get(info.number, USUAL_EFFORT)
    against = partial(duel, info, "hard", effort=effort, most=args.most)
    random = against("random", seconds=args.seconds, least=max(args.least, THIN_MARGINS.get(info.number, 0)))
    cheap = len(random.shares) >= 2 * args.least
    easy = against("easy", seconds=args.seconds / 2, least=args.least) if cheap or info.number in OPEN else ""
    target, met, figure = judge(info, random, easy)
    result = ": ".join(filter(None, ("met" if met else "**missed**", figure)))
    return info.number, name, effort, random, easy, target, result


def line(cells):
    return f"| {' | '.join(map(str, cells))} |\n"


def merged(page, row):
    """The page with this row in place of the same game's old one."""
    before, rest = page.split(BEGIN)
    table, after = rest.split(END)
    rows = {int(found[1]): found[0] for found in re.finditer(r"^\| (\d+) \|.*\n", table + row, re.MULTILINE)}
    body = (rows[number] for number in sorted(rows))
    return "".join((before, BEGIN, "\n", line(HEAD), line(["---"] * len(HEAD)), *body, "\n", END, after))


def named(typed):
    """The games meant by a name, a number or a range of numbers."""
    if span := re.fullmatch(r"(\d+)-(\d+)", typed):
        return [info for info in catalog.all() if int(span[1]) <= info.number <= int(span[2])]
    return [catalog.find(typed) or catalog.get(typed)]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", nargs="+", type=named, default=[catalog.all()], help="names, numbers or ranges")
    parser.add_argument("--seconds", type=float, default=1.5, help="processor time against random play; easy gets half")
    parser.add_argument("--least", type=int, default=20, help="games for each pairing, however long they take")
    parser.add_argument("--most", type=int, default=400)
    parser.add_argument("--effort", type=int, help="instead of each game's own")
    parser.add_argument("--dry-run", action="store_true", help="print the rows and leave the page alone")
    args = parser.parse_args()
    for info in (info for group in args.only for info in group):
        row = line(measure(info, args))
        print(row, end="", flush=True)
        if not args.dry_run:
            PAGE.write_text(merged(PAGE.read_text(encoding="utf-8"), row), encoding="utf-8")


if __name__ == "__main__":
    main()

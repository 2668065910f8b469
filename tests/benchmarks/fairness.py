"""Play every game between equal computers at its smallest and largest table, and write the table in docs/fairness.md.

    python -m tests.benchmarks.fairness [--only 9 remik 31-34] [--new] [--more] [--seconds 1.5] [--minutes]

Results are kept in fairness.json, and games that are not measured keep theirs. Search is a fixed effort and every match
is seeded, so the machine decides only how many matches fit into `--seconds`.
"""

import argparse
import math
import re
from pathlib import Path

from pydantic import TypeAdapter

from games import catalog
from games.engine.record import options_model
from tests.benchmarks.computers import BEGIN, END, line, named
from tests.benchmarks.equals import Tally, play_more

PAGE = Path(__file__).parents[2] / "docs" / "fairness.md"
STORE = Path(__file__).with_suffix(".json")
RESULTS = TypeAdapter(dict[str, dict[str, Tally]])
"""By game, and then by table: a number of players, or `rated`."""
RATED = "rated"
HEAD = ("No.", "Game", "Players", "Matches", "Wins by seat, %", "Draws", "Capped", "Moves", "Minutes", "Flag")

LEFT_OUT = {"mafia", "wisielec"}
"""Their time goes on people's talk and puzzling, of which computers say nothing."""
USUAL_EFFORT = 100
EFFORTS = dict.fromkeys(range(93, 99), 30)
"""By game, since a unit is a position tried in one and a whole flick in another."""
CAP = re.compile(
    r"After \{n\}|still at home after|Forty moves|"
    r"Time is up|play has stalled|rounds are over|last trick is over|used up their|turn limit",
    re.IGNORECASE,
)
"""The reasons, in English, with which a limit on moves or time ends a game. Add a new game's here."""


def tables(info):
    """Each table's name, players and options."""
    for players in sorted({info.players[0], info.players[-1]}):
        yield str(players), players, {}
    if when_rated := options_model(info.game_class).when_rated:
        yield RATED, info.players[-1], dict(when_rated)


def capped(tally):
    return sum(count for why, count in tally.endings.items() if CAP.search(why))


def interval(hits, tries, z=1.96):
    """Wilson's 95% interval for a share."""
    middle = (hits + z * z / 2) / (tries + z * z)
    spread = z * math.sqrt(max(0, hits * (tries - hits)) / tries + z * z / 4) / (tries + z * z)
    return middle - spread, middle + spread


def flags(info, tally):
    """What the sample is large enough to show."""
    decided, wins = tally.games - tally.draws, tally.wins
    if info.sides and len(wins) > len(info.sides):
        # One side is a team. Its members share each win, so set the lone player against them all.
        wins = [wins[1], decided - wins[1]]
    shares = [interval(won, decided) for won in wins] if decided >= 5 * len(wins) > 5 else []
    if any(high < 0.7 / len(wins) or low > 1.3 / len(wins) for low, high in shares):
        yield "seats"
    if interval(tally.draws, tally.games)[0] > 0.5 and len(wins) > 1:
        yield "draws"
    if interval(capped(tally), tally.games)[0] > 0.2:
        yield "cap"


def minutes(tally):
    """Rounded to five above a quarter of an hour, since the estimate is no finer than that."""
    return max(1, round(tally.minutes)) if tally.minutes < 15 else 5 * round(tally.minutes / 5)


def row(info, table, tally):
    wins = " ".join(str(round(100 * won / tally.games)) for won in tally.wins)
    shares = (f"{count / tally.games:.0%}" if count else "" for count in (tally.draws, capped(tally)))
    players = f"{len(tally.wins)}, {RATED}" if table == RATED else table
    length = round(tally.moves / tally.games), minutes(tally)
    return line(
        (info.number, f"`{info.id}`", players, tally.games, wins, *shares, *length, ", ".join(flags(info, tally)))
    )


def save(results):
    measured = [info for info in catalog.built_in() if info.id in results]
    # A line for each game, so that measuring one changes one line.
    games = (RESULTS.dump_json({info.id: results[info.id]}).decode()[1:-1] for info in measured)
    STORE.write_text("{\n" + ",\n".join(games) + "\n}\n", encoding="utf-8")
    before, rest = PAGE.read_text(encoding="utf-8").split(BEGIN)
    rows = (row(info, table, tally) for info in measured for table, tally in results[info.id].items())
    parts = (before, BEGIN, "\n", line(HEAD), line(["---"] * len(HEAD)), *rows, "\n", END, rest.split(END)[1])
    PAGE.write_text("".join(parts), encoding="utf-8")


def write_minutes(info, tallies):
    """Put the measured lengths into the game's `about.toml`."""
    fewest, most = (minutes(tallies[str(players)]) for players in (info.players[0], info.players[-1]))
    keys = f"minutes = {fewest}\n" + (f"minutes_when_full = {most}\n" if most != fewest else "")
    old = re.compile(rf"(^\[{info.id}\]\n.*?^)minutes = \d+\n(?:minutes_when_full = \d+\n)?", re.MULTILINE | re.DOTALL)
    file = Path(info.file)
    file.write_text(old.sub(rf"\g<1>{keys}", file.read_text(encoding="utf-8"), count=1), encoding="utf-8")


def measure(info, stored, args):
    info.game_class.prepare()
    for table, players, options in tables(info):
        tally = stored.get(table) if args.more or args.new else None
        if not (tally and args.new):
            tally = tally or Tally(effort=args.effort or EFFORTS.get(info.number, USUAL_EFFORT), wins=[0] * players)
            play_more(tally, info.id, options, args.seconds, args.least, args.most)
            print(row(info, table, tally), end="", flush=True)
        yield table, tally


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", nargs="+", type=named, default=[catalog.built_in()], help="names, numbers or ranges")
    parser.add_argument("--new", action="store_true", help="only the tables that have no result yet")
    parser.add_argument("--more", action="store_true", help="add to the stored matches, if the rules have not changed")
    parser.add_argument("--seconds", type=float, default=1.5, help="processor time for each table")
    parser.add_argument("--least", type=int, default=2, help="matches for each table, however long they take")
    parser.add_argument("--most", type=int, default=400)
    parser.add_argument("--effort", type=int, help="instead of each game's own")
    parser.add_argument("--minutes", action="store_true", help="also write the lengths into each about.toml")
    parser.add_argument("--dry-run", action="store_true", help="print the rows and write nothing")
    args = parser.parse_args()
    results = RESULTS.validate_json(STORE.read_bytes())
    for info in (info for group in args.only for info in group if info.id not in LEFT_OUT):
        results[info.id] = dict(measure(info, results.get(info.id, {}), args))
        if not args.dry_run:
            save(results)
            if args.minutes:
                write_minutes(info, results[info.id])


if __name__ == "__main__":
    main()

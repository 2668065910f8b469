"""The CPU time of a picture, beside the 600 px battleships board of the discord-games package.

    pip install discord-games    # for this benchmark only
    python -m tests.benchmarks.pictures [--matches 3] [--all] [GAME ...]

Each picture is of a new position and is drawn once, from the match to the file's bytes. One match of the game is drawn
beforehand, as on a bot that has been running. The peer's board is drawn between matches. Garbage is collected between
games, for both, so that no picture is charged with a pause that is not its own.
"""

import argparse
import gc
import random
import statistics
import time
from collections import defaultdict

from discord_games.battleship import Board

from bot.render import picture
from bot.render.files import gif
from games import Match, catalog
from tests.benchmarks.playing import step, table_size

SHOTS = range(30, 51)
"""Mid-game in battleships: each side has fired this many."""
MOVES = 40


def timed(draw, *arguments):
    began = time.process_time()
    size = len(draw(*arguments))
    return (time.process_time() - began) * 1000, size / 1000


def theirs(dice):
    board = Board(None)
    for cell in dice.sample([(x, y) for x in range(1, 11) for y in range(1, 11)], dice.choice(SHOTS)):
        (board.op_hits if board.get_ship(cell) else board.op_misses).append(cell)
    # Unwrapped from its hop to a thread.
    return timed(lambda: Board.to_image.__wrapped__(board).getvalue())


def ours(info, seed):
    """The time and size of each picture of one match, by kind."""
    match, dice, drawn = Match(info.id, table_size(info), seed), random.Random(seed), defaultdict(list)
    for move in range(2 * SHOTS.stop) if info.id == "statki" else range(MOVES):
        if match.outcome:
            break
        step(match, dice)
        if info.id == "statki" and move < 2 * SHOTS.start:
            continue
        drawn["board"].append(timed(picture, match))
        if match.game.has_panel and (seat := dice.randrange(match.players)) not in match.gone and match.panel(seat):
            drawn["hand"].append(timed(picture, match, seat))
        if (scene := match.board().scene).frames:
            drawn["animation"].append(timed(gif, scene, "pl"))
    return drawn


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--matches", type=int, default=3)
    parser.add_argument("--all", action="store_true", help="list every picture, and not only the slowest")
    args = parser.parse_args()
    dice, peer, found, first = random.Random(0), [], defaultdict(list), {}
    theirs(dice)
    gc.disable()
    for info in map(catalog.get, args.games) if args.games else catalog.all():
        gc.collect()
        first[info.id] = ours(info, 0)["board"][0][0]
        for seed in range(1, args.matches + 1):
            peer += [theirs(dice) for _ in range(2)]
            for kind, pictures in ours(info, seed).items():
                found[info.id, kind] += pictures
    peer_ms = statistics.median(ms for ms, _ in peer)
    print(f"discord-games: {peer_ms:.1f} ms, {statistics.median(kb for _, kb in peer):.0f} kB")

    def line(name, pictures):
        times, sizes = zip(*pictures, strict=True)
        median, worst = statistics.median(times), max(times)
        print(
            f"{name:36} median {median:5.1f} ms ({median / peer_ms:.2f} of the peer), "
            f"slowest {worst:5.1f} ms ({worst / peer_ms:.2f}), largest {max(sizes):.0f} kB"
        )

    ranked = sorted(found, key=lambda key: -statistics.median(ms for ms, _ in found[key]))
    stills, moving = ([key for key in ranked if (key[1] == "animation") == moves] for moves in (False, True))
    for key in ranked:
        if args.all or key in stills[:5] + moving[:2] or key[0] == "statki":
            line(" ".join(key), found[key])
    every = [one for key in stills for one in found[key]]
    line(f"all {len(every)} stills", every)
    print(f"stills slower than the peer's median: {sum(ms > peer_ms for ms, _ in every)}")
    game = max(first, key=first.get)
    print(f"a game's first picture: median {statistics.median(first.values()):.0f} ms, {game} {first[game]:.0f} ms")


if __name__ == "__main__":
    main()

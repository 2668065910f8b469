"""How many taps does a turn take? python -m tests.benchmarks.taps [--turns 60] [--only warcaby makao]

A quick computer chooses the moves, and each is charged the fewest taps that make it on the board or the panel. Moves
that the table plays by itself are free. A turn lasts while the game waits for the same seat, extra throws and shots
included; in a race each move is a turn. A menu counts as one tap, and "fingers" also counts opening it. "typed"
counts the moves that no control offers, such as an odd stake; each is charged three taps.
"""

import argparse
import heapq
import math
import operator
from contextlib import suppress
from itertools import count
from statistics import fmean, median
from typing import NamedTuple

from bot.tables.rules.clocks import forced_move
from games import IllegalMove, Match, catalog
from games.computer import choose
from games.computer.arena import play_out
from games.dexterity.amounts import numbers
from games.engine import PickSeveral
from games.engine.layout import Menu, lay_out

AIMING = ("rownowaga", "kapsle", "wyscig-w-pokoju", "celnosc", "boule", "kregle", "skoki-narciarskie")
MELDING = ("remik",)
EFFORT = 20
MOST_SCREENS = 1500


class Cost(NamedTuple):
    taps: int = 0
    fingers: int = 0
    typed: int = 0

    def plus(self, other):
        return Cost(*map(operator.add, self, other))


BUTTON, MENU, FORM, TYPED = Cost(1, 1), Cost(1, 2), Cost(2, 2), Cost(3, 3, 1)


def surfaces(match, seat):
    """Each as a function from a draft to a screen. A panel is always at hand, in a DM."""
    alone = match.waiting_for() == [seat]
    found = [lambda draft: match.board(draft) if alone or not draft else match.panel(seat, draft)]
    return [*found, lambda draft: match.panel(seat, draft)] if match.game.has_panel else found


def controls(screen):
    for row in lay_out(screen.controls) if screen else ():
        if isinstance(row, PickSeveral):
            yield row, MENU
        else:
            yield from (
                ((button, MENU) for button in row.buttons) if isinstance(row, Menu) else ((b, BUTTON) for b in row)
            )


def last_tap(match, seat, move, control, cost):
    """What it costs to make the move with this control, or None if it cannot."""
    if isinstance(control, PickSeveral):
        picked = [value for _, value in control.choices if f" {value} " in f" {move} "]
        typed, cost = " ".join((control.verb, *picked)), cost.plus(Cost(0, len(picked)))
    elif control.opens_form:
        return (
            FORM
            if move.split()[0] in (field.verb for field in match.game.form(match.seen_by(seat), seat).fields)
            else None
        )
    elif (typed := control.move) is None or (typed != move and typed in match.moves(seat)):
        return None
    with suppress(IllegalMove):
        return cost if match.understand(seat, typed) == move else None


def fewest(match, seat, move):
    """The cheapest way through the drafts. A move that no control makes must be typed."""
    order, seen = count(), set()
    queue = [(Cost(), True, next(order), surface, "") for surface in surfaces(match, seat)]
    while queue and len(seen) < MOST_SCREENS:
        spent, unfinished, _, surface, draft = heapq.heappop(queue)
        if not unfinished:
            return spent
        if (surface, draft) in seen:
            continue
        seen.add((surface, draft))
        for control, cost in controls(surface(draft)):
            if (further := getattr(control, "draft", None)) is not None:
                heapq.heappush(queue, (spent.plus(cost), True, next(order), surface, further))
            elif last := last_tap(match, seat, move, control, cost):
                if not draft and (last == BUTTON or last is FORM):
                    return last
                heapq.heappush(queue, (spent.plus(last), False, next(order), surface, ""))
    return min(_in_two_moves(match, seat, move), default=TYPED)


def _in_two_moves(match, seat, move):
    """A first tap may itself be a move, as where a touched piece must be played."""
    for control, cost in controls(match.board()):
        after = match.copy()
        with suppress(IllegalMove):
            after.play(seat, getattr(control, "move", None) or "")
            lasts = (last_tap(after, seat, move, *offered) for offered in controls(after.board()))
            yield from (cost.plus(last) for last in lasts if last)


def aimed(match, seat, move):
    """Buttons cannot reach every aim, so tap whichever comes nearest for as long as one helps."""

    def miss(aim):
        pairs = zip(aim.split(), move.split(), numbers(aim), numbers(move), strict=False)
        return sum(
            0 if a == b else abs((x - y + 180) % 360 - 180) if not math.isnan(x) else 1000 for a, b, x, y in pairs
        )

    surface, draft, spent = surfaces(match, seat)[-1], "", BUTTON
    while True:
        buttons = [button for button, _ in controls(surface(draft))]
        now = min(miss(button.move) for button in buttons if button.move)
        draft = min((button.draft for button in buttons if button.draft), key=miss, default=None)
        if draft is None or miss(draft) >= now:
            return spent
        spent = spent.plus(BUTTON)


class EnoughTurnsError(Exception):
    pass


def turn_costs(info, turns):
    """The turns of as many matches as it takes. One form carries all the moves of its turn."""
    costs = []

    def player(match, seat):
        if len(costs) >= turns:
            raise EnoughTurnsError
        move = choose(match, seat, "normal", len(match.inputs) + match.seed, effort=EFFORT)
        if move is None:
            return None
        after = match.copy()
        move = after.play(seat, move)
        if not forced_move(match, seat):
            cost = (aimed if info.id in AIMING else fewest)(match, seat, move)
            if cost is not FORM or seat not in filling:
                under_way[seat] = under_way.get(seat, Cost()).plus(cost)
            filling.update([seat] if cost is FORM else [])
        if seat not in after.waiting_for() or match.game.tempo(match.state).contested:
            costs.extend([under_way.pop(seat)] if seat in under_way else [])
            filling.discard(seat)
        return move

    with suppress(EnoughTurnsError):
        for seed in count(1):
            under_way, filling = {}, set()
            play_out(Match(info.id, info.players[0], seed), [player] * info.players[0], seed)
    return costs


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=60)
    parser.add_argument("--only", nargs="+", choices=[info.id for info in catalog.all()])
    args = parser.parse_args()
    usual, apart = {}, {}
    print(f"{'':30}median  mean  fingers  typed")
    for info in (info for info in catalog.all() if not args.only or info.id in args.only):
        taps, fingers, typed = zip(*turn_costs(info, args.turns), strict=True)
        (apart if info.id in AIMING + MELDING else usual)[info.id] = median(taps)
        print(
            f"{info.number:3} {info.id:26}{median(taps):6g}{fmean(taps):6.1f}{median(fingers):9g}{sum(typed):7}",
            flush=True,
        )
    if usual:
        print(f"Median over {len(usual)} games: {median(usual.values()):g}")
    print("Above two:", _listed({game: taps for game, taps in usual.items() if taps > 2}))
    print("Aiming and melding:", _listed(apart))


def _listed(medians):
    return ", ".join(f"{game} {taps:g}" for game, taps in medians.items()) or "none"


if __name__ == "__main__":
    main()

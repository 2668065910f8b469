"""Checks that a panel holds every move that its seat may make, and nothing that the seat cannot use.

On a phone the panel fills the screen, so its owner sees neither the board nor the board's buttons.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from functools import partial

from games.engine import PickSeveral, Screen
from games.engine.match import Match
from games.engine.text import Formatter
from games.testing.cases import Case, random_play
from games.testing.errors import ConformanceError, require
from games.testing.taps import buttons_of, screens_behind, understood

_ORDER_VERBS = (
    "add|aim|answer|ask|beat|bet|bid|call|choose|discard|draw|exchange|extend|flick|follow|fold|give|grab|guess|lay|lead"
    "|meld|move|name|open|pass|pick|place|play|raise|reveal|roll|shoot|start|swap|take|tap|throw|vote|write"
)
ORDER = re.compile(rf"(?:^\W*|[.!?] )((?:{_ORDER_VERBS}) (?!\d+ of )[^.!?]*|which [^.!?]*\?)", re.IGNORECASE)
"""An English sentence that tells its reader to move, or asks which move. "Move 3 of 12" does neither."""


def check_panels(case: Case, seed: int, repeats: int = 10) -> None:
    """Check every kind of moment in a random match, up to `repeats` times, so that the rare ones are not missed."""
    match = case.start(seed)
    if not match.game.has_panel:
        return
    met: Counter[Hashable] = Counter()
    for _ in random_play(match, seed):
        for seat, situation in _situations(match):
            met[situation] += 1
            if met[situation] <= repeats:
                check_panel(match, seat)


def check_panel(match: Match, seat: int) -> None:
    """One seat's panel just now, with the screens that its drafts lead to."""
    screens, whole = screens_behind(partial(match.panel, seat))
    for screen in screens:
        _check_controls_work(match, seat, screen)
        if seat not in match.to_act():
            _check_gives_no_order(seat, screen)
    if whole:
        _check_holds_every_move(match, seat, screens)
    first_taps = {button.move for screen in screens[:1] for button in buttons_of(screen)}
    missing = sorted(set(match.game.attention_moves) - first_taps)
    require(not missing, f"`attention_moves` must always be on every panel, but seat {seat} lacks {missing}")


def _situations(match: Match) -> Iterator[tuple[int, Hashable]]:
    """For each seat still playing, roughly what it and the others may do."""
    if match.outcome:
        return
    waiting = match.waiting_for()
    verbs = {seat: frozenset(map(_verb, match.moves(seat))) for seat in match.to_act()}
    table = (frozenset(verbs.values()), bool(waiting), match.timer() is None)
    for seat in range(match.players):
        if seat not in match.gone:
            yield seat, (table, seat in waiting, verbs.get(seat))


def _verb(move: str) -> str:
    """Empty for a move that begins with a card or a field."""
    word = move.partition(" ")[0]
    return word if word.isalpha() and word.islower() else ""


def _check_controls_work(match: Match, seat: int, screen: Screen) -> None:
    buttons, listed = buttons_of(screen), set(match.moves(seat))
    offered = [button.move for button in buttons if button.move and button.move not in match.game.attention_moves]
    for menu in _menus(screen):
        values = [value for _, value in menu.choices]
        if menu.most == 1:
            offered += [f"{menu.verb} {value}" for value in values]
        elif not any(_in_menu(match, seat, menu, move) for move in sorted(listed)):
            offered.append(" ".join((menu.verb, *values[: max(1, menu.least)])))
    for move in offered:
        if move not in listed and understood(match, seat, move) is None:
            raise ConformanceError(f"the panel offers seat {seat} {move!r}, which it may not play")
    if any(button.opens_form for button in buttons):
        usable = seat in match.to_act() and match.game.form(match.seen_by(seat), seat)
        require(usable, f"the panel offers seat {seat} a form that it may not send")


def _check_gives_no_order(seat: int, screen: Screen) -> None:
    for line in map(Formatter("en").format, screen.status):
        if order := ORDER.search(line.replace("*", "")):
            raise ConformanceError(f"the panel tells seat {seat}, which may not move: {order[1]!r}")


def _check_holds_every_move(match: Match, seat: int, screens: list[Screen]) -> None:
    buttons = [button for screen in screens for button in buttons_of(screen)]
    offered = {button.move for button in buttons if button.move}
    listed = set(match.moves(seat))
    if missed := listed - offered:
        missed -= {understood(match, seat, move) for move in offered - listed}
    for menu in (menu for screen in screens for menu in _menus(screen)):
        missed = {move for move in missed if not _in_menu(match, seat, menu, move)}
    if any(button.opens_form for button in buttons) and (form := match.game.form(match.seen_by(seat), seat)):
        missed = {move for move in missed if not any(f"{move} ".startswith(f"{field.verb} ") for field in form.fields)}
    require(not missed, f"seat {seat} may play {sorted(missed)[:5]}, but not from its panel")


def _menus(screen: Screen) -> list[PickSeveral]:
    return [control for control in screen.controls if isinstance(control, PickSeveral) and control.choices]


def _in_menu(match: Match, seat: int, menu: PickSeveral, move: str) -> bool:
    """Whether choosing the values that the move names plays that move."""
    read = match.game.read
    if menu.most == 1:
        return any(read(f"{menu.verb} {value}") == read(move) for _, value in menu.choices)
    wanted, chosen = Counter(map(read, move.removeprefix(menu.verb).split())), []
    for _, value in menu.choices:
        if wanted[read(value)] > 0:
            wanted[read(value)] -= 1
            chosen.append(value)
    return menu.least <= len(chosen) <= menu.most and understood(match, seat, " ".join((menu.verb, *chosen))) == move

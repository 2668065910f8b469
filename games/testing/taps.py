"""Checks that every legal move can be made with the buttons and menus alone."""

from collections.abc import Callable
from functools import partial

from games.engine import Button, IllegalMove, PickSeveral, Screen
from games.engine.match import Match
from games.testing.drafts import check_quick_taps
from games.testing.errors import require
from games.testing.screens import check_fits, check_form

DRAFTS_EXPLORED = 40


def buttons_of(screen: Screen) -> list[Button]:
    return screen.buttons


def screens_behind(show: Callable[[str], Screen | None]) -> tuple[list[Screen], bool]:
    """A screen and then those that its drafts lead to, and whether the walk reached them all."""
    screens, drafts, whole = [], [""], True
    for draft in drafts:
        if (screen := show(draft)) is None:
            break
        screens.append(screen)
        fresh = dict.fromkeys(b.draft for b in buttons_of(screen) if b.draft is not None and b.draft not in drafts)
        room = DRAFTS_EXPLORED - len(drafts)
        drafts += list(fresh)[:room]
        whole = whole and len(fresh) <= room
    return screens, whole


def check_taps(match: Match, seat: int) -> None:
    """Every listed move can be made by taps, as far as a bounded walk through the drafts can tell."""
    on_board, whole_board = _offered(match, seat, match.board)
    on_panel, whole_panel = _offered(match, seat, partial(match.panel, seat))
    if match.game.free_input or not (whole_board and whole_panel):
        return
    offered, legal = on_board | on_panel, set(match.moves(seat))
    if missed := legal - offered:
        missed -= {understood(match, seat, move) for move in offered}
    if missed:
        missed -= _one_tap_later(match, seat, offered - legal)
    require(not missed, f"no taps lead seat {seat} to {sorted(missed)[:5]}")


def _offered(match: Match, seat: int, show: Callable[[str], Screen | None]) -> tuple[set[str], bool]:
    """The moves found on a screen and its drafts, and whether those are certainly all that it offers."""
    moves: set[str] = set()
    screens, whole = screens_behind(show)
    for count, screen in enumerate(screens):
        if count < 4:
            check_fits(screen, match.players)
        if count < 2:
            check_quick_taps(screen, show)
        buttons = buttons_of(screen)
        moves.update(button.move for button in buttons if button.move)
        menus = [control for control in screen.controls if isinstance(control, PickSeveral)]
        moves.update(f"{menu.verb} {value}" for menu in menus if menu.most == 1 for _, value in menu.choices)
        if any(menu.most > 1 for menu in menus):
            whole = False
        if any(button.opens_form for button in buttons) and (form := match.game.form(match.seen_by(seat), seat)):
            check_form(form)
            whole = False
    return moves, whole


def _one_tap_later(match: Match, seat: int, unlisted: set[str]) -> set[str | None]:
    """The moves on the board after a tap that only commits the player, as touching a piece does."""
    offered: set[str | None] = set()
    for move in unlisted:
        if understood(match, seat, move):
            later = match.copy()
            later.play(seat, move)
            if later.waiting_for() == [seat] and set(later.moves(seat)) < set(match.moves(seat)):
                offered.update(button.move for button in buttons_of(later.board()))
    return offered


def understood(match: Match, seat: int, move: str) -> str | None:
    try:
        return match.understand(seat, move)
    except IllegalMove:
        return None

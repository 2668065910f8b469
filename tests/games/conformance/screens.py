"""Checks that screens fit Discord, read well in both languages, and offer the legal moves."""

import re
from dataclasses import fields, is_dataclass

from bot.render.orders import unpack_backdrop, unpack_job
from bot.render.scenes import order_for
from games import IllegalMove
from games.engine import Buttons, Pick, PickSeveral, Text
from games.engine.layout import ROOM, Menu, components, lay_out
from games.engine.scene import Label
from games.engine.text import LANGUAGES, PLACEHOLDER, Formatter

LONGEST_TAP = 64
"""What is left of a component's id, after the table and the stamp."""
TEXT_ROOM = 2600
DRAFTS_EXPLORED = 40
GENDERED = re.compile(r"\{who\} (?:nie )?\w+(?:ał|ił|ył|ął|ała|iła|yła|ęła)\b|\w{2,}(?:łeś|łaś)\b|\(a\)")
PICTURE_LETTERS = re.compile(r"[\x20-\u017f–—…„”“’−≤≥→←↑↓·•]*")


class LongNames(Formatter):
    def name(self, seat):
        return "W" * 32


def texts_in(thing):
    if isinstance(thing, Text):
        yield thing
        thing = tuple(value for _, value in thing.args)
    if isinstance(thing, tuple | list):
        for part in thing:
            yield from texts_in(part)
    elif isinstance(thing, Label):
        yield from texts_in(thing.words)
    elif is_dataclass(thing):
        for field in fields(thing):
            if field.name not in ("backdrop", "frames"):
                yield from texts_in(getattr(thing, field.name))


def check_wording(thing):
    for text in set(texts_in(thing)):
        english, polish = ({found[1] for found in PLACEHOLDER.finditer(side)} for side in (text.en, text.pl))
        assert english == polish, text
        assert bool(text.en) == bool(text.pl), text
        assert not GENDERED.search(text.pl), f"this assumes a gender: {text.pl}"
        for language in LANGUAGES:
            Formatter(language).format(text)


def check_fits(screen, players):
    check_wording(screen)
    rows = lay_out(screen.controls)
    assert components(rows) <= ROOM
    assert len(screen.notes) in (0, players)
    assert 150 <= screen.scene.height <= 1300
    order = order_for(screen.scene, "pl")
    assert unpack_job(order.packed()) == order, "a shape would not reach the painter as it is"
    assert not order.backdrop or unpack_backdrop(order.backdrop)
    for language in LANGUAGES:
        say = LongNames(language).format
        assert 0 < len(say(screen.scene.alt)) <= 1024
        assert say(screen.scene.text).strip()
        assert sum(len(say(words)) for words in (screen.scene.text, *screen.status, *screen.notes)) <= TEXT_ROOM
        for shape in screen.scene.shapes:
            if isinstance(shape, Label):
                assert PICTURE_LETTERS.fullmatch(say(shape.words)), f"the font cannot draw {say(shape.words)!r}"
        for row in rows:
            _check_row(row, say)


def _check_row(row, say):
    if isinstance(row, PickSeveral):
        values = [value for _, value in row.choices]
        assert 0 <= row.least <= min(row.most, len(values))
        assert len(values) <= 25
        assert all(0 < len(say(label)) <= 100 and 0 < len(value) <= LONGEST_TAP for label, value in row.choices)
        return
    in_menu = isinstance(row, Menu)
    assert in_menu or len(row) <= 5
    for button in row.buttons if in_menu else row:
        assert len(say(button.label)) <= 80
        assert say(button.label) or (button.emoji and not in_menu)
        assert len(button.move or button.draft or "") <= LONGEST_TAP


def check_form(form):
    check_wording(form)
    assert 1 <= len(form.fields) <= 4
    for language in LANGUAGES:
        say = LongNames(language).format
        assert 0 < len(say(form.title)) <= 45
        assert all(0 < len(say(field.label)) <= 45 and len(say(field.hint)) <= 100 for field in form.fields)


def buttons_of(screen):
    return [b for control in screen.controls if isinstance(control, Buttons | Pick) for b in control.buttons]


def check_taps(match, seat):
    """Every listed move can be made by taps, as far as a bounded walk through the drafts can tell."""
    reached, whole = set(), not match.game.free_input
    for show in (match.board, lambda draft: match.panel(seat, draft)):
        drafts = [""]
        for draft in drafts:
            if (screen := show(draft)) is None:
                break
            if draft in drafts[:4]:
                check_fits(screen, match.players)
            buttons = buttons_of(screen)
            reached.update(button.move for button in buttons if button.move)
            fresh = dict.fromkeys(b.draft for b in buttons if b.draft is not None and b.draft not in drafts)
            room = DRAFTS_EXPLORED - len(drafts)
            drafts += list(fresh)[:room]
            menus = [control for control in screen.controls if isinstance(control, PickSeveral)]
            reached.update(f"{menu.verb} {value}" for menu in menus if menu.most == 1 for _, value in menu.choices)
            if len(fresh) > room or any(menu.most > 1 for menu in menus):
                whole = False
            if any(button.opens_form for button in buttons) and (form := match.game.form(match.seen_by(seat), seat)):
                check_form(form)
                whole = False
    if whole:
        missed = set(match.moves(seat)) - reached
        missed -= {_understood(match, seat, move) for move in reached} if missed else set()
        missed -= _one_tap_later(match, seat, reached - set(match.moves(seat))) if missed else set()
        assert not missed, f"no taps lead seat {seat} to {sorted(missed)[:5]}"


def _one_tap_later(match, seat, unlisted):
    """The moves on the board after a tap that only commits the player, as touching a piece does."""
    offered = set()
    for move in unlisted:
        if _understood(match, seat, move):
            later = match.copy()
            later.play(seat, move)
            if later.waiting_for() == [seat] and set(later.moves(seat)) < set(match.moves(seat)):
                offered.update(button.move for button in buttons_of(later.board()))
    return offered


def _understood(match, seat, move):
    try:
        return match.understand(seat, move)
    except IllegalMove:
        return None

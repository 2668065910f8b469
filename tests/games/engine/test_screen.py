"""Screens and scenes as data."""

from dataclasses import FrozenInstanceError, fields

import pytest

from games.engine import (
    Button,
    Buttons,
    Code,
    Form,
    FormField,
    Moment,
    Offer,
    Outcome,
    Pick,
    PickSeveral,
    Screen,
    Seat,
    Tempo,
    Text,
)
from games.engine.layout import Menu
from games.engine.scene import Box, Colour, Disc, Label, Scene, monospace, without_choices
from games.engine.step import Event

WORDS = Text("Words", "Słowa")
HERE, THERE = (10, 10), (90, 90)


def scene(*shapes):
    return Scene((), shapes, WORDS, WORDS)


def test_a_button_is_greyed_out_only_if_it_does_nothing():
    live = [Button("a", move="roll"), Button("a", draft="c3"), Button("a", draft=""), Button("a", opens_form=True)]
    assert [button.enabled for button in (*live, Button("a"))] == [True] * 4 + [False]


def test_a_scene_is_a_still_picture_unless_it_says_otherwise():
    assert (scene().frames, scene().on_buttons) == ((), False)


def test_a_finished_scene_loses_the_spots_to_tap_and_their_names():
    disc, name = Disc(THERE, 20, Colour.RED), Label(THERE, "A")
    assert without_choices(scene(Disc(HERE, 20, Colour.CHOICE), Label(HERE, "d4"), disc, name)) == scene(disc, name)


def test_a_finished_scene_keeps_what_was_outlined_without_the_outline():
    box, framed = Box(HERE, (5, 5), Colour.RED), Box(THERE, (5, 5), Colour.RED, Colour.INK)
    outlined = Box(HERE, (5, 5), Colour.RED, Colour.CHOICE), Disc(HERE, 20, Colour.RED, Colour.CHOICE)
    assert without_choices(scene(*outlined, framed)) == scene(box, Disc(HERE, 20, Colour.RED), framed)


def test_monospace_is_a_markdown_code_block():
    assert monospace("x o", "o x") == "```\nx o\no x\n```"


@pytest.mark.parametrize(
    "value",
    [
        *(WORDS, Seat(0), Moment(1), Code("a"), Event(WORDS), Outcome((), WORDS), Tempo(), Offer(WORDS)),
        *(Button("a"), Buttons(()), Pick(WORDS, ()), PickSeveral(WORDS, "keep", ()), Menu(WORDS, ())),
        *(FormField("write", "a"), Form("a", "b", ()), scene(), Screen(scene())),
    ],
    ids=lambda value: type(value).__name__,
)
def test_what_tables_share_cannot_be_changed_and_can_key_a_cache(value):
    with pytest.raises(FrozenInstanceError):
        setattr(value, fields(value)[0].name, None)
    assert value in {value}

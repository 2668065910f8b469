import io

import pytest
from PIL import Image, ImageSequence

from bot.render import picture
from bot.render.files import gif, png
from bot.render.jobs import unpack_backdrop, unpack_job
from bot.render.palette import rgb
from bot.render.scenes import job_for
from games import Match, catalog
from games.engine import Button, Pick, Text
from games.engine.layout import ROOM, Menu, components, lay_out
from games.engine.scene import Card, Colour, Disc, Scene

PROMPT = Text("Which?", "Który?")


def opened(data):
    return Image.open(io.BytesIO(data))


@pytest.mark.parametrize("colour", Colour)
def test_each_colour_survives_the_palette(colour):
    scene = Scene((), (Disc((400, 100), 50, colour),), PROMPT, "", 200)
    assert opened(png(scene, "pl")).convert("RGB").getpixel((400, 100)) == rgb(colour)


def test_an_animation_plays_once_and_opens_and_ends_on_the_still_picture():
    frames = tuple((Disc((x, 100), 30, Colour.RED),) for x in (100, 200))
    scene = Scene((), (Disc((300, 100), 30, Colour.RED),), PROMPT, "", 200, frames=frames)
    animation = opened(gif(scene, "pl"))
    assert "loop" not in animation.info
    still = opened(png(scene, "pl")).convert("RGB").tobytes()
    shown = [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(animation)]
    assert [frame == still for frame in shown] == [True, False, False, True]


def test_a_picture_shows_a_hand_only_to_its_owner():
    one, other = (
        Match("makao", 2, position={"hands": ["9D 8D", hand], "top": "9H", "stock": "5C"})
        for hand in ("2C 5D", "KS QH")
    )
    assert [picture(one, seat) == picture(other, seat) for seat in (None, 0, 1)] == [True, True, False]


@pytest.mark.parametrize("count", [1, 5, 20, 21, 25, 26, 104, 375])
def test_any_number_of_choices_fits_and_none_is_lost(count):
    buttons = tuple(Button(str(number), str(number)) for number in range(count))
    rows = lay_out([Pick(PROMPT, buttons)])
    assert components(rows) <= ROOM
    assert all(len(row.buttons) <= 25 if isinstance(row, Menu) else len(row) <= 5 for row in rows)
    assert tuple(button for row in rows for button in getattr(row, "buttons", row)) == buttons


def test_every_games_scene_reaches_the_render_worker_as_it_is():
    for info in catalog.all():
        job = job_for(Match(info.id, seed=1).board().scene, "pl")
        assert unpack_job(job.pack()) == job
        assert not job.backdrop or unpack_backdrop(job.backdrop)


def test_each_court_card_has_a_figure_of_its_own():
    def beside_the_index(card):
        scene = Scene((), (Card((100, 150), card, 180),), Text.same("card"), "card", 300)
        return Image.open(io.BytesIO(png(scene, "en"))).convert("RGB").crop((100, 40, 185, 200))

    figures = [beside_the_index(card) for card in ("JH", "QH", "KH", "JK")]
    assert len({figure.tobytes() for figure in figures}) == 4
    assert all(rgb(Colour.PALE_ORANGE) in [colour for _, colour in figure.getcolors()] for figure in figures)

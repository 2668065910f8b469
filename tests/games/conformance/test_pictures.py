"""What every game's pictures and emoji must get right to be read on a phone."""

import re
from functools import cache
from itertools import islice

import pytest

from games import Match, catalog
from games.engine.scene import Colour, Die, Label, Piece
from games.engine.text import Formatter
from games.testing.cases import random_play, usual_players

GAMES = [info.id for info in catalog.all()]
SMALLEST_LETTERS = 28
"""12 px on a phone."""
# The chat itself lightens black discs and suits, and ⬛ may stand for what is not part of a board.
LOST_ON_DARK = re.compile("[🖤✖➕➖➗✔♟🕷🕳🐜]")


@cache
def under_way(game):
    match = Match(game, usual_players(catalog.get(game)), seed=1)
    moments = [one.copy() for one in islice(random_play(match, 1), 9) if not one.outcome]
    return moments[-2:]


def cut_short(match):
    ended = match.copy()
    ended.agree_draw()
    return ended


def colours(shape):
    return {getattr(shape, field, None) for field in ("fill", "edge", "colour")}


@pytest.mark.parametrize("game", GAMES)
def test_a_final_board_invites_no_move(game):
    for match in under_way(game):
        scene = cut_short(match).board().scene
        shapes = [shape for layer in (scene.backdrop, scene.shapes, *scene.frames) for shape in layer]
        assert not [one for one in shapes if Colour.CHOICE in colours(one) or (type(one) is Die and not one.face)]


@pytest.mark.parametrize("game", ["chinczyk", "halma", "trylma"])
def test_the_pieces_of_a_final_board_lose_the_names_of_their_buttons(game):
    match = Match(game, 2, seed=1, dice=[6] if game == "chinczyk" else ())
    if game == "chinczyk":
        match.play(0, "roll")

    def names(scene):
        marks = [one.mark for one in scene.shapes if type(one) is Piece and isinstance(one.mark, str)]
        return marks + [one.words for one in scene.shapes if type(one) is Label]

    assert names(match.board().scene)
    assert not names(cut_short(match).board().scene)


def test_a_final_board_has_no_gauge_to_aim_by():
    match = Match("kapsle", seed=1)
    assert cut_short(match).board().scene.height < match.board().scene.height


@pytest.mark.parametrize("game", GAMES)
def test_lettering_is_large_enough_and_no_emoji_vanishes_on_the_dark_theme(game):
    for match in under_way(game):
        screen, write = match.board(), Formatter("en").format
        labels = [one for one in (*screen.scene.backdrop, *screen.scene.shapes) if type(one) is Label]
        assert not [one for one in labels if one.size < SMALLEST_LETTERS]
        said = [*map(write, (screen.scene.text, *screen.status)), *map(match.game.marker, range(match.players))]
        assert not LOST_ON_DARK.findall("".join(said))

"""Scenes and whole matches as files, drawn in this process."""

import numpy as np

from bot.render.canvas import animated, draw
from bot.render.formats import animation, still
from bot.render.palette import INDEX, Pixels
from bot.render.scenes import order_for
from games import Match
from games.engine import Language
from games.engine.scene import Colour, Scene

MOST_FRAMES = 80
REPLAY_FRAME_MS = 700


def png(scene: Scene, language: Language) -> bytes:
    return still(draw(order_for(scene, language)))


def gif(scene: Scene, language: Language) -> bytes:
    return animated(order_for(scene, language))


def replay_gif(match: Match, language: Language) -> bytes:
    """The public board: a frame for each move, or for evenly spaced moves of a long match."""
    steps = [0, *(step for step, given in enumerate(match.inputs, start=1) if given.kind == "move")]
    stride = -(-len(steps) // MOST_FRAMES)
    wanted = {*steps[::stride], len(match.inputs)}
    scenes = [moment.board().scene for step, moment in enumerate(match.replay()) if step in wanted]
    height = max(scene.height for scene in scenes)
    return animation((_padded(draw(order_for(scene, language)), height) for scene in scenes), REPLAY_FRAME_MS)


def _padded(frame: Pixels, height: int) -> Pixels:
    return np.pad(frame, ((0, height - len(frame)), (0, 0)), constant_values=INDEX[Colour.INK])

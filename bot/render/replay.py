"""A finished match as one animation of its public board."""

import numpy as np

from bot.render.canvas import draw
from bot.render.formats import animation
from bot.render.orders import Order
from bot.render.palette import INDEX, Pixels
from games import Match
from games.engine import Language
from games.engine.scene import Colour

MOST_FRAMES = 80
FRAME_MS = 700


def replay_gif(match: Match, language: Language) -> bytes:
    """A frame for each move, or for evenly spaced moves of a long match."""
    steps = [0, *(step for step, given in enumerate(match.inputs, start=1) if given.kind == "move")]
    stride = -(-len(steps) // MOST_FRAMES)
    wanted = {*steps[::stride], len(match.inputs)}
    scenes = [moment.board().scene for step, moment in enumerate(match.replay()) if step in wanted]
    height = max(scene.height for scene in scenes)
    return animation((_padded(draw(Order.of(scene, language)), height) for scene in scenes), FRAME_MS)


def _padded(frame: Pixels, height: int) -> Pixels:
    return np.pad(frame, ((0, height - len(frame)), (0, 0)), constant_values=INDEX[Colour.INK])

"""A finished match as one animation of its public board."""

from PIL import Image

from bot.render.canvas import draw
from bot.render.formats import animation
from games import Match
from games.engine import Language
from games.engine.scene import WIDTH

MOST_FRAMES = 80
FRAME_MS = 700


def replay_gif(match: Match, language: Language) -> bytes:
    """A frame for each move, or for evenly spaced moves of a long match."""
    steps = [0, *(step for step, given in enumerate(match.inputs, start=1) if given.kind == "move")]
    stride = -(-len(steps) // MOST_FRAMES)
    wanted = {*steps[::stride], len(match.inputs)}
    scenes = [moment.board().scene for step, moment in enumerate(match.replay()) if step in wanted]
    height = max(scene.height for scene in scenes)
    return animation((_padded(draw(scene, scene.shapes, language), height) for scene in scenes), FRAME_MS)


def _padded(frame: Image.Image, height: int) -> Image.Image:
    # Cropping past the edge fills with the palette's first colour, which is ink.
    return frame if frame.height == height else frame.crop((0, 0, WIDTH, height))

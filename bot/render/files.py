"""Scenes as files, drawn in this process."""

from bot.render.canvas import animated, draw
from bot.render.formats import still
from bot.render.scenes import job_for
from games.engine import Language
from games.engine.scene import Scene


def png(scene: Scene, language: Language) -> bytes:
    return still(draw(job_for(scene, language)))


def gif(scene: Scene, language: Language) -> bytes:
    return animated(job_for(scene, language))

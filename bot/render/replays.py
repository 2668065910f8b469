"""A whole match as an animation, in slides that the painter can take between other tables' boards."""

from dataclasses import replace

from bot.render.orders import Slide
from bot.render.scenes import order_for
from games import Match
from games.engine import Language

MOST_SLIDES = 80


def slides_of(match: Match, language: Language) -> list[Slide]:
    """The public board: a slide for each move, or for evenly spaced moves of a long match."""
    steps = [0, *(step for step, given in enumerate(match.inputs, start=1) if given.kind == "move")]
    stride = -(-len(steps) // MOST_SLIDES)
    wanted = {*steps[::stride], len(match.inputs)}
    scenes = (moment.board().scene for step, moment in enumerate(match.replay()) if step in wanted)
    orders = [order_for(replace(scene, frames=()), language) for scene in scenes]
    height = max(order.height for order in orders)
    return [
        Slide(orders[at - 1] if at else None, order, height, is_last=at == len(orders) - 1)
        for at, order in enumerate(orders)
    ]

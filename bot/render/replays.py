"""A whole match as a GIF, split into one job a frame so that other tables' boards can be drawn in between."""

from dataclasses import replace

from bot.render.jobs import ReplayFrameJob
from bot.render.scenes import job_for
from games import Match
from games.engine import Language

MOST_FRAMES = 80


def replay_jobs(match: Match, language: Language) -> list[ReplayFrameJob]:
    """The public board: a frame for each move, or for evenly spaced moves of a long match."""
    steps = [0, *(step for step, given in enumerate(match.inputs, start=1) if given.kind == "move")]
    stride = -(-len(steps) // MOST_FRAMES)
    wanted = {*steps[::stride], len(match.inputs)}
    scenes = (
        moment.board(match.game.replay_draft).scene for step, moment in enumerate(match.replay()) if step in wanted
    )
    jobs = [job_for(replace(scene, frames=()), language) for scene in scenes]
    height = max(job.height for job in jobs)
    return [
        ReplayFrameJob(jobs[at - 1] if at else None, job, height, is_last=at == len(jobs) - 1)
        for at, job in enumerate(jobs)
    ]

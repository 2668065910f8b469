"""The process that draws pictures."""

from bot.render.canvas import png_or_gif
from bot.render.jobs import unpack_job
from bot.workers.job_loop import serve


def render(job: bytes) -> bytes:
    try:
        return png_or_gif(unpack_job(job))
    except Exception:
        # On an empty answer the bot draws the scene itself, hits the same bug, and logs it with its context.
        return b""


if __name__ == "__main__":
    serve(render)

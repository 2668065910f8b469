"""The painting process."""

from bot.helpers.working import serve
from bot.render.canvas import png_or_gif
from bot.render.orders import unpack_job


def paint(job: bytes) -> bytes:
    try:
        return png_or_gif(unpack_job(job))
    except Exception:
        # Given nothing, the bot draws the scene itself, and so meets the fault where it can report it.
        return b""


if __name__ == "__main__":
    serve(paint)

"""The process that draws emojis. It lives only while they are uploaded, and no board's picture queues behind it."""

from bot.render.emoji_art import emoji_png
from bot.workers.job_loop import serve

if __name__ == "__main__":
    serve(lambda name: emoji_png(name.decode()))

"""Tracebacks that are safe to log. Worker processes use this too, so it imports nothing of the bot."""

import traceback


def trace_of(error: BaseException) -> str:
    """The kind of error and where it happened. Its message is left out, since it may quote a player's cards."""
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"

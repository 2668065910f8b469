"""How a bug is written down, in the bot and in its helpers alike."""

import traceback


def trace_of(error: BaseException) -> str:
    """The kind of error and where it happened. Its message is left out, since it may quote a hand."""
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"

"""Logging a bug under an id, which a player can quote and the bot's host can search for."""

import logging
import secrets
from functools import singledispatch

from bot import metrics
from bot.traces import trace_of
from storage import Unavailable

log = logging.getLogger(__name__)


@singledispatch
def safe_details(error: BaseException) -> str:
    """As much of an error's message as may be logged. That is nothing, unless its kind has registered a function."""
    return safe_details(error.__cause__) if error.__cause__ else ""


def report(error: BaseException, doing: str) -> str:
    """Log a bug, and return its new id."""
    details = safe_details(error)
    return report_trace(trace_of(error), f"{doing} ({details})" if details else doing, error)


def report_trace(trace: str, doing: str, error: BaseException | None = None) -> str:
    """The same for a bug in a worker process, of which only the trace comes back."""
    fault_id = secrets.token_hex(4)
    metrics.FAULTS.inc()
    log.error("Fault %s while %s: %s", fault_id, doing, trace, extra={"fault": error})
    return fault_id


def log_failure(error: BaseException, doing: str) -> None:
    """Report a bug, but only warn of a database that is out of reach."""
    if isinstance(error, Unavailable):
        log.warning("%s", error)
    else:
        report(error, doing)

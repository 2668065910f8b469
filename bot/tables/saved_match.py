"""A match as the database holds it, so that a save costs the same however long the game has run.

The table's row holds the record with only its latest inputs. When those make a batch, they move to an append-only
table. A row from release 1.0.0 holds all of its inputs, and they move in the same way at its next save.
"""

from collections.abc import Iterable

from games import BadRecord, Match
from games.engine import record
from games.engine.input_log import InputLog
from storage import TableRow

INPUTS_IN_A_BATCH = 32
"""Appending each move by itself would write more pages to the disk than these few inputs take in the row."""


def with_match(row: TableRow, match: Match, archived: int) -> TableRow:
    """The row with the match in it, given that its first `archived` inputs are in the append-only table already."""
    if len(match.inputs) - archived >= INPUTS_IN_A_BATCH:
        row = row._replace(batches=((archived, record.write_inputs(match.inputs[archived:])),))
        archived = len(match.inputs)
    return row._replace(saved_match=match.dump_after(archived), archived=archived)


def load_match(saved: str, archived: int, batches: Iterable[tuple[int, str]], known: InputLog | None = None) -> Match:
    """`known` holds the inputs before the first of the batches. Raises BadRecord."""
    earlier = known.copy() if known else InputLog()
    for _, inputs in batches:
        earlier.extend(record.read_inputs(inputs))
    if len(earlier) != archived:
        raise BadRecord(f"this match should have {archived} earlier inputs, and has {len(earlier)}")
    return Match.load_after(earlier, saved)

"""Tables, standings and preferences, in SQLite or PostgreSQL behind one interface."""

from storage.errors import Conflict, StorageError, Unavailable, Unusable
from storage.standings import Standing, Tally
from storage.store import Store
from storage.tables import TableRow
from storage.uptime import Outage

__all__ = ["Conflict", "Outage", "Standing", "StorageError", "Store", "TableRow", "Tally", "Unavailable", "Unusable"]

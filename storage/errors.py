"""What can go wrong with a database."""


class StorageError(Exception):
    pass


class Unavailable(StorageError):
    """The database is full, locked or out of reach. Nothing was written."""


class Unusable(StorageError):
    """This database must not be used: it is damaged, newer than the code, or another process has it."""


class Conflict(StorageError):
    """Someone else changed the row first, or holds the channel. Nothing was written."""

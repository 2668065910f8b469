"""The rules of a table, as functions that change a snapshot. They do no I/O, and take the time from the snapshot."""

"""Państwa-miasta: one letter, and the same columns for everybody."""

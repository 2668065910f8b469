"""Rebuilds the judge's word lists. It is not part of the wheel."""

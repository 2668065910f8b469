"""Logic games."""

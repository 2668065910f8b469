"""Kryptos for two: work out five hidden numbers from questions about them."""

"""Toss a die, gather what you can, and catch it."""

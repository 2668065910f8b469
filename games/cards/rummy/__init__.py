"""Remik: sets and runs from two decks with jokers."""

"""Guessing a word letter by letter."""

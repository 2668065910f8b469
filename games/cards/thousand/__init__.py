"""Tysiąc."""

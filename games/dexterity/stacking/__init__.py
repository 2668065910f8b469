"""Towers that stand or fall by their centre of mass."""

"""Yatzy, scored as the Polish rulebook scores it."""

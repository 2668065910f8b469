"""Backgammon and its Dutch, Russian and three-dice cousins."""

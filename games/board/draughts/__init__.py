"""Draughts, its variants, and the other games of the chequered board."""

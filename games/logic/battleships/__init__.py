"""Battleships, with ships of any shape."""

"""Dice games in which everyone throws at once."""

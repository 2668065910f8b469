"""Races of one pawn each, decided by the dice alone."""

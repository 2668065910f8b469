"""Dexterity games."""

"""Bottle caps, flicked by direction and strength."""

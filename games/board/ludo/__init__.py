"""Ludo and its six variants, on the cross."""

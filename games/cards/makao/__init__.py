"""Makao and its kin: match the top card, and be the first with an empty hand."""

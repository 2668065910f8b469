"""Blind Thirty: exchanging cards to come nearest to 30."""

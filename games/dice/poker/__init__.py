"""Poker hands from five dice."""

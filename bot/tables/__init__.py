"""Lobbies, seats, clocks and ratings, one change at a time. Nothing here knows Discord."""

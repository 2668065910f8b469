"""Hold'em, on the ranking, betting and pots of the five-card game."""

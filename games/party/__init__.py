"""Games for a crowd, in which the talk matters more than the board."""

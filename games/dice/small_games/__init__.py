"""Short dice games played by turns."""

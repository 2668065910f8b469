"""War, for two and for three."""

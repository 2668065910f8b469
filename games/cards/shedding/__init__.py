"""Four more races to an empty hand."""

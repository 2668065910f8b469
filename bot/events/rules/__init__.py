"""Pure functions of an event, the time and a source of randomness."""

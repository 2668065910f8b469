"""Games in which cards turn over and everyone reacts at once."""

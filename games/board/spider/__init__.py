"""The spider: one hunter against a team of flies, with a die."""

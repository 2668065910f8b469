"""Bluff: face-down cards and doubtful claims."""

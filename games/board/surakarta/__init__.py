"""Surakarta, where a capture must go round a loop."""

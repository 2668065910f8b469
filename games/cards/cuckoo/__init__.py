"""Cuckoo: passing cards on to collect three of a kind."""

"""Słówka, the word round."""

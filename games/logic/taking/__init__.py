"""Games of taking pieces away, decided by who takes the last."""

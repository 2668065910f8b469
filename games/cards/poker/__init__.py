"""Five-card draw poker."""

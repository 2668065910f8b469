"""What each command and control does."""

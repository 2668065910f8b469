"""What each message says and offers, as plain data."""

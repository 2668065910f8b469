"""Questions: asking for cards to make sets of four."""

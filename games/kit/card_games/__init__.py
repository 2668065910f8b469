"""What card games share: hidden hands, refusals and results, and pictures of tables."""

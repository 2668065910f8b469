"""Games in which the cards on the table add up."""

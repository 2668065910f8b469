"""Three in a row, on nine fields."""

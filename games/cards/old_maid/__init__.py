"""Old Maid: drawing blind to make pairs."""

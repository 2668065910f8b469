"""Parts that several families of games share."""

"""Games in which everyone adds a card to a trick."""

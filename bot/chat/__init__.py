"""Everything that touches Discord. Nothing here knows any game's name."""

"""Fox and geese, and the fortresses: a few hunters that capture against a crowd that can only hem them in."""

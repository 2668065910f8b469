"""Nine men's morris and its variants."""

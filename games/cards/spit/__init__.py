"""Spit: a race to lay cards one rank up or down."""

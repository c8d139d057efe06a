"""A table's server, and what it says to pages. It needs no Qt, and has no rules of the game."""

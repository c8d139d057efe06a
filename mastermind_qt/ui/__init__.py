"""The window, and every sentence that a player reads."""

"""Turns the game's values into sentences."""

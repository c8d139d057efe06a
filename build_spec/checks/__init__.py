"""Tries the downloads as a player would. Each module with a `main` is a command."""

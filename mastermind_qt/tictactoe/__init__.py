"""The second game: its rules, players, model and page."""

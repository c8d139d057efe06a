"""Choosing a game: the Games page, set-up forms, the calendar, the robots and shared IDs."""

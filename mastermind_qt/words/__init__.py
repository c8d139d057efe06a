"""Turns the game's values into sentences. It needs no widgets, so a web page can use it too."""

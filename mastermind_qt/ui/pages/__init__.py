"""The pages of the main window, other than the board."""

"""The host's side of a table: its page, and its cards beside the board."""

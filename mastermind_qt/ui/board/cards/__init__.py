"""The cards beside the board. Each says for itself when it is wanted."""

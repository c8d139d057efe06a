"""QObjects that hold the current state and signal its changes."""

"""The play page: the board, the selector, the status line, the result and the column of cards."""

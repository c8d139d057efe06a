"""Facts about a game, never sentences: hints, reviews, puzzles and opponents."""

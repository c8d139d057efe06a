"""All that teaches: accuracy, skill, lessons, drills and the chain of a puzzle."""

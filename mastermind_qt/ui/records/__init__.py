"""History and statistics, and saving, bringing in and clearing games."""

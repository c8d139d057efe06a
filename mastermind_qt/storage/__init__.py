"""The SQLite file and its migrations."""

"""The SQLite file, its backups, and copies of it."""

"""The school's SQLite database."""

"""Stores every finished game in a SQLite file, the history, and answers queries about them."""

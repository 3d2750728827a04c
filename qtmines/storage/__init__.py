"""Keeps saved games, the history and training progress in SQLite. See docs/formats.md."""

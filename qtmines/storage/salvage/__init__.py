"""Recovers the games of a damaged history file."""

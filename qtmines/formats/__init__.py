"""Reads and writes the game's files, with a module for each format."""

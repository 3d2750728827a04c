"""Puts the game's facts into words and sentences in the player's language. It has no widgets."""

"""The rules of the game. Nothing here uses Qt, a clock, files or text for the player."""

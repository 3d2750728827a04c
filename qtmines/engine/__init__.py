"""The rules of the game: no Qt, no clock, no I/O and no English."""

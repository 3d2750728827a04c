"""The player's own game on the board, which ordinary games, daily boards and races share."""

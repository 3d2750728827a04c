"""What is shown and in which mode, and the player's own game, which waits meanwhile."""

"""What is on the board: the activities, and the player's own game with its reports."""

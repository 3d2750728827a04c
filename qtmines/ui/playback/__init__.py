"""What the replay and the review share: playing a recorded game back on the board."""

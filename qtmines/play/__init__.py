"""One game over time: gestures, the clock and the log of moves."""

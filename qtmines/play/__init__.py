"""One game over time: gestures, the clock, the log of moves and its replay. No Qt or files."""

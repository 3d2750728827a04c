"""The panel beside the board, and the parts that its pages are made of."""

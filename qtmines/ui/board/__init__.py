"""The board: its model, its view and the delegate that paints it."""

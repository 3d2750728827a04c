"""The board on screen: its model, view and delegate, its cursor, and the layers drawn over it."""

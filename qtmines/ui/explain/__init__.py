"""Explanations: their slides, their sentences, and how they are drawn on the board."""

"""Lessons and drills: small boards to learn on, and the moves that are allowed on them."""

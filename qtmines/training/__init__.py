"""Lessons and drills: small boards to learn on, and what may be played on them."""

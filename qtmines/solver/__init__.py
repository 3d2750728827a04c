"""Reasons about positions, and makes boards that need no guess. It uses no Qt and no English.

Only `generate` and `solvability` see a layout. The rest knows no more than the player does.
"""

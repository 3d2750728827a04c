"""Reasoning about positions, and making boards that reason can clear. No Qt and no English.

Only `generate` and `trial` see a layout. The rest knows no more than the player does.
"""

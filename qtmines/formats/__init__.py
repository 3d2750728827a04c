"""Bytes and text in and out: a module for each format, and what their readers share.

What a game means belongs in `analysis`, and nothing here runs the solver.
"""

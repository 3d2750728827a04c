"""Reasoning from what the player sees: no layout, no Qt and no English."""

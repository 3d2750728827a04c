"""Typed options over QSettings, the controls that show them, and the pages of Preferences."""

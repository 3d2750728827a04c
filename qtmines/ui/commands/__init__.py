"""The one registry of commands, and the menus and keys that come from it."""

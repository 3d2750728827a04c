"""SQLite: the game in progress and the history. docs/formats.md specifies both."""

"""What is kept in SQLite: the game in progress, the history and the sums over it. No Qt.

docs/formats.md specifies the files.
"""

"""What any part may use, and that knows no game: themes, widgets, dialogs, jobs and language."""

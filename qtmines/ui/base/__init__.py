"""The building blocks of the ui that know nothing of the game: themes, widgets, dialogs, jobs."""
